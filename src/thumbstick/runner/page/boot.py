"""All that the page's JavaScript calls: the game's start, its end, and the page's closing.

It also serves games that draw on a canvas, so it imports pygame only for a game that has it.
"""

import asyncio
import json
import os
import sys
import tokenize
from importlib import import_module
from typing import Any

from thumbstick.backends.browser import dom
from thumbstick.runner.page import TOP, failures, open_files

_site: dict[str, Any] = {}  # what building.py wrote into the page
_running: list[object] = []  # asyncio keeps no hold on a task, and would lose one that awaits


async def start(facts: str) -> None:
    """Run the game as `python script` would, and tell the player how it ended."""
    _site.update(json.loads(facts))
    _running.append(asyncio.current_task())
    page, loop = dom.window().thumbstickPage, asyncio.get_running_loop()
    # The page has put in a scheduler that also works while it closes, and asyncio has the old one.
    scheduler = import_module("pyodide_js._api").scheduleCallback
    vars(import_module("pyodide.webloop"))["scheduleCallback"] = scheduler
    loop.set_exception_handler(_tell_of_failed_task)
    loop.call_soon(page.started)  # which is when the game first gives way
    try:
        if _has_pygame():
            await _run_pygame()
            _end(SystemExit())
        else:  # its listeners play on after its last line
            with tokenize.open(path := _enter_folders()) as file:
                source, main = file.read(), vars(sys.modules["__main__"])
            sys.argv[:], main["__file__"] = [path], path
            run = import_module("pyodide.code").eval_code_async
            await run(source, main, filename=path, dedent=False)
    except BaseException as error:
        _end(error)


def end_with_last_error() -> None:
    """A listener has raised, and Pyodide has handed that to the browser."""
    _end(sys.last_value or SystemExit())


def flush() -> None:
    open_files.flush()


def close() -> None:
    """The page is closing, and the game has a moment in which to save."""
    if _has_pygame():
        from thumbstick.runner.page import page

        page.current().quit()
    else:
        flush()


def _has_pygame() -> bool:
    return "pygame-ce" in _site.get("packages", ())


def _enter_folders() -> str:
    path, working = str(TOP / _site["script"]), TOP / _site["workingFolder"]
    working.mkdir(parents=True, exist_ok=True)
    os.chdir(working)
    # Pyodide has "" there, for the working folder, which a script does not import from.
    sys.path[:] = [*(str(TOP / name) for name in _site["importFolders"]), *filter(None, sys.path)]
    return path


async def _run_pygame() -> None:
    from thumbstick.runner import session
    from thumbstick.runner.page import page, script

    # These come before the game's folders, where a queue.py would pass for the library's.
    page.current()
    if _site["document"]:
        session.wrap(TOP / _site["document"])
    await script.run(_enter_folders(), _site["needsPgzrun"])


def _end(error: BaseException) -> None:
    page = dom.window().thumbstickPage
    open_files.close()
    if isinstance(error, SystemExit) and error.code in (None, 0):
        page.finished()
        return
    advice = failures.advice(error, json.loads(page.missed()), _site["leftOut"], _site["python"])
    if not isinstance(error, SystemExit):
        page.crashed(failures.traceback_of(error), advice)
    else:  # `sys.exit("No levels found")` prints its words
        page.exited("" if isinstance(error.code, int) else str(error.code), advice)


def _tell_of_failed_task(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio only logs the exception of a task that nothing awaits.

    The game may yet await that task and cope, so the player can carry on.
    """
    loop.default_exception_handler(context)
    if context.keys() == {"exception"} and not isinstance(context["exception"], SystemExit):
        dom.window().thumbstickPage.taskFailed(failures.traceback_of(context["exception"]))
