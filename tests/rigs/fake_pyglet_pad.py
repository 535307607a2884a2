"""A real ``pyglet.input.Controller`` on top of a fake device, and a manager to plug it into.

Tests set the device's raw controls, and pyglet's own code scales the values and dispatches the
events, at once and with no event loop. Importing this needs a display, as ``pyglet.input`` does.
"""

from unittest import mock

from pyglet.input import AbsoluteAxis, Button, Controller, Device
from pyglet.input.base import ControllerManager
from pyglet.input.controller import Relation, create_guid

BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start"),
    *("leftstick", "rightstick", "leftshoulder", "rightshoulder"),
)
STICKS = ("leftx", "lefty", "rightx", "righty")
TRIGGERS = ("lefttrigger", "righttrigger")

_HAT_BITS = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}
_USB = 3


class FakeDevice(Device):
    """The raw controls of a typical Linux gamepad, all at rest."""

    def __init__(self, name, guid, uniq, trigger_rest):
        super().__init__(None, name)
        self.uniq = uniq
        self.guid = guid
        controls = [
            *(Button(name) for name in BUTTONS),
            *(AbsoluteAxis(name, -32768, 32768) for name in STICKS),
            *(AbsoluteAxis(name, trigger_rest, trigger_rest + 1024) for name in TRIGGERS),
            AbsoluteAxis("hat_x", -1, 1),
            AbsoluteAxis("hat_y", -1, 1, inverted=True),
        ]
        for control in controls:
            control.value = trigger_rest if control.name in TRIGGERS else 0
        self.controls = {control.name: control for control in controls}

    def get_controls(self):
        return list(self.controls.values())

    def get_guid(self):
        return self.guid


class FakePad(Controller):
    """Like a real controller, it is silent until opened.

    ``motors`` has the last (strength, seconds) of "strong" and of "weak". ``remap`` renames its
    buttons, as a mapping of pyglet's database might.
    """

    def __init__(
        self, name="Fake Pad", *, vendor=0, product=0, uniq="", remap=None, trigger_rest=0
    ):
        self.motors = {"strong": (0, 0), "weak": (0, 0)}
        guid = create_guid(_USB, vendor, product, 0, name, 0, 0)
        mapping = {"name": name, "guid": guid}
        mapping |= {n: Relation("axis", i) for i, n in enumerate(STICKS + TRIGGERS)}
        mapping |= {(remap or {}).get(n, n): Relation("button", i) for i, n in enumerate(BUTTONS)}
        mapping |= {n: Relation("hat0", bit) for n, bit in _HAT_BITS.items()}
        super().__init__(FakeDevice(name, guid, uniq, trigger_rest), mapping)

    def button(self, name, down):
        self._set(name, int(down))

    def axis(self, name, value):
        """Move a stick (-1..1, +y is down, as on hardware) or a trigger (0..1)."""
        rest = self.device.controls[name].min
        self._set(name, round(rest + value * 1024 if name in TRIGGERS else value * 32768))

    def hat(self, x, y):
        """Point the d-pad: each of -1, 0 or 1, and +y is up."""
        self._set("hat_x", x)
        self._set("hat_y", -y)

    def rumble_play_weak(self, strength=1.0, duration=0.5):
        self._rumble("weak", strength, duration)

    def rumble_play_strong(self, strength=1.0, duration=0.5):
        self._rumble("strong", strength, duration)

    def rumble_stop_weak(self):
        self._rumble("weak", 0, 0)

    def rumble_stop_strong(self):
        self._rumble("strong", 0, 0)

    def _set(self, name, raw):
        if self.device.is_open:
            self.device.controls[name].value = raw

    def _rumble(self, motor, strength, duration):
        assert self.device.is_open, "open the controller before rumbling it"
        self.motors[motor] = strength, duration


class FakeManager(ControllerManager):
    def __init__(self, *pads):
        self._pads = list(pads)

    def installed(self):
        """A context in which this is the manager that pyglet makes."""
        return mock.patch("pyglet.input.ControllerManager", lambda: self)

    def get_controllers(self):
        return list(self._pads)

    def plug(self, pad):
        self._pads.append(pad)
        self.dispatch_event("on_connect", pad)
        return pad

    def unplug(self, pad):
        self._pads.remove(pad)
        self.dispatch_event("on_disconnect", pad)
