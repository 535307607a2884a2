"""The on-screen keyboard of a text layer."""

import pytest

import thumbstick
from support.helpers import DT, game, tap, tap_pad, tilt, wait
from support.on_screen_keyboard import key_place, select_by_pad, touch_key, type_by_pad
from thumbstick.shapes import Box, Text
from thumbstick.ui import TextField

HIDDEN = {"play": False, "touch": {"show": "never"}}
ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "steer": {"kind": "axis", "pad": "left_x"},
    "jump": {"keys": "space", "pad": "south"},
    "erase": {"keys": "backspace", "pad": "west", **HIDDEN},
    "done": {"keys": "enter", "pad": ["south", "start"], **HIDDEN},
}
ENTRY = {"actions": ["erase", "done"], "text": True, "keyboard": True}
WINDOWS = [(1280, 720), (844, 390), (390, 844), (320, 568), (568, 320)]


class Naming:
    """A game that asks for a name."""

    def __init__(self, in_hand="pad", window=WINDOWS[0], player=None, layer=ENTRY, **options):
        self.controls = game(ACTIONS, {"entry": layer, "popup": {"block": "buttons"}}, **options)
        self.feed = self.controls.feed
        self.feed.resize(window, (640, 360))
        self.feed.prefer(in_hand)
        self.layer = self.controls.open("entry", player=player)
        self.field = TextField()
        self.frames = []
        self.tick()

    def tick(self):
        self.controls.tick(DT)
        self.frames.append(self.layer.frame)
        self.field.update(self.layer.frame)

    def type(self, *labels):
        type_by_pad(self.controls, labels, self.tick)

    def touch(self, *labels):
        for label in labels:
            touch_key(self.controls, label)
            self.tick()

    def press(self, *buttons, pad="pad"):
        """All within one tick."""
        for button in buttons:
            self.feed.pad_button(pad, button, True)
            self.feed.pad_button(pad, button, False)
        self.tick()

    def shows(self):
        return sum(isinstance(s, Text) and s.text == "Erase" for s in self.controls.shapes())


def panel_of(controls):
    return max((s.rect for s in controls.shapes() if isinstance(s, Box)), key=lambda rect: rect.w)


def test_a_gamepad_alone_types_a_name_with_a_correction_and_stays_in_hand():
    naming = Naming()

    naming.type("Shift", *"Wrem", "Erase", "n", "Space", "2", "Done")

    assert naming.field.text == "Wren 2"
    assert "".join(frame.text for frame in naming.frames) == "Wremn 2"
    assert [name for frame in naming.frames for name in frame.pressed_actions] == ["erase", "done"]
    assert naming.controls.players[0].in_hand == "pad"


def test_it_opens_on_a_letter_each_time():
    naming = Naming()
    naming.type("Shift", "Done")
    naming.layer.close()
    naming.tick()
    assert not naming.shows()

    naming.layer.is_open = True
    naming.press("south")

    assert naming.field.text == "g"


def test_it_shows_only_while_a_gamepad_is_in_hand_and_the_press_that_shows_it_types_nothing():
    naming = Naming("keys")
    assert not naming.shows()

    naming.press("south")
    assert naming.shows()
    assert not naming.layer.frame.events

    naming.feed.key("x", True)
    naming.feed.text("x")
    naming.tick()
    assert (naming.field.text, naming.shows()) == ("x", 0)


def test_a_text_layer_has_none_unless_it_asks():
    naming = Naming(layer={**ENTRY, "keyboard": False})

    naming.press("south")

    assert naming.layer.frame.pressed("done")
    assert not naming.shows()


def test_it_owns_the_dpad_the_left_stick_and_south_even_if_confirm_is_swapped():
    naming = Naming()
    naming.controls.settings.swap_confirm = True
    controls = naming.controls

    frames = [tap_pad(controls, "dpad_left"), tilt(controls, 0.4, 0), tilt(controls, 1, 0)]
    frames += [tilt(controls, 0, 0), tilt(controls, 0, -1), tap_pad(controls, "south")]

    assert not any(frame.events or frame.value("steer") for frame in frames)
    assert naming.layer.frame.events == (thumbstick.Event("text", None, "t"),)


