"""A stand-in for a steering wheel, since Python cannot make one of Panda3D's devices."""

from types import SimpleNamespace

from panda3d.core import InputDevice

from rigs.fake_panda_pad import FakePad
from support.helpers import DT, game
from thumbstick.backends.panda3d.pads import Pads


class Wheel(FakePad):
    """Has a pedal and then the wheel itself."""

    device_class = InputDevice.DeviceClass.steering_wheel

    def __init__(self):
        super().__init__()
        self._tilts = {"accelerator": 0, "wheel": 0}


def test_a_wheel_gives_raw_axes_and_steers_as_the_left_stick():
    controls = game({"gas": {"pad": "axis_0"}, "steer": {"kind": "axis", "pad": "left_x"}}, pads=())
    wheel = Wheel()
    manager = SimpleNamespace(get_devices=lambda kind: [wheel] * (kind == wheel.device_class))
    pads = Pads(controls.feed, manager)
    pads.poll()
    wheel.tilt("accelerator", 1)
    wheel.tilt("wheel", -1)
    pads.poll()
    frame = controls.tick(DT)
    pads.close()
    assert (frame.value("gas"), frame.value("steer")) == (1, -1)
