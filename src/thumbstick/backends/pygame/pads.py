"""Opens pads as they come, translates their events and works their motors."""

import struct
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.common import (
    STICK_AXES,
    TRIGGERS,
    HiddenPresses,
    hat_changes,
    trigger_pull,
)
from thumbstick.backends.pygame import real, sdl
from thumbstick.backends.pygame.missed_events import MissedEvents
from thumbstick.shapes import Point

# In the order of SDL's numbers.
_MAPPED_BUTTONS = (
    *("south", "east", "west", "north", "select", "guide", "start"),
    *("left_stick_press", "right_stick_press", "left_shoulder", "right_shoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "button_15"),
    *("paddle_1", "paddle_2", "paddle_3", "paddle_4"),
)
_AXES = (*STICK_AXES, *TRIGGERS)
_AXIS_MAX = 32767
_NUMBERED_BUTTONS = 256  # as many as the feed has names for
_RAW_AXES = 32  # likewise
_PRESSES = (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_RELEASES = (pygame.JOYBUTTONUP, pygame.CONTROLLERBUTTONUP)

# With no mapping there are only guesses: the commonest orders, by whether triggers are axes.
_FIRST_BUTTONS = ("south", "east", "west", "north", "left_shoulder", "right_shoulder")
_LAST_BUTTONS = ("select", "start", "left_stick_press", "right_stick_press")
_RAW_BUTTONS = (*_FIRST_BUTTONS, *_LAST_BUTTONS)
_RAW_BUTTONS_WITH_TRIGGERS = (*_FIRST_BUTTONS, *TRIGGERS, *_LAST_BUTTONS)
_AXES_BY_HAND = ("left_x", "left_y", "left_trigger", "right_x", "right_y", "right_trigger")


def _controller_module() -> Any:
    from pygame._sdl2 import controller  # late, since a page has none

    return real.of(controller)


class _Pad:
    """One open gamepad. SDL closes a device that nobody refers to, so this keeps it."""

    def __init__(self, index: int, joystick: pygame.joystick.JoystickType) -> None:
        self.joystick, controller = joystick, _controller_module()
        self.mapped = controller.Controller(index) if controller.is_controller(index) else None
        analog_triggers = joystick.get_numaxes() >= len(_AXES)
        self.buttons: tuple[str, ...] = _MAPPED_BUTTONS
        self.axes: tuple[str, ...] = _AXES if self.mapped or analog_triggers else STICK_AXES
        if not self.mapped:
            self.buttons = _RAW_BUTTONS if analog_triggers else _RAW_BUTTONS_WITH_TRIGGERS
        self.order_known = bool(self.mapped) or not analog_triggers
        self.first_pulls: dict[str, float] = {}
        self.hats: dict[int, Point] = {}

    def change_since(self, event: Event) -> Event | None:
        """The event that SDL's state implies after this one, if the control has changed."""
        device = self.mapped or self.joystick
        if not device.get_init():
            return None
        if event.type in _PRESSES:
            release = _RELEASES[_PRESSES.index(event.type)]
            return None if device.get_button(event.button) else Event(release, event.dict)
        now: object
        if event.type == pygame.JOYHATMOTION:
            now = self.joystick.get_hat(event.hat)
            same = now == event.value
        else:
            now = tilt = device.get_axis(event.axis)
            same = abs(tilt - event.value) < 0.001  # the original pygame scales the two differently
        return None if same else Event(event.type, event.dict | {"value": now})


class Pads:
    """The pads' half of the backend, and its `haptics.output`."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._feed = controls.feed
        self._hidden = HiddenPresses(controls)
        self._missed = MissedEvents()
        self._devices = 0  # how many SDL had at the last look
        self._pads: dict[Hashable, _Pad] = {}
        real.joystick.init()
        controller = _controller_module()
        controller.init()
        # pygame does this only for its first quit. After another, old Controllers crash it.
        pygame.register_quit(controller.quit)
        self._look_for_pads()

    def handle(self, event: Event) -> bool:
        """Feed one of PAD_EVENTS. True if the built-in menu or a capture took it."""
        if event.type == pygame.JOYDEVICEREMOVED:
            self._remove(event.instance_id)
        if event.type not in _TRANSLATORS:
            self._look_for_pads()
            return False
        # A mapped gamepad sends each event twice: mapped and raw.
        mapped, translate = _TRANSLATORS[event.type]
        id = event.dict.get("instance_id")
        input = id, mapped, *map(event.dict.get, ("button", "axis", "hat"))
        if (pad := self._pads.get(id)) and mapped == bool(pad.mapped):
            translate(self, pad, event)
            at_rest = event.type in _RELEASES or event.dict.get("value") in (0, (0, 0))
            self._missed.watch(input, None if at_rest else partial(pad.change_since, event))
        if event.type in _PRESSES:
            return self._hidden.press(input)
        if event.type in _RELEASES:
            return self._hidden.release(input)
        return self._controls.takes_input()

    def catch_up(self) -> None:
        """Feed what the game threw away: releases, and gamepads that came or went."""
        if real.joystick.get_init() and real.joystick.get_count() != self._devices:
            self._look_for_pads()
        for event in self._missed.find():
            self.handle(event)

    def close(self) -> None:
        for id in tuple(self._pads):
            self._remove(id)

    def _look_for_pads(self) -> None:
        # An event's device index may have shifted by the time it is handled, so look at them all.
        self._devices = real.joystick.get_count()
        present = {}
        for index in range(self._devices):
            with suppress(pygame.error):  # a device that we may not open, or that has just gone
                joystick = real.joystick.Joystick(index)
                present[joystick.get_instance_id()] = index, joystick
        for id in self._pads.keys() - present.keys():
            self._remove(id)
        for id, (index, joystick) in present.items():
            if id not in self._pads:
                with suppress(pygame.error):
                    self._add(id, index, _Pad(index, joystick))

    def _add(self, id: int, index: int, pad: _Pad) -> None:
        guid = pad.joystick.get_guid()
        _, _, vendor, gap, product, *_ = struct.unpack("<8H", bytes.fromhex(guid))
        if gap:  # a device without ids has its name here
            vendor = product = 0
        # A mapping's name often says whose gamepad it is where the device's own does not.
        names = dict.fromkeys((pad.joystick.get_name(), pad.mapped and pad.mapped.name))
        name, family = " / ".join(filter(None, names)), sdl.gamepad_family(index)
        self._pads[id] = pad
        self._feed.pad_added(
            id, name=name, vendor=vendor, product=product, model=guid, family=family
        )
        if not pad.mapped:
            self._feed.pad_guess(id, pad.axes)

    def _remove(self, id: Hashable) -> None:
        self._pads.pop(id, None)
        self._feed.pad_removed(id)

    def _button(self, pad: _Pad, event: Event) -> None:
        number = event.button
        name = pad.buttons[number] if number < len(pad.buttons) else f"button_{number}"
        if number < _NUMBERED_BUTTONS:
            self._feed.pad_button(event.instance_id, name, event.type in _PRESSES)

    def _axis(self, pad: _Pad, event: Event) -> None:
        if event.axis >= len(_AXES):
            return
        name, value = _AXES[event.axis], event.value / _AXIS_MAX
        if name in TRIGGERS:
            value = trigger_pull(value, pad.first_pulls.setdefault(name, value))
        self._feed.pad_axis(event.instance_id, name, value)

    def _raw_axis(self, pad: _Pad, event: Event) -> None:
        if not pad.order_known and event.axis >= 2:
            # SDL reports where an axis rests before its first move, and a trigger rests at -1.
            third = event.value if event.axis == 2 else pad.joystick.get_axis(2)
            pad.axes, pad.order_known = _AXES_BY_HAND if third < -0.9 else _AXES, True
            self._feed.pad_guess(event.instance_id, pad.axes)
        if event.axis < _RAW_AXES:
            # pygame divides a raw axis by 32768, which would keep it short of its end.
            value = event.value * (_AXIS_MAX + 1) / _AXIS_MAX
            self._feed.pad_axis(event.instance_id, f"axis_{event.axis}", value)

    def _hat(self, pad: _Pad, event: Event) -> None:
        for name, down in hat_changes(pad.hats.get(event.hat, (0, 0)), event.value, event.hat):
            self._feed.pad_button(event.instance_id, name, down)
        pad.hats[event.hat] = event.value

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
    pygame.JOYAXISMOTION: (False, Pads._raw_axis),
    pygame.JOYHATMOTION: (False, Pads._hat),
}
PAD_EVENTS = frozenset((*_TRANSLATORS, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED))
