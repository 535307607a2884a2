"""In a slow tick both halves of a double tap come at once, so the second waits for the next.

The menu or the game has to act on the first before anyone can tell whose the second is.
"""

from collections.abc import Callable, Hashable

from thumbstick.input import events as ev
from thumbstick.input.pad import Controller

Events = list[ev.QueuedEvent]
_LIFTS = frozenset((ev.ButtonUp, ev.FingerUp))


def split_at_second_tap(
    events: Events,
    keyboard: Controller,
    mouse: complex,
    landing: Callable[[Controller, Hashable], complex | None],
    near: float,
) -> tuple[Events, Events]:
    """The events for this tick, and those for the next. Other players' devices do not wait.

    A tap is a second if it is `near` one that has lifted. `mouse` is where that was at the end of
    the last tick, and `landing` tells where a tap of an earlier tick began.
    """
    if _LIFTS.isdisjoint(map(type, events)):
        return events, []
    now: Events = []
    later: Events = []
    began: dict[Hashable, complex] = {}
    lifted: dict[Controller, list[complex]] = {}
    waiting: set[Controller] = set()
    for index, event in enumerate(events):
        by_mouse = isinstance(event, ev.MouseMove | ev.MouseLeave | ev.WheelTurn)
        source = getattr(event, "controller", keyboard if by_mouse else None)
        if source is None:
            if later:  # It may concern any device, so nothing may overtake it.
                return now, later + events[index:]
        elif isinstance(event, ev.MouseMove):
            mouse = event.position
        elif source not in waiting and (key := _tap_key(event)):
            if isinstance(event, ev.ButtonUp | ev.FingerUp):
                place = began.pop(key) if key in began else landing(source, key)
                if place is not None:
                    lifted.setdefault(source, []).append(place)
            else:
                began[key] = place = event.position if isinstance(event, ev.FingerDown) else mouse
                if any(abs(place - other) <= near for other in lifted.get(source, ())):
                    waiting.add(source)
        (later if source in waiting else now).append(event)
    return now, later


def _tap_key(event: ev.QueuedEvent) -> Hashable | None:
    """The mouse button or the finger that goes down or comes up."""
    if isinstance(event, ev.ButtonDown | ev.ButtonUp):
        return event.input if event.input.device == "mouse" else None
    return event.finger if isinstance(event, ev.FingerDown | ev.FingerUp) else None