def test_steps_letters_and_buttons_keep_their_order_in_one_slow_tick():
    naming = Naming()

    naming.press("south", "dpad_right", "south", "west", "dpad_right", "south", "start")

    assert naming.field.text == "gj"
    assert naming.layer.frame.events[-1].action == "done"


def test_a_held_direction_steps_on_and_wraps_round():
    naming = Naming()
    naming.feed.pad_button("pad", "dpad_right", True)
    wait(naming.controls, 9, 0.3)
    naming.feed.pad_button("pad", "dpad_right", False)
    wait(naming.controls, 9, 0.3)

    naming.press("south")

    assert naming.field.text == "f"


def test_erase_repeats_while_it_is_held_and_a_letter_does_not():
    naming = Naming()
    for label, text in (("g", "abcg"), ("Erase", "")):
        naming.field.text = "abc"
        select_by_pad(naming.controls, label, naming.tick)
        naming.feed.pad_button("pad", "south", True)
        for _ in range(60):
            naming.tick()
        naming.feed.pad_button("pad", "south", False)
        naming.tick()
        assert naming.field.text == text
    assert not naming.layer.frame.held("erase")


def test_the_press_of_done_does_not_jump_once_the_layer_has_closed():
    naming = Naming()
    select_by_pad(naming.controls, "Done", naming.tick)
    naming.feed.pad_button("pad", "south", True)
    naming.tick()
    assert naming.layer.frame.pressed("done")

    naming.layer.close()

    assert not any(frame.held("jump") for frame in wait(naming.controls, 3))
    assert not naming.layer.frame.held("done")


def test_erase_and_done_outlast_a_rebind_of_their_keys():
    naming = Naming()
    naming.controls.settings.rebind("erase", "keys", "delete")

    naming.type("g", "h", "Erase")

    assert naming.field.text == "g"


def test_the_further_pages_have_accents_and_symbols():
    naming = Naming()

    naming.type("?!é", "é", "Shift", "Ñ", "!", "üš<", "Shift", "ß", "abc", "a")

    assert naming.field.text == "éÑ!ßa"


@pytest.mark.parametrize("cover", [lambda c: c.menu.open(), lambda c: c.open("popup")])
def test_what_blocks_its_layer_hides_it_and_cancels_a_held_erase(cover):
    naming = Naming(menu=True)
    select_by_pad(naming.controls, "Erase", naming.tick)
    naming.feed.pad_button("pad", "south", True)
    naming.tick()

    cover(naming.controls)
    naming.tick()

    assert naming.layer.frame.events == (thumbstick.Event("cancel", "erase", ""),)
    assert not naming.shows()


def test_it_keeps_its_place_under_the_menu_and_resume_types_nothing():
    naming = Naming(menu=True)
    naming.press("dpad_up")
    naming.controls.menu.open()
    naming.tick()
    for _ in range(2):
        naming.press("south")
        naming.tick()

    assert naming.field.text == "t"


@pytest.mark.parametrize("window", WINDOWS)
def test_fingers_type_and_click_on_nothing_below(window):
    naming = Naming("touch", window, layer={**ENTRY, "block": "all", "pointer": True})
    assert naming.controls.takes_input(key_place(naming.controls, "q"))

    naming.touch("Shift", *"Annx", "Erase", "a", "Done")

    assert naming.field.text == "Anna"
    assert naming.layer.frame.pressed("done")
    assert not any(frame.pointer.gestures for frame in naming.frames)
    assert naming.controls.players[0].in_hand == "touch"


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("in_hand", ["pad", "touch"])
def test_it_lies_in_the_safe_area_and_on_no_widget(window, in_hand):
    naming = Naming(in_hand, window)
    naming.feed.resize(window, (640, 360), insets=(0, 20, 20, 20))
    naming.tick()
    x, y, w, h = panel_of(naming.controls)

    assert 20 <= x < x + w <= window[0] - 20
    assert 0 <= y < y + h <= window[1] - 20
    assert h <= window[1] / 2
    for widget in naming.controls.touch.widgets.values() if in_hand == "touch" else ():
        assert not thumbstick.Rect(x, y, w, h).contains(widget.rect.center)


