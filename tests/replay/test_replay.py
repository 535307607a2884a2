"""Recording and playing back."""

import pickle

import pytest

import thumbstick
from support import SAMPLES
from support.helpers import DT, game, key, tap, tap_pad, tilt, wait
from support.monkey import ACTIONS, KEYS, Hands, Scenes, document_for
from thumbstick import DesyncError, Replay, ReplayError

SIMPLE = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "unused": {"keys": "u"},
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.replay"


def record_a_jump(path, **options):
    """Space is still down at its end."""
    controls = game(SIMPLE, **options)
    with controls.record(path, meta={"seed": 7}):
        frames = [tilt(controls, 0.7, 0), key(controls, "space"), *wait(controls, 3)]
        controls.checkpoint("end")
    return frames


def random_run(controls, seed, hands):
    scenes, seen = Scenes(controls, seed), []
    for _ in range(300):
        scenes.change()
        hands.play()
        controls.tick(hands.dt())
        seats = [(player.joined, player.lost) for player in controls.players]
        seen.append((seats, [layer.frames for layer in scenes.layers if layer.is_open]))
        closed = (frame for layer in scenes.layers for frame in layer.frames)
        cancelled = [name for frame in closed for name in ACTIONS if frame.cancelled(name)]
        frames = (frame for layer in scenes.layers if layer.is_open for frame in layer.frames)
        events = [[each for each in frame.events if each.action != "shot"] for frame in frames]
        seen.append((cancelled, events, scenes.takes()))
    return seen


