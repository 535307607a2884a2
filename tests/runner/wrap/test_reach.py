"""What a player under `thumbstick run` can reach beyond the keys that actions send."""

import pytest

from support.small_games import DOCUMENT, LOGGER

PHONE = "--phone", "844x390"
NAME_ENTRY = """
import pygame

pygame.init()
pygame.display.set_mode((320, 180))
name, text, welcomed = "", "", None
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.TEXTINPUT:
        text += event.text
    elif event.type == pygame.KEYDOWN:
        if event.key == pygame.K_RETURN and name:
            welcomed = name
        elif event.key == pygame.K_BACKSPACE:
            name = name[:-1]
        elif event.unicode.isalpha():
            name += event.unicode
"""
WORDS = "[shape.text for shape in controls.shapes() if hasattr(shape, 'text')]"


def touch(player, *labels):
    """Tap what is drawn with each of these words, slowly enough for none to be a second tap."""
    for label in labels:
        player.run("controls.tick(0.6)")
        player.until(f"{label!r} in {WORDS}")
        found = f"[s.position for s in controls.shapes() if getattr(s, 'text', 0) == {label!r}]"
        player.tap(player.get(found)[-1])


def test_a_name_is_typed_by_touch_alone(start):
    player = start(NAME_ENTRY, DOCUMENT, *PHONE)

    player.tap(player.widget("@keys"))
    touch(player, "abc", "Shift", "A", "d", "x", "Erase", "a", "Enter")

    assert player.until("game.welcomed") == "Ada"
    assert player.get("game.text") == "Adxa"


def test_a_list_of_keys_goes_on_after_one_that_was_picked_on_the_keyboard(start):
    player = start(LOGGER, '[actions]\nweapon = { sends = ["z", "x", "c"] }', *PHONE)

    player.tap(player.widget("@keys"))
    touch(player, "abc", "x", "Hide")
    player.run("controls.tick(0.6)")
    player.tap(player.widget("weapon"))

    player.until("len(game.of(pygame.KEYUP)) == 2")
    assert player.get("game.keys()") == "+x -x +c -c"


def test_a_layers_own_keyboard_types_in_the_game(start):
    layer = '[layers.name]\ntext = true\nkeyboard = true\nblock = "all"'
    player = start(NAME_ENTRY, DOCUMENT + layer, *PHONE)

    player.run("controls.open('name')")
    touch(player, "z", "o")
    player.type("z", "enter")

    assert player.until("game.welcomed") == "zoz"


def test_the_menus_quit_row_gives_the_game_its_quit_event(start):
    player = start(LOGGER, DOCUMENT, *PHONE)
    player.tap(player.widget("pause"))

    with pytest.raises((EOFError, OSError)):
        touch(player, "Quit", "Quit")
        player.until("False")

    assert player.process.wait(30) == 7


def test_a_line_names_the_menus_key_at_the_start_and_goes_once_it_has_been_used(start):
    script = "from thumbstick.runner import start_line; start_line.SECONDS = 600\n" + LOGGER
    player = start(script)
    assert player.get(WORDS) == ["F1 opens the menu"]

    player.type("f1", "f1")

    assert player.get(WORDS) == []


def test_an_input_method_is_stopped_in_play_and_the_game_still_gets_text(start):
    player = start()
    is_on = "sys.modules['thumbstick.backends.pygame.sdl'].text_input_is_on()"
    for composed, stays_on in (("", True), ("^", True), ("w", False)):
        player.post("TEXTEDITING", text=composed, start=0, length=0)
        player.settle()
        assert player.get(is_on) == stays_on

    player.type("q")
    assert [each["text"] for _, each in player.until("game.of(game.TEXTINPUT)")] == ["q"]

    player.in_game("pygame.key.start_text_input()")
    player.post("TEXTEDITING", text="w", start=0, length=0)
    player.settle()
    assert player.get(is_on), "a game that asks for text has the input method"


def test_a_real_notch_counts_once_though_it_presses_the_action_that_sends_it(start):
    player = start(LOGGER, '[actions]\nzoom = { sends = "wheel_up" }')

    player.post("MOUSEWHEEL", x=0, y=1)
    player.settle()

    assert len(player.get("game.of(game.MOUSEWHEEL)")) == 1


def test_a_stick_turns_a_game_that_keeps_putting_the_mouse_back_without_end(start):
    source = LOGGER.replace(
        "    draw()\n    steps",
        "    turned += pygame.mouse.get_pos()[0] - 160\n"
        "    pygame.mouse.set_pos(160, 120)\n"
        "    draw()\n    steps",
    ).replace("color = 200", "pygame.mouse.set_pos(160, 120); turned = 0\ncolor = 200")
    look = 'look = { kind = "stick", sends = "mouse_look", pad = "right_stick" }'
    player = start(source, f"[actions]\n{look}")
    player.plug_in()

    player.tilt(1, 0, "right")
    player.until("game.turned > 700")

    assert player.get("pygame.mouse.get_rel()[0]") > 700


def test_a_full_push_of_the_aim_stick_fires_in_its_direction(start):
    player = start(LOGGER, '[actions]\naim = { kind = "stick", sends = "mouse_aim" }', *PHONE)
    x, y = player.widget("aim")

    player.finger("DOWN", (x, y))
    player.finger("MOTION", (x, y - 150))

    [(_, shot)] = player.until("game.of(game.MOUSEBUTTONDOWN)")
    assert shot["pos"][0] == 160 and shot["pos"][1] < -10_000


@pytest.mark.parametrize("push", [1, 0.4])
def test_a_gamepad_fires_where_it_last_aimed_until_its_cursor_moves(start, push):
    document = """
        [actions]
        aim = { kind = "stick", sends = "mouse_aim", pad = "right_stick" }
        cursor = { kind = "stick", pad = "left_stick" }
        click = { sends = "mouse_left", pad = "south" }

        [layers.play]
        cursor = { move = "cursor", click = "click" }
    """
    player = start(LOGGER, document)
    player.plug_in()

    player.push("a")
    player.tilt(0, -push, "right")
    player.push("a")
    player.tilt(0, 0, "right")
    player.push("a")
    assert not player.get("[each for each in controls.shapes() if hasattr(each, 'center')]")
    player.tilt(1, 0)
    player.until("pygame.mouse.get_pos() == (319, 120)")
    player.push("a")

    clicks = [each["pos"] for _, each in player.get("game.of(game.MOUSEBUTTONDOWN)")]
    assert clicks == [(160, 120), (160, -19080), (160, -19080), (319, 120)]
