"""Finds or guesses the controls of a pygame game, for `adopt`, `run` and `web`."""

import gc
import logging
import re
import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from thumbstick.document import Document, load
from thumbstick.document.limits import read_text
from thumbstick.errors import UsageError
from thumbstick.guess.files import DOCUMENT_NAME, document_beside
from thumbstick.guess.remembering import Reading, recall, remember

if TYPE_CHECKING:  # a game that is run again never loads the code that reads it
    from thumbstick.source import Program

__all__ = ["DOCUMENT_NAME", "Guess", "controls_for", "document_beside", "guess", "prepare"]

_MAY_BE_PYGAME_ZERO = re.compile(rb"pgzero|pgzrun|\bdef draw\(\s*\)")
_NOTHING = Reading('[actions]\npause = { keys = "f1", pad = "start" }\n', False, False)


class Guess(NamedTuple):
    """The `text` of a controls.toml, the `document` that it loads as, and its `origin` in words."""

    text: str
    document: Document
    origin: str = "guessed from the source; `thumbstick adopt` writes them to a file to edit"


class Prepared(NamedTuple):
    """All that `run` needs to know before it starts a script."""

    document: Document
    is_pygame_zero: bool
    needs_pgzrun: bool


def guess(program: "Program") -> Guess:
    from thumbstick.guess.guessing import guess_text

    text, _ = guess_text(program)
    return Guess(text, load(tomllib.loads(text)))


def controls_for(program: "Program") -> Guess:
    """The controls file of a program's script, or else the guess."""
    beside = document_beside(program.script)
    if not beside.exists():
        return guess(program)
    return Guess(read_text(beside), _load(beside), f"from {beside.name}")


def prepare(script: Path) -> Prepared:
    """Like `controls_for`, but it reads as little as it can, and refuses no script."""
    if not script.is_file():
        raise UsageError(f"{script} is not a file" if script.exists() else f"no file {script}")
    beside = document_beside(script)
    if beside.exists() and not _MAY_BE_PYGAME_ZERO.search(script.read_bytes()):
        return Prepared(_load(beside), False, False)
    if not (reading := recall(script)):
        from thumbstick.source.program import no_collections

        with no_collections():
            reading = _read(script)
            gc.collect(0)  # or what was read would stay, and slow the game's own collections
    document = _load(beside) if beside.exists() else load(tomllib.loads(reading.text))
    return Prepared(document, reading.is_pygame_zero, reading.needs_pgzrun)


def _read(script: Path) -> Reading:
    from thumbstick.guess.guessing import guess_text
    from thumbstick.source import read_program

    try:
        program = read_program(script, strings=False)
    except (UsageError, OSError):  # Python itself says best what is wrong with a script
        return _NOTHING
    try:
        text, sources = guess_text(program)
        load(tomllib.loads(text))
    except Exception as error:  # a game that cannot be guessed can still be played by its keys
        logging.getLogger("thumbstick").warning("the controls were not guessed: %s", error)
        return Reading(_NOTHING.text, program.is_pygame_zero, program.needs_pgzrun)
    reading = Reading(text, program.is_pygame_zero, program.needs_pgzrun)
    remember(script, reading, sources)
    return reading


def _load(path: Path) -> Document:
    document = load(path)
    if not (document.sends or any(document.player_sends) or set(document.actions) <= {"pause"}):
        raise UsageError(
            f"no action in {path} has `sends`, so the game would get no keys from it;"
            ' put a line such as jump = { sends = "space", pad = "south" } under [actions]'
        )
    return document
