"""Which of a screen's rectangles a pad or the keys are on."""

from collections.abc import Iterable, Mapping
from typing import Generic

from thumbstick.errors import UsageError
from thumbstick.geometry import Point, Rect
from thumbstick.ui.list_cursor import Key, ListCursor, distinct


class Focus(Generic[Key]):
    """Tracks which of a screen's buttons the player is on, for keys and gamepads.

    Each of the `sections` is a dict from a key of yours, such as "play", to its (x, y, w, h). A
    section remembers where the focus left it.
    """

    __slots__ = ("_cursors", "_rects", "_section")

    def __init__(self, *sections: Mapping[Key, Iterable[float]]) -> None:
        self._section: ListCursor[int] = ListCursor()
        self._cursors: dict[int, ListCursor[Key]] = {}
        self.arrange(*sections)

    def arrange(self, *sections: Mapping[Key, Iterable[float]]) -> None:
        """Replace the `sections`. The focus stays on its key, if that is still there."""
        if not all(isinstance(section, Mapping) for section in sections):
            raise UsageError("a section maps keys to rectangles")
        distinct(key for section in sections for key in section)
        self._rects = {key: _rect(key, rect) for each in sections for key, rect in each.items()}
        before = self.current
        for index in range(max(len(sections), len(self._cursors))):
            cursor = self._cursors.setdefault(index, ListCursor())
            cursor.keys = sections[index] if index < len(sections) else ()
        self._section.keys = (index for index, section in enumerate(sections) if section)
        if before is not None and before in self._rects:
            self.select(before)

    @property
    def current(self) -> Key | None:
        """The key that has the focus: at first the first. None if there are no rectangles."""
        section = self._section.current
        return None if section is None else self._cursors[section].current

    def at(self, point: Point | None) -> Key | None:
        """The key whose rectangle holds `point`, or None. Where they overlap, it is the last."""
        hits = (key for key in reversed(self._rects) if point and self._rects[key].contains(point))
        return next(hits, None)

    def select(self, key: Key) -> None:
        """Put the focus on `key`, in any section."""
        if key not in self._rects:
            raise UsageError(f"no rectangle has the key {key!r}")
        for index, cursor in self._cursors.items():
            if key in cursor.keys:
                self._section.select(index)
                cursor.select(key)

    def move(self, step: Point) -> bool:
        """Move within the section by `step`, as from `frame.step`. False if nothing is there."""
        section, current = self._section.current, self.current
        if section is None or current is None or not any(step):
            return False
        costs = {
            key: cost
            for key in self._cursors[section].keys
            if (cost := _cost(self._rects[current], self._rects[key], step))
        }
        if costs:
            self.select(min(costs, key=costs.__getitem__))
        return bool(costs)

    def next(self) -> bool:
        """Go to the next section that is not empty, round the end. False if there is no other."""
        return self._section.move(1)

    def previous(self) -> bool:
        """Go to the previous section that is not empty. False if there is no other."""
        return self._section.move(-1)


def _rect(key: object, rect: Iterable[float]) -> Rect:
    try:
        return Rect(*map(float, rect))
    except (TypeError, ValueError):
        raise UsageError(f"the rectangle of {key!r} is (x, y, w, h), not {rect!r}") from None


def _cost(here: Rect, there: Rect, step: Point) -> tuple[bool, float, float] | None:
    """How poor a target `there` is, or None if it does not lie that way."""
    along = 0 if abs(step[0]) >= abs(step[1]) else 1
    across, sign = 1 - along, 1 if step[along] > 0 else -1

    def gap(axis: int) -> float:
        """Between the facing edges; negative where they overlap."""
        return abs(there.center[axis] - here.center[axis]) - (here[axis + 2] + there[axis + 2]) / 2

    # Both edges must be further on, or a wide button would lie to the right of one above it.
    near = sign * (there[along] - here[along])
    far = near + sign * (there[along + 2] - here[along + 2])
    if near <= 0 or far <= 0:
        return None
    # What is in line comes first, however far: a step should not leave its row or column.
    aside = gap(across)
    off_centre = abs(there.center[across] - here.center[across])
    return aside >= 0, max(gap(along), 0) + max(aside, 0), off_centre
