"""Runs the game's script, and tells the page how it ended."""

import ast
import asyncio
import atexit
import sys
import tokenize
from collections.abc import Coroutine
from importlib import import_module
from inspect import CO_COROUTINE
from typing import Any

import pygame

from thumbstick.backends.browser import dom
from thumbstick.runner.api.replacing import replace
from thumbstick.runner.page import page
from thumbstick.runner.page.frames import CannotWait

# asyncio keeps no hold on a task, and one that awaits for ever would be collected.
_running: list[object] = []


async def run(path: str, pygame_zero: bool = False) -> None:
    """Run the script as `__main__`. An error of the game's is raised, for the page to show.

    A `pygame_zero` script is one that is written to be started by the command `pgzrun`.
    """
    current, notices = page.current(), dom.window().thumbstickPage
    _running.append(asyncio.current_task())
    sys.argv[:] = [path]
    try:
        zero = import_module("pgzrun") if pygame_zero else None
        await _run_main(path, current.frames.can_suspend)
        if zero:
            zero.go()
    except SystemExit as exit:
        # `sys.exit("No levels found")` prints its words.
        notices.ended(exit.code if isinstance(exit.code, str) else "")
    except CannotWait:
        notices.cannotWait()
    else:
        notices.ended("")
    finally:
        current.detach()
        atexit._run_exitfuncs()  # games save their scores there
        pygame.quit()


async def _run_main(path: str, can_suspend: bool) -> None:
    with tokenize.open(path) as file:
        tree = ast.fix_missing_locations(_AwaitRun().visit(ast.parse(file.read(), path)))
    code = compile(tree, path, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    put_off = _PutOff()
    if not can_suspend:
        replace(asyncio, run=put_off.run)
    try:
        result = eval(code, vars(sys.modules["__main__"]))
        if code.co_flags & CO_COROUTINE:
            await result
    except SystemExit:
        if not put_off.mains:
            raise
    await put_off.finish()


class _AwaitRun(ast.NodeTransformer):
    """Makes `asyncio.run(main())` at a script's top level into `await main()`.

    Without JSPI the call cannot block, and the lines after it would run before the game.
    """

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Attribute(ast.Name("asyncio"), "run"), [main]):
                return ast.copy_location(ast.Await(main), node)
        return self.generic_visit(node)

    def _leave_alone(self, node: ast.AST) -> ast.AST:
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = visit_Lambda = _leave_alone


class _PutOff:
    """`asyncio.run` where it cannot block or be awaited: in a function or an imported module.

    Its coroutine runs after the script, so the script's `pygame.quit()` must do nothing.
    """

    def __init__(self) -> None:
        self.mains: list[Coroutine[Any, Any, object]] = []
        self._quit = pygame.quit

    def run(self, main: Coroutine[Any, Any, object], **options: object) -> None:
        self.mains.append(main)
        replace(pygame, quit=lambda: None)

    async def finish(self) -> None:
        replace(pygame, quit=self._quit)
        for main in self.mains:
            await main
