"""`thumbstick monitor`, run as a user runs it."""

import os
import subprocess
import sys

import pygame
import pytest

import thumbstick
from rigs.virtual_pad import VirtualPad
from thumbstick.cli import main
from thumbstick.monitor import window
from thumbstick.monitor.model import Monitor
from thumbstick.shapes import Text

DOCUMENT = """
[actions]
move = { kind = "stick", keys = "wasd", pad = "left_stick" }
jump = { keys = "space", pad = "south" }
fire = { keys = "f", mouse = "left", pad = "right_trigger" }
save = { keys = ["ctrl+s", "ctrl+k"] }
confirm = { keys = ["space", "enter"], pad = "south", play = false }

[layers.popup]
actions = ["confirm"]
block = "buttons"

[layers.console]
actions = []
text = true
"""


class User:
    """A script is a generator, which yields to let the monitor draw one picture."""

    def __init__(self):
        self.texts = None  # until the first picture

    def sees(self):
        return [text.text for text in self.texts]

    def press(self, *codes):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            for code in codes:
                pygame.event.post(pygame.Event(kind, key=code))

    def click(self, words):
        position = next(text.position for text in self.texts if text.text == words)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=position, button=1))


@pytest.fixture
def monitor(tmp_path, monkeypatch, capsys):
    """Run the command with a script at the controls, and return the lines that it printed."""
    get, paint = pygame.event.get, window.paint

    def run(script, *options, document=DOCUMENT):
        user = User()
        steps = script(user)

        def get_after_a_step():
            if user.texts is not None and next(steps, "done") == "done":
                return [pygame.Event(pygame.QUIT)]
            return get()

        def read_and_paint(surface, shapes):
            user.texts = [shape for shape in shapes if isinstance(shape, Text)]
            paint(surface, shapes)

        monkeypatch.setattr(pygame.event, "get", get_after_a_step)
        monkeypatch.setattr(window, "paint", read_and_paint)
        (tmp_path / "controls.toml").write_text(document)
        assert main(["monitor", str(tmp_path / "controls.toml"), *options]) == 0
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize(
    ("layer", "keys", "line"),
    [
        ("play", "f", "key f: fire in play"),
        ("play", "x", "key x: not bound"),
        ("play", "k", "key k: no open layer takes it; save needs ctrl held first"),
        ("play", "return", "key enter: no open layer takes it; confirm needs popup or screen open"),
        ("play", "left ctrl,s", "key s: save in play; move gave way to a closer match"),
        ("play", "escape", "key escape: opens the menu"),
        ("popup", "space", "key space: confirm in popup; jump is in play, below popup"),
        ("popup", "f", "key f: blocked by popup; fire is in play, below popup"),
        ("popup", "x", "key x: not bound"),
        ("console", "f", "key f: text in console; fire is in play, below console"),
    ],
)
def test_a_press_is_shown_and_printed_with_where_it_went_and_why(monitor, layer, keys, line):
    def script(user):
        user.press(*map(pygame.key.key_code, keys.split(",")))
        yield
        assert set(line.replace(": ", "; ").split("; ")) <= set(user.sees())

    assert monitor(script, "--open", layer)[-1] == line


def test_a_click_opens_and_closes_a_layer_and_is_no_press_itself(monitor):
    def script(user):
        for _ in range(2):
            user.click("popup")
            yield
            user.press(pygame.K_f)
            yield
        user.click("play")
        user.click("jump")
        yield

    assert monitor(script) == [
        "key f: blocked by popup; fire is in play, below popup",
        "key f: fire in play",
        "mouse left: fire, the pointer in play",
    ]


def test_a_pad_is_shown_with_its_raw_and_its_filtered_stick(monitor):
    def script(user):
        assert "No pad is plugged in" in user.sees()
        pad = VirtualPad("DualSense", vendor=0x054C, product=0x0CE6)
        yield
        assert {"DualSense", "playstation, press to join"} <= set(user.sees())
        pad.button("a", True)
        pad.axis("leftx", 0.5)
        yield
        assert {"playstation, player 1", "+0.50 +0.00", "+0.40 +0.00"} <= set(user.sees())

    (line,) = monitor(script, "--players", "2")

    assert line.startswith("pad south: jump for player 1 in play")


