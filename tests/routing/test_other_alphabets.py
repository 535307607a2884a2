"""Quoted characters on a keyboard layout that has no Latin letters."""

import pytest

from support.helpers import game, key, tap

RUSSIAN = {"n": "Т", "z": "Я", "bracket_left": "Х", "period": "Ю", "slash": "."}  # noqa: RUF001
ACTIONS = {
    "new": {"keys": "'n'"},
    "undo": {"keys": "ctrl+'z'"},
    "back": {"keys": "'['"},
    "wait": {"keys": "'.'"},
    "quaff": {"keys": "'q'"},
}


@pytest.mark.parametrize(
    ("labels", "name", "char", "pressed"),
    [
        (RUSSIAN, "n", "т", ("new",)),
        (RUSSIAN, "n", None, ("new",)),
        ({}, "n", "т", ("new",)),  # on Windows SDL labels a Russian layout in Latin
        (RUSSIAN, "bracket_left", "х", ("back",)),  # noqa: RUF001
        (RUSSIAN, "period", "ю", ()),  # this layout has a full stop of its own
        (RUSSIAN, "slash", ".", ("wait",)),
        ({"q": ";", "w": "Σ"}, "q", ";", ("quaff",)),  # Greek
        ({"q": "A"}, "q", "a", ()),  # AZERTY, of which a browser has learnt just one key
        ({"bracket_left": "Ü"}, "bracket_left", "ü", ()),  # German has [ on AltGr
    ],
)
def test_the_us_position_stands_in_for_a_character_that_is_missing(labels, name, char, pressed):
    controls = game(ACTIONS)
    controls.feed.key_labels(labels)
    assert tap(controls, name, char=char).pressed_actions == pressed


def test_ctrl_z_works_in_russian_and_a_russian_binding_beats_the_stand_in():
    controls = game(ACTIONS | {"own": {"keys": "'т'"}})
    controls.feed.key_labels(RUSSIAN)
    assert tap(controls, "n", char="т").pressed_actions == ("own",)
    key(controls, "left_ctrl")
    assert tap(controls, "z", char="я").pressed_actions == ("undo",)