def test_touch_gets_none_where_the_system_has_a_keyboard_but_a_gamepad_does():
    naming = Naming("touch")
    naming.controls.has_system_keyboard = True
    assert not naming.shows()
    assert naming.controls.wants_text

    naming.press("north")

    assert naming.shows()


def test_each_player_types_on_their_own_even_with_no_share_of_the_real_keyboard():
    tables = {"players": [{}, {"jump": {"keys": "f"}}]}
    naming = Naming("keys", pads=("a", "b"), tables=tables)
    for player, pad in enumerate("ab"):
        naming.controls.assign(pad, player)
        naming.press("north", pad=pad)
    assert naming.shows() == 2

    naming.feed.pad_button("a", "south", True)
    naming.press(
        "dpad_left", "south", "dpad_down", "dpad_down", *["dpad_right"] * 2, "south", pad="b"
    )

    first, second = naming.layer.frames
    assert (first.text, first.pressed_actions) == ("g", ())
    assert (second.text, second.pressed_actions) == ("f", ("erase",))


def test_a_layer_that_is_opened_for_one_player_leaves_the_other_playing():
    naming = Naming(player=1, players=2, pads=("a", "b"))
    for player, pad in enumerate("ab"):
        naming.controls.assign(pad, player)

    naming.press("south", pad="a")

    assert naming.controls.play.frame.pressed("jump")
    assert naming.shows() == 1


def test_a_hint_names_no_button_that_the_keyboard_has_taken():
    naming = Naming()
    assert naming.controls.hint("done").inputs == ("start",)
    naming.controls.settings.unbind("erase", "pad")
    assert naming.controls.hint("erase").text == "Erase"

    naming.layer.close()
    naming.tick()

    assert naming.controls.hint("done").inputs == ("south",)


def test_it_follows_the_theme_and_the_language():
    naming = Naming()
    assert naming.controls.shapes() is naming.controls.shapes()

    naming.controls.theme = thumbstick.Theme(panel="#fff", accent="#e45c10", radius=0)
    naming.controls.translate = {"Done": "Fertig"}.get

    boxes = [shape for shape in naming.controls.shapes() if isinstance(shape, Box)]
    assert boxes[0].fill == (255, 255, 255, 255)
    assert sum(box.fill == (0xE4, 0x5C, 0x10, 255) for box in boxes) == 1
    assert not any(box.radius for box in boxes)
    assert key_place(naming.controls, "Fertig")


def test_a_replay_types_the_same_and_shows_no_keyboard(tmp_path):
    naming = Naming()
    with naming.controls.record(tmp_path / "run"):
        naming.type(*"hix", "Erase", "Done")
    viewer = Naming()
    viewer.controls.replay(tmp_path / "run")

    for _ in naming.frames[1:-1]:
        viewer.tick()
        assert not viewer.shows()
    viewer.tick()

    assert viewer.field.text == "hi"
    assert [frame.events for frame in viewer.frames] == [frame.events for frame in naming.frames]


def test_a_gamepad_that_is_switched_off_types_nothing():
    naming = Naming()
    naming.controls.settings.pad_enabled = False

    naming.press("south")

    assert (naming.field.text, naming.shows()) == ("", 0)
    tap(naming.controls, "enter")
    assert naming.layer.frame.pressed("done")


def test_on_an_upright_phone_it_lies_below_the_game_area_unless_a_widget_is_there():
    naming = Naming("touch", (390, 844), layer={**ENTRY, "block": "all"}, menu=True)
    panel = panel_of(naming.controls)

    assert panel.y + panel.h > 830
