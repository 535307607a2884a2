"""The map's picture. Figures are given in cells, from the middle of their own."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from thumbstick.demos.tactics import battle as rules
from thumbstick.demos.tactics.battle import MAP, Battle, Cell, Unit
from thumbstick.demos.tactics.view import Camera, Stage
from thumbstick.geometry import Point, Rect
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape, Text

NIGHT, WHITE, GOLD = (20, 25, 36, 255), (244, 242, 234, 255), (255, 206, 92, 255)
BLUE, RED, SPENT = (58, 118, 214, 255), (208, 66, 58, 255), (96, 108, 132, 255)
GREENS = (122, 164, 96, 255), (115, 157, 91, 255)
WATERS = (74, 140, 184, 255), (70, 134, 178, 255)
SHADOW = (10, 24, 16, 70)

# Each emblem is a few convex outlines, as x, y, x, y and so on.
EMBLEMS: dict[str, list[tuple[float, ...]]] = {
    "Knight": [(-0.16, -0.16, 0, -0.21, 0.16, -0.16, 0.15, 0.06, 0, 0.22, -0.15, 0.06)],
    "Archer": [
        (0.18, -0.18, 0.12, 0.04, -0.04, -0.12),
        (0.04, -0.09, 0.09, -0.04, -0.13, 0.18, -0.18, 0.13),
    ],
    "Scout": [
        (-0.17, -0.16, 0.02, 0, -0.17, 0.16),
        (0.02, -0.16, 0.21, 0, 0.02, 0.16),
    ],
    "Raider": [
        (0, -0.24, 0.05, -0.16, 0.04, 0.21, -0.04, 0.21, -0.05, -0.16),
        (-0.13, 0.05, 0.13, 0.05, 0.13, 0.11, -0.13, 0.11),
    ],
    "Slinger": [
        (-0.17, -0.14, -0.11, -0.19, 0.04, 0.02, -0.04, 0.05),
        (0.17, -0.14, 0.11, -0.19, -0.04, 0.02, 0.04, 0.05),
        (-0.04, 0.01, 0.04, 0.01, 0.04, 0.21, -0.04, 0.21),
    ],
    "Chief": [
        (-0.2, -0.13, 0.08, 0.13, -0.16, 0.13),
        (0, -0.2, 0.14, 0.13, -0.14, 0.13),
        (0.2, -0.13, 0.16, 0.13, -0.08, 0.13),
    ],
}


class Looks(NamedTuple):
    """The player's choices in the menu, named as the document's `[options]` are."""

    grid: bool
    health: str
    marks: float


class Pen(NamedTuple):
    """Turns places in cells, from the middle of one, into game pixels."""

    center: Point
    scale: float

    def at(self, x: float, y: float) -> Point:
        return self.center[0] + x * self.scale, self.center[1] + y * self.scale

    def rect(self, x: float, y: float, w: float, h: float) -> Rect:
        """On whole pixels, so that neighbours meet without a seam."""
        left, top, right, bottom = map(round, (*self.at(x, y), *self.at(x + w, y + h)))
        return Rect(left, top, right - left, bottom - top)

    def tile(self, inset: float = 0) -> Rect:
        return self.rect(inset - 0.5, inset - 0.5, 1 - 2 * inset, 1 - 2 * inset)

    def polygon(self, color: Color, *xy: float) -> Polygon:
        return Polygon(tuple(map(self.at, xy[::2], xy[1::2])), color)


def draw(
    stage: Stage, camera: Camera, highlight: Cell, min_text_size: float, looks: Looks
) -> Iterator[Shape]:
    def pen(place: Point) -> Pen:
        return Pen(camera.center_of(place), camera.scale)

    x, y, w, h = camera.view
    near = Rect(x - camera.scale, y - camera.scale, w + 2 * camera.scale, h + 2 * camera.scale)
    marks = _marks(stage.battle)
    yield Box(camera.view, NIGHT)
    for cell in MAP:
        if near.contains(camera.center_of(cell)):
            yield from _ground(pen(cell), cell)
            if looks.grid:
                yield Box(pen(cell).tile(), outline=SHADOW, outline_width=1)
            if cell in marks:
                yield Box(
                    pen(cell).tile(0.05),
                    (*marks[cell], round(255 * looks.marks)),
                    (*marks[cell], 255),
                    radius=8,
                )
    yield Box(pen(highlight).tile(), outline=WHITE, outline_width=4, radius=10)
    for unit in stage.battle.units:
        yield from _unit(pen(stage.place(unit)), unit, stage.battle)
        yield from _health(pen(stage.place(unit)), unit, looks.health, min_text_size)
    for (striker, target, damage), done in stage.blows:
        (x, y), (to_x, to_y), flown = striker.cell, target.cell, done * 4
        if not target.health:
            yield from token(Pen(pen(target.cell).center, camera.scale * (1 - done**3)), target)
        if flown < 1:
            yield Circle(
                camera.center_of((x + (to_x - x) * flown, y + (to_y - y) * flown)), 8, GOLD
            )
        else:
            hit, size = pen(target.cell), max(34, min_text_size)
            yield Circle(hit.center, hit.scale * (0.2 + done / 2), None, GOLD, 8 * (1 - done) + 1)
            yield Circle(hit.at(0, -0.3 - done / 2), size * 0.8, NIGHT)
            yield Text(f"-{damage}", hit.at(0, -0.3 - done / 2), size, GOLD)


def token(pen: Pen, unit: Unit, outline: Color = WHITE) -> Iterator[Shape]:
    fill = RED if not unit.hero else BLUE if unit.health and not unit.struck else SPENT
    yield Circle(pen.center, pen.scale * 0.35, fill, outline, pen.scale * 0.04)
    for outline_points in EMBLEMS[unit.name]:
        yield pen.polygon(WHITE, *outline_points)


def _marks(battle: Battle) -> dict[Cell, tuple[int, int, int]]:
    """Where the selected hero can go, or else reach, and whom they can strike."""
    hero = battle.selected
    if not hero or hero.struck:
        return {}
    if battle.move_mode:
        marks = dict.fromkeys(battle.routes(hero), (176, 220, 255))
    else:
        reach = (cell for cell in MAP if 0 < rules.distance(cell, hero.cell) <= hero.range)
        marks = dict.fromkeys(reach, (255, 214, 130))
    return marks | {foe.cell: (255, 72, 56) for foe in battle.targets(hero)}


def _unit(pen: Pen, unit: Unit, battle: Battle) -> Iterator[Shape]:
    yield Circle(pen.at(0.02, 0.01), pen.scale * 0.36, SHADOW)
    yield from token(
        Pen(pen.at(0, -0.05), pen.scale), unit, GOLD if unit is battle.selected else WHITE
    )


def _health(pen: Pen, unit: Unit, style: str, min_text_size: float) -> Iterator[Shape]:
    share = unit.health / unit.full_health
    if style == "bars":
        yield Box(pen.rect(-0.32, 0.3, 0.64, 0.13), NIGHT, radius=4)
        yield Box(pen.rect(-0.29, 0.33, 0.58 * share, 0.07), health_color(share), radius=2)
    elif style == "numbers":
        size = max(pen.scale * 0.24, min_text_size)
        yield Circle(pen.at(0.28, 0.26), size * 0.75, NIGHT)
        yield Text(str(unit.health), pen.at(0.28, 0.26), size, health_color(share))


def health_color(share: float) -> Color:
    return (132, 226, 124, 255) if share > 0.5 else GOLD if share > 0.25 else (255, 110, 96, 255)


def _ground(pen: Pen, cell: Cell) -> Iterator[Shape]:
    ground, sway = MAP[cell], math.sin(cell[0] * 12.9 + cell[1] * 78.2) / 5
    wet = ground in (rules.RIVER, rules.BRIDGE)
    yield Box(pen.tile(), (WATERS if wet else GREENS)[sum(cell) % 2])
    match ground:
        case rules.RIVER:
            yield Box(pen.rect(sway - 0.2, -0.2, 0.3, 0.04), (128, 184, 216, 255))
            yield Box(pen.rect(-sway - 0.1, 0.2, 0.22, 0.04), (128, 184, 216, 255))
        case rules.BRIDGE:
            yield Box(pen.rect(-0.5, -0.42, 1, 0.84), (112, 78, 52, 255))
            for plank in range(4):
                yield Box(pen.rect(plank / 4 - 0.485, -0.35, 0.22, 0.7), (190, 146, 98, 255))
        case rules.FOREST:
            for x, y in ((-0.18, -0.08 + sway / 4), (0.17, 0.1 - sway / 4)):
                tree = Pen(pen.at(x, y), pen.scale)
                yield Box(tree.rect(-0.035, 0.18, 0.07, 0.12), (96, 68, 48, 255))
                yield tree.polygon((62, 122, 78, 255), 0, -0.34, 0.23, 0.2, -0.23, 0.2)
                yield tree.polygon((44, 98, 68, 255), 0, -0.34, 0.23, 0.2, 0.04, 0.2)
        case rules.ROCK:
            yield pen.polygon(
                (164, 168, 172, 255), -0.4, 0.32, -0.24, -0.16, 0.04, -0.34, 0.1, 0.32
            )
            yield pen.polygon((124, 130, 142, 255), 0.04, -0.34, 0.3, -0.06, 0.4, 0.32, 0.02, 0.32)
        case _ if abs(sway) > 0.17:
            for x in (-0.06, 0.02):
                tuft = Pen(pen.at(sway + x, 0.2), pen.scale)
                yield tuft.polygon((92, 136, 78, 255), 0, 0, 0.06, 0, 0.04 + x, -0.14)
