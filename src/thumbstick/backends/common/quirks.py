"""Oddities of systems and devices that more than one backend has to undo."""

import sys
from collections.abc import Hashable
from math import dist

from thumbstick.geometry import Point
from thumbstick.input.names import HATS, WAYS

# A system's copy of a touch comes this soon after the finger, and this close to it.
ECHO_SECONDS = 0.5
ECHO_POINTS = 24.0
_REMEMBERED_FINGERS = 16


def upright_wheel(
    dx: float, dy: float, shift: bool, *, mac: bool | None = None
) -> tuple[float, float]:
    """Undo macOS turning the wheel sideways while `shift` is down.

    `dx > 0` is right and `dy > 0` is up. A browser passes `mac`, since Python cannot tell what it
    runs on there.
    """
    if shift and not dy and (sys.platform == "darwin" if mac is None else mac):
        return 0.0, -dx
    return dx, dy


def hat_changes(old: Point, new: Point, hat: int = 0) -> list[tuple[str, bool]]:
    """The releases, then the presses, when a hat with +y up has moved from `old` to `new`.

    `hat` is its number. Hat 0 is the d-pad, and those after hat 3 have no names.
    """
    if hat >= len(HATS):
        return []
    was, now = (
        [f"{HATS[hat]}_{way}" for way, (dx, dy) in WAYS.items() if x * dx - y * dy > 0]
        for x, y in (old, new)
    )
    return [(arm, arm in now) for arm in (*was, *now) if (arm in was) != (arm in now)]


class TouchEchoes:
    """Spots the mouse events that some systems make up from a touch without marking them.

    Points are in window points, and `now` is in seconds on any one clock.
    """

    def __init__(self) -> None:
        self._fingers: dict[Hashable, tuple[Point, float]] = {}

    def touched(self, finger: Hashable, point: Point, now: float) -> None:
        """Note that `finger` landed, slid or lifted at `point`, at the time `now`."""
        self._fingers.pop(finger, None)
        self._fingers[finger] = point, now
        if len(self._fingers) > _REMEMBERED_FINGERS:
            del self._fingers[next(iter(self._fingers))]

    def is_echo(self, point: Point, now: float) -> bool:
        """Whether to drop a mouse motion or press at `point`, at the time `now`.

        Keep every release, since a stray one is harmless.
        """
        return any(
            now - then <= ECHO_SECONDS and dist(point, there) <= ECHO_POINTS
            for there, then in self._fingers.values()
        )
