"""Gives a gamepad, touch and the menu to a game that reads only pygame's keys and mouse."""

import atexit
import time
from collections.abc import Callable
from typing import Any, NoReturn

import pygame

from thumbstick import Controls, UsageError
from thumbstick.backends.common.in_page import IN_PAGE
from thumbstick.backends.pygame import real, text_input
from thumbstick.backends.pygame.backend import use_stage
from thumbstick.document import Source
from thumbstick.runner.api import joystick, mixer
from thumbstick.runner.api.event import EventQueue
from thumbstick.runner.api.key import Key
from thumbstick.runner.api.mouse import Mouse
from thumbstick.runner.api.patching import patch, replace
from thumbstick.runner.api.python_time import PythonTime
from thumbstick.runner.api.time import Time
from thumbstick.runner.game_events import GameEvents
from thumbstick.runner.game_time import GameTime
from thumbstick.runner.host import Host
from thumbstick.runner.input_state import InputState
from thumbstick.runner.sends import wrapped_document
from thumbstick.runner.start_line import WrappedControls

_current: "Session | None" = None


class Session:
    """One game with the patches installed, from its first line to its end."""

    def __init__(self, host: Host, game_time: GameTime) -> None:
        self.controls: Controls | None = None  # once the game is wrapped
        self._host, self._time = host, game_time
        self._state = InputState(host.game_size)
        self._key = Key(self._state, game_time)
        self.events = EventQueue(host, game_time, self._state, self._key)
        self._ticks = Time(game_time, host.waiter, self.events)
        self._joystick: joystick.NoGamepads | None = None
        self._at_quit: list[Callable[[], object]] = []

    def install(self) -> None:
        global _current
        _current, host = self, self._host
        patch(pygame.event, self.events)
        patch(pygame.key, self._key)
        patch(pygame.mouse, Mouse(host, self._state, self._time))
        patch(time, PythonTime(self._time, host.waiter))
        self._ticks.install()
        mixer.install(host.waiter)
        replace(pygame, init=self.init, quit=self.quit)
        replace(pygame.display, quit=self.quit_display)
        host.install()

    def wrap(self, controls: Controls) -> None:
        self.controls = controls
        if not controls.document.run.own_pads:
            self._joystick = joystick.hide()
        events = GameEvents(controls, self._time, self._state, self._host.game_size)
        self._host.wrap(controls, events)
        use_stage(_refuse_a_backend)

    def at_quit(self, function: Callable[[], object]) -> None:
        """Call this just before each `pygame.quit()` and `pygame.display.quit()`."""
        self._at_quit.append(function)

    def init(self) -> tuple[int, int]:
        """`pygame.init`."""
        if self._joystick:
            self._joystick.is_on = True
        return real.of(pygame).init()  # type: ignore[no-any-return]

    def quit_display(self) -> None:
        """`pygame.display.quit`."""
        self._close_the_window(real.display.quit)
        # SDL forgets which events are blocked when the last of its parts that has events has quit.
        if not (pygame.joystick.get_init() or (pygame.mixer and pygame.mixer.get_init())):
            self.events.forget_blocks()

    def quit(self) -> None:
        """`pygame.quit`. Many games start a new round with it and `pygame.init()`."""
        self._close_the_window(real.of(pygame).quit)
        self.events.forget_blocks()
        self.events.stop_timers()
        self._ticks.count_again()
        if self._joystick:
            self._joystick.is_on = False

    def end(self) -> None:
        """Do what Python does at its exit, for a page, where it never exits."""
        atexit._run_exitfuncs()  # games save their scores there
        self.quit()

    def _close_the_window(self, quit: Callable[[], None]) -> None:
        for function in self._at_quit:
            function()
        quit()
        self.events.forget_events()
        self._key.forget_repeats()
        self._state.reset()
        text_input.game.wants_text = None


def _refuse_a_backend(controls: Controls, wishes: object) -> NoReturn:
    raise UsageError("this game has a PygameBackend of its own, so run it with python, unwrapped")


def current() -> Session:
    if _current is None:
        raise UsageError("no game is wrapped; in a browser that needs the page of `thumbstick web`")
    return _current


def wrap(source: Source, **options: Any) -> Controls:
    """Do what `thumbstick run` does, from the game's first line, and return its `Controls`.

    `source` is a controls document whose actions have `sends`. `options` are those of `Controls`,
    with `menu=True` by default. Call it before the game's other imports, and do not tick the
    controls yourself.
    """
    return start(source, None, options)


def start(source: Source, phone: tuple[int, int] | None, options: dict[str, Any]) -> Controls:
    """`wrap`, where `phone` is the size of a window in which the mouse is a finger."""
    if _current and _current.controls:
        raise UsageError("this game is wrapped already: call wrap once, and run it with python")
    controls = WrappedControls(wrapped_document(source), **{"menu": True, **options})
    if not IN_PAGE:  # a page has installed its session already
        from thumbstick.runner.desktop.desktop import Desktop  # a site does not carry it

        game_time = GameTime()
        desktop = Desktop(controls, game_time, phone)
        Session(desktop, game_time).install()
        current().at_quit(desktop.close)
    current().wrap(controls)
    return controls
