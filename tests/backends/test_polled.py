"""Hardware that can only be asked, and the example that plays on two small pads."""

import runpy

import pytest

from support import ROOT
from support.helpers import DT, game
from thumbstick.backends.polled import PolledBackend

EXAMPLE = ROOT / "examples/polled/tank.py"
FACE = {"south", "east", "west", "north", "start", "right_shoulder", "left_x", "left_y"}
DPAD = {"dpad_up", "dpad_left", "dpad_down", "dpad_right"}


def polled(actions, **options):
    """Controls, and a function that polls with these inputs held and then ticks."""
    controls, held = game(actions, pads=(), **options), {}
    backend = PolledBackend(controls, lambda: None, lambda device, name: held.get(name))

    def poll(**readings):
        held.clear()
        held.update(readings)
        backend.poll()
        return controls.tick(DT)

    return controls, poll


def calls_of_one_poll(platform):
    calls = []
    controls = game({"jump": {}}, pads=(), platform=platform)
    PolledBackend(controls, lambda: calls.append("update"), lambda *at: calls.append(at)).poll()
    return calls


@pytest.mark.parametrize(
    ("platform", "others"),
    [
        ("psp", {"left_shoulder", "select", "guide"}),
        ("gamecube", {"left_trigger", "right_trigger", "right_x", "right_y"}),
    ],
)
def test_a_poll_updates_once_then_asks_once_for_each_input_of_the_platform(platform, others):
    first, *asked = calls_of_one_poll(platform)
    assert first == "update"
    assert sorted(asked) == sorted(("pad", name) for name in FACE | DPAD | others)


def test_a_desktop_is_asked_for_keys_and_mouse_buttons_too():
    assert {("keys", "left"), ("mouse", "left"), ("pad", "south")} < {*calls_of_one_poll("desktop")}


def test_a_numbered_input_is_asked_for_if_the_document_binds_it():
    _, poll = polled({"jump": {"pad": "button_12"}, "duck": {"keys": "key_135"}})
    assert set(poll(button_12=True, key_135=True).pressed_actions) == {"jump", "duck"}


@pytest.mark.parametrize(
    ("device", "chord"),
    [("keys", "right_ctrl+s"), ("pad", "left_trigger+south"), ("pad", "select+south")],
)
def test_a_chord_that_goes_down_within_one_poll_is_a_chord(device, chord):
    keys = chord.split("+")
    _, poll = polled({"plain": {device: keys[1]}, "chord": {device: chord}})
    assert poll(**dict.fromkeys(keys, True)).pressed_actions == ("chord",)


@pytest.mark.parametrize("modifier", ["left_shoulder", "left_trigger"])
def test_a_modifier_let_go_within_the_poll_of_a_press_makes_no_chord(modifier):
    _, poll = polled({"plain": {"pad": "south"}, "chord": {"pad": f"{modifier}+south"}})
    poll(**{modifier: 1})
    assert poll(south=True).pressed_actions == ("plain",)


def test_a_button_that_stays_down_presses_once_even_past_a_loss_of_focus():
    controls, poll = polled({"jump": {"pad": "south"}})
    assert [poll(south=True).pressed("jump") for _ in range(2)] == [True, False]
    controls.feed.focus(False)
    controls.feed.focus(True)
    assert poll(south=True).cancelled("jump")
    assert not poll(south=True).held("jump")


def test_readings_out_of_range_are_clamped_and_nan_presses_nothing():
    _, poll = polled({"move": {"kind": "stick", "pad": "left_stick"}, "jump": {"pad": "south"}})
    frame = poll(left_x=255, left_y=float("nan"), south=float("nan"))
    assert frame.vector("move") == (1, 0) and not frame.held("jump")


def test_an_error_from_the_hardware_loses_no_press():
    controls, answers = game({"jump": {"pad": "south"}}, pads=()), {"south": True, "east": OSError}

    def value(device, name):
        if answers.get(name) is OSError:
            raise OSError("the bus is busy")
        return answers.get(name)

    backend = PolledBackend(controls, lambda: None, value)
    with pytest.raises(OSError, match="busy"):
        backend.poll()
    assert not controls.tick(DT).pressed("jump")
    del answers["east"]
    backend.poll()
    assert controls.tick(DT).pressed("jump")


@pytest.mark.parametrize(("platform", "hint"), [("psp", "[Cross] fire"), ("gamecube", "[R] fire")])
def test_the_example_plays_the_same_game_on_each_profile(platform, hint, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["tank.py", platform])
    runpy.run_path(EXAMPLE, run_name="__main__")
    hints, shot = capsys.readouterr().out.splitlines()
    assert hint in hints
    assert shot == "fired from (50, 0) at 45 degrees"
