"""What several commands take, and how they refuse it."""

import argparse
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from thumbstick.document import Document
from thumbstick.errors import UsageError, unknown
from thumbstick.site import PORT


class WrongCall(UsageError):
    """A mistake in the arguments that shows only after they have been parsed."""


def add_document(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a controls document, .toml or .json")


def add_no_menu(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-menu", action="store_true", help="for a game that does not pass menu=True"
    )


def add_address(parser: argparse.ArgumentParser, option: str) -> None:
    """Where a command listens when it is given `option`."""
    add = parser.add_argument
    add("--host", help=f"with {option}: use 0.0.0.0 to let a phone on your network open the page")
    add(
        "--port",
        type=_port,
        help=f"with {option}: the port, or 0 for any free one (default: {PORT})",
    )


def add_remote(parser: argparse.ArgumentParser, also: str = "") -> None:
    """`also` is another option that listens, such as " or --web"."""
    add = parser.add_argument
    add("--remote", action="store_true", help="let phones on your Wi-Fi join as gamepads")
    add("--host", help=f"with --remote{also}: the address to listen on")
    add("--port", type=_port, help=f"with --remote{also}: the port, or 0 for any free one")


def _port(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,5}", text) and int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def size(least: int, most: int, example: str) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", text.lower())
        if match and all(least <= int(side) <= most for side in match.groups()):
            return int(match[1]), int(match[2])
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as {example}, with each side from {least} to {most}"
        )

    return parse


def picture(*suffixes: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"{text!r} does not end in {' or '.join(suffixes)}")
        return Path(text)

    return parse


def named_layers(document: Document, names: Iterable[str]) -> list[str]:
    """Each once, if the document has them all."""
    layers = list(dict.fromkeys(names))
    for name in layers:
        if name not in document.layers:
            raise WrongCall(unknown("layer", name, document.layers))
    return layers
