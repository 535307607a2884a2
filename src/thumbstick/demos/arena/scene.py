"""The world as shapes. Nothing here is game state, so it may use sines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import atan2, cos, sin, tau
from typing import NamedTuple

from thumbstick.demos.arena.things import (
    BRUTE,
    BURST_TIME,
    CENTER,
    DART,
    DRONE,
    FIELD,
    SIZE,
    Boss,
    Burst,
    Enemy,
    Ship,
    Shot,
)
from thumbstick.demos.arena.vec import Vec
from thumbstick.demos.arena.world import REVIVE_WAIT, World
from thumbstick.geometry import Point, Rect, shrink
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape

NIGHT = (8, 9, 22, 255)
FLOOR = (15, 18, 42, 255)
GRID = (26, 32, 68, 255)
WALL = (72, 86, 176, 255)
WHITE = (240, 244, 255, 255)
COLORS: dict[int | str, Color] = {
    0: (70, 220, 255, 255),
    1: (255, 226, 96, 255),
    2: (140, 160, 255, 255),
    3: (255, 200, 230, 255),
    "drone": (255, 78, 150, 255),
    "dart": (255, 146, 56, 255),
    "brute": (178, 102, 255, 255),
    "boss": (255, 66, 78, 255),
    "gem": (96, 245, 160, 255),
}
SIDES = {"drone": 4, "dart": 3, "brute": 6, "boss": 8}
CELL = 52
TURN_STEP = tau / 96
LONGEST_SHAKE = 14

_LEFT, _TOP, _RIGHT, _BOTTOM = FIELD.x, FIELD.y, FIELD.x + FIELD.w, FIELD.y + FIELD.h
FLOORS: dict[str, tuple[Shape, ...]] = {
    "grid": (
        *(Box(Rect(CENTER.x + CELL * step, _TOP, 1, FIELD.h), GRID) for step in range(-8, 9)),
        *(Box(Rect(_LEFT, _TOP + CELL * step, FIELD.w, 1), GRID) for step in range(1, 9)),
    ),
    "stars": tuple(
        Circle((_LEFT + n * n * 173 % FIELD.w, _TOP + n * 109 % FIELD.h), 1 + n % 3 / 2, WALL)
        for n in range(1, 50)
    ),
    "plain": (),
}
# Painted last, over whatever reaches past the walls.
SURROUND: tuple[Shape, ...] = (
    *(Box(Rect(0, y, SIZE[0], h), NIGHT) for y, h in ((0, _TOP), (_BOTTOM, SIZE[1] - _BOTTOM))),
    *(Box(Rect(x, _TOP, _LEFT, FIELD.h), NIGHT) for x in (0, _RIGHT)),
    Box(FIELD, None, (*WALL[:3], 40), 8),
    Box(shrink(FIELD, (-2, -2, -2, -2)), None, WALL, 3, 5),
)


class Looks(NamedTuple):
    """What the player has chosen on the menu's Graphics page."""

    shake: float
    aim_line: bool
    floor: str


def action(world: World, looks: Looks) -> Iterator[Shape]:
    yield Box(FIELD, FLOOR)
    shapes = (*FLOORS[looks.floor], *_things(world, looks))
    jolt = _jolt(world) * looks.shake
    yield from (_moved(shape, round(jolt.x), round(jolt.y)) for shape in shapes) if jolt else shapes
    yield from SURROUND


def _things(world: World, looks: Looks) -> Iterator[Shape]:
    for gem in world.gems:
        yield _regular(gem.position, 6, 4, 0, _faint(COLORS["gem"], gem.life))
    for enemy in world.enemies:
        yield from _enemy(enemy, world.time)
    for shot in world.shots:
        yield from _shot(shot)
    for ship in world.ships.values():
        if looks.aim_line and ship.health:
            yield from _aim_line(ship)
        yield from _ship(ship, world.time)
    for burst in world.bursts:
        yield from _burst(burst)


def _jolt(world: World) -> Vec:
    """How far the field is thrown, after a ship is hit or the boss dies."""
    lives = [burst.life for burst in world.bursts if burst.of == "boss" or burst.of in world.ships]
    left = max(lives, default=0) / BURST_TIME
    return Vec(cos(left * 40), sin(left * 31)) * (LONGEST_SHAKE * left * left)


def _moved(shape: Shape, dx: int, dy: int) -> Shape:
    match shape:
        case Circle(center=(x, y)):
            return replace(shape, center=(x + dx, y + dy))
        case Box(rect=Rect(x, y, w, h)):
            return replace(shape, rect=Rect(x + dx, y + dy, w, h))
        case Polygon(points=points):
            return replace(shape, points=tuple((x + dx, y + dy) for x, y in points))
    return shape


def _aim_line(ship: Ship) -> Iterator[Shape]:
    for step in range(2, 10):
        place = ship.position + ship.facing * (28 * step)
        yield Circle(place, 2.5, _faint(COLORS[ship.player], 0.9 - step / 14))


