"""Translates pygame's events for the feed."""

import sys
from collections.abc import Callable, Hashable
from functools import partial
from time import monotonic

import pygame
from pygame import Event, Surface
from pygame.typing import Point as Position

from thumbstick.backends.pygame import keys
from thumbstick.backends.pygame.pads import Pads
from thumbstick.backends.pygame.presenter import Presenter
from thumbstick.backends.pygame.stamps import FontFile, measure_text, open_font
from thumbstick.backends.pygame.windows import Display, OwnWindow
from thumbstick.backends.quirks import TouchEchoes, upright_wheel
from thumbstick.controls import Controls
from thumbstick.geometry import Point

# 4 and 5 are copies of the wheel's own events.
_MOUSE_BUTTONS = {1: "left", 2: "middle", 3: "right", 6: "back", 7: "forward"}
_MOUSE_AS_TOUCH = -1  # the touch device of a trackpad, and of fingers made up from a mouse
_PRESSES = (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class PygameBackend:
    """Joins `controls` to a pygame window, which must be open already.

    `surface` is what the game draws on, if not the window itself, and `window` a `pygame.Window`
    used in place of `set_mode`. `smooth` says whether scaling averages pixels; by default it does
    only for a picture that shrinks a lot. `font` is a font file for the widgets and the menu.
    """

    def __init__(
        self,
        controls: Controls,
        *,
        surface: Surface | None = None,
        window: pygame.Window | None = None,
        smooth: bool | None = None,
        font: FontFile = None,
    ) -> None:
        open_font(font, 1)  # fail now, and not when a player first opens the menu
        self._controls = controls
        self._feed = controls.feed
        self._own_window = window
        self._window = Display() if window is None else OwnWindow(window)
        self._presenter = Presenter(controls, self._window, surface, smooth, font)
        self._presenter.measure()
        self._pads = Pads(controls.feed)
        self._echoes = TouchEchoes()
        self._mouse: Point | None = None
        self._presses: dict[Hashable, bool] = {}  # what is down, and whether we took its press
        self._relabel()
        controls.haptics.output = self._pads
        controls.measure_text = partial(measure_text, font=font)

    @property
    def surface(self) -> Surface | None:
        """What the game draws on, if not the window itself. A game may put another here."""
        return self._presenter.surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._presenter.surface = surface
        self._presenter.measure()

    def handle(self, event: Event) -> bool:
        """Feed any event. True if the built-in menu, a capture or a touch widget took it.

        A release is taken only if its press was, so the game's own handlers see whole pairs.
        """
        handler = _HANDLERS.get(event.type)
        if handler is None:
            return False
        window = event.dict.get("window")
        if window is not None and self._own_window not in (None, window):
            return False
        return bool(handler(self, event))

    def present(self) -> None:
        """Scale the game into the viewport, paint over it and flip. Its surface is unchanged."""
        self._presenter.present()

    def overlay(self, scale: float | None = None) -> Surface | None:
        """The widgets and the menu on a clear surface that covers the window, or None.

        It is the same surface until its picture changes. `scale` is its pixels to a point.
        """
        return self._presenter.overlay(scale)

    def to_game(self, position: Position) -> Point:
        """The game pixel under a mouse event's `pos`, or under `pygame.mouse.get_pos()`."""
        return self._controls.to_game(self._points(position))

    def _points(self, position: Position) -> Point:
        x, y = position[0], position[1]
        zoom = self._window.zoom
        return (x, y) if zoom == 1 else ((x + 0.5) * zoom, (y + 0.5) * zoom)

    def _took(self, input: Hashable, down: bool, point: Point | None = None) -> bool:
        if not down:
            return self._presses.pop(input, False)
        took = self._controls.takes_input(point)
        # Keys repeat and releases get lost. A game that saw any press needs the release.
        self._presses[input] = took and self._presses.get(input, True)
        return took

    def _key(self, event: Event) -> bool:
        name, down = keys.key_name(event), event.type == pygame.KEYDOWN
        if name is not None:
            self._feed.key(name, down, char=keys.typed(event) if down else None)
        return self._took(name, down)

    def _text(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._feed.text(event.text)
        return self._controls.takes_input()

    def _relabel(self, event: Event | None = None) -> None:
        self._feed.key_labels(keys.key_labels())

    def _is_touch(self, event: Event, point: Point) -> bool:
        return event.dict.get("touch") or self._echoes.is_echo(point, monotonic())

    def _motion(self, event: Event) -> bool:
        point = self._points(event.pos)
        if self._is_touch(event, point):
            return self._presses.get(("mouse", pygame.BUTTON_LEFT), self._controls.takes_input())
        self._mouse = point
        if pygame.mouse.get_relative_mode():
            dx, dy = event.dict.get("rel", (0, 0))
            self._feed.mouse_move(*point, dx * self._window.zoom, dy * self._window.zoom)
        else:
            self._feed.mouse_move(*point)
        return self._controls.takes_input()

    def _click(self, event: Event) -> bool:
        point, down = self._points(event.pos), event.type == pygame.MOUSEBUTTONDOWN
        name, touch = _MOUSE_BUTTONS.get(event.button), self._is_touch(event, point)
        if name and not event.dict.get("touch") and not (touch and down):
            if point != self._mouse and not touch and not pygame.mouse.get_relative_mode():
                self._mouse = point
                self._feed.mouse_move(*point)
            self._feed.mouse_button(name, down)
        return self._took(("mouse", event.button), down, point if touch else None)

    def _wheel(self, event: Event) -> bool:
        dx, dy = event.dict.get("precise_x", event.x), event.dict.get("precise_y", event.y)
        self._feed.wheel(*upright_wheel(dx, dy, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)))
        return self._controls.takes_input()

    def _leave(self, event: Event) -> None:
        self._mouse = None
        self._feed.mouse_leave()

    def _finger(self, event: Event) -> bool:
        # No Mac has a touch screen, so any finger there is on a trackpad.
        if event.touch_id == _MOUSE_AS_TOUCH or sys.platform == "darwin":
            return False
        finger = "finger", event.touch_id, event.finger_id
        width, height = self._window.size
        point = event.x * width, event.y * height
        self._echoes.touched(finger, point, monotonic())
        if event.type == pygame.FINGERMOTION:
            self._feed.finger_move(finger, *point)
            return self._presses.get(finger, False)
        if event.type == pygame.FINGERDOWN:
            if self._mouse is not None:  # X11 first moves the mouse there, unmarked
                self._leave(event)
            self._feed.finger_down(finger, *point)
        else:
            self._feed.finger_up(finger)
        return self._took(finger, event.type == pygame.FINGERDOWN, point)

    def _pad_button(self, event: Event) -> bool:
        self._pads.handle(event)
        raw = event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
        return self._took(
            (event.dict.get("instance_id"), raw, event.button), event.type in _PRESSES
        )

    def _pad_motion(self, event: Event) -> bool:
        self._pads.handle(event)
        return self._controls.takes_input()

    def _plug(self, event: Event) -> None:
        self._pads.open_new()

    def _unplug(self, event: Event) -> None:
        self._pads.remove(event.instance_id)

    def _focus(self, event: Event) -> None:
        self._feed.focus(event.type == pygame.WINDOWFOCUSGAINED)
        self._pads.repeat_sticks()

    def _resize(self, event: Event) -> None:
        self._window.forget()
        self._presenter.measure()


_HANDLERS: dict[int, Callable[[PygameBackend, Event], bool | None]] = {
    kind: handler
    for handler, kinds in {
        PygameBackend._key: (pygame.KEYDOWN, pygame.KEYUP),
        PygameBackend._text: (pygame.TEXTINPUT, pygame.TEXTEDITING),
        PygameBackend._relabel: (pygame.KEYMAPCHANGED,),
        PygameBackend._motion: (pygame.MOUSEMOTION,),
        PygameBackend._click: (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
        PygameBackend._wheel: (pygame.MOUSEWHEEL,),
        PygameBackend._leave: (pygame.WINDOWLEAVE,),
        PygameBackend._finger: (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
        PygameBackend._pad_button: (*_PRESSES, pygame.JOYBUTTONUP, pygame.CONTROLLERBUTTONUP),
        PygameBackend._pad_motion: (
            pygame.CONTROLLERAXISMOTION,
            pygame.JOYAXISMOTION,
            pygame.JOYHATMOTION,
        ),
        PygameBackend._plug: (pygame.JOYDEVICEADDED,),
        PygameBackend._unplug: (pygame.JOYDEVICEREMOVED,),
        PygameBackend._focus: (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST),
        PygameBackend._resize: (
            pygame.WINDOWSIZECHANGED,
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWRESTORED,
        ),
    }.items()
    for kind in kinds
}
