"""The rules. A battle takes commands, and knows nothing of where they come from."""

import heapq
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

Cell = tuple[int, int]


class Terrain(NamedTuple):
    """A kind of ground."""

    name: str
    cost: int  # steps to enter it; 0 if nobody can
    cover: int = 0


GRASS, BRIDGE, FOREST = Terrain("Grass", 1), Terrain("Bridge", 1), Terrain("Forest", 2, cover=1)
RIVER, ROCK = Terrain("River", 0), Terrain("Rock", 0)
LEGEND = {".": GRASS, "=": BRIDGE, "T": FOREST, "~": RIVER, "^": ROCK}
ROWS = (
    "^^T..T.~~..TT^",
    "^T.....~~...TT",
    "T...T..==....T",
    "......~~~.T...",
    "..T...~~......",
    "......==...^..",
    ".....T~~..T...",
    "T..^..~~~....T",
    "TT.....~~.T.TT",
    "^TT...T~~..T^^",
)
MAP = {(x, y): LEGEND[mark] for y, row in enumerate(ROWS) for x, mark in enumerate(row)}
COLUMNS = len(ROWS[0])
ORDERS = {
    "Raise shields: +2 health": (2, 0, 0),
    "March at once: +1 step": (0, 1, 0),
    "Sharpen blades: +1 damage": (0, 0, 1),
}


@dataclass(eq=False)
class Unit:
    """A hero or a raider. `name` is its kind, which also chooses its emblem."""

    name: str
    hero: bool
    cell: Cell
    full_health: int
    steps: int
    damage: int
    range: int = 1
    wounds: int = 0
    moved: bool = False
    struck: bool = False
    route: tuple[Cell, ...] = ()  # of its last move
    story: list[tuple[int, str]] = field(default_factory=list)  # by turn
    given_name: str = ""  # by the player

    @property
    def title(self) -> str:
        return self.given_name or self.name

    @property
    def health(self) -> int:
        return max(self.full_health - self.wounds, 0)


class Blow(NamedTuple):
    """One strike, kept so that it can be shown."""

    striker: Unit
    target: Unit
    damage: int


