"""Panda3D's gamepads: their buttons and axes, coming and going, and motors."""

from collections.abc import Hashable
from time import monotonic
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonEvent, InputDevice

from thumbstick import Feed
from thumbstick.backends.common import STICK_AXES, TRIGGERS

_BUTTONS = {
    "face_a": "south",
    "face_b": "east",
    "face_x": "west",
    "face_y": "north",
    "back": "select",
    "start": "start",
    "guide": "guide",
    "lshoulder": "left_shoulder",
    "rshoulder": "right_shoulder",
    "lstick": "left_stick_press",
    "rstick": "right_stick_press",
    "ltrigger": "left_trigger",
    "rtrigger": "right_trigger",
    "rgrip": "paddle_1",
    "lgrip": "paddle_2",
    "trigger": "south",  # a flight stick's
    **{f"joystick{number + 1}": f"button_{number}" for number in range(1, 32)},
    **{
        f"{hat}_{way}": f"dpad_{way}"
        for hat in ("dpad", "hat")
        for way in ("up", "left", "down", "right")
    },
}
_AXES = {getattr(InputDevice.Axis, name): name for name in (*STICK_AXES, *TRIGGERS)}
_GAMEPAD = InputDevice.DeviceClass.gamepad
_CLASSES = _GAMEPAD, InputDevice.DeviceClass.steering_wheel, InputDevice.DeviceClass.flight_stick
_SIDEWAYS = InputDevice.Axis.wheel, InputDevice.Axis.roll
_RAW_AXES = 32  # as many as the feed has names for


class Pads:
    """Feeds every gamepad of Panda3D's device `manager`, and is the output of the haptics."""

    def __init__(self, feed: Feed, manager: Any) -> None:
        self._feed = feed
        self._values: dict[Any, dict[str, float]] = {}  # for each device, what was last fed
        self._rumble_ends: dict[Any, float] = {}
        self._listener = DirectObject()
        self._listener.accept("connect-device", self._add)
        self._listener.accept("disconnect-device", self._remove)
        for device_class in _CLASSES:
            for device in manager.get_devices(device_class):
                self._add(device)

    def poll(self) -> None:
        for device in self._values:
            self._read(device)
        for device, end in tuple(self._rumble_ends.items()):
            if monotonic() >= end:  # Panda3D's motors run until they are stopped
                self.rumble(device, 0, 0, 0)

    def close(self) -> None:
        self._listener.ignore_all()
        for device in tuple(self._values):
            self.rumble(device, 0, 0, 0)
            self._remove(device)

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        device: Any = pad
        self._rumble_ends.pop(device, None)
        if device in self._values and device.has_feature(InputDevice.Feature.vibration):
            device.set_vibration(strong, weak)
            if strong or weak:
                self._rumble_ends[device] = monotonic() + seconds

    def vibrate(self, strength: float, seconds: float) -> None:
        """Panda3D cannot vibrate a phone."""

    def _add(self, device: Any) -> None:
        if device.device_class in _CLASSES and device not in self._values:
            self._values[device] = {}
            device.get_button_events()  # Panda3D may have kept presses from long ago
            self._feed.pad_added(
                device,
                name=device.name,
                vendor=device.vendor_id,
                product=device.product_id,
                serial=device.serial_number or None,
                model=(device.name, device.vendor_id, device.product_id),
            )
            if device.device_class != _GAMEPAD:
                guesses = ["left_x" if state.axis in _SIDEWAYS else None for state in device.axes]
                self._feed.pad_guess(device, guesses)

    def _remove(self, device: Any) -> None:
        if device in self._values:
            self._feed.pad_removed(device)
            del self._values[device]

    def _read(self, device: Any) -> None:
        device.poll()
        if device.device_class == _GAMEPAD:
            axes = {_AXES[state.axis]: state.value for state in device.axes if state.axis in _AXES}
        else:
            states = zip(range(_RAW_AXES), device.axes, strict=False)
            axes = {f"axis_{number}": state.value for number, state in states}
        # The events keep a tap between two frames. The states mend a release that went to the game
        # instead, because Ursina and `attachInputDevice` take from the same queue.
        queue = device.get_button_events()  # its events are valid only while it is referred to
        buttons = [(event.button.name, event.type != ButtonEvent.T_up) for event in queue.events]
        buttons += [(state.handle.name, state.pressed) for state in device.buttons]
        last = self._values[device]
        for name, value in axes.items():
            if value != last.get(name):  # a raw axis has to report its rest too
                last[name] = value
                self._feed.pad_axis(device, name, -value if name.endswith("_y") else value)
        for button, down in buttons:
            # An analog trigger may be reported as a switch too.
            if (ours := _BUTTONS.get(button)) and ours not in axes and down != last.get(ours, 0):
                last[ours] = down
                self._feed.pad_button(device, ours, down)
