"""Actions that work whatever is open."""

import pickle

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tap_pad, tilt, wait
from thumbstick import DocumentError, Event, RebindError, Replay
from thumbstick.document.check import check
from thumbstick.monitor.model import Monitor

ACTIONS = {
    "jump": {"keys": "space", "pad": "south"},
    "shot": {"keys": "f12", "pad": "select", "always": True},
    "mute": {"keys": ["m", "ctrl+u"], "always": True, "touch": {"show": "never"}},
    "full": {"keys": "alt+enter", "always": True, "touch": {"show": "never"}},
    "peek": {"kind": "stick", "pad": "right_stick", "always": True, "touch": {"show": "never"}},
    "map": {"keys": "f12", "play": False},
}
LAYERS = {
    "wall": {"actions": ["map"], "block": "all", "priority": 1000},
    "paused": {"pause": True},
    "chat": {"text": True},
}


def open_named(controls, name):
    return controls.menu.open() if name == "menu" else controls.open(name)


@pytest.mark.parametrize("name", ["wall", "paused", "chat", "screen", "play", "menu"])
def test_it_is_read_in_the_play_frame_and_nowhere_else_whatever_is_open(name):
    controls = game(ACTIONS, LAYERS, menu=True)
    layer = open_named(controls, name)
    controls.play.ask([])
    for frame in (tap(controls, "f12"), tap_pad(controls, "select")):
        assert frame.pressed_actions == ("shot",)
        assert frame.paused == (name in ("paused", "menu"))
        assert not layer or layer.frame.events == ()
    assert tilt(controls, 1, 0, "right").vector("peek") == (1, 0)


@pytest.mark.parametrize("name", ["wall", "paused", "menu"])
def test_its_hold_goes_on_when_a_layer_opens(name):
    controls = game(ACTIONS, LAYERS, menu=True)
    key(controls, "f12")
    open_named(controls, name)
    assert all(frame.held("shot") and not frame.events for frame in wait(controls, 3))
    assert key(controls, "f12", False).events == (Event("release", "shot"),)


def test_no_other_layer_can_ask_for_it():
    controls = game(ACTIONS, LAYERS)
    wall = controls.open("wall", ask=["shot"])
    assert tap(controls, "f12").pressed("shot") and not wall.frame.pressed("shot")


def test_a_chord_of_it_does_not_work_the_menu():
    controls = game(ACTIONS, menu=True)
    controls.menu.open()
    key(controls, "left_alt")
    assert tap(controls, "enter").pressed("full") and controls.menu.is_open


def test_a_capture_takes_its_input():
    controls = game(ACTIONS)
    capture = controls.capture("keys")
    frames = [key(controls, "f12"), *wait(controls, 2)]
    assert capture.result == "f12"
    assert not any(frame.held("shot") for frame in frames)


def test_a_key_that_types_stays_with_a_text_layer_but_a_command_does_not():
    controls = game(ACTIONS, LAYERS)
    with controls.open("chat") as chat:
        controls.feed.key("m", True)
        controls.feed.text("m")
        assert not controls.tick(DT).pressed("mute") and chat.frame.text == "m"
        key(controls, "m", False)
        key(controls, "left_ctrl")
        assert tap(controls, "u").pressed("mute")
    assert tap(controls, "m").pressed("mute")


def test_it_can_be_a_toggle_that_stays_on_under_the_menu():
    controls = game(ACTIONS, menu=True)
    controls.settings.toggles = ["mute"]
    tap(controls, "m")
    controls.menu.open()
    assert wait(controls, 3)[-1].held("mute")
    assert not tap(controls, "m").held("mute")


def test_each_player_has_their_own_and_a_device_with_no_seat_has_the_first_players():
    controls = game(ACTIONS, pads=("pad", "other"), players=2)
    tap_pad(controls, "south")
    tap_pad(controls, "select", "other")
    assert [frame.pressed("shot") for frame in controls.play.frames] == [False, True]
    assert tap(controls, "f12").pressed("shot")


def test_its_widget_stays_over_a_blocking_layer_but_not_over_the_menu():
    controls = game(ACTIONS, LAYERS, platform="phone", menu=True)
    controls.feed.resize((844, 390), (640, 360))
    controls.open("paused")
    controls.tick(DT)
    assert "jump" not in controls.touch.widgets
    controls.feed.finger_down(0, *controls.touch.widgets["shot"].rect.center)
    assert controls.tick(DT).pressed("shot")
    controls.menu.open()
    controls.tick(DT)
    assert "shot" not in controls.touch.widgets


@pytest.fixture
def recorded(tmp_path):
    """The path of a replay in which the player took a screenshot, and its frames."""
    controls, path = game(ACTIONS), tmp_path / "run.replay"
    with controls.record(path):
        frames = [key(controls, "space"), key(controls, "f12"), *wait(controls, 40)]
    return path, frames


def test_it_is_not_recorded_and_frames_are_equal_without_it(recorded):
    path, frames = recorded
    replayed = list(Replay(path).frames())
    assert frames[1].pressed("shot") and replayed == frames
    assert hash(replayed[1]) == hash(frames[1])
    assert not any(frame.held("shot") for frame in replayed)
    with_no_such_action = game({"jump": ACTIONS["jump"]})
    assert with_no_such_action.replay(path).playing


