"""Start or run a game, check its controls, make it into a web page, or play a demo."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from thumbstick.cli.arguments import WrongCall
from thumbstick.errors import ThumbstickError

# Each is a module here. Its docstring is its help, and it has `add_arguments` and `run`.
COMMANDS = (
    "run",
    "init",
    "adopt",
    "check",
    "preview",
    "monitor",
    "replay",
    "schema",
    "web",
    "demo",
)


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0, or 1 for a fault in the user's file, or 2 for a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a label may not fit the encoding
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        args = _parser(sys.argv[1:] if argv is None else argv).parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except WrongCall as error:
        return _fail(f"thumbstick {args.command}: error: {error}", 2)
    except ThumbstickError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        if error.name != "pygame":
            raise
        return _fail(f"thumbstick {args.command} needs pygame: pip install pygame-ce")
    except KeyboardInterrupt:
        return 130
    return status


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    """Only the command that `words` name is loaded, so that a game starts sooner."""
    named = [name for name in COMMANDS if name in words[:1]]
    parser = argparse.ArgumentParser(prog="thumbstick", description=__doc__)
    if not named:
        from importlib.metadata import version

        parser.add_argument("--version", action="version", version=version("thumbstick"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in named or COMMANDS:
        module = import_module(f"{__name__}.{name}")
        text = module.__doc__ or ""
        command = commands.add_parser(
            name,
            help=text.partition("\n")[0],
            description=text,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _fail(message: str, status: int = 1) -> int:
    print(message, file=sys.stderr)
    return status
