"""The rules of combos, played on keys unless a test says otherwise."""

import random

import pytest

from support.fighting import FIREBALL, with_combos
from support.helpers import DT, game, key, tilt, wait

LAYERS = {
    "wall": {"block": "all"},
    "buttons": {"block": "buttons"},
    "pause": {"pause": True},
    "hud": {},
}
ROLL = "+s +d -s"


def fighter(layers=LAYERS, options=None, **combos):
    return game(with_combos(**combos), layers, **options or {})


def play(controls, script):
    """Each word is one tick: "+s" presses, "-s" lets go, "j" taps, and commas join these.

    A number waits for so many seconds. The result is the frames.
    """
    frames = []
    for word in script.split():
        if word[0].isdigit():
            frames += wait(controls, round(float(word) / DT))
            continue
        for part in word.split(","):
            for down in {"+": [True], "-": [False]}.get(part[0], [True, False]):
                controls.feed.key(part.lstrip("+-"), down)
        frames.append(controls.tick(DT))
    return frames


def presses(controls, script):
    """The buttons that a script presses, in order."""
    frames = play(controls, script)
    return " ".join(name for frame in frames for name in frame.pressed_actions if name != "move")


def test_a_combo_is_a_button_that_is_held_as_long_as_its_last_step():
    controls = fighter(fireball=FIREBALL)
    down, later, _, up = play(controls, f"{ROLL} +j 0.02 -d -j")[3:]
    assert down.pressed("fireball") and down.value("fireball") == 1
    assert later.held("fireball") and not later.pressed("fireball")
    assert up.released("fireball") and up.tapped("fireball") and up.value("fireball") == 0


def test_the_completing_press_is_no_press_of_its_button_in_any_reader():
    controls, heard = fighter(fireball=FIREBALL), []
    for name in ("punch", "fireball"):
        controls.play.on_press(name, lambda _, name=name: heard.append(name))
        controls.play.on_release(name, lambda _, name=name: heard.append(f"/{name}"))
    frames = play(controls, f"{ROLL} +j 0.7 -j")
    for frame in frames:
        readers = frame.held, frame.pressed, frame.released, frame.value, frame.repeated
        assert not any(read("punch") for read in readers) and frame.since_press("punch") > 1
    events = [(e.kind, e.action) for f in frames for e in f.events if e.kind != "repeat"]
    assert events[-2:] == [("press", "fireball"), ("release", "fireball")]
    assert "punch" not in dict(map(reversed, events))
    assert heard == ["fireball", "/fireball"]
    assert presses(controls, "j") == "punch"


def test_a_combo_takes_the_place_of_its_press_among_a_ticks_events():
    controls = fighter(fireball=FIREBALL)
    frame = play(controls, f"{ROLL} +k,j,space")[-1]
    assert [(event.kind, event.action) for event in frame.events] == [
        *[("press", "kick"), ("press", "fireball"), ("release", "fireball")],
        *[("press", "jump"), ("release", "jump")],
    ]


def test_a_trigger_that_completes_a_combo_gives_its_button_no_value():
    controls = fighter(fireball=FIREBALL)
    play(controls, ROLL)
    for pull in (0.9, 0.7):
        controls.feed.pad_axis("pad", "right_trigger", pull)
        frame = controls.tick(DT)
        assert (frame.value("punch"), frame.value("fireball")) == (0, 1)
    controls.feed.pad_axis("pad", "right_trigger", 0)
    assert controls.tick(DT).released("fireball")


def test_earlier_presses_stand_and_directions_still_move():
    controls = fighter(chain=["punch", "kick"], dash=["move.right", "move.right"])
    assert presses(controls, "j k") == "punch chain"
    frame = play(controls, "d +d")[-1]
    assert frame.pressed("dash") and frame.pressed("move.right") and frame.vector("move") == (1, 0)
    assert key(controls, "s").held("dash")
    assert key(controls, "d", False).released("dash")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+j +k", "punch throw"),
        ("+k +j", "kick throw"),
        ("+j,+k", "punch throw"),
        ("+j 0.03 +k", "punch throw"),
        ("+j 0.05 +k", "punch kick"),
        ("+j +k -j +j", "punch throw punch"),
    ],
)
def test_a_steps_buttons_go_down_in_any_order_within_its_time(script, expected):
    assert presses(fighter(throw={"combo": ["punch+kick"], "within": 0.05}), script) == expected


