"""The hint of a combo spells its steps."""

import re

import pytest

from support import touch
from support.fighting import FIREBALL, with_combos
from support.helpers import game, tap_pad
from thumbstick.shapes import Polygon, Text
from thumbstick.ui import key_caps

ACTIONS = with_combos(
    fireball=FIREBALL,
    boom=["move.left:0.7", "move.right+punch+kick"],
    twice=["fireball", "fireball"],
)


def test_keys_go_by_their_names_and_follow_a_rebind():
    controls = game(ACTIONS)
    hint = controls.hint("fireball")
    assert (hint.text, hint.device, hint.inputs) == ("Roll S > D, J", "keys", tuple("ssddj"))
    controls.settings.rebind("move", "keys", "arrows")
    assert controls.hint("twice").text == "Roll ↓ > →, J, Roll ↓ > →, J"


def test_a_gamepad_gets_arrows_which_follow_the_way_that_the_player_faces():
    controls = game(ACTIONS)
    tap_pad(controls, "south")
    assert controls.hint("fireball").text == "Roll ↓↘→, X"
    controls.players[0].mirrored = True
    assert controls.hint("fireball").text == "Roll ↓↙←, X"
    controls.translate = {"Hold {direction}": "{direction} halten"}.get
    assert controls.hint("boom").text == "→ halten, ←+X+A"


def test_a_thumb_gets_arrows_and_the_labels_of_its_buttons():
    hint = touch.phone(ACTIONS).hint("fireball")
    assert (hint.text, hint.device) == ("Roll ↓↘→, Punch", "touch")


def test_with_a_step_unbound_the_hint_is_the_combos_own_binding():
    controls = game(ACTIONS)
    controls.settings.unbind("punch", "keys")
    assert controls.hint("fireball").text == ""
    controls.settings.rebind("fireball", "keys", "f")
    assert controls.hint("fireball").text == "F"


def test_a_key_cap_draws_a_diagonal_as_a_shape_that_points_that_way():
    controls = game(ACTIONS)
    tap_pad(controls, "south")
    hints = [(controls.hint("fireball"), "")]
    shapes = key_caps(hints, (0, 0, 400, 40), measure_text=controls.measure_text)
    assert all(shape.text.isascii() for shape in shapes if isinstance(shape, Text))
    shaft, head = [shape.points for shape in shapes if isinstance(shape, Polygon)][2:4]
    across, down = (head[0][n] - sum(point[n] for point in shaft) / 4 for n in (0, 1))
    assert across > 0 and round(across - down, 6) == 0


@pytest.mark.parametrize(
    ("steps", "by_keys", "by_pad"),
    [
        ("left down+left down down+right right punch", "Roll A > S > D, J", "Roll ←↙↓↘→, X"),
        ("down down+right right+punch", "Roll S > D+J", "Roll ↓↘→+X"),
        ("right down down+right punch", "D, S, S+D, J", "→, ↓, ↘, X"),
        ("right right", "D, D", "→, →"),
    ],
)
def test_only_a_quarter_turn_or_more_is_a_roll(steps, by_keys, by_pad):
    steps = re.sub("left|right|down", r"move.\g<0>", steps).split()
    controls = game(with_combos(special=steps))
    assert controls.hint("special").text == by_keys
    tap_pad(controls, "south")
    assert controls.hint("special").text == by_pad