def test_a_player_s_settings_explain_a_key_that_no_longer_works(monitor, tmp_path):
    (tmp_path / "controls.toml").write_text(DOCUMENT)
    controls = thumbstick.Controls(tmp_path / "controls.toml", settings_path=tmp_path / "s.json")
    controls.settings.rebind("fire", "keys", "g")
    controls.save_settings()

    def script(user):
        user.press(pygame.K_f, pygame.K_g)
        yield

    lines = monitor(script, "--settings", str(tmp_path / "s.json"))

    assert lines == ["key f: not bound", "key g: fire in play"]


def test_in_a_large_document_every_layer_and_action_can_be_reached(monitor, monkeypatch):
    document = "[actions]\n" + "".join(f"a{n} = {{}}\n" for n in range(999)) + 'z = { keys = "z" }'
    document += "".join(f"\n[layers.l{n}]\nactions = []" for n in range(60))

    def script(user):
        assert not {"z", "l59"} & set(user.sees())
        position = next(text.position for text in user.texts if text.text == "l0")
        monkeypatch.setattr(pygame.mouse, "get_pos", lambda: position)
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-100))
        user.press(pygame.K_z)
        yield
        assert {"z", "l59"} <= set(user.sees())

    assert monitor(script, document=document) == ["key z: z in play"]


@pytest.mark.parametrize("size", [(1, 1), (300, 200), (2000, 1200)])
def test_the_window_may_have_any_size(monitor, size):
    def script(user):
        VirtualPad()
        pygame.display.set_mode(size)
        user.press(pygame.K_f)
        yield

    assert monitor(script) == ["key f: fire in play"]


def test_an_unknown_layer_is_named_with_the_nearest(tmp_path, capsys):
    (tmp_path / "controls.toml").write_text(DOCUMENT)

    assert main(["monitor", str(tmp_path / "controls.toml"), "--open", "popop"]) == 2
    assert "did you mean 'popup'" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_stops(tmp_path):
    (tmp_path / "controls.toml").write_text(DOCUMENT)
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "thumbstick", "monitor", "controls.toml"]

    done = subprocess.run(
        command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=60
    )

    assert done.returncode == 1
    assert "needs a window" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_combo_is_logged_after_the_press_that_completes_it(monitor):
    def script(user):
        user.press(pygame.K_SPACE, pygame.K_f)
        yield

    document = DOCUMENT.replace("[actions]", '[actions]\nvault = { combo = ["jump+fire"] }')
    lines = monitor(script, document=document)
    assert lines[-2:] == ["key f: fire in play", "combo: vault in play"]


@pytest.mark.parametrize(
    ("options", "tool"),
    [('cursor = { move = "move", click = "jump" }', "cursor"), ("keyboard = true", "keyboard")],
)
def test_a_press_that_works_a_cursor_or_a_keyboard_says_so(monitor, options, tool):
    def script(user):
        pad = VirtualPad()
        yield
        pad.button("a", True)
        yield
        yield
        pad.unplug()

    lines = monitor(script, "--open", "console", document=f"{DOCUMENT}{options}\n")

    assert any(line.startswith(f"pad south: the {tool} in console") for line in lines), lines


def test_a_wrapped_game_s_on_screen_keys_are_listed():
    document = thumbstick.load({"actions": {"jump": {"sends": "space", "pad": "north"}}})
    controls, lines = thumbstick.Controls(document.as_played(), menu=True), []
    monitor = Monitor(controls, lambda press: lines.append(str(press)))
    controls.feed.resize((844, 390), (640, 360))
    controls.feed.pad_added("pad")
    controls.feed.prefer("pad")
    monitor.core.wrapped.show_keys(0)
    for down in (False, True, False):
        controls.feed.pad_button("pad", "south", down)
        monitor.tick(0.5)

    assert [line for line in lines if line.startswith("on-screen key ")]
