"""The events that a game is given under `wrap`: the player's own, with what actions send."""

from collections import deque
from collections.abc import Hashable
from time import perf_counter  # the real one, which goes on under the menu
from typing import Any

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame import keys
from thumbstick.runner import codes
from thumbstick.runner.input_state import FRAME
from thumbstick.runner.sends import CURSOR, Change, Input, Sender, sides, unquoted

MAX_HELD_BACK = 64  # with more events than this waiting, the game gets them all at once
_LONGEST_TICK = 1.0
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_RELEASES = (pygame.KEYUP, pygame.MOUSEBUTTONUP)
_JOYSTICK = range(pygame.JOYAXISMOTION, pygame.JOYDEVICEREMOVED + 1)
_CONTROLLER = range(pygame.CONTROLLERAXISMOTION, pygame.FINGERDOWN)
_PAD_PRESSES = (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_FOR_THE_MENU = (pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
_MOUSE_NAMES = {number: name for name, number in codes.MOUSE_BUTTONS.items()}
_ALL_MODIFIERS = sum(codes.MODIFIERS.values())
_MODIFIER_OF = {codes.key_code(name): bit for name, bit in codes.MODIFIERS.items()}

# One of the game's keys or mouse buttons: the type of its press, and its code.
_Button = tuple[int, int]
# A click that we make waits for a move, since many games act on what the mouse was over before.
_MOTION = pygame.MOUSEMOTION, 0


class GameEvents:
    """Ticks `controls`, and decides what the game is told. It is the patches' `EventFilter`.

    A key of the game's may have several holders, such as Space itself and a gamepad's button. It
    goes down with the first and up with the last, so the game always sees whole pairs.
    """

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._sender = Sender(controls)
        self._own_pads = controls.document.run.own_pads
        self._waiting: deque[Event | None] = deque()  # None is the end of a frame
        self._untaken: set[_Button] = set()  # the presses since the last end of a frame
        self._next_frame = 0.0
        self._holders: dict[Hashable, list[_Button]] = {}
        self._down: dict[_Button, dict[str, Any]] = {}  # with the attributes of each press
        self._locks = 0  # such as Caps Lock
        self._position = 0, 0
        self._ticked = perf_counter()

    def see(self, event: Event) -> None:
        """Take an event that has just been fed. Positions are in the game's pixels."""
        kind, taken = event.type, self._controls.takes_input()
        if kind in _PRESSES or kind in _RELEASES:
            self._see_button(event, taken)
        elif kind in _JOYSTICK or kind in _CONTROLLER:
            if self._own_pads and not (taken and kind in _PAD_PRESSES):
                self._waiting.append(event)
        elif not (taken and kind in _FOR_THE_MENU):
            self._waiting.append(event)
            if kind == pygame.MOUSEMOTION:
                self._position = event.pos
                self._untaken.add(_MOTION)

    def tick(self) -> None:
        """Tick the controls, and make the events of what their actions send."""
        for change in self._tick():
            self._send(change, None)

    def take(self) -> list[Event]:
        """The events that the game may have now."""
        taken, waiting = [], self._waiting
        crowded = len(waiting) > MAX_HELD_BACK
        if waiting and (crowded or perf_counter() >= self._next_frame):
            while waiting:
                if (event := waiting.popleft()) is not None:
                    taken.append(event)
                elif not crowded:
                    self._next_frame = perf_counter() + FRAME
                    break
        if not waiting:
            self._untaken.clear()
        return taken

    def reset(self) -> None:
        """The window has closed, so no release will come for what is down."""
        for each in (self._waiting, self._untaken, self._holders, self._down):
            each.clear()

    def _tick(self) -> list[Change]:
        then, self._ticked = self._ticked, perf_counter()
        self._controls.tick(min(self._ticked - then, _LONGEST_TICK))
        if point := self._sender.cursor_move():
            self._move_mouse((int(point[0]), int(point[1])))
        return self._sender.changes()

    def _move_mouse(self, pos: tuple[int, int]) -> None:
        rel = pos[0] - self._position[0], pos[1] - self._position[1]
        buttons = tuple(int((pygame.MOUSEBUTTONDOWN, each) in self._down) for each in (1, 2, 3))
        if any(rel):
            moved = {"pos": pos, "rel": rel, "buttons": buttons, "touch": False, "window": None}
            self.see(Event(pygame.MOUSEMOTION, moved))

    def _see_button(self, event: Event, taken: bool) -> None:
        """Each gets a tick of its own, so that what it sends takes its very place in the order."""
        is_key, down = event.type in (pygame.KEYDOWN, pygame.KEYUP), event.type in _PRESSES
        button = _button_of(event)
        holder = (event.scancode or button) if is_key else button
        if is_key:
            self._locks = event.mod & ~_ALL_MODIFIERS
        else:
            taken |= down and self._controls.takes_click() and not event.dict.get("touch")
            self._position = self._position if taken else event.pos
        if event.dict.get("touch"):  # a finger on the game is no button of the controls'
            self._end_frame_after(_MOTION if down else button)
            changes, replaced = [], False
        else:
            changes, input = self._tick(), _input_of(event)
            char = keys.typed(event) if is_key else None
            replaced = down and input is not None and self._sender.replaces(input, char)
        if not down:
            self._let_go(holder, event)
        elif not (taken or replaced or holder in self._holders):
            self._hold(holder, [(button, event.dict)])
        for change in changes:
            self._send(change, event if replaced or not down else None)

    def _send(self, change: Change, cause: Event | None) -> None:
        holder = change.player, change.name
        if change.down:
            if change.name == CURSOR:
                self._end_frame_after(_MOTION)
            *modifiers, last = change.inputs
            # The Ctrl that the player holds for Ctrl+S serves, and goes up when they let it go.
            inputs = [each for each in modifiers if self._down.keys().isdisjoint(_keys_of(each))]
            self._hold(holder, [self._press_of(input, cause) for input in (*inputs, last)])
            return
        if cause is None:  # a game that polls would miss a tap that ended within one frame
            self._end_frame_after(*self._holders.get(holder, ()))
        self._let_go(holder, cause)

    def _press_of(self, input: Input, cause: Event | None) -> tuple[_Button, dict[str, Any]]:
        """The press of something that is sent. If the player pressed that itself, it is theirs."""
        if input.device == "mouse":
            number = codes.MOUSE_BUTTONS[input.name]
            choices = [(pygame.MOUSEBUTTONDOWN, number)]
            made: dict[str, Any] = {"button": number, "touch": False, "clicks": 1}
        else:
            choices = _keys_of(input)
            code, typed = choices[0][1], cause.dict.get("unicode") if cause else None
            made = {
                "unicode": typed if typed is not None else codes.typed_by(code),
                "key": code,
                "scancode": codes.scancode_of(code),
            }
        if cause and _button_of(cause) in choices:
            return _button_of(cause), cause.dict
        return choices[0], {**made, "window": None}

    def _hold(self, holder: Hashable, presses: list[tuple[_Button, dict[str, Any]]]) -> None:
        self._holders[holder] = [button for button, _ in presses]
        for button, attributes in presses:
            if button not in self._down:
                self._down[button] = attributes
                self._untaken.add(button)
                self._add(button[0], attributes)

    def _let_go(self, holder: Hashable, cause: Event | None) -> None:
        for button in reversed(self._holders.pop(holder, ())):
            if button in self._down and not any(button in held for held in self._holders.values()):
                attributes = self._down.pop(button)
                if cause and _button_of(cause) == button:
                    attributes = cause.dict
                self._add(_RELEASES[_PRESSES.index(button[0])], attributes)

    def _add(self, kind: int, attributes: dict[str, Any]) -> None:
        """Modifiers and the mouse's position are as the game's own events have told them."""
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            held = (_MODIFIER_OF.get(code, 0) for of, code in self._down if of == pygame.KEYDOWN)
            self._waiting.append(Event(kind, attributes | {"mod": self._locks | sum(held)}))
        else:
            self._waiting.append(Event(kind, attributes | {"pos": self._position}))

    def _end_frame_after(self, *buttons: _Button) -> None:
        """If the game has yet to see one of these, keep what comes next for its next frame."""
        if not self._untaken.isdisjoint(buttons):
            self._untaken.clear()
            self._waiting.append(None)


def _button_of(event: Event) -> _Button:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return pygame.KEYDOWN, event.key
    return pygame.MOUSEBUTTONDOWN, event.button


def _keys_of(input: Input) -> list[_Button]:
    """The game's key for a name in `sends`. There are two for "ctrl", the left one first."""
    character = unquoted(input.name)
    return [(pygame.KEYDOWN, codes.key_code(side.name, character)) for side in sides(input)]


def _input_of(event: Event) -> Input | None:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        device, name = "keys", keys.key_name(event)
    else:
        device, name = "mouse", _MOUSE_NAMES.get(event.button)
    return Input(device, name) if name else None
