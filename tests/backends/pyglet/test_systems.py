"""Windows and macOS, simulated: a real window, with stand-ins for those systems' own calls.

The stand-ins send events in the order that pyglet's code for each system does, for an AZERTY
keyboard. They check our side of the bargain, and cannot check the system's.
"""

import ast
import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pyglet
import pytest

from rigs import drivers
from support.helpers import DT, game
from thumbstick.backends.common import input_names, key_names
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.backends.pyglet.symbols import SYMBOLS

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd"},
    "help": {"keys": "'?'"},
    "mail": {"keys": "'@'"},
    "next": {"mouse": "wheel_up"},
    **{key: {"keys": key} for key in ("up", "numpad_8", "left_ctrl", "right_alt", "right_shift")},
    **{key: {"keys": key} for key in ("print_screen", "caps_lock", "backquote", "left_meta")},
}
LAYERS = {"chat": {"actions": [], "text": True}, "hud": {"actions": ["backquote"]}}
KEY_DOWN, KEY_UP, EXTENDED, WAS_DOWN = 0x100, 0x101, 1 << 24, 1 << 30


@pytest.fixture
def window(x11):
    with drivers.pyglet_window() as window:
        yield window


def attach(window, monkeypatch, platform):
    from rigs.fake_pyglet_pad import FakeManager

    controls = game(ACTIONS, LAYERS)
    monkeypatch.setattr(pyglet, "compat_platform", platform)
    PygletBackend(controls, window, pads=FakeManager())
    return controls


@pytest.fixture
def windows(window, monkeypatch):
    """Controls, and a function that sends the window a key message."""
    # By scan code: the virtual key, and what it types plain, with Shift and with AltGr.
    layout = {0x11: (0x5A, "zZ "), 0x1E: (0x51, "qQ "), 0x32: (0xBC, ",? "), 0x0B: (0x30, "à0@")}

    def to_unicode(key, code, state, text, size, flags):
        assert flags & 4, "or the player's pending dead key is lost"
        known, typed = layout.get(code, (key, "   "))
        assert key == known
        text.value = typed[2 if state[0x11] and state[0x12] else bool(state[0x10])].strip()
        return len(text.value)

    user32 = SimpleNamespace(
        MapVirtualKeyW=lambda code, _: layout.get(code, (0,))[0],
        GetKeyState=lambda key: 0,
        ToUnicode=to_unicode,
    )
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: user32, raising=False)

    def pyglets_handler(message, key, details):
        if key != 0x10:  # for a letter, pyglet's symbol is the layout's
            event = "on_key_release" if details & WAS_DOWN else "on_key_press"
            window.dispatch_event(event, ord(chr(key).lower()), 0)

    window._event_handlers |= dict.fromkeys((0x100, 0x101, 0x104, 0x105), pyglets_handler)

    def send(code, message=KEY_DOWN, flags=0, key=None):
        key = key or layout.get(code, (0xFF,))[0]
        flags |= WAS_DOWN if message == KEY_UP else 0
        window._event_handlers[message](message, key, code << 16 | flags)

    return attach(window, monkeypatch, "win32"), send


@pytest.fixture
def macos(window, monkeypatch):
    """Controls, and a function that has Cocoa deliver a key's event."""
    layout = {0x0D: "zZ", 0x00: "qQ", 0x2E: ",?", 0x0A: "@#"}
    data, application = ctypes.create_string_buffer(b"layout"), SimpleNamespace(event=None)
    application.currentEvent = lambda: application.event

    def translate(found, code, action, modifiers, keyboard, options, dead, size, length, text):
        assert found == data.raw
        if code in layout:
            text[0], length[0] = ord(layout[code][bool(modifiers & 2)]), 1

    carbon = SimpleNamespace(
        TISCopyCurrentKeyboardLayoutInputSource=lambda: 1,
        TISGetInputSourceProperty=lambda source, name: 2,
        CFDataGetBytePtr=lambda _: ctypes.addressof(data),
        CFDataGetLength=lambda _: len(data),
        CFRelease=lambda source: None,
        LMGetKbdType=lambda: 41,
        KBGetLayoutType=lambda kind: int.from_bytes(b"ISO "),
        UCKeyTranslate=translate,
    )
    shared = SimpleNamespace(sharedApplication=lambda: application)
    cocoa = SimpleNamespace(ObjCClass=lambda name: shared)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    monkeypatch.setattr("thumbstick.backends.pyglet.macos.CDLL", lambda path: carbon)
    monkeypatch.setattr(
        "thumbstick.backends.pyglet.macos.c_void_p", SimpleNamespace(in_dll=lambda *_: 3)
    )

    def send(code, down=True, *, text="", shift=False, modifier=False):
        application.event = SimpleNamespace(
            type=lambda: 12 if modifier else 10 if down else 11,
            keyCode=lambda: code,
            isARepeat=lambda: False,
            modifierFlags=lambda: shift << 17,
        )
        if text:
            window.dispatch_event("on_text", text)
        window.dispatch_event("on_key_press" if down else "on_key_release", None, 0)

    return attach(window, monkeypatch, "darwin"), send


