"""The few questions that SDL can answer and pygame does not pass on."""

import sys
from functools import cache
from types import ModuleType
from typing import Any

import pygame

# By the numbers of SDL_GameControllerType. Xbox's are left out, since SDL gives that type to every
# gamepad that speaks XInput.
_FAMILIES = dict.fromkeys((3, 4, 7), "playstation") | dict.fromkeys((5, 11, 12, 13), "nintendo")


def gamepad_family(index: int) -> str | None:
    """The family of the gamepad at this device index, if SDL knows it."""
    library = load_library()
    return _FAMILIES.get(library.SDL_GameControllerTypeForIndex(index)) if library else None


def text_input_is_on() -> bool:
    """Whether SDL's text input is on. It is taken to be, as at the start, if SDL cannot say."""
    library = load_library()
    return not library or bool(library.SDL_IsTextInputActive())


def channel_is_paused(number: int) -> bool:
    """Whether this channel of the mixer is paused. It is taken not to be, if SDL cannot say."""
    library = _load("SDL2_mixer.dll", pygame.mixer, "Mix_Paused")
    return bool(library and library.Mix_Paused(number))


def load_library() -> Any:
    """The copy of SDL that pygame has loaded, or None where it is out of reach, as in a page."""
    return _load("SDL2.dll", pygame.base, "SDL_GameControllerTypeForIndex")


@cache
def _load(on_windows: str, linked_to: ModuleType, function: str) -> Any:
    try:
        import ctypes

        # Windows finds a loaded library by its name. Others search what pygame's own links to.
        library = ctypes.CDLL(on_windows if sys.platform == "win32" else linked_to.__file__)
    except (ImportError, OSError, AttributeError):
        return None
    return library if hasattr(library, function) else None
