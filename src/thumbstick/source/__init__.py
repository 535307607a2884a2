"""Reads the code of a game without running it, and gives plain facts about it."""

from thumbstick.source.facts import ANY, Call, Import, Module, Program, Text, Value
from thumbstick.source.library import with_unknown_blanks
from thumbstick.source.program import read_program

__all__ = [
    "ANY",
    "Call",
    "Import",
    "Module",
    "Program",
    "Text",
    "Value",
    "read_program",
    "with_unknown_blanks",
]