@pytest.mark.parametrize("first_up", "jk")
def test_a_step_of_two_buttons_ends_with_either(first_up):
    controls = fighter(throw=["punch+kick"])
    assert play(controls, f"+j +k -{first_up}")[-1].released("throw")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+s 2 k", "sweep"),
        ("+s +a k k", "sweep sweep"),
        ("+k,+s", "sweep"),
        ("+s +k,-s", "sweep"),
        ("s k", "kick"),
        ("+k +s", "kick"),
    ],
)
def test_the_direction_of_a_step_with_a_button_need_only_be_held(script, expected):
    assert presses(fighter(sweep=["move.down+kick"]), script) == expected


def test_a_direction_alone_is_exactly_one_of_eight_ways():
    assert presses(fighter(low=["kick", "move.down", "punch"]), "+a k +s j") == "kick punch"
    assert presses(fighter(low=["kick", "move.down", "punch"]), "+a k +s -a j") == "kick low"


def test_a_stick_that_turns_a_quarter_between_two_ticks_has_passed_the_diagonal():
    controls = fighter(fireball=FIREBALL)
    tilt(controls, 0, 1)
    tilt(controls, 1, 0)
    assert presses(controls, "j") == "fireball"
    assert presses(fighter(fireball=FIREBALL), "+s -s,+d j") == "fireball"
    assert presses(fighter(fireball=FIREBALL), "+s -s +d j") == "punch"


@pytest.mark.parametrize("path", [[(0.7, 0.7), (1, 0)], [(0, 1), (0.7, 0.7), (0, 0)]])
def test_a_stick_between_rest_and_a_diagonal_passes_no_other_direction(path):
    controls = fighter(fireball=FIREBALL)
    for x, y in path:
        tilt(controls, x, y)
    assert presses(controls, "j") == "punch"


def test_within_a_tick_directions_count_before_buttons():
    assert presses(fighter(fireball=FIREBALL), "+s +d +j,-s") == "fireball"
    controls = fighter(fireball=FIREBALL)
    tilt(controls, 0, 1)
    controls.feed.pad_button("pad", "west", True)
    assert tilt(controls, 1, 0).pressed_actions == ("fireball",)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+s +d 0.18 -s 0.18 j", "fireball"),
        ("+s +d 0.2 -s j", "punch"),
        ("+s +d -s 0.2 j", "punch"),
        ("+s 30 +d -s j", "fireball"),
    ],
)
def test_each_step_begins_within_its_time_of_the_start_of_the_one_before(script, expected):
    assert presses(fighter(fireball=FIREBALL), script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [("+s 3 j", "low"), ("+s 3 -s 0.15 j", "low"), ("+s 3 -s 0.25 j", "punch")],
)
def test_a_first_direction_counts_from_its_end_or_while_it_lasts(script, expected):
    assert presses(fighter(low=["move.down", "punch"]), script) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("d 0.1 d", "dash"),
        ("d,d", "dash"),
        ("+d 1 -d d", ""),
        ("d a d", ""),
        ("d 0.25 d", ""),
        ("+d s", ""),
        ("d d d", "dash"),
        ("d d d d", "dash dash"),
        ("d k d", "kick dash"),
    ],
)
def test_a_double_tap_is_two_quick_taps_with_no_other_direction_between(script, expected):
    assert presses(fighter(dash=["move.right", "move.right"]), script) == expected


