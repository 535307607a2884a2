"""An argument of the wrong type gives UsageError, and leaves the controls working."""

import inspect

import pytest

import thumbstick
from support.helpers import DT, game, key

ACTIONS = {"jump": {"keys": "space"}, "move": {"kind": "stick", "keys": "wasd"}}
READERS = [
    name
    for name, reader in inspect.getmembers(thumbstick.Frame, inspect.isfunction)
    if name[0] != "_" and "action" in inspect.signature(reader).parameters
]
CALLS = {
    "tick(None)": lambda c: c.tick(None),
    "tick('1')": lambda c: c.tick("1"),
    "tick(1j)": lambda c: c.tick(1j),
    "record(None)": lambda c: c.record(None),
    "replay(None)": lambda c: c.replay(None),
    "Replay(None)": lambda c: thumbstick.Replay(None),
    "open([...])": lambda c: c.open(["screen"]),
    "open(ask=5)": lambda c: c.open("screen", ask=5),
    "ask([[...]])": lambda c: c.play.ask([["jump"]]),
    "on_press([...])": lambda c: c.play.on_press(["jump"], print),
    "assign([])": lambda c: c.assign([], 0),
    "leave(None)": lambda c: c.leave(None),
    "capture(None)": lambda c: c.capture(None),
    "hint(None)": lambda c: c.hint(None),
    "hint([[...]])": lambda c: c.hint([["jump"]]),
    "translate = {...}": lambda c: setattr(c, "translate", {"Back": "Retour"}),
    "measure_text = None": lambda c: setattr(c, "measure_text", None),
    "resize(640, 360)": lambda c: c.feed.resize(640, 360),
    "resize(('1', '1'))": lambda c: c.feed.resize(("1", "1"), (1, 1)),
    "haptics.play([...])": lambda c: c.haptics.play(["hit"]),
    "haptics.play(strength=None)": lambda c: c.haptics.play("hit", strength=None),
    "key([...])": lambda c: c.feed.key(["space"], True),
    "mouse_button([...])": lambda c: c.feed.mouse_button(["left"], True),
    "mouse_move(None)": lambda c: c.feed.mouse_move(None, 0),
    "wheel('1')": lambda c: c.feed.wheel(0, "1"),
    "pad_button([...])": lambda c: c.feed.pad_button("pad", ["south"], True),
    "pad_axis(None)": lambda c: c.feed.pad_axis("pad", "left_x", None),
    "finger_down(None)": lambda c: c.feed.finger_down(0, None, 0),
    "action([...])": lambda c: c.feed.action(["jump"], 1),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_call_with_the_wrong_type(call):
    controls = game(ACTIONS)

    with pytest.raises(thumbstick.UsageError):
        CALLS[call](controls)

    assert key(controls, "space").pressed("jump")


@pytest.mark.parametrize("wrong", [["jump"], None])
@pytest.mark.parametrize("reader", READERS)
def test_a_reader_with_the_wrong_type(reader, wrong):
    with pytest.raises(thumbstick.UnknownActionError):
        getattr(game(ACTIONS).tick(DT), reader)(wrong)


def test_a_region_may_be_arcades_rect_whose_x_and_y_are_its_centre(x11):
    import arcade

    controls = game(ACTIONS)
    controls.play.region = arcade.LBWH(10, 20, 300, 40)

    assert controls.play.region == (10, 20, 300, 40)
