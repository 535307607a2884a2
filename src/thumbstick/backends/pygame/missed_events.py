"""Finds the releases that a game threw away, as with `pygame.event.clear()`."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress

import pygame
from pygame.event import Event

from thumbstick.backends.common import SDL_MOUSE_BUTTONS
from thumbstick.backends.pygame import real

# Returns the event that has been missed, or None while the input is as its last event said.
Check = Callable[[], Event | None]

_RELEASES = {
    pygame.KEYDOWN: pygame.KEYUP,
    pygame.MOUSEBUTTONDOWN: pygame.MOUSEBUTTONUP,
    pygame.FINGERDOWN: pygame.FINGERUP,
}
# Where mouse.get_pressed has each button.
_MOUSE_PLACES = {button: place for place, button in enumerate(SDL_MOUSE_BUTTONS)}


class MissedEvents:
    """Compares each input that is held with SDL's own state, which no game can clear."""

    def __init__(self) -> None:
        self._checks: dict[Hashable, Check] = {}

    def watch(self, input: Hashable, check: Check | None) -> None:
        """Replace the check of an input. With None, the input is at rest and needs none."""
        self._checks.pop(input, None)
        # SDL's state disagrees at once with a posted event, and with one that another follows.
        with suppress(pygame.error):
            if check and check() is None:
                self._checks[input] = check

    def find(self) -> Iterator[Event]:
        """The events to handle in place of those that were lost."""
        for input, check in tuple(self._checks.items()):
            try:
                event = check()
            except pygame.error:  # the game has closed the device
                del self._checks[input]
                continue
            # An event that is still in the queue is only late.
            if event is not None and not real.event.peek(event.type, pump=False):
                del self._checks[input]
                yield event


def release_check(event: Event) -> Check | None:
    """The check for the press of a key, a mouse button or a finger. None for a release."""
    if event.type not in _RELEASES:
        return None
    return lambda: None if _is_down(event) else _release(event)


def focus_check(focused: bool) -> Check:
    """The check for a window that has just got or lost the focus."""
    change = pygame.WINDOWFOCUSLOST if focused else pygame.WINDOWFOCUSGAINED
    return lambda: None if real.key.get_focused() == focused else Event(change)


def _release(press: Event) -> Event:
    moved = {"pos": real.mouse.get_pos()} if press.type == pygame.MOUSEBUTTONDOWN else {}
    return Event(_RELEASES[press.type], press.dict | moved)


def _is_down(press: Event) -> bool:
    if press.type == pygame.KEYDOWN:
        # By scancode, since the wrapper's own lookup is by key code, which follows the layout.
        keys, scancode = real.key.get_pressed(), press.dict.get("scancode", 0)
        return 0 < scancode < len(keys) and bool(tuple.__getitem__(keys, scancode))
    if press.type == pygame.MOUSEBUTTONDOWN:
        place = _MOUSE_PLACES.get(press.button)
        return place is not None and real.mouse.get_pressed(5)[place]
    try:
        from pygame._sdl2 import touch

        count = touch.get_num_fingers(press.touch_id)
    except (ImportError, pygame.error):  # a page has no such module, and no fingers is an error
        return False
    fingers = (touch.get_finger(press.touch_id, index) for index in range(count))
    return any(finger and finger["id"] == press.finger_id for finger in fingers)
