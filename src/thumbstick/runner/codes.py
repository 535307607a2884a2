"""pygame's numbers and events for the keys and mouse buttons that the feed knows by name."""

from dataclasses import dataclass
from math import trunc

import pygame
from pygame.event import Event

from thumbstick.backends.common import SDL_MOUSE_BUTTONS, US_CHARACTERS, key_names

SCANCODES = {name: usage for usage, name in key_names("usb").items()}
SCANCODE_COUNT = 512
CONTROL_CHARACTERS = {
    "enter": "\r", "escape": "\x1b", "backspace": "\b", "tab": "\t", "delete": "\x7f",
}  # fmt: skip
MODIFIERS = {
    pygame.K_LSHIFT: pygame.KMOD_LSHIFT, pygame.K_RSHIFT: pygame.KMOD_RSHIFT,
    pygame.K_LCTRL: pygame.KMOD_LCTRL, pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LALT: pygame.KMOD_LALT, pygame.K_RALT: pygame.KMOD_RALT,
    pygame.K_LGUI: pygame.KMOD_LGUI, pygame.K_RGUI: pygame.KMOD_RGUI,
}  # fmt: skip
MOUSE_BUTTONS = {name: number for number, name in SDL_MOUSE_BUTTONS.items()}
NOTCHES = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (-1, 0), "wheel_right": (1, 0)}
RELEASE_OF = {pygame.KEYDOWN: pygame.KEYUP, pygame.MOUSEBUTTONDOWN: pygame.MOUSEBUTTONUP}
RELEASES = frozenset(RELEASE_OF.values())

# One of the game's keys or mouse buttons: the type of its press, and its code.
Button = tuple[int, int]


@dataclass(frozen=True)
class RealButton:
    """A key or mouse button under the player's own hand."""

    place: int | Button


_SCANCODE_BIT = 1 << 30  # SDL's code for a key that types nothing is its scancode with this bit
_POSITIONS = pygame.key.ScancodeWrapper(range(SCANCODE_COUNT))  # type: ignore[arg-type]
_MOST_NOTCHES = 100


def key_code(name: str, character: str | None = None) -> int:
    """The `event.key` of the key that types `character`, or else of `name` on a US keyboard."""
    character = character or US_CHARACTERS.get(name) or CONTROL_CHARACTERS.get(name)
    return ord(character.lower()[0]) if character else SCANCODES[name] | _SCANCODE_BIT


def typed_by(code: int) -> str:
    """The `event.unicode` of a key with no modifier."""
    return "" if code & _SCANCODE_BIT else chr(code)


def scancode_of(code: int) -> int:
    """Where pygame looks for this key code in what `get_pressed` returns, or 0 for nowhere."""
    return int(_POSITIONS[code])


def button_of(event: Event) -> Button:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return pygame.KEYDOWN, event.key
    return pygame.MOUSEBUTTONDOWN, event.button


def holder_of(event: Event) -> RealButton:
    """A key is known by its place, since its code changes with the layout."""
    return RealButton(event.dict.get("scancode") or button_of(event))


def key_press(code: int, typed: str | None = None) -> Event:
    unicode = typed_by(code) if typed is None else typed
    return Event(pygame.KEYDOWN, unicode=unicode, key=code, scancode=scancode_of(code), window=None)


def mouse_press(number: int, *, touch: bool = False) -> Event:
    return Event(pygame.MOUSEBUTTONDOWN, button=number, touch=touch, clicks=1, window=None)


def wheel_turn(dx: float, dy: float, notches: tuple[float, float] | None = None) -> list[Event]:
    """A turn of the wheel. pygame also gives each of its whole `notches` as a button."""
    x, y = map(trunc, notches or (dx, dy))
    press = mouse_press(pygame.BUTTON_WHEELUP if y > 0 else pygame.BUTTON_WHEELDOWN)
    clicks = [press, Event(pygame.MOUSEBUTTONUP, press.dict)] * min(abs(y), _MOST_NOTCHES)
    turn = {"x": x, "y": y, "precise_x": float(dx), "precise_y": float(dy), "flipped": False}
    return [*clicks, Event(pygame.MOUSEWHEEL, turn, touch=False, which=0, window=None)]
