"""What devices have said since the last tick."""

from collections.abc import Hashable, Mapping
from typing import Any, Literal

from thumbstick.input.pad import Pad

Kind = Literal[
    "down", "up", "cancel", "pull", "text", "move", "leave", "wheel", "plug", "unplug",
    "land", "slide", "lift", "slip", "action", "blur", "call",
]  # fmt: skip
# The kind; the controller, finger or player; the input; and whatever else that kind carries.
Event = tuple[Kind, Any, Any, Any]

# Past this many events between two ticks, only the last of each sort is kept.
MAX_EVENTS = 16_384
_CANCELLED: Mapping[Kind, Kind] = {"up": "cancel", "lift": "slip"}


class Inbox:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.moved = False  # whether a stick or trigger has a new value in its Pad
        self.pads: dict[Hashable, Pad] = {}
        self.focused = True
        self.key_labels: Mapping[str, str] = {}

    def add(self, event: Event) -> None:
        self.events.append(event)
        if len(self.events) > MAX_EVENTS:
            self.shed()

    def cancel_releases(self, pad: Pad | None = None) -> None:
        """Engines report releases before their cause: take back one pad's, or everyone's."""
        for index, (kind, source, input, data) in enumerate(self.events):
            if kind in _CANCELLED and pad in (None, source):
                self.events[index] = _CANCELLED[kind], source, input, data

    def shed(self) -> None:
        """Bound memory while ticks have stopped, and leave every input as it really is."""
        came = {source for kind, source, _, _ in self.events if kind in ("plug", "land")}
        went = {source for kind, source, _, _ in self.events if kind in ("unplug", "lift", "slip")}
        passing = came & went
        latest: dict[Hashable, Event] = {}
        for event in reversed(self.events):
            if event[1] not in passing:
                latest.setdefault(event[:3], event)
        self.events[:] = reversed(latest.values())
