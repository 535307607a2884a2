"""`controls.options`, and the fields that the menu is offered."""

import json

import pytest

from support.helpers import game
from thumbstick import UsageError

OPTIONS = {
    "music": {"kind": "slider", "default": 0.8},
    "lives": {"kind": "slider", "range": [1, 9], "step": 1},
    "fullscreen": {"kind": "switch"},
    "difficulty": {"kind": "choice", "choices": ["easy", "normal", "hard"], "default": "normal"},
}
DEFAULTS = {"music": 0.8, "lives": 1, "fullscreen": False, "difficulty": "normal"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def start(path):
    return lambda **changes: game({}, tables={"options": OPTIONS | changes}, settings_path=path)


def test_options_are_set_saved_loaded_and_reset_with_no_menu(start, path):
    controls = start()
    assert dict(controls.options) == DEFAULTS
    changes = {"music": 0, "fullscreen": True, "difficulty": "hard"}
    for name, value in changes.items():
        controls.options[name] = value
    controls.save_settings()
    assert json.loads(path.read_text()) == {"version": 1, "options": changes}

    controls = start()
    controls.settings.reset()
    assert dict(controls.options) == DEFAULTS | changes, "they are no one player's"
    controls.options.reset()
    controls.save_settings()
    assert (dict(controls.options), json.loads(path.read_text())) == (DEFAULTS, {"version": 1})


def test_a_number_is_clamped_and_a_slider_of_whole_numbers_gives_an_int(start):
    options = start().options
    options["music"], options["lives"] = 10**400, 3.0
    assert (repr(options["music"]), repr(options["lives"])) == ("1.0", "3")


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("music", "loud", "music must be a number from 0 to 1, not 'loud'"),
        ("music", float("nan"), "must be a number"),
        ("music", True, "must be a number"),
        ("fullscreen", 1, "must be True or False"),
        ("difficulty", "Hard", "must be 'easy', 'normal' or 'hard', not 'Hard'"),
        ("difficulty", ["hard"], "not a list"),
        ("musik", 1, "unknown option 'musik'; did you mean 'music'"),
        (["music"], 1, "unknown option"),
    ],
)
def test_a_wrong_value_or_name_is_refused_and_changes_nothing(start, name, value, message):
    options = start().options
    with pytest.raises(UsageError, match=message):
        options[name] = value
    assert dict(options) == DEFAULTS
    assert "music" in options and "musik" not in options


def test_on_change_calls_at_once_and_on_each_change_until_it_is_stopped(start):
    options, heard = start().options, []
    stop = options.on_change("music", heard.append)
    for value in (0.5, 0.5, 7):
        options["music"] = value
    options["fullscreen"] = True
    options.reset()
    stop()
    stop()
    options["music"] = 0.1
    assert heard == [0.8, 0.5, 1, 0.8]
    with pytest.raises(UsageError, match="needs a function"):
        options.on_change("music", None)


def test_a_listener_that_sets_the_option_again_leaves_the_others_with_the_last_value(start):
    options, heard = start().options, []
    options.on_change("lives", lambda lives: options.__setitem__("lives", min(lives, 5)))
    options.on_change("lives", heard.append)
    options["lives"] = 9
    assert (heard, options["lives"]) == ([1, 5], 5)


def test_a_change_is_saved_even_if_a_listener_raises(start):
    controls = start()
    controls.options.on_change("music", lambda volume: 1 / volume)
    with pytest.raises(ZeroDivisionError):
        controls.options["music"] = 0
    controls.save_settings()
    assert start().options["music"] == 0


@pytest.mark.parametrize(
    ("name", "stored"), [("difficulty", "brutal"), ("music", 30), ("fullscreen", "yes")]
)
def test_a_stored_value_that_no_longer_fits_falls_back_alone(start, path, caplog, name, stored):
    path.write_text(json.dumps({"options": {"lives": 4, name: stored}}))
    controls = start()
    assert dict(controls.options) == DEFAULTS | {"lives": 4}
    assert f"options.{name}: " in caplog.text
    controls.options["lives"] = 5
    controls.save_settings()
    kept = json.loads(path.read_text())["options"]
    assert kept == {"lives": 5, name: stored}, "it may fit another release of the game"


def test_a_new_default_reaches_a_player_who_never_changed_the_option(start):
    controls = start()
    controls.options["lives"] = 2
    controls.save_settings()
    assert start(music={"kind": "slider", "default": 0.3}).options["music"] == 0.3


def test_an_option_may_have_the_name_of_one_of_our_settings(start):
    controls = start(haptics={"kind": "slider"})
    controls.options["haptics"] = 0.5
    controls.save_settings()
    controls = start(haptics={"kind": "slider"})
    assert (controls.options["haptics"], controls.settings.haptics) == (0.5, True)


def test_a_listener_that_raises_does_not_keep_a_change_from_the_others(start):
    options, heard = start().options, []
    options["music"], options["fullscreen"] = 0.1, True
    options.on_change("music", lambda volume: 1 / (volume - 0.8))
    options.on_change("music", heard.append)
    options.on_change("fullscreen", heard.append)
    with pytest.raises(ZeroDivisionError):
        options.reset()
    assert heard == [0.1, True, 0.8, False]


def test_a_listener_hears_of_a_change_that_its_first_call_led_to(start):
    options, heard = start().options, []

    def follow(volume):
        heard.append(volume)
        options["music"] = min(volume, 0.5)

    options.on_change("music", follow)
    assert heard == [0.8, 0.5]


def test_a_listener_whose_first_call_raises_is_not_kept(start):
    options = start().options
    with pytest.raises(ZeroDivisionError):
        options.on_change("music", lambda _: 1 / 0)
    options["music"] = 0.5
    assert options["music"] == 0.5
