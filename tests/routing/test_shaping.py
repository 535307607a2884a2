"""An action's deadzone, curve and scale, and the mouse's sensitivity."""

import pytest

import thumbstick
from support.helpers import DT, game, key, tilt

HALF = 0.575001  # the tilt that reads 0.5 through the usual deadzone


def stick(**options):
    return {"kind": "stick", "keys": "wasd", "pad": "left_stick", **options}


def test_each_action_on_one_stick_has_its_own_deadzone():
    controls = game({"fine": stick(deadzone=0), "usual": stick(), "wide": stick(deadzone=0.6)})
    frame = tilt(controls, 0.095, 0)
    assert frame.vector("fine") == pytest.approx((0.1, 0), abs=0.001)
    assert frame.value("usual") == 0
    frame = tilt(controls, HALF, 0)
    assert (frame.value("usual"), frame.value("wide")) == (0.5, 0)


@pytest.mark.parametrize(("slider", "edge"), [(0.3, 0.2), (0.2, 0.1), (0, 0)])
def test_the_slider_shifts_an_own_deadzone_but_not_below_0(slider, edge):
    controls = game({"move": stick(deadzone=0.1)})
    controls.settings.deadzone = slider
    assert tilt(controls, edge * 0.99, 0).value("move") == 0
    assert 0 < tilt(controls, edge + 0.01, 0).value("move") < 0.02


def test_curve_and_scale_keep_the_direction_and_the_press_point():
    controls = game({"slow": stick(curve=2), "fast": stick(scale=4)})
    assert tilt(controls, 0, HALF - 0.01).pressed_actions == ()
    frame = tilt(controls, 0.6 * HALF, 0.8 * HALF)
    assert frame.pressed_actions == ("slow", "fast")
    assert frame.vector("slow") == pytest.approx((0.15, 0.2), abs=0.001)
    assert frame.vector("fast") == pytest.approx((1.2, 1.6), abs=0.001)


def test_a_negative_scale_inverts_the_value_and_swaps_no_halves():
    controls = game({"steer": {"kind": "axis", "keys": "a/d", "scale": -1}})
    controls.settings.rebind("steer", "keys", "j/l")
    frame = key(controls, "l")
    assert frame.value("steer") == -1 and frame.pressed("steer.plus")


def test_the_device_that_wins_chooses_the_scale():
    controls = game({"move": stick(scale={"pad": 4, "touch": 3})})
    assert tilt(controls, HALF, 0).vector("move") == (2, 0)
    assert key(controls, "w").vector("move") == (0, -1)
    assert key(controls, "w", False).vector("move") == (2, 0)
    controls.feed.action("move", (0, 1))
    assert controls.tick(DT).vector("move") == (0, 3)


def test_mouse_sensitivity_scales_only_motion_on_cameras():
    look = stick(mouse="motion", camera=True, scale={"mouse": 2}, curve=3)
    zoom = {"kind": "axis", "mouse": "wheel", "camera": True}
    controls = game({"look": look, "pan": stick(mouse="motion"), "zoom": zoom})
    controls.settings.mouse_sensitivity = 5
    controls.feed.mouse_move(0, 0, 50, 0)
    controls.feed.wheel(0, 1)
    frame = controls.tick(0.1)
    assert [frame.value(name) for name in ("look", "pan", "zoom")] == [5, 0.5, 1]
    assert key(controls, "d").value("look") == 1


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"deadzone": 0.95}, "deadzone"),
        ({"deadzone": -0.1}, "deadzone"),
        ({"curve": 0}, "curve"),
        ({"curve": float("nan")}, "curve"),
        ({"scale": 0}, "scale"),
        ({"scale": -1}, "scale"),
        ({"scale": "2"}, "scale"),
        ({"scale": {"pad": 0}}, "scale.pad"),
        ({"scale": {"pad": 1e9}}, "scale.pad"),
        ({"scale": {"gamepad": 2}}, "scale.gamepad"),
    ],
)
def test_a_senseless_shape_is_refused_with_its_place(options, place):
    with pytest.raises(thumbstick.DocumentError) as caught:
        thumbstick.load({"actions": {"fire": options}})
    (fault,) = caught.value.faults
    assert f"actions.fire.{place}: " in fault
