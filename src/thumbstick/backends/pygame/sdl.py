"""The few questions that SDL can answer and pygame does not pass on."""

import sys
from functools import cache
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


@cache
def load_library() -> Any:
    """The copy of SDL that pygame has loaded, or None where it is out of reach, as in a page."""
    try:
        import ctypes

        # Windows finds a loaded library by its name. Others search what pygame's own links to.
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except (ImportError, OSError, AttributeError):
        return None
    return library if hasattr(library, "SDL_GameControllerTypeForIndex") else None
