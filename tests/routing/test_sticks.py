"""A stick's raw value, through a loss of focus and through the axial deadzone."""

import pytest

from support.helpers import DT, game, tilt

MOVE = {"move": {"kind": "stick", "pad": "left_stick"}}


def test_a_stick_that_is_held_while_the_focus_goes_and_returns_reads_again_at_once():
    controls = game(MOVE)
    tilt(controls, 1, 0)

    controls.feed.focus(False)
    assert controls.tick(DT).cancelled("move")
    controls.feed.focus(True)

    assert controls.tick(DT).vector("move") == (1, 0)


@pytest.mark.parametrize("meanwhile", [(0, 0), (0, -1)])
def test_a_stick_that_moves_without_the_focus_counts_only_once_it_returns(meanwhile):
    controls = game(MOVE)
    tilt(controls, 1, 0)
    controls.feed.focus(False)

    assert tilt(controls, *meanwhile).vector("move") == (0, 0)
    controls.feed.focus(True)

    assert controls.tick(DT).vector("move") == meanwhile


def test_with_an_axial_deadzone_one_axis_does_not_depend_on_the_other():
    axial = {"deadzone_shape": "axial"}
    steer, lean = {"kind": "axis", "pad": "left_x"}, {"pad": "left_stick_right"}
    controls = game({"steer": steer | axial, "lean": lean | axial, "move": MOVE["move"] | axial})

    for y in (0, 0.3, 0.6, 1):
        frame = tilt(controls, 1, y)
        assert (frame.value("steer"), frame.value("lean")) == (1, 1)
        assert frame.value("move") <= 1, "a whole stick is still no faster on a diagonal"