def test_a_second_tap_may_come_with_a_button():
    assert presses(fighter(lunge=["move.right", "move.right+punch"]), "d +d j") == "lunge"
    assert presses(fighter(lunge=["move.right", "move.right+punch"]), "+d j") == "punch"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("+a 0.7 -a +d j", "boom"),
        ("+a 5 -a 0.15 +d j", "boom"),
        ("+a 0.3 +s 0.2 -s 0.2 -a +d j", "boom"),
        ("+a 0.6 -a +d j", "punch"),
        ("+a 0.4 -a +a 0.4 -a +d j", "punch"),
        ("+a 1 -a 0.25 +d j", "punch"),
        ("+a 1 -a w +d j", "punch"),
        ("+a 0.4 j 0.4 -a +d j", "punch boom"),
        ("+a 1 -a +d j j", "boom punch"),
    ],
)
def test_a_charge_is_held_so_long_with_its_diagonals_and_counts_from_its_end(script, expected):
    assert presses(fighter(boom=["move.left:0.7", "move.right", "punch"]), script) == expected


def test_a_charge_may_follow_another_step():
    combo = ["kick", "move.down:0.5", "punch"]
    assert presses(fighter(quake=combo), "k +s 1 j") == "kick quake"
    assert presses(fighter(quake=combo), "k 0.3 +s 1 j") == "kick punch"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"{ROLL} -d j", "fireball"),
        (f"{ROLL} +w j", "fireball"),
        (f"{ROLL} k j", "kick fireball"),
        (f"{ROLL} -d a j", "punch"),
        ("+s +d j -s j", "punch punch"),
        ("+s j +d -s j", "punch fireball"),
    ],
)
def test_only_its_own_sticks_and_buttons_break_a_combo(script, expected):
    assert presses(fighter(fireball=FIREBALL, other=["kick", "jump"]), script) == expected


def test_a_combo_of_buttons_is_not_broken_by_walking():
    controls = fighter(chain=["punch", "kick", "jump"], fireball=FIREBALL)
    assert presses(controls, "j a k d space") == "punch kick chain"
    assert presses(controls, "j k j space") == "punch kick punch jump"


def test_a_diagonal_that_is_passed_on_the_way_breaks_nothing():
    dragon = ["move.right", "move.down", "move.down+move.right", "punch"]
    assert presses(fighter(dragon=dragon), "+d +s -d +d j") == "dragon"


def test_steps_are_spent_by_the_combo_that_they_complete():
    assert presses(fighter(fireball=FIREBALL), f"{ROLL} j j") == "fireball punch"
    controls = fighter(fireball=FIREBALL, spin=[*FIREBALL[:3], "kick"])
    assert presses(controls, f"{ROLL} j k") == "fireball kick"


def test_the_most_steps_win_and_then_the_most_inputs_and_then_the_first_listed():
    short, plain = ["move.right+punch"], ["move.right", "punch"]
    rich = ["move.right", "move.right+punch"]
    assert presses(fighter(a=short, b=FIREBALL, c=plain), f"{ROLL} j") == "b"
    assert presses(fighter(a=plain, b=rich), "d +d j") == "b"
    assert presses(fighter(b=plain, a=plain), "+d j") == "b"


def test_a_combo_can_be_a_step_of_another():
    combos = {"fireball": FIREBALL, "twice": ["fireball", "fireball"], "all": ["twice", "kick"]}
    assert presses(fighter(**combos), f"{ROLL} j -d {ROLL} j k") == "fireball twice all"
    controls = fighter(fireball=FIREBALL, back=["move.left", "fireball"])
    down, up = play(controls, f"a {ROLL} +j -j")[-2:]
    assert down.pressed_actions == ("back",) and not down.value("fireball")
    assert up.released("back") and not up.released("fireball")


def test_mirroring_swaps_left_and_right_in_combos_alone():
    controls = fighter(fireball=FIREBALL)
    controls.players[0].mirrored = True
    assert presses(controls, f"{ROLL} j -d 1") == "punch"
    frame = play(controls, "+s +a -s j")[-1]
    assert frame.pressed("fireball") and frame.vector("move") == (-1, 0)


