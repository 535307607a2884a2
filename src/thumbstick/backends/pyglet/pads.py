"""pyglet's controllers: their events, coming and going, and motors."""

import logging
import re
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import pyglet

from thumbstick import Feed
from thumbstick.backends.common import hat_changes
from thumbstick.backends.pyglet.joysticks import Joystick, open_joysticks
from thumbstick.shapes import Point

_log = logging.getLogger("thumbstick")

_BUTTONS = {
    "a": "south",
    "b": "east",
    "x": "west",
    "y": "north",
    "back": "select",
    "start": "start",
    "guide": "guide",
    "leftshoulder": "left_shoulder",
    "rightshoulder": "right_shoulder",
    "leftstick": "left_stick_press",
    "rightstick": "right_stick_press",
    "lefttrigger": "left_trigger",  # on some pads the triggers are switches
    "righttrigger": "right_trigger",
}
_SDL_GUID = re.compile(r"[0-9a-f]{8}([0-9a-f]{4})0000([0-9a-f]{4})0000")


@dataclass
class _Pad:
    """What has to be remembered of one gamepad between its events."""

    hat: Point = (0, 0)
    signed_triggers: set[str] = field(default_factory=set)


class Pads:
    """Handles the events of a manager and its controllers, and is the output of the haptics.

    Whoever made the manager opens its pads: a second opening fails, and DirectInput's devices do
    not say whether they have had a first.
    """

    def __init__(self, feed: Feed, window: Any, manager: Any) -> None:
        self._feed = feed
        self._window = window
        self._pads: dict[Any, _Pad] = {}  # for each controller that is connected
        self._opens = manager is None
        self._manager = manager or _new_manager()
        self._joysticks: list[Joystick] = []
        if self._manager:
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)
            if self._opens:
                self._joysticks = open_joysticks(feed, window, self._manager.get_controllers())

    def close(self) -> None:
        while self._joysticks:
            self._joysticks.pop().close()
        for controller in tuple(self._pads):
            self.on_disconnect(controller)
        if self._manager:
            self._manager.remove_handlers(self)

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        controller: Any = pad
        if controller not in self._pads or not controller.device.is_open:
            return
        seconds = max(seconds, 0.001)  # to Linux, 0 ms is for ever
        with suppress(OSError):  # it has been pulled out, and the manager has yet to say so
            for strength, play, stop in (
                (strong, controller.rumble_play_strong, controller.rumble_stop_strong),
                (weak, controller.rumble_play_weak, controller.rumble_stop_weak),
            ):
                if strength:
                    play(strength, seconds)
                else:
                    stop()

    def vibrate(self, strength: float, seconds: float) -> None:
        """pyglet runs on nothing that has a motor of its own."""

    def on_connect(self, controller: Any) -> None:
        if controller in self._pads:
            return
        if self._opens:
            try:
                controller.open(self._window)
            except (pyglet.input.DeviceException, OSError) as error:
                _log.warning("the pad %r cannot be opened: %s", controller.name, error)
                return
        self._pads[controller] = _Pad()
        controller.push_handlers(self)
        vendor, product = _ids(controller.device.get_guid())
        self._feed.pad_added(
            controller,
            name=controller.name,
            vendor=vendor,
            product=product,
            serial=getattr(controller.device, "uniq", None) or None,  # only Linux tells
        )

    def on_disconnect(self, controller: Any) -> None:
        if controller not in self._pads:
            return
        self._feed.pad_removed(controller)
        del self._pads[controller]
        controller.remove_handlers(self)
        if self._opens:
            with suppress(OSError):  # it has gone already
                controller.close()

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._feed.pad_button(controller, _BUTTONS[button], True)

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._feed.pad_button(controller, _BUTTONS[button], False)

    def on_stick_motion(self, controller: Any, stick: str, vector: Point) -> None:
        side = stick.removesuffix("stick")
        self._feed.pad_axis(controller, f"{side}_x", vector[0])
        self._feed.pad_axis(controller, f"{side}_y", -vector[1])

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        # pyglet divides by the raw range but takes no offset, so a signed one runs from -0.5.
        signed = self._pads[controller].signed_triggers
        if value < -0.25:
            signed.add(trigger)
        pull = value + 0.5 if trigger in signed else value
        self._feed.pad_axis(controller, _BUTTONS[trigger], pull)

    def on_dpad_motion(self, controller: Any, vector: Point) -> None:
        pad = self._pads[controller]
        for name, down in hat_changes(pad.hat, vector):
            self._feed.pad_button(controller, name, down)
        pad.hat = vector


def _new_manager() -> Any:
    if pyglet.options.headless:  # where pyglet.input cannot even be imported
        return None
    try:
        return pyglet.input.ControllerManager()
    # A container has no /dev/input, and Wine lacks some of what pyglet asks Windows for.
    except (OSError, AttributeError) as error:
        _log.info("this machine has no support for pads: %s", error)
        return None


def _ids(guid: str) -> tuple[int, int]:
    """The vendor and product. XInput keeps them to itself."""
    found = _SDL_GUID.match(guid.lower())
    if not found:
        return 0, 0
    vendor, product = (int.from_bytes(bytes.fromhex(word), "little") for word in found.groups())
    return vendor, product
