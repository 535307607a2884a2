"""What there is in the arena. Lengths are game pixels, and times are seconds."""

from dataclasses import dataclass
from typing import NamedTuple

from thumbstick.demos.arena.vec import Vec
from thumbstick.geometry import Rect

SIZE = (960, 540)
FIELD = Rect(10, 62, 940, 468)
CENTER = Vec(*FIELD.center)
STILL, UP = Vec(), Vec(0.0, -1.0)

SHIP_RADIUS = 11
FULL_HEALTH = 5
GEMS_FOR_LEVEL = (0, 8, 26, 56, 100)
BURST_TIME = 0.5


class Orders(NamedTuple):
    """What one player wants of their ship in one tick."""

    move: Vec
    aim: Vec
    fire: bool
    dash: bool


class Breed(NamedTuple):
    """A kind of enemy, and how many gems it drops."""

    name: str
    radius: float
    speed: float
    health: int
    gems: int


DRONE = Breed("drone", radius=14, speed=110, health=1, gems=1)
DART = Breed("dart", radius=11, speed=215, health=1, gems=1)
BRUTE = Breed("brute", radius=25, speed=62, health=8, gems=3)
BOSS = Breed("boss", radius=50, speed=55, health=260, gems=0)


@dataclass(slots=True)
class Ship:
    """One player's ship. With no health it is down."""

    player: int
    position: Vec
    velocity: Vec = STILL
    facing: Vec = UP
    health: int = FULL_HEALTH
    gems: int = 0
    # Each of these counts down to zero.
    shield: float = 1.5
    shot_wait: float = 0.0
    dash_wait: float = 0.0
    dashing: float = 0.0
    revive_wait: float = 0.0

    @property
    def level(self) -> int:
        return sum(self.gems >= needed for needed in GEMS_FOR_LEVEL)


@dataclass(slots=True)
class Enemy:
    """One enemy, which hunts the nearest ship."""

    breed: Breed
    position: Vec
    health: int
    swerve: float = 0.0  # each comes in on its own curve, or they would merge into one
    velocity: Vec = STILL
    arriving: float = 0.9  # until then it is only a warning
    flash: float = 0.0


@dataclass(slots=True)
class Boss(Enemy):
    """The last enemy. It takes turns to rush and to fire rings of shots."""

    full_health: int = BOSS.health
    rest: float = 1.0
    charge: float = 0.0  # its wind-up, from 0 to 1
    rushes: bool = False  # whether that ends in a rush, or in rings of shots
    heading: Vec = UP


@dataclass(slots=True)
class Shot:
    """A bullet in flight."""

    player: int | None  # None for the boss's
    position: Vec
    velocity: Vec


@dataclass(slots=True)
class Gem:
    """What a dead enemy drops. It is gone when `life` runs out."""

    position: Vec
    life: float = 7.0


@dataclass(slots=True)
class Burst:
    """An explosion, in the colour of a player or of a breed."""

    of: int | str
    position: Vec
    radius: float
    life: float = BURST_TIME


def kept_in(position: Vec, margin: float) -> Vec:
    x = min(max(position.x, FIELD.x + margin), FIELD.x + FIELD.w - margin)
    y = min(max(position.y, FIELD.y + margin), FIELD.y + FIELD.h - margin)
    return Vec(x, y)