def test_the_viewer_has_it_during_a_replay_which_it_does_not_skip(recorded):
    path, frames = recorded
    viewer, calls = game(ACTIONS), []
    viewer.play.on_press("shot", calls.append)
    playback = viewer.replay(path, skippable=True)
    seen = [key(viewer, "f12"), key(viewer, "left_alt"), tap(viewer, "enter")]
    seen += [tilt(viewer, 1, 0, "right"), *wait(viewer, 30)]
    assert seen == frames[: len(seen)] and playback.playing and calls == [0]
    assert seen[0].events == (Event("press", "jump"), Event("press", "shot"))
    assert seen[2].pressed_actions == ("full",) and seen[3].step("peek") == (1, 0)
    assert sum(frame.long_pressed("shot") for frame in seen) == 1
    assert pickle.loads(pickle.dumps(seen[0])) == frames[0]
    assert [viewer.play.take("shot", 1) for _ in range(2)] == [True, False]

    skipped = tap(viewer, "x")
    assert not playback.playing and skipped.cancelled("jump")
    assert skipped.held("shot") and viewer.tick(DT).held("shot")
    assert not viewer.play.take("shot", 1)


@pytest.mark.parametrize(("primary", "modifier"), [("ctrl", "left_ctrl"), ("meta", "right_meta")])
def test_the_primary_key_of_its_chord_does_not_skip_a_replay(recorded, primary, modifier):
    viewer = game(ACTIONS | {"shot": {"keys": "primary+p", "always": True}})
    viewer.feed.primary(primary)
    playback = viewer.replay(recorded[0], skippable=True)
    key(viewer, modifier)
    assert tap(viewer, "p").pressed("shot") and playback.playing


def test_it_works_under_a_menu_that_holds_a_replay_still(recorded):
    viewer = game(ACTIONS, menu=True)
    viewer.replay(recorded[0])
    viewer.tick(DT)
    viewer.menu.open()
    frames = [key(viewer, "f12"), *wait(viewer, 30)]
    assert [frames[0].pressed("shot"), frames[-1].dt] == [True, 0]
    assert sum(frame.long_pressed("shot") for frame in frames) == 1


def test_it_conflicts_with_an_action_that_a_blocking_layer_would_keep_apart():
    settings = game(ACTIONS | {"map": {"keys": "tab", "play": False}}, LAYERS).settings
    assert settings.conflicts("map", "keys", "space") == ()
    assert settings.conflicts("map", "keys", "f12") == ("shot",)
    assert settings.conflicts("shot", "keys", "tab") == ("map",)


@pytest.mark.parametrize(
    ("device", "binding"),
    [("keys", "enter"), ("keys", "'w'"), ("pad", "left_stick_up"), ("mouse", "left")],
)
def test_a_player_cannot_give_it_an_input_that_works_the_menu(device, binding):
    with pytest.raises(RebindError, match="menu"):
        game(ACTIONS, menu=True).settings.rebind("shot", device, binding)
    game(ACTIONS).settings.rebind("shot", device, binding)


def test_a_swap_cannot_give_it_one_either():
    with pytest.raises(RebindError, match="menu"):
        game(ACTIONS, menu=True).settings.rebind("jump", "pad", "select")


def test_check_warns_of_what_it_takes_from_the_menu_and_from_other_actions():
    actions = ACTIONS | {"shot": {"keys": "f12", "pad": "east", "always": True}}
    findings = check(thumbstick.load({"actions": actions, "layers": LAYERS}), ["desktop"])
    assert {(*finding.path, finding.problem) for finding in findings} == {
        ("actions", "shot", "pad", "always works, so the built-in menu never gets 'east'"),
        ("actions", "map", "keys", "'f12' clashes with 'shot', on 'f12'"),
    }


def test_the_monitor_says_why_another_action_did_not_get_its_key():
    told = []
    monitor = Monitor(game(ACTIONS, LAYERS), told.append)
    monitor.set_open("wall", True)
    tap(monitor.controls, "f12")
    assert str(told[0]) == "key f12: shot in play; map gave way to an action that always works"


@pytest.mark.parametrize(
    ("actions", "layers", "place"),
    [
        ({"shot": {"always": 1}}, {}, "actions.shot.always"),
        ({"shot": {"always": True, "play": False}}, {}, "actions.shot.play"),
        (
            {"shot": {"always": True}, "move": {"kind": "stick"}},
            {"map": {"cursor": {"move": "move", "click": "shot"}}},
            "layers.map.cursor.click",
        ),
        ({"pause": {"always": True}}, {}, "actions.pause.always"),
        ({"shot": {"always": True}}, {"hud": {"actions": ["shot"]}}, "layers.hud.actions"),
        ({"shot": {"always": True}, "two": {"combo": ["shot", "shot"]}}, {}, "actions.two.combo"),
    ],
)
def test_a_senseless_use_is_refused_with_its_place(actions, layers, place):
    with pytest.raises(DocumentError, match=place):
        game(actions, layers)
