"""A wheel under pyglet: its own Joystick code, on top of a fake device."""

from unittest import mock

import pytest

from rigs import drivers
from support.helpers import game

ACTIONS = {
    "steer": {"kind": "axis", "pad": "axis_0", "deadzone": 0},
    "gas": {"pad": "axis_1"},
    "move": {"kind": "stick", "pad": ["left_stick", "dpad"]},
    "horn": {"pad": "south"},
}


@pytest.mark.parametrize("tells_rest", [True, False])
def test_a_wheel_steers_and_its_pedal_is_no_stick(request, x11, tells_rest):
    from pyglet.input import AbsoluteAxis, Button, Device, Joystick

    wheel, pedal = AbsoluteAxis("x", 0, 2000), AbsoluteAxis("y", 0, 1000)
    hat, horn = AbsoluteAxis("hat_y", -1, 1, inverted=True), Button("horn")
    if tells_rest:
        wheel.value, pedal.value = 1000, 1000
    device = Device(None, "Wheel")
    device.get_controls = lambda: [wheel, pedal, hat, horn]
    with (
        mock.patch("pyglet.input.get_joysticks", lambda: [Joystick(device)]),
        drivers.at_pyglet(request, game(ACTIONS)) as player,
    ):
        wheel.value, pedal.value = 1095, 990
        frame = player.tick()
        assert frame.value("steer") == pytest.approx(0.1, abs=0.001)
        assert (frame.value("gas"), frame.vector("move")) == (0, (0, 0))
        pedal.value, hat.value, horn.value = 0, -1, 1
        frame = player.tick()
        assert (frame.value("gas"), frame.vector("move")) == (1, (0, -1))
        assert frame.pressed("horn")
    assert not device.is_open
