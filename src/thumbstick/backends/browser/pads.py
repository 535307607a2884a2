"""Pads, which a browser only lets us poll, and the motors of pads and phones."""

import json
import re
from collections.abc import Hashable

from thumbstick import Controls
from thumbstick.backends.browser import dom
from thumbstick.backends.common import STICK_AXES, TRIGGERS, ZERO, PolledInputs, hat_changes, pulses
from thumbstick.shapes import Point

STANDARD_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder", *TRIGGERS),
    *("select", "start", "left_stick_press", "right_stick_press"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "guide"),
)
# Chromium's way of putting the vendor and product in a pad's id, and Firefox's.
_IDS = re.compile(r"Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})|^([0-9a-f]{1,4})-([0-9a-f]{1,4})-")
FIRST_AXIS_BUTTON = 64
MAX_AXES = 32
# A browser gives a hat as one axis, with these places from -1 to 1. At rest it is beyond 1.
_HAT_PLACES = (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)


Reading = dict[str, float]  # by the feed's names


class Pads:
    """A pad's id in the feed is its index in the browser. This is also `haptics.output`."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._feed = controls.feed
        self._ids: dict[Hashable, str] = {}
        self._inputs: dict[Hashable, PolledInputs] = {}
        self._hats: dict[Hashable, dict[int, Point]] = {}  # each one's place, by its axis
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
        pressed = False
        for index, id, standard, buttons, axes in found:
            if index not in self._ids:
                self._add(index, id)
                if not standard:
                    # Most begin as the standard one does, but further axes may be anything.
                    self._feed.pad_guess(index, STICK_AXES[: 4 if len(axes) == 4 else 2])
            if standard:
                pressed |= self._tell(index, _standard(buttons, axes))
            else:
                self._tell_raw_axes(index, axes[:MAX_AXES])
                reading = _standard(buttons, [], STANDARD_BUTTONS[:12])
                pressed |= self._tell(index, reading | self._axis_buttons(axes[:MAX_AXES]))
        return pressed

    def clear(self) -> None:
        for index in tuple(self._ids):
            self._remove(index)

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        if pad in self._ids:
            dom.script().rumble(pad, strong, weak, seconds * 1000)

    def vibrate(self, strength: float, seconds: float) -> None:
        dom.script().vibrate(*pulses(strength, seconds))

    def _add(self, index: int, id: str) -> None:
        match = _IDS.search(id)
        vendor, product = (int(n, 16) for n in match.groups() if n) if match else (0, 0)
        self._ids[index], self._inputs[index] = id, PolledInputs(self._controls, index)
        self._hats[index] = {}
        self._feed.pad_added(index, name=id, vendor=vendor, product=product, model=id)

    def _remove(self, index: Hashable) -> None:
        del self._ids[index], self._inputs[index], self._hats[index]
        self._feed.pad_removed(index)

    def _tell_raw_axes(self, index: int, axes: list[float]) -> None:
        hats = self._hats[index]
        for number, value in enumerate(axes):
            if abs(value) > 1.01:
                hats.setdefault(number, ZERO)
            self._feed.pad_axis(index, f"axis_{number}", 0 if number in hats else value)
        for hat, (number, old) in enumerate(hats.items()):
            value = axes[number]
            hats[number] = ZERO if abs(value) > 1.01 else _HAT_PLACES[round((value + 1) * 3.5)]
            for name, down in hat_changes(old, hats[number], hat):
                self._feed.pad_button(index, name, down)

    def _axis_buttons(self, axes: list[float]) -> Reading:
        """The first release had each half of a further axis as a numbered button.

        Saved settings may name those. The others are never down, so a capture hears the axis.
        """
        bound = {name for chord in self._controls.bound_inputs("pad") for name in chord}
        reading: Reading = {}
        for number in range(4 if len(axes) == 4 else 2, len(axes)):
            tilt = axes[number] if abs(axes[number]) <= 1 else 0  # a hat rests out of range
            minus = FIRST_AXIS_BUTTON + 2 * number
            for name, value in (f"button_{minus}", -tilt), (f"button_{minus + 1}", tilt):
                reading[name] = value if name in bound else 0
        return reading

    def _tell(self, index: int, reading: Reading) -> bool:
        # A browser's buttons may be analog, and are down from half way.
        return self._inputs[index].feed(
            {
                ("pad", name): value if name in STICK_AXES or name in TRIGGERS else value >= 0.5
                for name, value in reading.items()
            }
        )


def _standard(
    buttons: list[float], axes: list[float], names: tuple[str, ...] = STANDARD_BUTTONS
) -> Reading:
    reading = dict(zip(STICK_AXES, axes, strict=False))
    for number, value in enumerate(buttons[:FIRST_AXIS_BUTTON]):
        reading[names[number] if number < len(names) else f"button_{number}"] = value
    return reading
