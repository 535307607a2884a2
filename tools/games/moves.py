"""The seeded input that every game gets, and how its pictures are counted."""

import random
from typing import NamedTuple

# Each key's name in pygame, its scancode, its character and its name in a browser.
KEYS = (
    ("K_RETURN", 40, "\r", "Enter"),
    ("K_SPACE", 44, " ", "Space"),
    ("K_RIGHT", 79, "", "ArrowRight"),
    ("K_LEFT", 80, "", "ArrowLeft"),
    ("K_DOWN", 81, "", "ArrowDown"),
    ("K_UP", 82, "", "ArrowUp"),
    ("K_w", 26, "w", "KeyW"),
    ("K_a", 4, "a", "KeyA"),
    ("K_s", 22, "s", "KeyS"),
    ("K_d", 7, "d", "KeyD"),
    ("K_1", 30, "1", "Digit1"),
)
HOLD = 0.15  # seconds that each move lasts
SETTLE = 1.5  # seconds from a game's first picture until the first move
SCREEN_RATE = 60


class Move(NamedTuple):
    """A press of a key or, with no key, of a place that is given as shares of the picture."""

    key: tuple[str, int, str, str] | None
    place: tuple[float, float]


def moves(seconds, seed):
    """First what starts most games, and then anything."""
    chance = random.Random(seed)
    made = [Move(KEYS[0], (0, 0)), Move(KEYS[1], (0, 0)), Move(None, (0.5, 0.5))]
    while len(made) < seconds / HOLD:
        key = chance.choice(KEYS) if chance.random() < 0.6 else None
        made.append(Move(key, (chance.triangular(), chance.triangular())))
    return made


def rates(flips, seconds, cpu_seconds):
    """The pictures a second that a screen showed, and those that a whole core could have made."""
    shown = len({int(moment * SCREEN_RATE) for moment in flips})
    return {"shown": shown / seconds, "possible": len(flips) / max(cpu_seconds, 0.001)}
