"""The world as shapes. Nothing here is game state, so it may use sines."""

from collections.abc import Iterator
from math import cos, sin, tau

from thumbstick.demos.arena.things import (
    BRUTE,
    BURST_TIME,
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
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape

NIGHT, FLOOR, GRID, WALL = (8, 9, 22, 255), (14, 17, 38, 255), (23, 28, 58, 255), (62, 74, 150, 255)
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

BACKDROP: tuple[Shape, ...] = (
    Box(Rect(0, 0, *SIZE), NIGHT),
    Box(FIELD, FLOOR),
    *(Box(Rect(FIELD.x + x, FIELD.y, 1, FIELD.h), GRID) for x in range(CELL + 2, 930, CELL)),
    *(Box(Rect(FIELD.x, FIELD.y + y, FIELD.w, 1), GRID) for y in range(CELL, 460, CELL)),
    *(Box(Rect(FIELD.x, y, FIELD.w, 2), WALL) for y in (FIELD.y - 2, FIELD.y + FIELD.h)),
    *(Box(Rect(x, FIELD.y, 2, FIELD.h), WALL) for x in (FIELD.x - 2, FIELD.x + FIELD.w)),
)


def action(world: World) -> Iterator[Shape]:
    yield from BACKDROP
    for gem in world.gems:
        yield _regular(gem.position, 6 * min(gem.life, 1), 4, Vec(1, 0), COLORS["gem"])
    for enemy in world.enemies:
        yield from _enemy(enemy, world.time)
    for shot in world.shots:
        yield from _shot(shot)
    for ship in world.ships.values():
        yield from _ship(ship, world.time)
    for burst in world.bursts:
        yield from _burst(burst)


def poster(time: float) -> Iterator[Shape]:
    """Behind the title: a ship is chased round the walls."""
    yield from BACKDROP

    def lap(lead: float, lane: float = 0) -> tuple[Vec, Vec]:
        turn = time * 0.35 + lead - 0.6
        x, y = cos(turn), sin(turn)
        squared = (x**4 + y**4) ** -0.25
        place = Vec(*FIELD.center) + Vec(x * (425 + lane), y * (195 + lane)) * squared
        return place, Vec(-(y**3) * 425, x**3 * 195).unit()

    for index, breed in enumerate((DART, DART, DRONE, DRONE, DRONE, BRUTE, DRONE, DRONE, BRUTE)):
        place, way = lap(-0.5 - 0.17 * index, 12 * sin(index * 2.4))
        yield from _enemy(Enemy(breed, place, 1, index, way, arriving=0), time)
    place, way = lap(0)
    yield from _ship(Ship(0, place, way * 250, way, shield=0), time)


def dimmed(color: Color, share: float) -> Color:
    """Mixed with the floor, which looks like transparency and is quicker to paint."""
    red, green, blue = (round(FLOOR[i] + (color[i] - FLOOR[i]) * share) for i in range(3))
    return red, green, blue, 255


def _ship(ship: Ship, time: float) -> Iterator[Shape]:
    color, at, ahead = COLORS[ship.player], ship.position, ship.facing
    if not ship.health:
        yield Circle(at, 18, outline=dimmed(color, 0.5))
        yield Circle(at, 14 * (1 - ship.revive_wait / REVIVE_WAIT), dimmed(color, 0.5))
        return
    trail = ship.velocity * (-0.13 - 0.015 * sin(time * 50))
    side = _across(trail.unit()) * 7
    yield Polygon((at + side, at + trail, at - side), dimmed(color, 0.45))
    yield Circle(at, 22, (*color[:3], 34), WHITE if ship.shield else None, 1.5)
    wing = _across(ahead) * 13
    nose, tail, back = at + ahead * 19, at - ahead * 6, at - ahead * 13
    yield Polygon((nose, back + wing, tail), color)
    yield Polygon((nose, tail, back - wing), dimmed(color, 0.75))
    yield Circle(at + ahead * 2, 3.5, NIGHT if ship.dash_wait else WHITE)


def _enemy(enemy: Enemy, time: float) -> Iterator[Shape]:
    breed, at = enemy.breed, enemy.position
    color, sides, radius = COLORS[breed.name], SIDES[breed.name], breed.radius * 1.2
    if enemy.arriving:
        yield Circle(at, radius * (0.6 + enemy.arriving), outline=dimmed(color, 0.55))
        return
    spin = time * 40 / radius + enemy.swerve * 9
    ahead = enemy.velocity.unit() if breed is DART else Vec(cos(spin), sin(spin))
    if isinstance(enemy, Boss):
        yield from _menace(enemy, ahead)
    yield _regular(at, radius, sides, ahead, color)
    yield _regular(
        at, radius * 0.86 - 2.5, sides, ahead, dimmed(color, 0.6 if enemy.flash else 0.22)
    )
    if breed.health > 1:
        core = radius * (0.3 + 0.25 * getattr(enemy, "charge", 0))
        yield _regular(at, core, sides, Vec(ahead.y, ahead.x), WHITE if enemy.flash else color)


def _menace(boss: Boss, ahead: Vec) -> Iterator[Shape]:
    """The boss's spikes, and the warning of what it is winding up for."""
    color, at, radius = COLORS["boss"], boss.position, boss.breed.radius
    if boss.charge and boss.rushes:
        side = _across(boss.heading) * 26
        for step in range(1, 2 + int(boss.charge * 6)):
            base = at + boss.heading * (35 + 48 * step)
            if FIELD.contains(base):
                tip = base + boss.heading * 24
                yield Polygon((base + side, tip, base - side), dimmed(color, 0.5))
    elif boss.charge:
        yield Circle(at, radius + 90 * (1.2 - boss.charge), None, dimmed(color, boss.charge), 4)
    for way in (ahead, Vec(ahead.x - ahead.y, ahead.x + ahead.y).unit()):
        yield _regular(at, radius * 1.5, 4, way.veered(0.414), dimmed(color, 0.55))


def _shot(shot: Shot) -> Iterator[Shape]:
    at = shot.position
    if shot.player is None:
        yield Circle(at, 8, WHITE, COLORS["boss"], 4)
    else:
        ahead = shot.velocity.unit()
        side = _across(ahead) * 3
        yield Polygon((at + ahead * 6, at + side, at - ahead * 18, at - side), COLORS[shot.player])


def _burst(burst: Burst) -> Iterator[Shape]:
    left = burst.life / BURST_TIME
    color, reach = dimmed(COLORS[burst.of], left), burst.radius * (2 - 1.6 * left * left)
    yield Circle(burst.position, reach, outline=color, outline_width=1 + 3 * left)
    for spark in range(6):
        turn = spark * tau / 6 + burst.position.x
        way = Vec(cos(turn), sin(turn))
        place = burst.position + way * (reach * (1.2 + spark % 2 * 0.4))
        yield _regular(place, 2 + burst.radius * 0.2 * left, 3, way, color)


def _regular(center: Vec, radius: float, sides: int, ahead: Vec, color: Color) -> Polygon:
    x, y = ahead.x * radius, ahead.y * radius
    turns = [(cos(tau * corner / sides), sin(tau * corner / sides)) for corner in range(sides)]
    return Polygon(
        tuple((center.x + x * c - y * s, center.y + x * s + y * c) for c, s in turns), color
    )


def _across(way: Vec) -> Vec:
    return Vec(-way.y, way.x)
