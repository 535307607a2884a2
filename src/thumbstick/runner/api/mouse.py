"""`pygame.mouse`, in the game's own pixels whatever the window's size."""

from typing import Any

import pygame

from thumbstick.backends.pygame import real
from thumbstick.geometry import pixel_at
from thumbstick.runner import codes
from thumbstick.runner.api.patching import require_video
from thumbstick.runner.game_time import GameTime
from thumbstick.runner.host import Host
from thumbstick.runner.input_state import InputState

_BUTTONS = [(pygame.MOUSEBUTTONDOWN, number) for number in codes.MOUSE_BUTTONS.values()]


class Mouse:
    """Answers from `state`."""

    def __init__(self, host: Host, state: InputState, game_time: GameTime) -> None:
        self._host, self._state, self._time = host, state, game_time

    def get_pressed(self, num_buttons: int = 3, desktop: bool = False) -> tuple[bool, ...]:
        if num_buttons not in (3, 5):
            raise ValueError("Number of buttons needs to be 3 or 5.")
        return _states(self._state.down)[:num_buttons]

    def get_just_pressed(self) -> tuple[bool, ...]:
        return _states(self._state.just_pressed)

    def get_just_released(self) -> tuple[bool, ...]:
        return _states(self._state.just_released)

    def get_pos(self, desktop: bool = False) -> tuple[int, int]:
        require_video()
        return real.mouse.get_pos(True) if desktop else self._state.position

    def set_pos(self, *position: Any) -> None:
        """The game finds the mouse there at once, and that is no motion for `get_rel`."""
        try:
            x, y = position[0] if len(position) == 1 else position
            pixel = pixel_at((x, y), self._host.game_size())
        except (TypeError, ValueError):
            raise TypeError("invalid position argument for set_pos") from None
        require_video()
        self._state.position, self._state.put_at = pixel, self._time.now()
        self._host.move_mouse(pixel)

    def get_rel(self) -> tuple[int, int]:
        require_video()
        motion, self._state.motion = self._state.motion, (0, 0)
        return motion

    def get_focused(self) -> bool:
        return self._state.has_mouse

    def set_relative_mode(self, enable: bool, /) -> None:
        self._host.lock_mouse(bool(enable))

    def get_relative_mode(self) -> bool:
        return self._host.mouse_is_locked()


def _states(buttons: set[codes.Button]) -> tuple[bool, ...]:
    require_video()
    return tuple(button in buttons for button in _BUTTONS)
