"""Who gets a gamepad when two players share the keyboard."""

import pytest

from support.helpers import game, tap, tap_pad


@pytest.mark.parametrize(("keys", "player"), [("", 0), ("w", 1), ("i", 0), ("wi", 0)])
def test_a_gamepad_goes_to_a_player_who_has_pressed_nothing_yet(keys, player):
    tables = {"players": [{}, {"jump": {"keys": "i"}}]}
    controls = game({"jump": {"keys": "w", "pad": "south"}}, tables=tables)
    for key in keys:
        tap(controls, key)
    tap_pad(controls, "south")
    assert controls.players[player].pads == ("pad",)


def test_a_second_players_key_joins_them_though_the_menu_uses_it_too():
    tables = {"players": [{}, {"jump": {"keys": "up"}}]}
    controls = game({"jump": {"keys": "w"}}, tables=tables)
    tap(controls, "up")
    assert [player.joined for player in controls.players] == [False, True]
