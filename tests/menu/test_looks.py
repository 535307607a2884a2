"""Every page is readable, in any window and language, whatever is done to it."""

import random
from functools import reduce

import pytest

from rigs.menu import (
    ACTIONS,
    Finger,
    Keys,
    Reader,
    bounds,
    check_text,
    overlap,
    paused_game,
    within,
)
from thumbstick import Theme
from thumbstick.drawing.colors import WHITE, contrast, over
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Text

LONG = {"interact": {"label": "Talk to whoever is nearest", "keys": ["ctrl+shift+page_down", "x"]}}
OPTIONS = {"music": {"kind": "slider", "default": 0.5}, "fullscreen": {"kind": "switch"}}
LANGUAGES = {
    "english": str,
    "long": lambda phrase: f"{phrase} Donaudampfschifffahrtsgesellschaft und so weiter",
    "unspaced": lambda phrase: "設定" * len(phrase),
    "hebrew": lambda phrase: "שלום " * (len(phrase) // 4 + 1),
}
THEMES = [
    Theme(),
    Theme(panel="#fff", accent="#ff0"),
    Theme(text="#321"),
    Theme(panel="#1d2b53", row="#fff1e8", radius=0),
    Theme(panel="#777", accent="#777", radius=64),
]
PAGES = [
    [],
    ["Settings"],
    ["Settings", "Button prompts"],
    ["Controls"],
    *(["Controls", name] for name in ("Keyboard", "Gamepad", "Touch", "Toggles")),
    ["Controls", "Keyboard", "Move"],
    ["Controls", "Keyboard", "Talk to whoever is nearest"],
    ["Controls", "Mouse", "Look", "All directions"],
    ["Controls", "Gamepad", "Dash", "Binding 1"],
    ["Controls", "Keyboard", "Dash", ("Binding 1", "List")],
    ["Controls", "Keyboard", "Dash", ("Binding 1", "List"), "Common keys"],
    ["Controls", "Keyboard", "Dash", ("Binding 1", "List"), "Common keys", "Space"],
    ["Controls", "Keyboard", "Jump", ("Binding 1", "Clear")],
    ["Reset to defaults"],
]
# The window, what is in hand, and the size of the touch controls.
SCREENS = [
    ((320, 568), "touch", 1),
    ((320, 568), "touch", 1.5),
    ((568, 320), "touch", 1.5),
    ((844, 390), "touch", 1),
    ((320, 568), "keys", 1),
    ((480, 272), "pad", 1),
    ((3840, 2160), "keys", 1),
]


def visit(path):
    keys = Keys(paused_game(ACTIONS | LONG, players=2, tables={"options": OPTIONS}))
    for step in path:
        keys.button(*step) if isinstance(step, tuple) else keys.choose(step)
    return keys


def check(reader, window):
    controls, panel = reader.controls, reader.panel
    shapes = [s for s in controls.shapes() if not isinstance(s, Text) or panel.contains(s.position)]
    check_text(shapes, panel, controls.measure_text)
    check_text(controls.shapes(), Rect(0, 0, *window), controls.measure_text)
    assert within(panel, Rect(0, 0, *window))
    if controls.touch.visible:
        assert not any(overlap(panel, widget.rect) for widget in controls.touch.widgets.values())


def show(reader, window, in_hand, scale):
    reader.feed.resize(window, (640, 360))
    reader.feed.prefer(in_hand)
    reader.controls.settings.touch_scale = scale
    reader.tick()


@pytest.mark.parametrize("path", PAGES, ids=str)
def test_no_text_is_small_clipped_or_overlapping(path):
    keys = visit(path)
    for screen in SCREENS:
        for translate in LANGUAGES.values():
            keys.controls.translate = translate
            show(keys, *screen)
            check(keys, screen[0])
            assert len(keys.words()) >= 2


@pytest.mark.parametrize("screen", SCREENS[:5], ids=str)
@pytest.mark.parametrize("path", [["Settings"], ["Controls", "Keyboard", "Move"]], ids=str)
def test_each_row_in_turn_is_whole_uncut_and_large_enough_to_tap(path, screen):
    keys = visit(path)
    for _ in range(8):
        keys.press("down")
        show(keys, *screen)
        keys.tick()
        check(keys, screen[0])
        row = keys.selection
        assert keys.words(row) and not any("…" in word for word in keys.words(row))
        assert all(min(cell.w, cell.h) >= 44 - 1e-6 for cell in (row, *keys.beside(row)))


@pytest.mark.parametrize("path", PAGES, ids=str)
def test_every_word_is_translated(path):
    keys = visit(path)
    keys.controls.translate = lambda phrase: "¤"
    printed_on_devices = {"WASD", "Q/E", "LS", "RS", "RT", "D-pad", "Menu"}
    english = {word for word in keys.words() if "¤" not in word and len(word) > 1}

    assert english <= printed_on_devices


def test_a_translator_gets_whole_phrases_and_may_reorder_or_spoil_their_blanks():
    keys = visit(PAGES[14])
    keys.controls.translate = lambda phrase: {
        "{input} is already used for {action}.": "{action} hat schon {input}.",
        "{action} loses it": "{0} {actoin} {",
    }.get(phrase, phrase)

    assert keys.reads("Jump hat schon Space.") and keys.reads("{0} {actoin} {")


@pytest.mark.parametrize("window", [(320, 568), (568, 320)])
def test_a_finger_can_undo_the_largest_size_in_a_game_that_is_crowded_with_buttons(window):
    crowd = {"aim": {"kind": "stick"}, **{f"spell_{number}": {} for number in range(12)}}
    finger = Finger(paused_game(ACTIONS | crowd, window=window))
    finger.choose("Controls", "Touch")
    finger.slide_to_end("Size")
    assert finger.controls.settings.touch_scale == 1.5

    finger.back()
    finger.back()
    finger.reset()
    assert finger.controls.settings.touch_scale == 1


def test_it_grows_with_a_4k_window():
    reader = Reader(paused_game(window=(3840, 2160)))
    assert min(text.size for text in reader.texts()) >= 33

    reader.controls.translate = LANGUAGES["long"]
    assert min(text.size for card in reader.cards for text in reader.texts(card)) >= 33


def test_it_keeps_clear_of_a_notch():
    finger = Finger(paused_game(window=(390, 844), insets=(200, 20, 34, 20)))
    finger.choose("Settings")

    assert within(finger.panel, Rect(20, 200, 350, 610))


@pytest.mark.parametrize("window", [(1, 1), (40, 900), (900, 40), (160, 120)])
def test_a_window_too_small_to_read_does_no_harm(window):
    keys = Keys(paused_game(window=window))
    to_invert = ["down", "down", "ok", "down", "ok"]
    for name in [*to_invert, "back", "down", "ok", "ok", "ok", "right", "ok", "back"]:
        keys.press(name)
        assert all(s.size >= 11 for s in keys.controls.shapes() if isinstance(s, Text))

    assert keys.controls.settings.invert_y


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_breaks_nothing_and_is_never_locked_out(seed):
    chance = random.Random(seed)
    actions = {name: action for name, action in ACTIONS.items() if name != "restart"}
    keys = Keys(paused_game(actions, tables={"players": [{}, {"jump": {"keys": "k"}}][: seed % 3]}))
    keys.choose("Controls", ["Keyboard", "Gamepad", "Mouse", "Touch"][seed % 4])
    controls, feed, window = keys.controls, keys.feed, (1280, 720)
    titles = set()
    for _ in range(500):
        x, y, w, h = keys.panel
        point = x + chance.random() * w, y + chance.random() * h
        roll = chance.random()
        if roll < 0.4:
            name = chance.choice(["enter", "enter", "down", "up", "up", "right", "left", "q"])
            feed.key(name, True)
            feed.key(name, False)
        elif roll < 0.55:
            name = chance.choice(["south", "dpad_up", "dpad_right", "east", "west"])
            feed.pad_button("pad", name, True)
            feed.pad_button("pad", name, False)
        elif roll < 0.6:
            feed.pad_axis("pad", chance.choice(["left_x", "right_y"]), chance.choice([-1, 0, 0, 1]))
        elif roll < 0.75:
            feed.mouse_move(*point)
            feed.mouse_button("left", chance.random() < 0.5)
        elif roll < 0.8:
            feed.wheel(0, chance.uniform(-4, 4))
        elif roll < 0.97:
            finger = chance.randrange(2)
            chance.choice([feed.finger_down, feed.finger_move])(finger, *point)
            if chance.random() < 0.6:
                feed.finger_up(finger)
        else:
            window = chance.choice(SCREENS)[0]
            feed.resize(window, (640, 360))
        for _ in range(chance.choice([0, 1, 1])):
            frame = controls.tick(chance.choice([0.016, 0.016, 0.3]))
            assert not frame.pressed_actions and not frame.pointer.gestures
        controls.menu.open()
        check(keys, window)
        titles.add(keys.title)

    assert len(titles) > 3
    assert controls.settings.bindings("pause", "keys") and controls.settings.bindings(
        "pause", "pad"
    )


def test_the_documents_theme_colours_it_and_another_can_be_set_while_it_is_open():
    def boxes():
        return [shape for shape in controls.shapes() if isinstance(shape, Box)]

    controls = paused_game(tables={"theme": {"accent": "#e45c10", "radius": 0}})
    Keys(controls).choose("Settings")
    assert (228, 92, 16, 255) in {box.outline for box in boxes()}
    assert {box.radius for box in boxes()} == {0}

    controls.theme = Theme(panel="#fff")
    assert boxes()[1].fill == (255, 255, 255, 255) and boxes()[1].radius


@pytest.mark.parametrize("path", PAGES, ids=str)
def test_every_word_can_be_read_on_what_is_behind_it_in_any_theme(path):
    keys = visit(path)
    for theme in THEMES:
        keys.controls.theme, behind = theme, []
        for shape in keys.controls.shapes():
            if isinstance(shape, Box) and shape.fill:
                behind.append(shape)
            elif isinstance(shape, Text):
                x, y, w, h = bounds(shape, keys.controls.measure_text)
                fills = [box.fill for box in behind if box.rect.contains((x + w / 2, y + h / 2))]
                ground = reduce(lambda below, fill: over(fill, below), fills, WHITE)
                assert contrast(shape.color, ground) >= 4.5, (theme, shape)
