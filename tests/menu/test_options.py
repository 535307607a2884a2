"""The game's own options in the menu, and pages that are opened by themselves."""

import pytest

from rigs.menu import ACTIONS, PHONE, PLAYERS, Keys, Mouse, Pad, paused_game
from support.helpers import DT, game, tap, tap_pad
from thumbstick import UsageError

OPTIONS = {
    "music": {"kind": "slider", "default": 0.8},
    "lives": {"kind": "slider", "range": [1, 9], "step": 1, "default": 3, "page": "Rules"},
    "fullscreen": {"kind": "switch", "label": "Full screen"},
    "difficulty": {"kind": "choice", "choices": ["easy", "normal", "hard"], "default": "normal"},
}


def with_options(options=OPTIONS, **details):
    return paused_game(tables={"options": options}, **details)


def on_page(page, kind=Keys, **details):
    controls = game(ACTIONS, tables={"options": OPTIONS}, **details)
    controls.feed.resize((1280, 720), (640, 360))
    controls.menu.open(page=page)
    controls.tick(DT)
    return kind(controls)


@pytest.mark.parametrize("kind", PLAYERS)
def test_one_device_alone_changes_each_kind_of_option_and_finds_it_kept(kind, tmp_path):
    details = {"settings_path": tmp_path / "settings.json", "window": PHONE}
    player = kind(with_options(**details))
    player.choose("Settings")
    player.slide_to_end("Music")
    player.choose("Full screen", "Difficulty", "Hard")
    player.back()
    player.choose("Rules")
    player.slide_to_end("Lives")
    player.tick()  # The window closes here, with the menu still open.

    again = kind(with_options(**details))
    assert [again.controls.options[name] for name in OPTIONS] == [1, 9, True, "hard"]
    again.choose("Settings")
    assert set(again.words(again.card("Difficulty"))) == {"Difficulty", "Hard"}


@pytest.mark.parametrize(
    ("start", "way", "end"),
    [(3.4, "left", 3), (1.8, "right", 2), (1.2, "left", 1), (3, "right", 3.4), (0, "left", 0)],
)
def test_a_slider_that_is_between_two_steps_goes_to_the_next_and_skips_none(start, way, end):
    slider = {"kind": "slider", "range": [0, 3.4], "step": 1, "default": start}
    keys = Keys(with_options({"speed": slider}))
    keys.choose("Settings")
    keys.press(way)

    assert keys.controls.options["speed"] == end


def test_options_come_before_our_rows_and_each_of_their_pages_has_a_link():
    keys = Keys(with_options())
    assert keys.labels == [
        "Resume",
        "Restart",
        "Rules",
        "Settings",
        "Controls",
        "Reset to defaults",
    ]

    keys.choose("Settings")
    assert keys.labels[:7] == [
        *("80%", "Music", "Full screen", "Normal", "Difficulty"),
        *("100%", "Sensitivity"),
    ]


def test_the_game_hears_each_step_of_a_slider_and_a_whole_number_is_no_percentage():
    keys, heard = on_page("Rules"), []
    keys.controls.options.on_change("lives", heard.append)
    keys.press("right")
    keys.press("right")

    assert heard == [3, 4, 5] and keys.labels == ["5", "Lives"]


@pytest.mark.parametrize("kind", [Keys, Mouse])
def test_an_options_callback_may_change_the_language_or_close_the_menu(kind):
    player = on_page("settings", kind)
    controls = player.controls
    controls.options.on_change(
        "difficulty", lambda now: setattr(controls, "translate", {"Music": now.upper()}.get)
    )
    player.choose("Difficulty", "Hard")
    assert player.card("HARD")

    controls.options.on_change("fullscreen", lambda on: on and controls.menu.close())
    player.choose("Full screen")
    assert not controls.menu.is_open and not controls.shapes()


def test_labels_choices_and_pages_stay_plain_text():
    label, choice, page = "{number} <b>%s</b>", "{0}&amp;", "<i>{action}</i>"
    option = {"kind": "choice", "choices": [choice, "b"], "default": choice, "label": label}
    keys = Keys(with_options({"odd": {**option, "page": page}}))
    keys.choose(page)
    assert keys.title == page and set(keys.labels) == {label, choice}

    keys.back()
    keys.choose("Reset to defaults")
    assert label in keys.labels


@pytest.mark.parametrize("kind", PLAYERS)
@pytest.mark.parametrize(
    ("page", "title"), [("controls", "Controls"), ("settings", "Settings"), ("rules", "Rules")]
)
def test_a_page_opened_by_itself_has_no_resume_and_back_closes_it(page, title, kind):
    player = on_page(page, kind)
    assert player.title == title and not (player.reads("Resume") or player.reads("Paused"))

    player.back()
    assert not player.controls.menu.is_open


def test_back_from_deeper_in_returns_to_the_page_that_was_opened():
    keys = on_page("controls")
    keys.choose("Keyboard", "Dash", "Binding 1")
    tap(keys.controls, "j")
    keys.back()
    keys.back()
    keys.choose("Reset to defaults", "Reset controls")

    assert keys.title == "Controls"
    assert keys.controls.settings.bindings("dash", "keys") == ("left_shift",)


def test_a_page_opened_by_itself_can_change_to_another_player():
    keys = on_page("settings", players=2)
    keys.choose("Settings for", "Player 2", "Invert up and down")

    assert [player.settings.invert_y for player in keys.controls.players] == [False, True]
    assert "Settings for" not in on_page("Rules", players=2).labels


@pytest.mark.parametrize("page", ["control", "", 3, ["Rules"]])
def test_an_unknown_page_is_an_error_and_opens_nothing(page):
    controls = game(ACTIONS)
    with pytest.raises(UsageError, match="unknown page"):
        controls.menu.open(page=page)
    assert not controls.menu.is_open and not controls.tick(DT).paused


def test_a_page_of_the_games_that_is_called_touch_is_not_ours():
    keys = Keys(with_options({"big": {"kind": "switch", "page": "Touch"}}))
    keys.choose("Touch")
    assert keys.labels == ["Big"]

    keys.back()
    keys.choose("Controls", "Touch")
    assert "Size" in keys.labels and "Big" not in keys.labels


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ("Reset Player 1", [False, True, True]),
        ("Reset options", [True, True, False]),
        ("Reset everything", [False, False, False]),
        ("Cancel", [True, True, True]),
    ],
)
def test_each_reset_does_what_it_says(choice, kept):
    keys = Keys(with_options(players=2))
    first, second = (player.settings for player in keys.controls.players)
    first.invert_y = second.invert_y = keys.controls.options["fullscreen"] = True
    keys.choose("Reset to defaults", choice)

    assert [first.invert_y, second.invert_y, keys.controls.options["fullscreen"]] == kept


def test_with_ok_and_back_swapped_east_chooses_and_the_hints_say_so():
    pad = Pad(paused_game())
    pad.choose("Settings", "Swap OK and Back")
    assert pad.reads("B Turn off A Back")

    tap_pad(pad.controls, "south")
    tap_pad(pad.controls, "east")
    assert pad.title == "Settings"
