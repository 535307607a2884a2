"""What `thumbstick check` says of a document."""

import json

import pytest

from thumbstick.cli import main

STICKS = {name: {"kind": "stick", "keys": keys} for name, keys in (("a", "wasd"), ("b", "arrows"))}
THIRD = {"kind": "stick", "keys": "i/j/k/l"}


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Gives the exit status and the findings."""
    monkeypatch.chdir(tmp_path)

    def run(actions, *options, **tables):
        (tmp_path / "c.json").write_text(json.dumps({"actions": actions, **tables}))
        status = main(["check", "c.json", *options])
        return status, [
            line.removeprefix("c.json: ") for line in capsys.readouterr().err.splitlines()
        ]

    return run


def test_a_sound_document_passes_strictly(check):
    assert check({"jump": {"keys": "space"}, "quit": {"menu": True}}, "--strict") == (0, [])


def test_every_fault_is_reported_and_fails(check):
    status, lines = check({"jump": {"keys": "spce", "pad": "sout"}})
    assert (status, len(lines)) == (1, 2)
    assert lines[0] == "actions.jump.keys: unknown key 'spce'; did you mean 'space'?"


def test_a_warning_fails_only_with_strict(check):
    warning = "actions.jump: warning: cannot be reached on desktop, where it has no binding"
    assert check({"jump": {}}) == (0, [warning])
    assert check({"jump": {}}, "--strict") == (1, [warning])


@pytest.mark.parametrize(
    ("platform", "action", "reached"),
    [
        ("handheld", {"keys": "space"}, False),
        ("handheld", {"pad": "left_trigger"}, True),
        ("psp", {"pad": "left_trigger"}, False),
        ("psp", {"pad": ["left_trigger", "north"]}, True),
        ("psp", {"kind": "stick", "pad": "right_stick", "mouse": "aim"}, False),
        ("gamecube", {"kind": "stick", "pad": "right_stick"}, True),
        ("gamecube", {"pad": "select+south"}, False),
        ("phone", {"keys": "space"}, True),
        ("phone", {"keys": "space", "touch": {"show": "never"}}, False),
        ("phone", {"mouse": "left", "touch": {"show": "never"}}, True),
    ],
)
def test_an_action_out_of_reach_warns_and_fails_if_required(check, platform, action, reached):
    status, lines = check({"act": action}, "--platform", platform)
    assert (status, len(lines)) == (0, not reached)
    assert check({"act": action | {"required": True}}, "--platform", platform)[0] == (not reached)


def test_a_platform_binding_for_an_input_that_it_lacks_fails(check):
    actions = {"fire": {"pad": "right_trigger"}}
    assert check(actions, "--strict", platforms={"psp": {"fire": {"pad": "west"}}}) == (0, [])
    assert check(actions, platforms={"psp": {"fire": {"pad": ["west", "L3"]}}}) == (
        1,
        ["platforms.psp.fire.pad: 'left_stick_press' needs an input that psp lacks"],
    )


def test_two_actions_on_one_input_are_one_warning_on_all_platforms(check):
    actions = {"move": {"kind": "stick", "pad": "dpad"}, "map": {"pad": "dpad_up"}}
    assert check(actions, "--platform", "desktop", "--platform", "psp") == (
        0,
        ["actions.map.pad: warning: 'dpad_up' clashes with 'move', on 'dpad'"],
    )


@pytest.mark.parametrize(("block", "warnings"), [("none", 1), ("buttons", 0), ("all", 0)])
def test_a_layer_that_blocks_may_use_the_worlds_inputs(check, block, warnings):
    actions = {"jump": {"pad": "south"}, "confirm": {"pad": "south", "play": False}}
    assert len(check(actions, layers={"screen": {"block": block}})[1]) == warnings


def test_one_key_on_two_directions_is_a_diagonal_and_no_clash(check):
    assert check({"move": {"kind": "stick", "keys": ["wasd", "q/q//"]}}) == (0, [])


def test_players_who_share_the_keyboard_are_checked_together(check):
    players = [{"jump": {"keys": "space"}}, {"jump": {"keys": "space"}}]
    assert check({"jump": {}, "dash": {"keys": "x"}}, players=players)[1] == [
        "actions.dash: warning: cannot be reached by player 2 on desktop, where it has no binding",
        "players[1].jump.keys: warning: 'space' clashes with player 1's 'jump', on 'space'",
    ]


def test_start_pausing_before_start_with_select_is_warned_of(check):
    assert check({"pause": {"pad": "start"}, "shot": {"pad": "start+select"}})[1] == [
        "actions.shot.pad: warning: the 'start' of 'start+select' first presses 'pause'"
    ]


def test_a_key_that_modifies_a_click_is_a_modifier_too(check):
    (line,) = check({"run": {"keys": "left_shift"}, "queue": {"mouse": "shift+left"}})[1]
    assert "first presses 'run'" in line


def test_a_chord_beside_its_plain_key_is_no_clash(check):
    assert check({"down": {"keys": "s"}, "save": {"keys": "ctrl+s"}}) == (0, [])


def test_a_third_stick_is_warned_of_unless_it_wants_no_stick(check):
    (line,) = check(STICKS | {"c": THIRD})[1]
    assert line.startswith("actions.c: warning: a touch screen has no room for a third stick")
    for touch in ({"show": "never"}, {"dpad": True}):
        assert check(STICKS | {"c": THIRD | {"touch": touch}}) == (0, [])


@pytest.mark.parametrize(("block", "warnings"), [("none", 1), ("all", 0)])
def test_a_layers_stick_is_a_third_only_beside_those_that_show_through(check, block, warnings):
    actions = STICKS | {"c": THIRD | {"play": False}}
    assert len(check(actions, layers={"screen": {"block": block}})[1]) == warnings


@pytest.mark.parametrize("others", [1, 60], ids=["first page", "last page"])
def test_a_label_that_will_be_cut_is_warned_of(check, others):
    actions = {f"b{n}": {"pad": f"button_{n}"} for n in range(others)}
    assert check(actions | {"counterintelligence": {"keys": "c"}})[1] == [
        "actions.counterintelligence: warning: a phone cuts its label 'Counterintelligence'; "
        "give it a shorter touch.label"
    ]
    assert check(actions | {"counterintelligence": {"keys": "c", "touch": {"label": "Spy"}}}) == (
        0,
        [],
    )


def test_everyday_labels_fit(check):
    actions = {"inventory": {"keys": "i"}, "end_turn": {"keys": "e"}, "next_weapon": {"keys": "n"}}
    assert check(actions) == (0, [])


def test_a_device_that_cannot_open_the_menu_is_one_warning(check, caplog):
    status, (line,) = check({"quit": {"keys": "escape", "pad": "select"}})
    assert status == 0
    assert line.startswith("menu: warning: the keyboard cannot open the menu, since 'quit' takes")
    assert (len(check({"map": {"pad": "start"}})[1]), caplog.messages) == (1, [])
    way_in = {"quit": {"keys": "escape"}, "Menu": {"keys": "f1"}}
    assert check(way_in, "--strict", menu={"opened_by": "Menu"}) == (0, [])


def test_text_with_too_little_contrast_is_a_warning(check):
    white = {"panel": "#fff", "row": "#fff"}
    assert check({}, theme=white | {"text": "#767676"}) == (0, []), "that is 4.54 to 1"
    status, lines = check({}, theme=white | {"text": "#777"})
    weak = "theme.text: warning: has a contrast of 4.4 to 1 on the {}, and needs 4.5 to 1"
    assert (status, lines) == (0, [weak.format("panel"), weak.format("row")])


def test_a_combo_is_in_reach_if_all_of_its_steps_are(check):
    actions = {"punch": {"keys": "j"}, "kick": {"keys": "k"}, "throw": {"combo": ["punch+kick"]}}
    assert check(actions, "--strict") == (0, [])
    _, lines = check(actions | {"kick": {}})
    assert [line.partition(": warning: cannot be reached")[0] for line in lines] == [
        "actions.kick",
        "actions.throw",
    ]


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        ({"combo": ["a", "a"]}, "has the same steps as 'two', which is listed first"),
        ({"combo": ["a", "a", "a"]}, "completes 'two' on the way, which spends its steps"),
        ({"combo": ["two", "a"], "play": False}, "the layer 'screen' reads it, but not its step"),
        ({"combo": ["two", "a"]}, None),
        ({"combo": ["a", "a", "a"], "within": 1}, None),
    ],
)
def test_a_combo_that_can_never_complete_is_warned_of(check, second, problem):
    _, lines = check({"a": {"keys": "a"}, "two": {"combo": ["a", "a"]}, "more": second})
    assert bool(lines) == bool(problem)
    assert all(line.startswith(f"actions.more.combo: warning: {problem}") for line in lines)


def test_a_cursor_or_a_keyboard_that_a_gamepad_cannot_work_is_a_warning(check):
    actions = {
        "move": {"kind": "stick", "keys": "wasd"},
        "use": {"pad": "start"},
        "done": {"keys": "enter", "play": False},
        "paste": {"pad": "dpad_up", "play": False},
    }
    layers = {
        "play": {"actions": [], "cursor": {"move": "move", "click": "use"}},
        "entry": {"actions": ["done", "paste"], "text": True, "keyboard": True},
    }

    text = "\n".join(check(actions, "--platform", "handheld", layers=layers)[1])

    assert "layers.play.cursor.move: " in text
    assert "Erase key does nothing" in text
    assert "takes every pad binding of 'paste'" in text
    assert "'use' takes 'start'" in text
    assert "Done key" not in text
    assert "actions.done" not in text, "the keyboard's Done reaches it"