@pytest.mark.parametrize("seed", range(12))
def test_random_play_comes_back_equal_under_other_settings_and_other_input(path, seed):
    options = {"players": 1 + seed // 2 % 3, "menu": seed > 3, "y_up": seed % 2 == 1}
    keys = [*KEYS, "escape"]
    actions, layers = document_for(seed)
    recording = game(actions, layers, **options)
    with recording.record(path):
        recorded = random_run(recording, seed, Hands(recording, seed, keys))
    viewer = game(actions | {"added": {}}, layers, tables={"tuning": {"tap": 1}}, **options)
    viewer.settings.rebind("move", "keys", "i/j/k/l")
    viewer.settings.sensitivity = 2
    playback = viewer.replay(path)
    assert random_run(viewer, seed, Hands(viewer, seed + 100, keys)) == recorded
    assert not playback.playing
    # With the menu, a game may be paused for nearly all of the run.
    assert options["menu"] or any(True in takes for _, _, takes in recorded[1::2])
    last = options["players"] - 1
    assert list(Replay(path).frames(last)) == [layers[0][last] for _, layers in recorded[::2]]


def test_a_replay_reads_without_controls(path):
    frames, replay = record_a_jump(path), Replay(path)
    assert (replay.meta, replay.players, replay.actions["move"]) == ({"seed": 7}, 1, "stick")
    assert list(replay.frames()) == frames == pickle.loads(pickle.dumps(list(replay.frames())))
    assert list(replay.frames(layer="screen")) == [game(SIMPLE).tick(DT)] * 5
    last = list(replay.ticks())[-1]
    assert (last.number, last.layers, last.checkpoints) == (5, (("play", (frames[-1],)),), ("end",))
    with pytest.raises(thumbstick.UsageError, match="did you mean 'play'"):
        replay.frames(layer="paly")


def test_a_recording_can_start_in_the_middle_of_a_hold(path):
    controls = game(SIMPLE)
    key(controls, "space")
    wait(controls, 10)
    with controls.record(path):
        frames = [*wait(controls, 30), key(controls, "space", False)]
    assert list(Replay(path).frames()) == frames


def test_live_holds_are_cancelled_before_the_first_frame_and_its_own_after_the_last(path):
    frames, controls, heard = record_a_jump(path), game(SIMPLE), []
    controls.play.on_release("unused", heard.append)
    controls.play.on_press("jump", lambda _: heard.append("jump"))
    key(controls, "u")
    playback = controls.replay(path)
    assert (controls.play.frame.cancelled("unused"), heard) == (True, [0])
    played = []
    while playback.playing:
        played.append(controls.tick(1))
    assert (played, playback.meta, heard) == (frames, {"seed": 7}, [0, "jump"])
    after = controls.tick(DT)
    assert (after.cancelled("jump"), after.cancelled("move"), after.held("unused")) == (1, 1, 0)
    assert not controls.tick(DT).released("jump")
    assert tap(controls, "space").pressed("jump")


def test_stopping_cancels_a_recorded_drag(path):
    controls = game(SIMPLE)
    with controls.record(path):
        controls.feed.mouse_button("middle", True)
        wait(controls, 5)
    viewer = game(SIMPLE)
    playback = viewer.replay(path)
    viewer.tick(DT)
    playback.stop()
    assert [drag.phase for drag in viewer.tick(DT).pointer.gestures] == ["cancel"]


def test_a_fresh_press_skips_a_skippable_replay_and_reaches_nothing_else(path):
    record_a_jump(path)
    controls = game(SIMPLE, menu=True)
    controls.feed.key("u", True)
    playback = controls.replay(path, skippable=True)
    controls.feed.mouse_move(9, 9)
    key(controls, "u", False)
    assert playback.playing
    controls.feed.key("escape", True)
    frames = [key(controls, "w"), controls.tick(DT)]
    assert (playback.playing, controls.menu.is_open) == (False, False)
    assert [(frame.pressed_actions, frame.held("move")) for frame in frames] == [((), False)] * 2
    assert frames[0].cancelled("move")


def test_a_replay_can_follow_another_at_once(path):
    frames, controls = record_a_jump(path), game(SIMPLE)
    for _ in range(2):
        controls.replay(path)
        assert wait(controls, 5) == frames


def test_the_viewers_pad_takes_no_seat_and_widgets_stay_away(path):
    record_a_jump(path, players=2)
    controls = game(SIMPLE, players=2, platform="phone")
    controls.feed.resize((390, 844), (640, 360))
    controls.replay(path)
    assert (controls.touch.visible, controls.shapes()) == (False, ())
    tap_pad(controls, "south")
    wait(controls, 5)
    assert [player.joined for player in controls.players] == [False, False]
    assert controls.touch.visible


def test_a_checkpoint_that_differs_names_its_tick(path):
    controls = game(SIMPLE)
    controls.checkpoint(object())  # nothing is recording or playing
    with controls.record(path):
        controls.checkpoint(b"start")
        for tick in range(3):
            controls.tick(DT)
            controls.checkpoint((tick, "a"))
        with pytest.raises(thumbstick.UsageError, match="checkpoint"):
            controls.checkpoint(object())
    controls.replay(path)
    controls.checkpoint(b"start")
    for tick in range(2):
        controls.tick(DT)
        controls.checkpoint((tick, "a"))
    controls.tick(DT)
    with pytest.raises(DesyncError, match="tick 3"):
        controls.checkpoint((2, "b"))


def counting(controls, ticks, opens, closes):
    """A score screen that counts up whether or not the game is paused."""
    score = 0
    for tick in range(ticks):
        score += controls.tick(DT).dt
        controls.checkpoint(score)
        if tick in (opens, closes):
            controls.menu.open() if tick == opens else controls.menu.close()
    return score


def test_a_menu_that_opens_and_closes_during_a_replay_causes_no_desync(path):
    controls = game(SIMPLE, menu=True)
    with controls.record(path):
        score = counting(controls, 20, None, None)
    playback = controls.replay(path)
    assert counting(controls, 25, 4, 9) == score
    assert not playback.playing


def test_the_viewer_can_work_a_menu_that_the_game_opens_during_a_replay(path):
    frames, controls = record_a_jump(path), game(SIMPLE, menu=True)
    controls.replay(path)
    controls.menu.open()
    assert tap(controls, "enter").paused
    assert not controls.menu.is_open
    assert wait(controls, 5) == frames


def test_a_recorded_visit_to_the_menu_plays_as_paused_frames(path):
    controls = game(SIMPLE, menu=True)
    with controls.record(path):
        counting(controls, 20, 4, 9)
    assert sum(frame.paused for frame in Replay(path).frames()) == 5
    controls.replay(path)
    counting(controls, 7, 4, None)
    assert (controls.play.frame.paused, controls.menu.is_open) == (True, False)


def test_a_replay_outlives_changes_to_actions_that_it_never_uses(path):
    frames = record_a_jump(path)
    controls = game({"move": SIMPLE["move"], "jump": {}, "new": {"kind": "axis"}})
    controls.replay(path)
    assert wait(controls, 5) == frames
    assert controls.play.frame.value("new") == 0


@pytest.mark.parametrize(
    ("actions", "options", "cause"),
    [
        ({"move": SIMPLE["move"]}, {}, "uses the button 'jump', which the document no longer has"),
        (SIMPLE | {"move": {"kind": "axis"}}, {}, "the stick 'move', which is now of kind 'axis'"),
        (SIMPLE, {"players": 2}, "players=1"),
        (SIMPLE, {"y_up": True}, "y_up=False"),
    ],
)
def test_a_replay_that_no_longer_fits_is_refused_before_it_starts(path, actions, options, cause):
    record_a_jump(path)
    with pytest.raises(ReplayError, match=cause):
        game(actions, **options).replay(path)


def test_one_thing_runs_at_a_time_and_a_refusal_destroys_no_file(path):
    frames, controls = record_a_jump(path), game(SIMPLE)
    with pytest.raises(ReplayError, match="meta"):
        controls.record(path, meta={"when": object()})
    with controls.record(path.with_name("other")), pytest.raises(ReplayError, match="recording"):
        controls.replay(path)
    controls.replay(path)
    with pytest.raises(ReplayError, match="playing"):
        controls.record(path)
    assert list(Replay(path).frames()) == frames


def test_the_stored_version_1_sample_plays():
    replay = Replay(SAMPLES / "version_1.replay")
    viewer = game(SIMPLE, {"chat": {"text": True}}, players=2)
    viewer.replay(SAMPLES / "version_1.replay")
    frames = [viewer.tick(1) for _ in replay.ticks()]
    assert frames == list(replay.frames())
    assert (replay.meta, len(frames), frames[0].dt) == ({"seed": 7}, 76, 0.016667)
    assert (frames[0].vector("move"), frames[0].step("move")) == ((682 / 1024, 0), (1, 0))
    assert [at for at, frame in enumerate(frames) if frame.long_pressed("move.right")] == [24]
    assert (frames[71].cancelled("move"), frames[74].paused) == (True, True)
    steering = [(round(frame.value("move"), 2), frame.dt) for frame in frames[67:71]]
    assert steering == [(0.67, 0.016667), (0.73, 0.016667), (0.8, 0.016667), (0.87, 0.02)]
    second = list(replay.frames(1))
    assert (second[1].tapped("jump"), second[2].since_press("jump")) == (True, 0.016667)
    kinds = [type(gesture).__name__ for frame in second for gesture in frame.pointer.gestures]
    assert kinds == ["Click", "Drag", "Drag", "LongPress", "Pinch"]
    assert "".join(frame.text for frame in replay.frames(1, "chat")) == "héllo"
    assert [tick.checkpoints for tick in replay.ticks() if tick.checkpoints] == [("c0ffee",)]


@pytest.mark.parametrize("ticks", [0, 1])
def test_a_replay_ends_a_capture(path, ticks):
    frames = record_a_jump(path)
    controls = game(SIMPLE)
    capture = controls.capture("keys")
    wait(controls, ticks)
    controls.feed.key("space", True)
    controls.replay(path)
    assert (capture.done, controls.takes_input()) == (True, False)
    assert not controls.play.frame.pressed("jump")
    assert wait(controls, len(frames)) == frames


def test_a_replay_that_waits_for_the_menu_does_not_repeat_its_last_click(path):
    controls = game(SIMPLE)
    with controls.record(path):
        controls.feed.mouse_move(5, 5)
        controls.feed.mouse_move(9, 5)
        controls.feed.wheel(0, 1)
        controls.feed.mouse_button("left", True)
        controls.feed.mouse_button("left", False)
        wait(controls, 2)
    controls.replay(path)
    assert controls.tick(DT).pointer.gestures
    controls.menu.open()
    assert controls.tick(DT).pointer == thumbstick.Pointer((9, 5), hovering=True)


def test_a_recording_that_follows_a_replay_has_the_end_of_that_replays_holds(path, tmp_path):
    controls = game(SIMPLE)
    ticks = len(record_a_jump(path))
    controls.replay(path)
    wait(controls, ticks)
    with controls.record(tmp_path / "next.replay"):
        frames = wait(controls, 3)
    assert frames[0].cancelled("jump")
    assert list(Replay(tmp_path / "next.replay").frames()) == frames
