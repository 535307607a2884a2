"""Tactics: a turn-based skirmish that a mouse, keys, a pad or a finger can each play alone."""

from pathlib import Path
from typing import Any

from thumbstick import Controls
from thumbstick.demos.tactics.game import Game

__all__ = ["Game", "make_controls"]


def make_controls(**options: Any) -> Controls:
    return Controls(Path(__file__).with_name("controls.toml"), menu=True, **options)
