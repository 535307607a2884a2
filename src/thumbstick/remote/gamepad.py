"""One phone as the game's thread has it: what it has sent goes in, and what it shows comes out."""

from collections.abc import Callable

from thumbstick.core import Core
from thumbstick.document.on_screen import actions_of_key
from thumbstick.geometry import Screen
from thumbstick.haptics.pulses import pulses
from thumbstick.input import events as ev
from thumbstick.input.touch_feed import cancel_fingers
from thumbstick.players import Phone
from thumbstick.remote.line import Line
from thumbstick.remote.messages import Status, View
from thumbstick.remote.status import note_of, status_of
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.owner import KEYLESS
from thumbstick.shapes import Shape


class Gamepad:
    """Joins one phone's line to the core, from the tick in which it comes until `remove`."""

    def __init__(self, core: Core, line: Line) -> None:
        self.line = line
        self._core = core
        self._phone = Phone(("phone", line.serial), self._vibrate)
        self._feed, self._touch = core.add_phone(self._phone)
        self._screen: Screen | None = None
        self._status: tuple[object, Status] | None = None  # with what it depends on
        self._drawn: tuple[tuple[Shape, ...], ...] = (), (), ()
        feed = self._feed
        self._handlers: dict[str, Callable[..., None]] = {
            "down": feed.finger_down,
            "move": feed.finger_move,
            "up": feed.finger_up,
            "cancel": feed.finger_cancel,
            "overflow": lambda: cancel_fingers(feed),
            "text": self._type,
            "key": self._key,
        }

    def receive(self) -> None:
        """Feed all that the phone has sent."""
        line = self.line
        if (screen := line.screen) is not self._screen and screen:
            self._screen = screen
            self._feed.resize(screen.window, screen.game, insets=screen.insets)
        for _ in range(len(line.events)):
            name, *values = line.events.popleft()
            self._handlers[name](*values)

    def remove(self) -> None:
        """The phone has gone. What it sent before that still counts."""
        self.receive()
        self._core.remove_phone(self._phone)

    def show(self) -> bool:
        """Put what the phone should show now on its line. True if that is a change."""
        old, status, shapes = self.line.view, self._current_status(), self._shapes()
        if status is old.status and shapes is old.shapes:
            return False
        self.line.view = View(status, shapes)
        return True

    def _shapes(self) -> tuple[Shape, ...]:
        """The widgets and a wrapped game's keys: the same tuple until they change."""
        core, phone, widgets = self._core, self._phone, self._touch.shapes()
        drawing = core.on_screen_drawing
        keys = drawing.phone_shapes(phone, core.revision, core.phone_lettering) if drawing else ()
        if keys and core.on_screen and core.on_screen.hides_widgets(phone):
            widgets = ()
        if widgets is not self._drawn[0] or keys is not self._drawn[1]:
            self._drawn = widgets, keys, widgets + keys
        return self._drawn[2]

    def _current_status(self) -> Status:
        core, phone = self._core, self._phone
        has_room = bool(phone.players or core.seats.seat_for(phone))
        typing = self._text_layer() is not None
        state = phone.players, has_room, typing, core.revision, note_of(core)
        if self._status is None or self._status[0] != state:
            self._status = state, status_of(core, phone, has_room=has_room, typing=typing)
        return self._status[1]

    def _text_layer(self) -> OpenLayer | None:
        """The layer that would get this phone's text."""
        core = self._core
        if not (core.stack.has_text_layer and self._phone.players):
            return None
        owner = core.devices.real[self._phone].owner(KEYLESS)
        return owner.layer if owner.types else None

    def _type(self, text: str) -> None:
        if text:
            self._core.inbox.add(ev.TextTyped(self._phone, text))

    def _key(self, name: str) -> None:
        """Erase and Done work as on the on-screen keyboard, whoever has the real one."""
        core = self._core

        def tap() -> None:
            if layer := self._text_layer():
                direct = DirectInput(core.devices, core.stack)
                for action in actions_of_key(core.document, name, layer.reads):
                    direct.drive(self, self._phone.players[0], action, 1)
                direct.end(self, cancelled=False)

        core.inbox.add(ev.Call((self, name), tap))

    def _vibrate(self, strength: float, seconds: float) -> None:
        self.line.vibration.append(pulses(strength, seconds))
