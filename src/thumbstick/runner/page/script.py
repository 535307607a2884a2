"""Runs the game's script in a page, with JSPI or without."""

import ast
import traceback
from collections.abc import Callable
from inspect import CO_COROUTINE
from pathlib import Path
from typing import Any

import pygame

from thumbstick.runner import script
from thumbstick.runner.page import TOP, page


async def run(path: str, pygame_zero: bool = False) -> None:
    """Raises what the game raises. A `pygame_zero` script is one that `pgzrun` has to start."""
    current, file = page.current(), Path(path)
    if not current.frames.has_jspi:
        from thumbstick.runner.page import without_jspi  # other browsers never load it

        without_jspi.install(current.frames, TOP)
    try:
        if _awaits_at_its_top_level(file):
            code = script.compiled(file, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            run = eval if current.frames.has_jspi else exec  # the twin of `exec` awaits by itself
            if started := await call(run, code, script.become_main(file, [path])):
                await started
        else:
            await call(script.run, file, [path], pygame_zero)
    except (pygame.error, NameError) as error:
        # Many games end with `pygame.quit()`, and then draw once more or call a `sys.exit` that
        # they never imported. Their window is gone by then, so no player has ever seen the error.
        if not current.has_closed() or getattr(error, "name", "sys") != "sys":
            raise
        traceback.print_exc()
    finally:
        current.detach()
        current.session.end()


async def call(function: Callable[..., Any], *arguments: object) -> Any:
    """Call a function that may wait, from a task."""
    if page.current().frames.has_jspi:
        return function(*arguments)
    from thumbstick.runner import rewriting

    return await rewriting.call(function, *arguments)


def _awaits_at_its_top_level(file: Path) -> bool:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return b"await" in file.read_bytes() and bool(
        script.compiled(file, flags).co_flags & CO_COROUTINE
    )
