"""Settings in the localStorage of a real Chromium."""

import json

import pytest

from rigs import browser

DOCUMENT = {
    "actions": {"jump": {"keys": "space"}, "fire": {"keys": "f"}},
    "options": {"music": {"kind": "slider", "default": 0.8}},
}
START = f"thumbstick.Controls({DOCUMENT!r}, app='test')"


@pytest.fixture
def player(request):
    with browser.driver(request) as visitor:
        yield visitor


def test_two_copies_keep_each_others_changes_with_no_backend(player):
    player.run(f"one, two = {START}, {START}")
    player.run("one.settings.rebind('jump', 'keys', 'j'); one.options['music'] = 0.5")
    player.run("two.settings.rebind('fire', 'keys', 'j'); two.settings.invert_y = True")
    player.run("one.save_settings(); two.save_settings()")
    own = {"invert_y": True, "bindings": {"jump": {"keys": []}, "fire": {"keys": ["j"]}}}
    stored = json.loads(
        player.js("localStorage[`thumbstick/${thumbstickPage.id}/test/controls.json`]")
    )
    assert stored == {"version": 1, "options": {"music": 0.5}, "players": [own]}
    assert player.get(f"{START}.options['music']") == 0.5


@pytest.mark.parametrize(
    ("storage", "can_save"),
    [
        ("{ value: null }", True),
        ("{ value: undefined }", True),
        ("{ get() { throw Error() } }", False),
    ],
    ids=["null", "absent", "forbidden"],
)
def test_a_game_starts_without_local_storage(player, storage, can_save):
    player.js("void (window.real = Object.getOwnPropertyDescriptor(window, 'localStorage'))")
    player.js(f"void Object.defineProperty(window, 'localStorage', {storage})")
    try:
        player.run(f"game = {START}; game.options['music'] = 0.5")
        if can_save:
            player.run("game.save_settings()")
        else:
            with pytest.raises(AssertionError, match="SettingsError: cannot save"):
                player.run("game.save_settings()")
        assert player.get("game.options['music']") == 0.5
    finally:
        player.js("void Object.defineProperty(window, 'localStorage', real)")
