"""A combo's own bindings and widget, which a game or a player may add."""

import pytest

from rigs.menu import Keys, paused_game
from support import touch
from support.fighting import FIREBALL, with_combos
from support.helpers import tap
from thumbstick import RebindError

ACTIONS = with_combos(fireball=FIREBALL, dash=["move.right", "move.right"])


def test_a_player_gives_a_combo_a_key_in_the_menu():
    keys = Keys(paused_game(ACTIONS))
    keys.choose("Controls", "Keyboard", "Fireball", "Add a binding")
    keys.press("f")
    keys.controls.menu.close()
    keys.tick()
    assert tap(keys.controls, "f").pressed_actions == ("fireball",)


def test_a_combos_binding_conflicts_as_any_other_but_its_steps_do_not():
    controls = paused_game(with_combos(fireball=FIREBALL, must={"keys": "m", "required": True}))
    with pytest.raises(RebindError):
        controls.settings.rebind("fireball", "keys", "m")
    controls.settings.rebind("fireball", "keys", "k")
    assert controls.settings.bindings("kick", "keys") == ()
    assert controls.settings.bindings("punch", "keys") == ("j",)


def test_only_a_combo_with_a_binding_is_offered_as_a_toggle():
    keys = Keys(paused_game(ACTIONS))
    keys.controls.settings.rebind("dash", "keys", "x")
    keys.choose("Controls", "Toggles")
    assert "Dash" in keys.labels and "Fireball" not in keys.labels


def test_a_combo_has_a_widget_only_with_a_touch_table():
    controls = touch.phone(ACTIONS | {"fireball": {"combo": FIREBALL, "touch": {}}})
    assert "dash" not in controls.touch.widgets
    assert touch.press(controls, "fireball").pressed_actions == ("fireball",)
