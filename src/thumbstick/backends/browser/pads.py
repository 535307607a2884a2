"""Pads, which a browser only lets us poll, and the motors of pads and phones."""

import json
import re
from collections import Counter
from collections.abc import Hashable

from thumbstick.backends.browser import dom
from thumbstick.input.feed import Feed
from thumbstick.input.names import CHORD_STARTERS, STICK_AXES, TRIGGERS

STANDARD_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder", *TRIGGERS),
    *("select", "start", "left_stick_press", "right_stick_press"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide"),
)
# Chromium's way of putting the vendor and product in a pad's id, and Firefox's.
_IDS = re.compile(r"Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})|^([0-9a-f]{1,4})-([0-9a-f]{1,4})-")
FIRST_AXIS_BUTTON = 64
MAX_AXES = 32
PULSE, SHORTEST_PULSE = 40, 10  # milliseconds


Reading = dict[str, float]  # by the feed's names


class Pads:
    """A pad's id in the feed is its index in the browser. This is also `haptics.output`."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._ids: dict[Hashable, str] = {}
        self._readings: dict[Hashable, Reading] = {}
        self._twins: set[str] = set()
        self._last = ""

    def poll(self) -> bool:
        """Feed what has changed, and tell whether a button went down."""
        text = dom.script().readPads()
        if text == self._last:
            return False
        self._last, found = text, json.loads(text)
        ids = {index: id for index, id, *_ in found}
        for index, _ in self._ids.items() - ids.items():
            self._remove(index)
        # An id names a model. It can stand for one pad only until a twin has been seen.
        self._twins |= {id for id, count in Counter(ids.values()).items() if count > 1}
        pressed = False
        for index, id, standard, buttons, axes in found:
            if index not in self._ids:
                self._add(index, id)
            pressed |= self._tell(index, (_standard if standard else _unmapped)(buttons, axes))
        return pressed

    def forget_sticks(self) -> None:
        """The feed centres them when the focus goes, so it must be told afresh."""
        self._last = ""
        for reading in self._readings.values():
            reading.update(dict.fromkeys(STICK_AXES, 0))

    def clear(self) -> None:
        for index in tuple(self._ids):
            self._remove(index)

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        if pad in self._ids:
            dom.script().rumble(pad, strong, weak, seconds * 1000)

    def vibrate(self, strength: float, seconds: float) -> None:
        dom.script().vibrate(*_pulses(strength, round(seconds * 1000)))

    def _add(self, index: int, id: str) -> None:
        match = _IDS.search(id)
        vendor, product = (int(n, 16) for n in match.groups() if n) if match else (0, 0)
        serial = None if id in self._twins else id
        self._ids[index], self._readings[index] = id, {}
        self._feed.pad_added(index, name=id, vendor=vendor, product=product, serial=serial)

    def _remove(self, index: Hashable) -> None:
        del self._ids[index], self._readings[index]
        self._feed.pad_removed(index)

    def _tell(self, index: int, reading: Reading) -> bool:
        before, self._readings[index], pressed = self._readings[index], reading, False
        # Of two buttons that went down between polls, a shoulder or trigger is taken to be first.
        for name in sorted(reading, key=lambda name: name not in CHORD_STARTERS):
            value, was = reading[name], before.get(name, 0)
            if name in STICK_AXES or name in TRIGGERS:
                if value != was:
                    self._feed.pad_axis(index, name, value)
            elif (down := value >= 0.5) != (was >= 0.5):
                self._feed.pad_button(index, name, down)
                pressed |= down
        return pressed


def _standard(
    buttons: list[float], axes: list[float], names: tuple[str, ...] = STANDARD_BUTTONS
) -> Reading:
    reading = dict(zip(STICK_AXES, axes, strict=False))
    for number, value in enumerate(buttons[:FIRST_AXIS_BUTTON]):
        reading[names[number] if number < len(names) else f"button_{number}"] = value
    return reading


def _unmapped(buttons: list[float], axes: list[float]) -> Reading:
    """Most pads begin as the standard one does, but further axes may be anything.

    One that is a trigger reads 0 until first pulled and then rests at -1, so as a stick it would
    stay pushed. Each half of such an axis is a numbered button instead, which players can bind.
    """
    sticks = 4 if len(axes) == 4 else 2
    reading = _standard(buttons, axes[:sticks], STANDARD_BUTTONS[:12])
    for number in range(sticks, min(len(axes), MAX_AXES)):
        tilt = axes[number] if abs(axes[number]) <= 1 else 0  # a hat rests out of range
        minus = FIRST_AXIS_BUTTON + 2 * number
        reading[f"button_{minus}"], reading[f"button_{minus + 1}"] = -tilt, tilt
    return reading


def _pulses(strength: float, duration: int) -> list[int]:
    """Milliseconds on and off in turn. A page cannot set a phone's strength, so less is pulsed."""
    if not strength:
        return [0]
    on = max(round(PULSE * strength), SHORTEST_PULSE)
    if on >= PULSE:
        return [duration]
    starts = range(0, duration, PULSE)
    return [time for start in starts for time in (min(on, duration - start), PULSE - on)][:-1]
