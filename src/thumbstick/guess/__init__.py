"""Guesses the controls of a pygame game from its source, for `adopt`, `run` and `web`."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from thumbstick.document import Document, load
from thumbstick.document.limits import read_text
from thumbstick.errors import UsageError
from thumbstick.guess.choosing import choose
from thumbstick.guess.reading import find_any_key, find_keys, find_mouse
from thumbstick.guess.writing import as_toml
from thumbstick.source.program import Program

DOCUMENT_NAME = "controls.toml"
_EXAMPLE = 'put a line such as jump = { sends = "space", pad = "south" } under [actions]'


class Guess(NamedTuple):
    """The `text` of a controls.toml, the `document` that it loads as, and its `origin` in words."""

    text: str
    document: Document
    origin: str = "guessed from the source; `thumbstick adopt` writes them to a file to edit"


class NoInputFound(UsageError):
    """A game's source shows no keys and no use of the mouse."""


def guess(program: Program) -> Guess:
    """UsageError says so if the program is no pygame game, or shows no input."""
    script = program.modules[0].path
    if not program.is_pygame:
        raise UsageError(
            f"{script} does not import pygame, and nor do the modules that it imports;"
            " name the script that starts a pygame or Pygame Zero game"
        )
    keys, mouse = find_keys(program), find_mouse(program)
    if not mouse and all(use.key == "escape" for use in keys):
        keys += find_any_key(program)
    if not (keys or mouse):
        raise NoInputFound(
            f"found no keys such as K_SPACE, and no use of the mouse, in {script} or the modules"
            f" that it imports; if it loads its keys from a file, write {DOCUMENT_NAME} by hand;"
            f" {_EXAMPLE}"
        )
    text = as_toml(program.modules[0].name, choose(keys, mouse))
    return Guess(text, load(tomllib.loads(text)))


def document_beside(script: Path) -> Path:
    """Where a script's controls.toml is, or would be. As on Windows, capitals do not matter."""
    found = (path for path in script.parent.iterdir() if path.name.lower() == DOCUMENT_NAME)
    return max(found, default=script.with_name(DOCUMENT_NAME))  # small letters sort last


def controls_for(program: Program) -> Guess:
    """The controls.toml beside a program's script, or else the guess."""
    beside = document_beside(program.modules[0].path)
    if not beside.exists():
        return guess(program)
    document = load(beside)
    if not (document.sends or any(document.player_sends)):
        raise UsageError(
            f"no action in {beside} has `sends`, so the game would get no keys from it; {_EXAMPLE}"
        )
    return Guess(read_text(beside), document, f"from {beside.name}")
