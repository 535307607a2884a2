"""The second half of a double tap is nobody's if the first half changed what lies under it.

Otherwise a double click on Resume would fire a shot, and one on Clear would clear two bindings.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from thumbstick.frame.clock import Clock, microseconds
from thumbstick.input import events as ev
from thumbstick.routing.pointer.surface import Surface, WidgetNames

_SOON = microseconds(0.5)
_SOON_TICKS = 30  # for a game that passes a dt of 0 while it is paused
_NEAR = 24  # window points
_MOST_KEPT = 32
_FINGER = "finger"
CLICKING_BUTTONS = ("left", "right", "middle")  # The side buttons are more like keys.


@dataclass(slots=True)
class _Tap:
    """One click or touch. Its time and tick are those of its landing, and then of its lifting."""

    key: Hashable  # the mouse button or the finger
    button: str
    position: complex
    travel: complex  # all the mouse's motion so far, since a grabbed mouse keeps its position
    widgets: WidgetNames | None  # as they lay when a finger landed
    time: int
    tick: int
    guards: bool  # whether the next tap in this place is nobody's


class SecondTap:
    """Remembers the latest clicks and touches, and says whether a new one has any owner."""

    def __init__(self, clock: Clock, surface: Surface) -> None:
        self._clock = clock
        self._surface = surface
        self._taps: list[_Tap] = []  # oldest first; each thumb has its own "tap before"

    def would_ignore_click(self, button: str, position: complex, travel: complex) -> bool:
        before = self._tap_before(button, position, travel)
        return before is not None and before.guards

    def would_ignore_touch(self, position: complex) -> bool:
        point, before = (position.real, position.imag), self._tap_before(_FINGER, position, 0j)
        # Stepping through a list takes many quick taps on the d-pad, so those always count.
        if not (before and before.widgets) or self._surface.on_dpad(point):
            return False
        widget = self._surface.widget_names()(point)
        return before.guards or widget not in (None, before.widgets(point))

    def ignores_click(self, key: Hashable, button: str, position: complex, travel: complex) -> bool:
        """A mouse button goes down. True if this press is nobody's."""
        ignored = self.would_ignore_click(button, position, travel)
        return self._remember(key, button, position, travel, None, ignored)

    def ignores_touch(self, finger: Hashable, position: complex) -> bool:
        """A finger lands. True if it is nobody's."""
        widgets, ignored = self._surface.widget_names(), self.would_ignore_touch(position)
        return self._remember(finger, _FINGER, position, 0j, widgets, ignored)

    def lift(self, key: Hashable) -> None:
        for tap in self._taps:
            if tap.key == key:
                tap.key, tap.time, tap.tick = None, self._clock.now, self._clock.ticks

    def menu_changed(self) -> None:
        """The menu has opened, closed, or changed its page or rows, for this tick's input."""
        for tap in self._taps:
            if tap.tick == self._clock.ticks:
                tap.guards = True

    def _tap_before(self, button: str, position: complex, travel: complex) -> _Tap | None:
        for tap in reversed(self._taps):
            distance = max(abs(position - tap.position), abs(travel - tap.travel))
            if tap.button == button and distance <= _NEAR and self._is_recent(tap):
                return tap
        return None

    def _is_recent(self, tap: _Tap) -> bool:
        elapsed = self._clock.now - tap.time
        return elapsed <= _SOON if elapsed else self._clock.ticks - tap.tick <= _SOON_TICKS

    def _remember(
        self,
        key: Hashable,
        button: str,
        position: complex,
        travel: complex,
        widgets: WidgetNames | None,
        ignored: bool,
    ) -> bool:
        # An ignored tap guards its place in turn, so a thumb that goes on tapping has to rest.
        now, tick = self._clock.now, self._clock.ticks
        self._taps.append(_Tap(key, button, position, travel, widgets, now, tick, ignored))
        del self._taps[:-_MOST_KEPT]
        return ignored


def split_at_second_tap(
    events: list[ev.QueuedEvent],
) -> tuple[list[ev.QueuedEvent], list[ev.QueuedEvent]]:
    """The events for this tick, and those for the next, while the menu is open.

    In a slow tick both halves of a double tap can come at once. The menu has to act on the first
    before anyone can tell whose the second is.
    """
    lifted = False
    for index, event in enumerate(events):
        by_mouse = isinstance(event, ev.ButtonDown | ev.ButtonUp) and event.input.device == "mouse"
        if by_mouse or isinstance(event, ev.FingerDown | ev.FingerUp):
            if isinstance(event, ev.ButtonUp | ev.FingerUp):
                lifted = True
            elif lifted:
                return events[:index], events[index:]
    return events, []
