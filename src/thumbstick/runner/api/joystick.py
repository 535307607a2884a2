"""Hides gamepads from the game, which would otherwise act twice on each push."""

from contextlib import suppress

import pygame

from thumbstick.runner.api.patching import replace


class _NoDevice:
    """`Joystick` and `Controller`, as they are when nothing is plugged in."""

    def __init__(self, id: int) -> None:
        raise pygame.error(
            "Invalid joystick device number. Thumbstick hides gamepads from this game; to let it"
            " read them, put own_pads = true under [run] in its controls.toml"
        )


def hide() -> None:
    """The game's `quit` does nothing either, since it would close the gamepads that we read."""
    replace(pygame.joystick, get_count=lambda: 0, Joystick=_NoDevice, quit=lambda: None)
    with suppress(ImportError):  # a page has no such module
        from pygame._sdl2 import controller

        replace(controller, get_count=lambda: 0, Controller=_NoDevice, quit=lambda: None)