class Battle:
    """The units, whose turn it is, and what can be done."""

    def __init__(self, seed: int) -> None:
        self.heroes = (
            Unit("Knight", True, (4, 5), full_health=10, steps=3, damage=4),
            Unit("Archer", True, (3, 4), full_health=6, steps=3, damage=2, range=3),
            Unit("Scout", True, (3, 6), full_health=7, steps=5, damage=3),
        )
        self.raiders = (
            Unit("Raider", False, (8, 5), full_health=6, steps=3, damage=2),
            Unit("Raider", False, (9, 2), full_health=6, steps=3, damage=2),
            Unit("Slinger", False, (10, 6), full_health=4, steps=3, damage=2, range=2),
            Unit("Chief", False, (11, 4), full_health=11, steps=2, damage=4),
        )
        self.turn = 1
        self.selected: Unit | None = None
        self.move_mode = False
        self.blows: list[Blow] = []
        self._random = random.Random(seed)

    @property
    def units(self) -> list[Unit]:
        return [unit for unit in (*self.heroes, *self.raiders) if unit.health]

    @property
    def is_over(self) -> bool:
        return len({unit.hero for unit in self.units}) < 2

    def unit_at(self, cell: Cell) -> Unit | None:
        return next((unit for unit in self.units if unit.cell == cell), None)

    def routes(self, unit: Unit) -> dict[Cell, tuple[Cell, ...]]:
        """Where a unit can stand after one move, and its way there. Friends let it by."""
        foes = {other.cell for other in self.units if other.hero != unit.hero}
        return {
            cell: route
            for cell, cost, route in _explore(unit.cell, foes)
            if cost <= unit.steps and self.unit_at(cell) in (None, unit)
        }

    def targets(self, unit: Unit) -> list[Unit]:
        foes = (other for other in self.units if other.hero != unit.hero and not unit.struck)
        return [foe for foe in foes if distance(unit.cell, foe.cell) <= unit.range]

    def report(self, cell: Cell) -> tuple[str, list[tuple[str, str]]]:
        """A title, and all that is known of a cell."""
        ground, unit = MAP[cell], self.unit_at(cell)
        facts: list[tuple[str, object]] = [
            ("Ground", ground.name),
            ("Steps to enter", ground.cost or "No way"),
            ("Cover", ground.cover or "None"),
        ]
        if unit:
            facts[:0] = [
                ("Health", f"{unit.health} of {unit.full_health}"),
                ("Damage", f"{unit.damage} or {unit.damage + 1}"),
                ("Range", unit.range),
                ("Steps", unit.steps),
                ("Can move", "No" if unit.moved else "Yes"),
                ("Can strike", "No" if unit.struck else "Yes"),
            ]
            facts += [(f"Turn {turn}", deed) for turn, deed in unit.story]
        return unit.title if unit else ground.name, [(name, str(value)) for name, value in facts]

    def give_order(self, order: str) -> None:
        health, steps, damage = ORDERS[order]
        for hero in self.heroes:
            hero.full_health += health
            hero.steps += steps
            hero.damage += damage

    def select(self, hero: Unit | None) -> None:
        self.selected = hero
        self.move_mode = hero is not None and not hero.moved

    def toggle_move_mode(self) -> None:
        """With nobody selected who can move, this selects the first who can."""
        if self.selected and not self.selected.moved:
            self.move_mode = not self.move_mode
        elif ready := [hero for hero in self.heroes if hero.health and not hero.moved]:
            self.select(ready[0])

    def act_on(self, cell: Cell) -> None:
        """Select the hero there, strike the raider there, or go there."""
        hero, there = self.selected, self.unit_at(cell)
        if there and there.hero:
            self.select(there)
        elif hero and there and there in self.targets(hero):
            self._strike(hero, there)
            self.select(None)
        elif hero and self.move_mode and cell in self.routes(hero):
            self._move(hero, cell)
            self.select(hero)
        else:
            self.select(None)

    def enemy_turn(self) -> Iterator[Unit]:
        """Play the raiders, and stop after each thing that one does so that it can be shown."""
        for raider in self.raiders:
            if not raider.health or self.is_over:
                continue
            if (cell := self._best_cell(raider)) != raider.cell:
                self._move(raider, cell)
                yield raider
            if targets := self.targets(raider):
                self._strike(raider, min(targets, key=lambda hero: hero.health))
                yield raider
        self.turn += not self.is_over
        for unit in self.units:
            unit.moved = unit.struck = False

    def _best_cell(self, raider: Unit) -> Cell:
        heroes = [hero.cell for hero in self.heroes if hero.health]
        walks = [{cell: cost for cell, cost, _ in _explore(hero, set())} for hero in heroes]

        def badness(cell: Cell) -> tuple[int, int]:
            if any(distance(cell, hero) <= raider.range for hero in heroes):
                return 0, -MAP[cell].cover
            return 1, min(walk[cell] for walk in walks)

        return min(self.routes(raider), key=badness)

    def _move(self, unit: Unit, cell: Cell) -> None:
        unit.route = self.routes(unit)[cell]
        unit.cell, unit.moved = cell, True
        unit.story.append((self.turn, f"Moved {len(unit.route) - 1}"))

    def _strike(self, unit: Unit, target: Unit) -> None:
        luck = self._random.random() < 0.25
        damage = unit.damage + luck - MAP[target.cell].cover
        target.wounds += damage
        unit.moved = unit.struck = True
        unit.story.append((self.turn, f"Hit {target.title}"))
        target.story.append((self.turn, f"Lost {damage} health"))
        self.blows.append(Blow(unit, target, damage))


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _explore(start: Cell, barred: set[Cell]) -> Iterator[tuple[Cell, int, tuple[Cell, ...]]]:
    """Each cell that can be walked to, nearest first, with the cost and the way."""
    frontier: list[tuple[int, tuple[Cell, ...]]] = [(0, (start,))]
    seen = {start, *barred}
    while frontier:
        cost, route = heapq.heappop(frontier)
        x, y = route[-1]
        yield (x, y), cost, route
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell in MAP and MAP[cell].cost and cell not in seen:
                seen.add(cell)
                heapq.heappush(frontier, (cost + MAP[cell].cost, (*route, cell)))
