"""`pygame.joystick` and `pygame._sdl2.controller`, with the gamepads hidden.

The game would otherwise act twice on each push.
"""

from contextlib import suppress
from types import ModuleType

import pygame

from thumbstick.backends.pygame import real
from thumbstick.runner.api.patching import patch, replace


class _NoDevice:
    """`Joystick` and `Controller`, as they are when nothing is plugged in."""

    def __init__(self, id: int) -> None:
        raise pygame.error(
            "Invalid joystick device number. Thumbstick hides gamepads from this game; to let it"
            " read them, put own_pads = true under [run] in its controls.toml"
        )


class NoGamepads:
    """One of these modules. Its `quit` only pretends, or it would close the pads that we read."""

    def __init__(self, module: ModuleType) -> None:
        self._real = real.of(module)
        self.is_on = bool(module.get_init())

    def init(self) -> None:
        self._real.init()
        self.is_on = True

    def quit(self) -> None:
        self.is_on = False

    def get_init(self) -> bool:
        return self.is_on and bool(self._real.get_init())

    def get_count(self) -> int:
        if not self.get_init():
            raise pygame.error("joystick system not initialized")
        return 0


def hide() -> NoGamepads:
    """Returns the patches of `pygame.joystick`, which `pygame.init` has to switch on."""
    patch(pygame.joystick, joystick := NoGamepads(pygame.joystick))
    replace(pygame.joystick, Joystick=_NoDevice)
    with suppress(ImportError):  # a page has no such module
        from pygame._sdl2 import controller

        patch(controller, NoGamepads(controller))
        replace(controller, Controller=_NoDevice)
    return joystick
