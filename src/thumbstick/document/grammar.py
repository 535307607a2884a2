"""Moved to thumbstick.binding.grammar."""

from thumbstick.binding.grammar import SHORTHANDS, chord_text, join, parse_binding

__all__ = ["SHORTHANDS", "chord_text", "join", "parse_binding"]
