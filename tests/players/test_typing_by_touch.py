"""A phone's own keyboard sends Enter and Backspace as keys."""

from support.helpers import tap
from support.touch import phone

ACTIONS = {"erase": {"keys": "backspace", "play": False}, "jump": {"keys": "space"}}


def test_erasing_leaves_touch_in_hand_only_while_a_text_layer_is_open():
    controls = phone(ACTIONS, {"name": {"actions": ["erase"], "text": True}})

    with controls.open("name") as layer:
        tap(controls, "backspace")
        assert layer.frame.pressed("erase") and controls.touch.visible
    tap(controls, "backspace")

    assert not controls.touch.visible
