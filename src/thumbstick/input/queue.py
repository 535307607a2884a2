"""What devices have said since the last tick."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from thumbstick.input import events as ev
from thumbstick.input.pad import Pad

# Past this many events between two ticks, only the last of each sort is kept.
MAX_EVENTS = 16_384


class Inbox:
    """The feed writes here, and the router empties it in each tick."""

    def __init__(self) -> None:
        self.events: list[ev.QueuedEvent] = []
        self.moved = False  # whether a stick or trigger has a new value in its Pad
        self.pads: dict[Hashable, Pad] = {}  # those that are plugged in, by their ids
        self.focused = True
        self.key_labels: Mapping[str, str] = {}
        self.primary = "ctrl"  # the key that "primary" stands for in a binding

    def add(self, event: ev.QueuedEvent) -> None:
        self.events.append(event)
        if len(self.events) > MAX_EVENTS:
            self.shed()

    def cancel_releases(self, pad: Pad | None = None) -> None:
        """Count the queued releases as cancelled: one gamepad's, or everyone's.

        Engines report the releases first, and then the unplugging or lost focus that caused them.
        """
        for index, event in enumerate(self.events):
            if isinstance(event, ev.ButtonUp | ev.FingerUp) and pad in (None, _about(event)[0]):
                self.events[index] = replace(event, cancelled=True)

    def shed(self) -> None:
        """Bound memory while ticks have stopped, and leave every input as it really is."""
        came = {_about(e)[0] for e in self.events if isinstance(e, ev.PadAdded | ev.FingerDown)}
        went = {_about(e)[0] for e in self.events if isinstance(e, ev.PadRemoved | ev.FingerUp)}
        passing = came & went
        latest: dict[object, ev.QueuedEvent] = {}
        for event in reversed(self.events):
            source, subject = _about(event)
            if source not in passing:
                latest.setdefault((type(event), source, subject), event)
        self.events[:] = reversed(latest.values())


def _about(event: ev.QueuedEvent) -> tuple[Hashable, Hashable]:
    """The device or finger that an event comes from, and the input that it is about."""
    match event:
        case ev.ButtonDown() | ev.ButtonUp() | ev.TriggerDown():
            return event.controller, event.input
        case ev.PadAdded() | ev.PadRemoved() | ev.AxesChanged():
            return event.pad, None
        case ev.FingerDown() | ev.FingerMove() | ev.FingerUp():
            return event.finger, None
        case ev.WheelTurn():
            return None, event.axis
        case ev.ActionValue():
            return None, (event.player, event.action)
        case ev.Call():
            return None, event.purpose
    return None, None
