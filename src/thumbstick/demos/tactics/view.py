"""The camera, the highlight and the animation. None reads input or asks whether it may."""

from thumbstick.demos.tactics.battle import COLUMNS, MAP, ROWS, Battle, Blow, Cell, Unit
from thumbstick.geometry import Point, Rect

FARTHEST, NEAREST = 56, 150  # pixels to a cell
GLIDE_RATE = 14  # times the way that is left, each second
WALKING_SPEED = 8  # cells a second
BLOW_SECONDS = 0.7


class Camera:
    """Which part of the map is shown, and how large."""

    def __init__(self, view: Rect) -> None:
        self.view = view
        self.center: Point = (COLUMNS / 2, len(ROWS) / 2)  # in cells
        self.scale = 84.0
        self.to_glide: Point = (0, 0)  # in pixels

    def to_picture(self, x: float, y: float) -> Point:
        (left, top), (across, down) = self.view.center, self.center
        return left + (x - across) * self.scale, top + (y - down) * self.scale

    def to_map(self, point: Point) -> Point:
        left, top = self.to_picture(0, 0)
        return (point[0] - left) / self.scale, (point[1] - top) / self.scale

    def center_of(self, cell: Point) -> Point:
        return self.to_picture(cell[0] + 0.5, cell[1] + 0.5)

    def cell_at(self, point: Point) -> Cell | None:
        x, y = self.to_map(point)
        cell = int(x // 1), int(y // 1)
        return cell if cell in MAP else None

    def pan(self, dx: float, dy: float) -> None:
        """Look further right and down, by so many pixels."""
        x, y = self.center[0] + dx / self.scale, self.center[1] + dy / self.scale
        self.center = _clamp(x, 0, COLUMNS), _clamp(y, 0, len(ROWS))
        self.to_glide = 0, 0

    def zoom(self, factor: float, about: Point) -> None:
        """What is at `about` in the picture stays there."""
        anchor = self.to_map(about)
        self.scale = _clamp(self.scale * factor, FARTHEST, NEAREST)
        x, y = self.to_picture(*anchor)
        self.pan(x - about[0], y - about[1])

    def reveal(self, cell: Cell, room: Rect | None = None) -> None:
        """Start to glide, no further than it takes to show a cell well inside the view."""
        (x, y), (left, top, width, height) = self.center_of(cell), room or self.view
        margin = self.scale * 1.25
        inside_x = _clamp(x, left + margin, left + width - margin)
        inside_y = _clamp(y, top + margin, top + height - margin)
        self.to_glide = x - inside_x, y - inside_y

    def glide(self, dt: float) -> None:
        x, y = self.to_glide
        share = 1 if abs(x) + abs(y) < 1 else min(GLIDE_RATE * dt, 1)
        self.pan(x * share, y * share)
        self.to_glide = x * (1 - share), y * (1 - share)


class Highlight:
    """The cell that the player points at."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell

    def put(self, cell: Cell | None) -> None:
        if cell and cell in MAP:
            self.cell = cell

    def step(self, dx: int, dy: int) -> None:
        self.put((self.cell[0] + dx, self.cell[1] + dy))


class Stage:
    """Shows walks and blows over time, a little after the rules have settled them."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._walks: dict[Unit, tuple[tuple[Cell, ...], float]] = {}  # route, and cells walked
        self._blow_ages: list[float] = []

    @property
    def blows(self) -> list[tuple[Blow, float]]:
        """Those still showing, each with how far it has gone, from 0 to 1."""
        aged = zip(self.battle.blows, self._blow_ages, strict=False)
        return [(blow, age / BLOW_SECONDS) for blow, age in aged if age < BLOW_SECONDS]

    @property
    def is_still(self) -> bool:
        """Whether all that has happened has been shown."""
        arrived = all(self.place(unit) == unit.cell for unit in self.battle.units)
        return arrived and len(self._blow_ages) == len(self.battle.blows) and not self.blows

    def place(self, unit: Unit) -> Point:
        route, walked = self._walks.get(unit, ((), 0))
        if route is not unit.route:
            route, walked = unit.route, 0
        if walked >= len(route) - 1:
            return unit.cell
        (x, y), (to_x, to_y) = route[int(walked) :][:2]
        return x + (to_x - x) * (walked % 1), y + (to_y - y) * (walked % 1)

    def advance(self, dt: float) -> None:
        for unit in self.battle.units:
            route, walked = self._walks.get(unit, ((), 0))
            self._walks[unit] = unit.route, (route is unit.route) * walked + WALKING_SPEED * dt
        self._blow_ages += [0.0] * (len(self.battle.blows) - len(self._blow_ages))
        self._blow_ages = [age + dt for age in self._blow_ages]


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
