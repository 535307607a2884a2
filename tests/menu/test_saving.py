"""A change that is made in the menu is saved as soon as it is complete."""

import pytest

from rigs.menu import ACTIONS, Finger, Keys, Mouse, paused_game
from support.helpers import game, key, tap, wait


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def stored(path):
    """What a game that started now would have."""
    return game(ACTIONS, settings_path=path).settings


def test_a_rebind_is_kept_though_the_window_closes_on_that_page(path):
    keys = Keys(paused_game(settings_path=path))
    keys.choose("Controls", "Keyboard", "Jump", "Binding 1")
    tap(keys.controls, "j")

    assert stored(path).bindings("jump", "keys") == ("j",)


@pytest.mark.parametrize("kind", [Mouse, Finger])
def test_a_dragged_slider_is_saved_when_it_is_let_go(kind, path):
    player, while_held = kind(paused_game(settings_path=path)), []
    player.choose("Settings")
    x, y, w, h = player.card("Sensitivity")

    def path_of_the_drag():
        for share in (0.6, 0.8, 1):
            yield x + w * share, y + h - 20
            while_held.append((player.controls.settings.sensitivity > 1, path.exists()))

    player.drag_along((x + w * 0.4, y + h - 20), path_of_the_drag())

    assert while_held == [(True, False)] * 3 and stored(path).sensitivity == 2


def test_a_slider_under_a_held_key_is_saved_when_the_key_goes_up(path):
    keys = Keys(paused_game(settings_path=path))
    keys.choose("Settings")
    key(keys.controls, "right")
    wait(keys.controls, 30, dt=0.1)
    assert keys.controls.settings.sensitivity == 2 and not path.exists()

    key(keys.controls, "right", down=False)
    assert stored(path).sensitivity == 2


def test_a_switch_is_saved_before_its_key_goes_up(path):
    keys = Keys(paused_game(settings_path=path))
    keys.choose("Settings")
    keys.find("Invert up and down")
    key(keys.controls, "right")

    assert stored(path).invert_y


def test_a_visit_that_changes_nothing_writes_nothing(path):
    keys = Keys(paused_game(settings_path=path))
    keys.choose("Controls", "Keyboard", "Jump")
    keys.resume()

    assert not path.exists()


def test_a_save_that_fails_is_not_tried_again_on_every_tick(path, caplog):
    path.write_text("")
    keys = Keys(paused_game(settings_path=path / "settings.json"))
    keys.choose("Settings", "Invert up and down")
    wait(keys.controls, 20)

    assert keys.reads("Settings cannot be saved") and caplog.text.count("cannot save") == 1


def test_a_rebind_that_cannot_be_saved_says_so_on_its_own_page(path):
    path.write_text("")
    keys = Keys(paused_game(settings_path=path / "settings.json"))
    keys.choose("Controls", "Keyboard", "Jump", "Binding 1")
    tap(keys.controls, "j")

    assert keys.reads("Keyboard · Settings cannot be saved")