def test_the_halves_of_an_axis_are_directions_and_only_sideways_ones_are_mirrored():
    controls = fighter(
        run={"kind": "axis", "keys": "left/right"},
        climb={"kind": "axis", "keys": "down/up"},
        dash=["run.plus", "run.plus"],
        leap=["climb.plus", "climb.plus"],
    )
    controls.players[0].mirrored = True
    found = presses(controls, "right right left left up up").split()
    assert found == ["run"] * 4 + ["dash", "climb", "climb", "leap"]


def test_each_player_has_steps_and_a_mirror_of_their_own():
    second = {"move": {"keys": "arrows"}, "punch": {"keys": "m"}}
    options = {"players": 2, "tables": {"players": [{}, second]}}
    controls = fighter(options=options, fireball=FIREBALL)
    controls.players[1].mirrored = True
    play(controls, f"{ROLL} m")
    assert controls.play.frames[1].pressed_actions == ("punch",)
    play(controls, "-d 1 +s,+down +d,+left -s,-down j,m")
    assert [frame.pressed_actions for frame in controls.play.frames] == [("fireball",)] * 2


@pytest.mark.parametrize("layer", ["wall", "buttons", "pause"])
def test_a_combo_forgets_its_steps_when_its_layer_is_blocked_or_paused(layer):
    controls = fighter(fireball=FIREBALL, chain=["jump", "kick"])
    play(controls, f"{ROLL} -d space")
    with controls.open(layer):
        controls.tick(DT)
    assert presses(controls, "j k") == "punch kick"
    assert presses(controls, f"{ROLL} j") == "fireball"


def test_a_layer_that_blocks_nothing_or_another_player_leaves_the_steps():
    controls = fighter(options={"players": 2}, fireball=FIREBALL)
    play(controls, ROLL)
    controls.open("hud")
    controls.open("wall", player=1)
    assert presses(controls, "j") == "fireball"


def test_a_layer_that_blocks_buttons_blocks_a_combo_of_directions():
    controls = fighter(dash=["move.right", "move.right"])
    assert [tilt(controls, x, 0).pressed("dash") for x in (1, 0, 1)] == [False, False, True]
    controls.open("buttons")
    frame = controls.tick(DT)
    assert frame.cancelled("dash") and frame.held("move.right")
    assert not any(tilt(controls, x, 0).pressed("dash") for x in (0, 1, 0, 1))


def test_a_combo_sees_only_what_its_layer_sees():
    layers = {"thief": {"actions": ["punch"]}, "own": {"actions": ["move", "punch", "fireball"]}}
    controls = fighter(layers, fireball=FIREBALL)
    with controls.open("thief") as thief:
        assert presses(controls, f"{ROLL} j") == "" and thief.frame.pressed("punch")
    with controls.open("own") as own:
        assert presses(controls, f"-d {ROLL} j") == "" and own.frame.pressed("fireball")
    controls.play.ask(["move", "punch"])
    assert presses(controls, f"-d {ROLL} j") == "punch"


def test_losing_the_focus_cancels_a_combo_and_forgets_steps():
    controls = fighter(fireball=FIREBALL)
    for script, is_held in ((f"{ROLL} +j", True), (ROLL, False)):
        play(controls, script)
        controls.feed.focus(False)
        assert controls.tick(DT).cancelled("fireball") == is_held
        controls.feed.focus(True)
    assert presses(controls, "j") == "punch"


def test_a_combo_may_have_a_binding_and_is_held_while_that_or_its_step_is():
    controls = fighter(fireball={"combo": FIREBALL, "keys": "f"}, more=["fireball", "kick"])
    assert presses(controls, "f k") == "fireball more"
    frames = play(controls, f"{ROLL} +j +f -j -f")[3:]
    assert [frame.presses("fireball") for frame in frames] == [1, 0, 0, 0]
    assert [frame.value("fireball") for frame in frames] == [1, 1, 1, 0]
    assert frames[-1].released("fireball")


