"""Opens pads as they come, translates their events and works their motors."""

import os
import struct
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from thumbstick.backends.quirks import hat_changes
from thumbstick.geometry import ZERO
from thumbstick.input.feed import Feed
from thumbstick.input.names import PAD_BUTTONS, STICK_AXES, TRIGGERS

# Or Nintendo's pads would report by printed letter. SDL reads it in pygame.init().
os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"

# In the order of SDL's numbers.
_MAPPED_BUTTONS = (
    *("south", "east", "west", "north", "select", "guide", "start"),
    *("left_stick_press", "right_stick_press", "left_shoulder", "right_shoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "button_15"),
    *("paddle_1", "paddle_2", "paddle_3", "paddle_4"),
)
_AXES = (*STICK_AXES, *TRIGGERS)
_AXIS_MAX = 32767

# With no mapping there are only guesses: the commonest orders, by whether triggers are axes.
_FIRST_BUTTONS = ("south", "east", "west", "north", "left_shoulder", "right_shoulder")
_LAST_BUTTONS = ("select", "start", "left_stick_press", "right_stick_press")
_RAW_BUTTONS = (*_FIRST_BUTTONS, *_LAST_BUTTONS)
_RAW_BUTTONS_WITH_TRIGGERS = (*_FIRST_BUTTONS, *TRIGGERS, *_LAST_BUTTONS)
_AXES_BY_HAND = ("left_x", "left_y", "left_trigger", "right_x", "right_y", "right_trigger")


class _Pad:
    """SDL closes a device that nobody refers to, so this keeps it."""

    def __init__(self, index: int, joystick: pygame.joystick.JoystickType) -> None:
        self.joystick = joystick
        self.mapped = controller.Controller(index) if controller.is_controller(index) else None
        analog_triggers = joystick.get_numaxes() >= len(_AXES)
        self.buttons: tuple[str, ...] = _MAPPED_BUTTONS
        self.axes: tuple[str, ...] = _AXES if self.mapped or analog_triggers else STICK_AXES
        if not self.mapped:
            self.buttons = _RAW_BUTTONS if analog_triggers else _RAW_BUTTONS_WITH_TRIGGERS
        self.order_known = bool(self.mapped) or not analog_triggers
        self.first_pulls: dict[str, float] = {}
        self.tilts: dict[str, float] = {}
        self.hat = ZERO


class Pads:
    """The pads' half of the backend, and its `haptics.output`."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._pads: dict[Hashable, _Pad] = {}
        self._shared_guids: set[str] = set()
        pygame.joystick.init()
        controller.init()
        # pygame does this only for its first quit. After another, old Controllers crash it.
        pygame.register_quit(controller.quit)
        self.open_new()

    def open_new(self) -> None:
        # An event's device index may have shifted by the time it is handled, so look at them all.
        present = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # a device that we may not open, or that has just gone
                present[index] = pygame.joystick.Joystick(index)
        # A GUID names a model. It can stand for one pad only until a twin has been seen.
        guids = Counter(joystick.get_guid() for joystick in present.values())
        self._shared_guids.update(guid for guid, count in guids.items() if count > 1)
        for index, joystick in present.items():
            if joystick.get_instance_id() not in self._pads:
                with suppress(pygame.error):
                    self._add(_Pad(index, joystick))

    def _add(self, pad: _Pad) -> None:
        id, guid = pad.joystick.get_instance_id(), pad.joystick.get_guid()
        _, _, vendor, gap, product, *_ = struct.unpack("<8H", bytes.fromhex(guid))
        if gap:  # a device without ids has its name here
            vendor = product = 0
        serial = None if guid in self._shared_guids else guid
        name = pad.joystick.get_name()
        self._pads[id] = pad
        self._feed.pad_added(id, name=name, vendor=vendor, product=product, serial=serial)

    def remove(self, id: int) -> None:
        self._pads.pop(id, None)
        self._feed.pad_removed(id)

    def repeat_sticks(self) -> None:
        """Say again where the sticks are. One that is held at its edge sends nothing itself."""
        for id, pad in self._pads.items():
            for name, tilt in pad.tilts.items():
                self._feed.pad_axis(id, name, tilt)

    def handle(self, event: Event) -> None:
        """Take a button, axis or hat event. A mapped pad sends each twice: mapped and raw."""
        mapped, translate = _TRANSLATORS[event.type]
        pad = self._pads.get(event.dict.get("instance_id"))
        if pad is not None and mapped == bool(pad.mapped):
            translate(self, pad, event)

    def _button(self, pad: _Pad, event: Event) -> None:
        number = event.button
        name = pad.buttons[number] if number < len(pad.buttons) else f"button_{number}"
        if name in TRIGGERS or name in PAD_BUTTONS:
            down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
            self._feed.pad_button(event.instance_id, name, down)

    def _axis(self, pad: _Pad, event: Event) -> None:
        if not pad.order_known and event.axis >= 2:
            # SDL reports where an axis rests before its first move, and a trigger rests at -1.
            third = event.value if event.axis == 2 else pad.joystick.get_axis(2)
            pad.axes, pad.order_known = _AXES_BY_HAND if third < -0.9 else _AXES, True
        if event.axis >= len(pad.axes):
            return
        name = pad.axes[event.axis]
        # pygame divides a raw axis by 32768, which would keep a trigger short of its end.
        value = event.value * (1 if pad.mapped else _AXIS_MAX + 1) / _AXIS_MAX
        if name in TRIGGERS:
            value = value if pad.mapped else (value + 1) / 2
            # Some read a raw 0 until first pulled, and SDL returns them there when unplugged.
            if value == pad.first_pulls.setdefault(name, value) and abs(value - 0.5) < 0.001:
                return
        else:
            pad.tilts[name] = value
        self._feed.pad_axis(event.instance_id, name, value)

    def _hat(self, pad: _Pad, event: Event) -> None:
        if event.hat == 0:
            for name, down in hat_changes(pad.hat, event.value):
                self._feed.pad_button(event.instance_id, name, down)
            pad.hat = event.value

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        milliseconds = max(round(seconds * 1000), 1)  # to SDL, 0 means for ever
        if pad in self._pads:
            with suppress(pygame.error):  # the game has closed the pad, or all of pygame
                self._pads[pad].joystick.rumble(strong, weak, milliseconds)

    def vibrate(self, strength: float, seconds: float) -> None:
        """pygame has no way to a phone's own motor."""


_TRANSLATORS: dict[int, tuple[bool, Callable[[Pads, _Pad, Event], None]]] = {
    pygame.CONTROLLERBUTTONDOWN: (True, Pads._button),
    pygame.CONTROLLERBUTTONUP: (True, Pads._button),
    pygame.CONTROLLERAXISMOTION: (True, Pads._axis),
    pygame.JOYBUTTONDOWN: (False, Pads._button),
    pygame.JOYBUTTONUP: (False, Pads._button),
    pygame.JOYAXISMOTION: (False, Pads._axis),
    pygame.JOYHATMOTION: (False, Pads._hat),
}
