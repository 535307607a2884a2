"""Wheels, pedals and flight sticks, which pyglet lists as joysticks and not as controllers."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import pyglet

from thumbstick import Feed
from thumbstick.backends.common import hat_changes
from thumbstick.shapes import Point

_log = logging.getLogger("thumbstick")

_AXES = "x", "y", "z", "rx", "ry", "rz"
_FIRST_BUTTONS = "south", "east", "west", "north"  # a guess, so that the menu can be worked
_NUMBERED_BUTTONS = 256  # as many as the feed has names for


class Joystick:
    """Handles the events of one open joystick. pyglet does not say when one comes or goes."""

    def __init__(self, feed: Feed, joystick: Any) -> None:
        self._feed = feed
        self._joystick = joystick
        self._hat: Point = (0, 0)
        controls = {name: c for name in _AXES if (c := getattr(joystick, f"{name}_control"))}
        self._names = {name: f"axis_{number}" for number, name in enumerate(controls)}
        self._unheard = set(controls)
        feed.pad_added(joystick, name=joystick.device.name)
        feed.pad_guess(joystick, [{"x": "left_x", "y": "left_y"}.get(name) for name in controls])
        for name, control in controls.items():
            if control.value is not None:  # Linux tells where an axis rests
                value = 2 * (control.value - control.min) / (control.max - control.min) - 1
                self._unheard.remove(name)
                self.on_joyaxis_motion(joystick, name, -value if control.inverted else value)
        joystick.push_handlers(self)

    def close(self) -> None:
        self._feed.pad_removed(self._joystick)
        self._joystick.remove_handlers(self)
        with suppress(OSError):  # it has gone already
            self._joystick.close()

    def on_joyaxis_motion(self, joystick: Any, axis: str, value: float) -> None:
        if axis not in self._names:  # Linux gives a hat as two more axes
            self.on_joyhat_motion(joystick, round(joystick.hat_x), round(joystick.hat_y))
            return
        # A pedal is first heard as it leaves its end. A leap to the very end is a d-pad's.
        if axis in self._unheard and abs(value) > 0.9999:
            self._feed.pad_axis(joystick, self._names[axis], 0)
        self._unheard.discard(axis)
        self._feed.pad_axis(joystick, self._names[axis], value)

    def on_joyhat_motion(self, joystick: Any, x: float, y: float) -> None:
        for name, down in hat_changes(self._hat, (x, y)):
            self._feed.pad_button(joystick, name, down)
        self._hat = x, y

    def on_joybutton_press(self, _joystick: Any, number: int) -> None:
        self._button(number, True)

    def on_joybutton_release(self, _joystick: Any, number: int) -> None:
        self._button(number, False)

    def _button(self, number: int, down: bool) -> None:
        name = _FIRST_BUTTONS[number] if number < len(_FIRST_BUTTONS) else f"button_{number}"
        if number < _NUMBERED_BUTTONS:
            self._feed.pad_button(self._joystick, name, down)


def open_joysticks(feed: Feed, window: Any, controllers: Iterable[Any]) -> list[Joystick]:
    """Open each joystick that is not also one of the `controllers`."""
    known = {controller.device.name for controller in controllers}
    try:
        found = pyglet.input.get_joysticks()
    except (OSError, AttributeError):  # as for controllers: a container, or Wine
        return []
    opened = []
    for joystick in (each for each in found if each.device.name not in known):
        try:
            joystick.open(window)
        except (pyglet.input.DeviceException, OSError) as error:
            _log.warning("the joystick %r cannot be opened: %s", joystick.device.name, error)
        else:
            opened.append(Joystick(feed, joystick))
    return opened
