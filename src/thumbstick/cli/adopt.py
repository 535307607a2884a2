"""Write a controls.toml for a pygame game that was not written for Thumbstick.

The command reads the script and the game's other modules that it imports, and
guesses the controls from how they read keys and the mouse. It runs none of
them, and never overwrites a file. Edit the result to change what it guessed.
"""

import argparse
import os
import sys
from pathlib import Path

from thumbstick.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME.py", type=Path, help="the game's main script")
    parser.add_argument("--print", action="store_true", help="show the guess, and write nothing")


def run(args: argparse.Namespace) -> int:
    from thumbstick.guess import document_beside, guess
    from thumbstick.source import read_program

    program = read_program(args.game)
    if not program.is_pygame:
        raise UsageError(
            f"{args.game} does not import pygame, and nor do the modules that it imports;"
            " name the script that starts a pygame or Pygame Zero game"
        )
    text, path = guess(program).text, document_beside(args.game)
    for error in program.unreadable:
        print(f"warning: {error}", file=sys.stderr)
    if args.print:
        print(text, end="")
        return 0
    if os.path.lexists(path):
        raise UsageError(f"{path} exists already, so nothing was written; --print shows the guess")
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    print(f"{text}\nWrote {path}.")
    return 0
