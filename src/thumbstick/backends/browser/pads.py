"""Pads, which a browser only lets us poll, and the motors of pads and phones."""

import json
import re
from collections.abc import Hashable
from dataclasses import dataclass, field

from thumbstick.backends.browser import dom
from thumbstick.feed import Feed
from thumbstick.inputs import STICK_AXES, TRIGGERS

STANDARD_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder", *TRIGGERS),
    *("select", "start", "left_stick_press", "right_stick_press"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide"),
)
# Chromium's way of putting the vendor and product in a pad's id, and Firefox's.
_IDS = re.compile(r"Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})|^([0-9a-f]{1,4})-([0-9a-f]{1,4})-")
PULSE, SHORTEST_PULSE = 40, 10  # milliseconds


@dataclass
class _Reading:
    id: str
    buttons: dict[int, float] = field(default_factory=dict)
    axes: dict[str, float] = field(default_factory=dict)


class Pads:
    """A pad's id in the feed is its index in the browser."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._pads: dict[int, _Reading] = {}
        self._last = ""

    def poll(self) -> bool:
        """Feed what has changed, and tell whether a button is down if anything has."""
        text = dom.script().readPads()
        if text == self._last:
            return False
        self._last, found = text, json.loads(text)
        ids = {index: id for index, id, *_ in found}
        for index, pad in tuple(self._pads.items()):
            if ids.get(index) != pad.id:
                del self._pads[index]
                self._feed.pad_removed(index)
        for index, id, standard, buttons, axes in found:
            if index not in self._pads:
                self._add(index, id)
            self._read(index, STANDARD_BUTTONS if standard else (), buttons, axes)
        return any(value >= 0.5 for pad in self._pads.values() for value in pad.buttons.values())

    def forget_sticks(self) -> None:
        """The feed centres them when the focus goes, so it must be told afresh."""
        self._last = ""
        for pad in self._pads.values():
            pad.axes.clear()

    def clear(self) -> None:
        while self._pads:
            self._feed.pad_removed(self._pads.popitem()[0])

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        if pad in self._pads:
            dom.script().rumble(pad, strong, weak, seconds * 1000)

    def vibrate(self, strength: float, seconds: float) -> None:
        dom.script().vibrate(*_pulses(strength, round(seconds * 1000)))

    def _add(self, index: int, id: str) -> None:
        match = _IDS.search(id)
        vendor, product = (int(n, 16) for n in match.groups() if n) if match else (0, 0)
        self._pads[index] = _Reading(id)
        self._feed.pad_added(index, name=id, vendor=vendor, product=product)

    def _read(
        self, index: int, names: tuple[str, ...], buttons: list[float], axes: list[float]
    ) -> None:
        pad = self._pads[index]
        for number, value in enumerate(buttons[:256]):
            was, pad.buttons[number] = pad.buttons.get(number, 0), value
            if value == was:
                continue
            name = names[number] if number < len(names) else f"button_{number}"
            if name in TRIGGERS:
                self._feed.pad_axis(index, name, value)
            elif (value >= 0.5) != (was >= 0.5):
                self._feed.pad_button(index, name, value >= 0.5)
        for name, value in zip(STICK_AXES, axes, strict=False):
            if pad.axes.get(name) != value:
                pad.axes[name] = value
                self._feed.pad_axis(index, name, value)


def _pulses(strength: float, duration: int) -> list[int]:
    """Milliseconds on and off in turn. A page cannot set a phone's strength, so less is pulsed."""
    if not strength:
        return [0]
    on = max(round(PULSE * strength), SHORTEST_PULSE)
    if on >= PULSE:
        return [duration]
    starts = range(0, duration, PULSE)
    return [time for start in starts for time in (min(on, duration - start), PULSE - on)][:-1]
