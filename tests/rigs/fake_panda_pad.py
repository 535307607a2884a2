"""A stand-in for Panda3D's InputDevice, which Python cannot make. It runs in the game's process."""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, GamepadButton, InputDevice

_NAMES = {
    **dict(
        zip(
            ("south", "east", "west", "north"),
            ("face_a", "face_b", "face_x", "face_y"),
            strict=True,
        )
    ),
    "left_shoulder": "lshoulder",
    "right_trigger": "rtrigger",
}
_AXES = "left_x left_y right_x right_y left_trigger right_trigger"


class FakePad:
    """A gamepad that a test presses and tilts by our names. `motors` is how hard they run."""

    device_class = InputDevice.DeviceClass.gamepad
    name, serial_number, vendor_id, product_id = "Gamepad", "", 0, 0

    def __init__(self):
        self.motors, self._events, self._down = (0, 0), [], {}
        self._tilts = dict.fromkeys(_AXES.split(), 0)

    def press(self, name, down):
        button = getattr(GamepadButton, _NAMES.get(name, name))()
        kind = ButtonEvent.T_down if down else ButtonEvent.T_up
        self._events.append(SimpleNamespace(button=button, type=kind))
        self._down[button] = down

    def tilt(self, name, value):
        self._tilts[name] = -value if name.endswith("_y") else value  # Panda3D has +y up

    @property
    def axes(self):
        tilts = self._tilts.items()
        return [SimpleNamespace(axis=InputDevice.Axis[name], value=value) for name, value in tilts]

    @property
    def buttons(self):
        return [SimpleNamespace(handle=each, pressed=down) for each, down in self._down.items()]

    def poll(self):
        pass

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)

    def has_feature(self, feature):
        return feature == InputDevice.Feature.vibration

    def set_vibration(self, strong, weak):
        self.motors = strong, weak