def test_every_table_holds_real_keys_and_the_pcs_have_all_the_named_ones():
    for table in (key_names("windows"), key_names("xkb"), key_names("macos"), SYMBOLS):
        assert set(table.values()) <= set(key_names("usb").values())
    assert (
        set(key_names("windows").values())
        >= set(input_names("keys"))
        <= set(key_names("xkb").values())
    )


def test_the_macos_codes_agree_with_pyglets_own_constants():
    source = (Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py").read_text()
    codes = {
        line.targets[0].id.removeprefix("QZ_").upper(): line.value.value
        for line in ast.parse(source).body
        if isinstance(line, ast.Assign) and isinstance(line.value, ast.Constant)
    }
    names = {
        **{symbol.lstrip("_").replace("NUM_", "KP"): n for symbol, n in SYMBOLS.items()},
        "EQUALS": "equal", "QUOTE": "quote", "BACKQUOTE": "backquote", "RETURN": "enter",
        "LEFTBRACKET": "bracket_left", "RIGHTBRACKET": "bracket_right", "FUNCTION": None,
        "KP_EQUALS": "numpad_equal", "KP_DIVIDE": "numpad_divide", "KP_ENTER": "numpad_enter",
        "KP_MULTIPLY": "numpad_multiply", "KP_MINUS": "numpad_subtract", "KP_PLUS": "numpad_add",
        "KP_PERIOD": "numpad_decimal",
    }  # fmt: skip
    assert len(codes) > 100
    assert {s: key_names("macos").get(code) for s, code in codes.items()} == {
        s: names[s] for s in codes
    }


def test_windows_azerty_walks_by_position_and_shows_its_own_letters(windows):
    controls, send = windows
    send(0x11)
    send(0x11, flags=WAS_DOWN)
    frame = controls.tick(DT)
    assert frame.vector("move") == (0, -1) and frame.pressed_actions == ("move",)
    assert controls.hint("move").text == "ZQSD"
    send(0x11, KEY_UP)
    assert controls.tick(DT).released("move")


def test_windows_tells_an_arrow_from_the_numpad_and_print_screen_presses(windows):
    controls, send = windows
    send(0x48, flags=EXTENDED)
    send(0x48)
    send(0x37, KEY_UP, EXTENDED, key=0x2C)
    assert controls.tick(DT).pressed_actions == ("up", "numpad_8", "print_screen")


def test_windows_altgr_is_no_ctrl_and_types_its_own_characters(windows):
    controls, send = windows
    send(0x1D)
    send(0x38, flags=EXTENDED)
    send(0x0B)
    assert controls.tick(DT).pressed_actions == ("right_alt", "mail")


def test_windows_altgr_is_captured_as_right_alt_alone(windows):
    controls, send = windows
    capture = controls.capture("keys")
    for message in (KEY_DOWN, KEY_UP):
        send(0x1D, message)
        send(0x38, message, EXTENDED)
        controls.tick(DT)
    assert capture.result == "right_alt"


def test_windows_shift_comes_once_from_raw_input(windows, window):
    controls, send = windows
    window.dispatch_event("on_key_press", pyglet.window.key.RSHIFT, 0)
    send(0x36, key=0x10)
    send(0x36, KEY_UP, key=0x10)  # Windows makes this up around a numpad key
    send(0x32)
    frame = controls.tick(DT)
    assert frame.pressed_actions == ("right_shift", "help") and frame.held("right_shift")


def test_windows_gives_an_emoji_in_two_halves_and_the_game_gets_it_whole(windows, window):
    controls, _ = windows
    chat = controls.open("chat")
    for unit in ("a", "\ud83d", "\ude42", "\ude42", "\ud83d", "b"):  # the last halves are strays
        window.dispatch_event("on_text", unit)
    controls.tick(DT)
    assert chat.frame.text == "a🙂b"


def test_macos_azerty_walks_by_position_and_shows_its_own_letters(macos):
    controls, send = macos
    send(0x0D, text="z")
    send(0x2E, text="?", shift=True)
    frame = controls.tick(DT)
    assert frame.vector("move") == (0, -1) and frame.pressed_actions == ("move", "help")
    assert controls.hint("move").text == "ZQSD"


def test_macos_gives_text_to_its_keys_owner_though_pyglet_sends_the_text_first(macos):
    controls, send = macos
    chat, hud = controls.open("chat"), controls.open("hud")
    send(0x0A, text="@")  # left of 1 on an ISO keyboard
    send(0x0D, text="z")
    controls.tick(DT)
    assert hud.frame.pressed("backquote") and chat.frame.text == "z"


def test_macos_ends_holds_that_command_hid_and_caps_lock_is_a_tap(macos):
    controls, send = macos
    send(0x00)
    send(0x37, modifier=True)
    send(0x37, False, modifier=True)
    for light_on in (True, False):
        send(0x39, light_on, modifier=True)
    frame = controls.tick(DT)
    assert frame.released("move") and frame.presses("caps_lock") == 2


def test_macos_turns_the_wheel_upright_while_shift_is_held(macos, window):
    controls, send = macos
    window.dispatch_event("on_mouse_scroll", 5, 5, 0, -1)
    assert controls.tick(DT).presses("next") == 1
    send(0x3C, modifier=True)
    window.dispatch_event("on_mouse_scroll", 5, 5, 1, 0)
    assert controls.tick(DT).presses("next") == 1


def test_macos_mouse_look_keeps_its_speed_while_a_button_is_held(macos, window, monkeypatch):
    controls, _ = macos
    monkeypatch.setattr(type(window), "scale", 2)
    window._mouse_exclusive = True
    window.dispatch_event("on_mouse_motion", 5, 5, 20, 0)  # in pixels
    free = controls.tick(DT).pointer.delta
    window.dispatch_event("on_mouse_drag", 5, 5, 10, 0, 1, 0)  # in points
    assert controls.tick(DT).pointer.delta == free == (10, 0)


def test_keys_go_by_their_symbols_if_pyglet_lacks_what_we_patch(window, monkeypatch, caplog):
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: None, raising=False)
    controls = attach(window, monkeypatch, "win32")  # this window has no table of Windows messages
    window.dispatch_event("on_key_press", pyglet.window.key.W, 0)
    assert controls.tick(DT).vector("move") == (0, -1)
    assert "go by their letters" in caplog.text


def test_the_game_runs_where_looking_for_gamepads_fails_as_under_wine(window, monkeypatch):
    def fail():
        raise AttributeError("'NoneType' object has no attribute 'Next'")

    monkeypatch.setattr(pyglet.input, "ControllerManager", fail)
    controls = game(ACTIONS)
    PygletBackend(controls, window)
    window.dispatch_event("on_key_press", pyglet.window.key.W, 0)
    assert controls.tick(DT).held("move")


def test_the_menu_has_a_font_on_a_windows_without_segoe_ui(windows, monkeypatch):
    class StrictFont(pyglet.font._system_font_class):
        def __init__(self, name, *arguments, **options):
            assert name is not None, "pyglet would now look for Segoe UI"
            super().__init__(name, *arguments, **options)

    monkeypatch.setattr(pyglet.font, "_system_font_class", StrictFont)
    monkeypatch.setattr(pyglet.gl.current_context, "object_space", pyglet.gl.base.ObjectSpace())
    assert windows[0].measure_text("Resume", 20) > 0
