"""Arena: a minute of twin-stick shooting for up to four players. Start reading at game.py."""

from thumbstick.demos.arena.game import Game, make_controls

__all__ = ["Game", "make_controls"]