def test_a_replay_gives_the_same_combos_to_a_viewer_who_faces_the_other_way(tmp_path):
    controls = fighter(fireball=FIREBALL, dash=["move.right", "move.right"])
    with controls.record(tmp_path / "fight"):
        frames = play(controls, f"{ROLL} +j 0.1 -j,-d 1 d d j")
    assert sum(frame.pressed("fireball") + frame.pressed("dash") for frame in frames) == 2
    viewer = fighter(fireball=FIREBALL, dash=["move.right", "move.right"])
    viewer.players[0].mirrored = True
    viewer.replay(tmp_path / "fight")
    replayed = wait(viewer, len(frames))
    assert replayed == frames
    assert [frame.events for frame in replayed] == [frame.events for frame in frames]


@pytest.mark.parametrize("seed", range(10))
def test_in_random_play_each_press_is_its_buttons_or_exactly_one_combos(seed):
    rng = random.Random(seed)
    steps = ["punch", "kick", "punch+kick", "move.down+kick", "move.left", "move.down:0.05"]
    combos = {f"c{n}": [*rng.choices(steps, k=rng.randrange(3)), steps[n]] for n in (3, 2, 1)}
    combos |= {"c4": ["c2", "punch"], "c0": ["move.left", "punch"]}
    plain, controls, completed = fighter(), fighter(**combos), 0
    for _ in range(600):
        word = ",".join(rng.choice("+-") + rng.choice("asjk") for _ in range(rng.randint(1, 4)))
        (expected,), (frame,) = play(plain, word), play(controls, word)
        pairs = list(zip(expected.pressed_actions, frame.pressed_actions, strict=True))
        assert all(got == name or (got in combos and name != "move") for name, got in pairs)
        assert frame.vector("move") == expected.vector("move")
        completed += sum(got in combos for _, got in pairs)
    assert completed > 5
    last = play(controls, "-a,-s,-j,-k")[-1]
    assert not any(last.held(name) or last.value(name) for name in (*combos, "punch", "kick"))


def test_another_combo_between_the_buttons_of_a_last_step_leaves_the_earlier_steps():
    controls = fighter(big=["move.down", "punch+kick"], hop=["move.down", "jump"])
    assert presses(controls, "s j +s space k") == "punch hop big"


def test_take_has_the_combo_once_and_not_the_press_that_completed_it():
    controls = fighter(fireball=FIREBALL)
    play(controls, f"{ROLL} j 0.03")
    assert [controls.play.take(name) for name in ("punch", "fireball", "fireball")] == [0, 1, 0]


def test_a_combo_has_times_of_its_own():
    controls = fighter(fireball={"combo": FIREBALL, "long_press": 0.1})
    frames = play(controls, f"{ROLL} +j 0.3")
    assert sum(frame.long_pressed("fireball") for frame in frames) == 1
    assert (frames[-1].progress("fireball"), frames[-1].progress("punch")) == (1, 0)


def test_a_combo_has_the_same_scale_by_its_steps_as_by_its_key():
    controls = fighter(fireball={"combo": FIREBALL, "keys": "f", "scale": 2})
    by_steps, _, by_key = play(controls, f"{ROLL} +j -j +f")[3:]
    assert by_steps.value("fireball") == by_key.value("fireball") == 2


def test_a_light_push_along_a_diagonal_is_a_step_and_holds_its_combo():
    controls = fighter(sweep=["move.down+move.right+kick"])
    assert not tilt(controls, 0.45, 0.45).held("move.down")
    assert key(controls, "k").pressed_actions == ("sweep",)
    assert tilt(controls, 0.7, 0.7).held("sweep")
    assert tilt(controls, 0, 0.7).released("sweep")


def test_a_toggle_is_a_step_when_it_turns_on_and_holds_the_combo_until_it_turns_off():
    controls = fighter(fireball=FIREBALL)
    controls.settings.toggles = {"punch"}
    on, later, off = play(controls, f"{ROLL} j -d j")[3:]
    assert on.pressed_actions == ("fireball",) and later.held("fireball")
    assert off.released("fireball") and not off.released("punch")
