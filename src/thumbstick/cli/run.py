"""Run any pygame game, unchanged, with a gamepad, touch, rebinding and a pause menu.

It uses the controls.toml beside the script, or else guesses one from the game's
code. `thumbstick adopt` writes that guess for you to edit. Words after the
script's name go to the game.
"""

import argparse
import builtins
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, TracebackType

from thumbstick.cli import arguments
from thumbstick.errors import UsageError
from thumbstick.source.program import Program, read_program

INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    size = arguments.size(240, 4096, "390x844")
    add("--phone", type=size, metavar="WxH", help="imitate a phone; the mouse is a finger")
    # One list keeps every word for the game, even a "--".
    add(
        "words",
        metavar="GAME.py [ARGS]",
        nargs=argparse.REMAINDER,
        help="the game's main script, and its own arguments",
    )


def run(args: argparse.Namespace) -> int:
    from thumbstick.guess import controls_for

    if not args.words:
        raise arguments.WrongCall("name the script that starts the game")
    script = Path(args.words[0])
    program = read_program(script)
    if program.uses("thumbstick"):
        raise UsageError(f"{script} uses Thumbstick already, so run it with python")
    if program.is_pygame_zero and not find_spec("pgzero"):
        raise UsageError(f"{script} needs Pygame Zero: pip install --no-deps pgzero numpy")
    if program.uses("pygame._sdl2.video"):
        print("warning: a window of pygame._sdl2.video gains nothing here", file=sys.stderr)
    document = controls_for(program).document

    from thumbstick.runner.session import start

    place = script.resolve()
    start(document, args.phone, {"app": f"thumbstick-run-{place.parent.name}-{place.stem}"})
    sys.argv[:] = args.words
    return _run_as_main(script, program)


def _run_as_main(script: Path, program: Program) -> int:
    """Run the script as `python` would, with no line of ours at the top of a traceback."""
    path = str(script.absolute())
    main = ModuleType("__main__")
    loader = SourceFileLoader("__main__", path)
    vars(main).update(__file__=path, __loader__=loader, __cached__=None, __builtins__=builtins)
    sys.modules["__main__"] = main
    sys.path[: 0 if sys.flags.safe_path else 1] = [str(script.resolve().parent)]
    for module in program.modules[1:]:
        # The game's own queue.py or token.py must win over the library's, which we have loaded.
        sys.modules.pop(module.name.removesuffix(".py").removesuffix("/__init__"), None)
    try:
        zero = import_module("pgzrun") if program.needs_pgzrun else None
        exec(compile(script.read_bytes(), path, "exec", dont_inherit=True), vars(main))
        if zero:
            zero.go()
    except (Exception, KeyboardInterrupt) as error:
        below: TracebackType | None = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(below), below)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    return 0
