"""The events that a game is given under `wrap`: the player's own, with what actions send."""

from collections.abc import Callable, Hashable
from time import perf_counter  # the real one, which goes on under the menu

import pygame
from pygame.event import Event

from thumbstick.backends.common import SDL_MOUSE_BUTTONS
from thumbstick.backends.pygame import keys, text_input
from thumbstick.controls import Controls, core_of
from thumbstick.geometry import Point, pixel_at
from thumbstick.input.names import Input, quoted, unquoted
from thumbstick.routing.routes import sides
from thumbstick.runner import codes
from thumbstick.runner.fingers import Fingers
from thumbstick.runner.game_time import GameTime
from thumbstick.runner.input_state import InputState
from thumbstick.runner.outbox import Outbox
from thumbstick.runner.round_frames import RoundFrames
from thumbstick.runner.sends import LEFT_BUTTON, Change, KeySender, MouseSender, game_frames

_LONGEST_TICK = 1.0
RECENTRING = 0.5  # seconds; a game that has put the mouse somewhere so lately turns its view by it
_JOYSTICK = range(pygame.JOYAXISMOTION, pygame.JOYDEVICEREMOVED + 1)
_CONTROLLER = range(pygame.CONTROLLERAXISMOTION, pygame.FINGERDOWN)
_PAD_PRESSES = (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_FOR_THE_MENU = (pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
_COMMAND_KEYS = [
    (pygame.KEYDOWN, code) for code, bit in codes.MODIFIERS.items() if not bit & pygame.KMOD_SHIFT
]


class GameEvents:
    """Ticks `controls`, and decides what the game is told. A host shows it all that it has fed.

    Each press and release gets a tick of its own, so that what it sends takes its very place in
    the order. Positions of events are in the game's pixels, and those of fingers in window points.
    """

    def __init__(
        self,
        controls: Controls,
        game_time: GameTime,
        state: InputState,
        game_size: Callable[[], tuple[int, int]],
    ) -> None:
        self._controls, self._core = controls, core_of(controls)
        self._time, self._state, self._game_size = game_time, state, game_size
        self._keys, self._mouse = KeySender(controls), MouseSender(controls)
        self._frames = RoundFrames(controls)
        self.outbox = Outbox()
        self._fingers = Fingers(self.outbox, game_size)
        self._may_drag: dict[Hashable, Point] = {}  # with where each has landed
        self._ticked = perf_counter()
        self._key_is_taken = False  # a key that closes the menu types after it has closed

    def see(self, event: Event) -> None:
        """Take an event that has just been fed."""
        kind, taken = event.type, self._controls.takes_input()
        taken |= kind == pygame.TEXTINPUT and self._key_is_taken
        if kind in codes.RELEASE_OF or kind in codes.RELEASES:
            self._see_button(event, taken)
        elif kind in _JOYSTICK or kind in _CONTROLLER:
            if self._controls.document.run.own_pads and not (taken and kind in _PAD_PRESSES):
                self.outbox.add(event)
        elif not (taken and kind in _FOR_THE_MENU):
            if kind == pygame.MOUSEMOTION:
                self._mouse.give_way()
            elif kind == pygame.MOUSEWHEEL:  # it is its own notch
                self._send([each for each in self._tick() if not _is_a_notch_of(each, event)])
            elif kind == pygame.WINDOWFOCUSLOST:
                self.let_go()
            self.outbox.add(event)

    def finger_down(self, finger: Hashable, x: float, y: float) -> None:
        """Tick before you feed this, so that all which the next tick brings is the finger's."""
        controls, core, point = self._controls, self._core, (x, y)
        is_taken, next_tap = controls.takes_input(point), core.touch.next_tap
        may_drag, in_game = core.router.would_drag(complex(x, y)), controls.to_game(point)
        is_beside = not controls.viewport.contains(point)
        changes = self._tick()
        frames = game_frames(controls, core.seats.at_keyboard.index)
        next_tap = next_tap if next_tap and any(each.pressed(next_tap) for each in frames) else None
        if is_taken and not next_tap:
            self._send(changes)
        elif is_beside:  # a thumb that misses its widget must not click on the game's edge
            self._send([each for each in changes if not _is_the_fingers(each, next_tap)])
        elif may_drag and not next_tap:
            self._fingers.land(finger, in_game)
            self._may_drag[finger] = in_game
            self._send(changes)
        else:
            self._fingers.land(finger, in_game)
            self._fingers.take_the_mouse(finger, in_game)
            self._press_finger(changes, next_tap)

    def finger_move(self, finger: Hashable, x: float, y: float) -> None:
        self._fingers.slide(finger, self._controls.to_game((x, y)))

    def finger_up(self, finger: Hashable, *, cancelled: bool = False) -> None:
        changes = self._tick()
        if (landed := self._may_drag.pop(finger, None)) and self._mouse.was_tapped():
            recentres = self._time.now() < self._state.put_at + RECENTRING
            self._fingers.take_the_mouse(finger, None if recentres else landed, jumps=True)
            self._press_finger(changes, None)
        else:
            self._send(changes)
        self._fingers.lift(finger, cancelled=cancelled or self._controls.takes_input())

    def type(self, text: str) -> None:
        """Press and release a key for each character, which a phone's own keyboard has typed."""
        if not self._controls.takes_input():
            for character in text:
                key = Input("keys", quoted(character))
                self._send([Change(key, "", (key,), down, character) for down in (True, False)])

    def tick(self) -> None:
        """Tick the controls, and make the events of what their actions send."""
        self._send(self._tick())

    def take(self) -> list[Event]:
        """The events that the game may have now."""
        is_new = self._time.rounds.look()
        self._frames.show(news=is_new)
        return self.outbox.take(is_new)

    def reset(self) -> None:
        """The window has closed, so no release will come for what is down."""
        self.let_go()
        self.outbox.reset()

    def _tick(self) -> list[Change]:
        """Tick, and move the mouse. The presses are left to the caller, and so come after."""
        then, self._ticked = self._ticked, perf_counter()
        self._frames.tick(min(self._ticked - then, _LONGEST_TICK))
        outbox, mouse = self.outbox, self._mouse
        if self._core.menu.take_quit():
            outbox.add(Event(pygame.QUIT))
        place, clicks = mouse.cursor()
        if place:
            mouse.give_way()
            outbox.move(pos=pixel_at(place, self._game_size()))
            if any(click.down for click in clicks):
                outbox.wait_for_the_move()
        elif self._fingers.have_the_mouse:
            mouse.give_way()
        elif aim := mouse.aim(self._game_size()):
            outbox.move(pos=aim)
        if motion := mouse.look():
            outbox.move(rel=motion)
        return clicks + self._keys.changes()

    def _see_button(self, event: Event, taken: bool) -> None:
        is_key, down = event.type in (pygame.KEYDOWN, pygame.KEYUP), event.type in codes.RELEASE_OF
        holder = codes.holder_of(event)
        self._key_is_taken = is_key and down and taken
        taken |= down and not is_key and self._controls.takes_click()
        changes, input = self._tick(), _input_of(event)
        char = keys.typed(event) if is_key else None
        replaced = down and input is not None and self._keys.replaces(input, char)
        if taken and not is_key:  # the mouse stays where the game last saw it
            event = Event(event.type, {k: v for k, v in event.dict.items() if k != "pos"})
        if not down:
            self.outbox.let_go(holder, event)
        elif not (taken or replaced):
            self.outbox.hold(holder, [event], made=False)
            if input:
                self._keys.go_on_after(input, char)
        self._send(changes, event if replaced or not down else None)

    def _press_finger(self, changes: list[Change], next_tap: str | None) -> None:
        """The finger holds its button itself, and not through an action that it has pressed."""
        own = [change for change in changes if _is_the_fingers(change, next_tap)]
        self._mouse.give_way()
        self.outbox.wait_for_the_move()
        if next_tap is None:
            self._fingers.press()
        elif own and own[0].inputs[-1].name not in codes.NOTCHES:
            self._fingers.press(self._presses(own[0], None))
        else:
            own = []
        self._send([change for change in changes if change not in own])

    def let_go(self) -> None:
        """Let go of all that the player's own keys, mouse and fingers hold."""
        self._key_is_taken = False
        self._may_drag.clear()
        self._fingers.cancel_all()
        self.outbox.let_go_of_devices()

    def _send(self, changes: list[Change], cause: Event | None = None) -> None:
        """`cause` is the player's own press or release, for which these changes stand."""
        outbox = self.outbox
        for change in changes:
            if not change.down:
                outbox.let_go(change.holder, cause)
            elif notch := codes.NOTCHES.get(change.inputs[-1].name):
                for event in codes.wheel_turn(*notch):
                    outbox.add(event)
            else:
                presses = self._presses(change, cause)
                is_new = outbox.hold(change.holder, presses, made=cause is None)
                if cause is None and (is_new or change.text):
                    self._add_text(presses[-1].dict.get("unicode", ""))

    def _add_text(self, text: str) -> None:
        is_command = any(map(self.outbox.is_down, _COMMAND_KEYS))
        if (
            text
            and text.isprintable()
            and not is_command
            and text_input.game.wants_text is not False
        ):
            self.outbox.add(Event(pygame.TEXTINPUT, text=text, window=None))

    def _presses(self, change: Change, cause: Event | None) -> list[Event]:
        # The Ctrl that the player holds for Ctrl+S serves, and goes up when they let it go.
        *modifiers, last = change.inputs
        needed = [each for each in modifiers if not any(map(self.outbox.is_down, _buttons(each)))]
        typed = cause.dict.get("unicode") if cause else change.text or None
        return [*(_press(each, cause, "") for each in needed), _press(last, cause, typed)]


def _buttons(input: Input) -> list[codes.Button]:
    """The game's button for a name in `sends`. There are two for "ctrl", the left one first."""
    if input.device == "mouse":
        return [(pygame.MOUSEBUTTONDOWN, codes.MOUSE_BUTTONS[input.name])]
    character = unquoted(input.name)
    return [(pygame.KEYDOWN, codes.key_code(side.name, character)) for side in sides(input)]


def _press(input: Input, cause: Event | None, typed: str | None) -> Event:
    """The press of something that is sent. If the player pressed that itself, it is theirs."""
    choices = _buttons(input)
    if cause and cause.type in codes.RELEASE_OF and codes.button_of(cause) in choices:
        return cause
    kind, code = choices[0]
    return codes.key_press(code, typed) if kind == pygame.KEYDOWN else codes.mouse_press(code)


def _is_the_fingers(change: Change, next_tap: str | None) -> bool:
    return change.down and (change.name == next_tap or change.inputs == (LEFT_BUTTON,))


def _is_a_notch_of(change: Change, turn: Event) -> bool:
    x, y = codes.NOTCHES.get(change.inputs[-1].name, (0, 0))
    return bool(x * turn.dict.get("precise_x", turn.x) + y * turn.dict.get("precise_y", turn.y) > 0)


def _input_of(event: Event) -> Input | None:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        device, name = "keys", keys.key_name(event)
    else:
        device, name = "mouse", SDL_MOUSE_BUTTONS.get(event.button)
    return Input(device, name) if name else None
