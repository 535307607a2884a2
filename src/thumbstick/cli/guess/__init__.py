"""Guesses the controls of a pygame game from its source, for `adopt`, `run` and `web`."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from thumbstick.cli.guess.choosing import choose
from thumbstick.cli.guess.reading import find_any_key, find_keys, find_mouse
from thumbstick.cli.guess.writing import as_toml
from thumbstick.cli.program import Program, read_program
from thumbstick.document import Document, load
from thumbstick.errors import UsageError

DOCUMENT_NAME = "controls.toml"


class Guess(NamedTuple):
    """The `text` of a controls.toml, and the `document` that it loads as."""

    text: str
    document: Document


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
        raise UsageError(
            f"found no keys such as K_SPACE, and no use of the mouse, in {script} or the modules"
            f" that it imports; if it loads its keys from a file, write {DOCUMENT_NAME} by hand,"
            ' with a line such as jump = { sends = "space", pad = "south" } under [actions]'
        )
    text = as_toml(program.modules[0].name, choose(keys, mouse))
    return Guess(text, load(tomllib.loads(text)))


def controls_for(script: Path) -> Document:
    """The controls.toml beside a script, or else the guess."""
    beside = script.with_name(DOCUMENT_NAME)
    return load(beside) if beside.exists() else guess(read_program(script)).document