def poster(time: float, looks: Looks) -> Iterator[Shape]:
    """Behind the title: a ship is chased round the walls."""
    yield Box(FIELD, FLOOR)
    yield from FLOORS[looks.floor]

    def lap(lead: float, lane: float = 0) -> tuple[Vec, Vec]:
        turn = time * 0.35 + lead - 0.6
        x, y = cos(turn), sin(turn)
        squared = (x**4 + y**4) ** -0.25
        place = CENTER + Vec(x * (425 + lane), y * (195 + lane)) * squared
        return place, Vec(-(y**3) * 425, x**3 * 195).unit()

    for index, breed in enumerate((DART, DART, DRONE, DRONE, DRONE, BRUTE, DRONE, DRONE, BRUTE)):
        place, way = lap(-0.5 - 0.17 * index, 12 * sin(index * 2.4))
        yield from _enemy(Enemy(breed, place, 1, index, way, arriving=0), time)
    place, way = lap(0)
    yield from _ship(Ship(0, place, way * 250, way, shield=0), time)
    yield from SURROUND


def dimmed(color: Color, share: float) -> Color:
    """Mixed with the floor's colour, and still opaque."""
    red, green, blue = (round(FLOOR[i] + (color[i] - FLOOR[i]) * share) for i in range(3))
    return red, green, blue, 255


def _ship(ship: Ship, time: float) -> Iterator[Shape]:
    color, at, ahead = COLORS[ship.player], ship.position, ship.facing
    if not ship.health:
        yield Circle(at, 18, outline=dimmed(color, 0.5))
        yield Circle(at, 14 * (1 - ship.revive_wait / REVIVE_WAIT), dimmed(color, 0.5))
        return
    flame = round(ship.velocity.length() * (0.14 + 0.015 * sin(time * 50)))
    yield _placed(((0, 7), (-flame, 0), (0, -7)), at, _angle(ship.velocity), _faint(color, 0.4))
    yield Circle(at, 24, _faint(color, 0.14), WHITE if ship.shield else None, 1.5)
    yield _placed(((21, 0), (-14, 15), (-6, 0)), at, _angle(ahead), color)
    yield _placed(((21, 0), (-6, 0), (-14, -15)), at, _angle(ahead), dimmed(color, 0.75))
    yield Circle(at + ahead * 2, 3.5, NIGHT if ship.dash_wait else WHITE)


def _enemy(enemy: Enemy, time: float) -> Iterator[Shape]:
    breed, at = enemy.breed, enemy.position
    color, sides, radius = COLORS[breed.name], SIDES[breed.name], breed.radius * 1.2
    if enemy.arriving:
        yield Circle(at, round(radius * (0.6 + enemy.arriving)), outline=_faint(color, 0.5))
        return
    turn = _angle(enemy.velocity) if breed is DART else time * 40 / radius + enemy.swerve * 9
    yield Circle(at, radius * 1.25 + 4, _faint(color, 0.1))
    if isinstance(enemy, Boss):
        yield from _menace(enemy, turn)
    inside = dimmed(color, 0.45 if enemy.flash else 0.22)
    yield _regular(at, radius, sides, turn, color)
    yield _regular(at, radius * 0.86 - 2.5, sides, turn, inside)
    if breed.health > 1:
        yield _regular(at, radius * 0.35, sides, -turn, WHITE if enemy.flash else color)


def _menace(boss: Boss, turn: float) -> Iterator[Shape]:
    """The boss's spikes, and the warning of what it is winding up for."""
    color, at, radius = COLORS["boss"], boss.position, boss.breed.radius
    if boss.charge and boss.rushes:
        for step in range(1, 2 + int(boss.charge * 7)):
            place = at + boss.heading * (50 + 44 * step)
            yield _regular(place, 18, 3, _angle(boss.heading), _faint(color, 0.7 - step / 14))
    elif boss.charge:
        yield Circle(
            at, round(radius + 90 * (1.2 - boss.charge)), None, _faint(color, boss.charge), 4
        )
    for eighths in (0.5, 1.5):
        yield _regular(at, radius * 1.5, 4, turn + eighths * tau / 8, dimmed(color, 0.55))


def _shot(shot: Shot) -> Iterator[Shape]:
    if shot.player is None:
        yield Circle(shot.position, 8, WHITE, COLORS["boss"], 4)
    else:
        corners = ((6, 0), (0, 3), (-20, 0), (0, -3))
        yield _placed(corners, shot.position, _angle(shot.velocity), COLORS[shot.player])


def _burst(burst: Burst) -> Iterator[Shape]:
    left = burst.life / BURST_TIME
    color, reach = COLORS[burst.of], round(burst.radius * (2 - 1.6 * left * left))
    yield Circle(burst.position, reach, None, _faint(color, left * left), 3)
    for spark in range(6):
        turn = spark * tau / 6 + burst.position.x
        place = burst.position + Vec(cos(turn), sin(turn)) * (reach * (0.9 + spark % 2 * 0.6))
        yield Circle(place, round(1 + burst.radius * 0.2 * left), _faint(color, 2 * left))


def _regular(center: Vec, radius: float, sides: int, turn: float, color: Color) -> Polygon:
    turns = (tau * corner / sides for corner in range(sides))
    return _placed([(radius * cos(t), radius * sin(t)) for t in turns], center, turn, color)


def _placed(corners: Iterable[Point], center: Vec, turn: float, color: Color) -> Polygon:
    # On whole pixels and at one of few angles, the painter has most often drawn it before.
    x, y, turn = round(center.x), round(center.y), round(turn / TURN_STEP) * TURN_STEP
    c, s = cos(turn), sin(turn)
    return Polygon(tuple((x + a * c - b * s, y + a * s + b * c) for a, b in corners), color)


def _faint(color: Color, share: float) -> Color:
    return *color[:3], round(255 * min(share, 1))


def _angle(way: Vec) -> float:
    return atan2(way.y, way.x)
