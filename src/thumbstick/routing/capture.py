"""Listening for the input that a player wants to bind."""

import math
from collections.abc import Iterable

from thumbstick.binding.grammar import parse_binding
from thumbstick.frame.clock import SECOND
from thumbstick.input.analog import WHOLE_OF
from thumbstick.input.deadzone import radial_deadzone
from thumbstick.input.names import CHORD_STARTERS, EITHER_SIDE, Device, Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.players import Seat
from thumbstick.routing.layer import OpenLayer

PATIENCE = 5 * SECOND
_ESCAPE = Input("keys", "escape")


class CaptureSession:
    """The interceptor that takes all input while a capture runs.

    It ends when the layer `over` closes. If it is `interruptible`, any other device cancels it,
    for the player who has no Escape to press.
    """

    consumes = seats_devices = True
    passes_always = False

    def __init__(
        self,
        device: Device,
        seat: Seat,
        over: OpenLayer,
        pads: Iterable[Pad],
        *,
        interruptible: bool = False,
    ) -> None:
        self._interruptible = interruptible
        self.result: str | None = None
        self.left = PATIENCE
        self._device = device
        self._seat = seat
        self._over = over
        self._ended = False
        self._waiting: list[Input] = []
        self._ignored = {(pad, input) for pad in pads for input in self._off_centre(pad)}

    @property
    def done(self) -> bool:
        self._ended = self._ended or not self._over.is_open
        return self._ended

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.left / SECOND)

    def cancel(self) -> None:
        self._ended = True

    def press(self, controller: Controller, input: Input) -> None:
        if input == _ESCAPE or (self._interruptible and self._is_other_device(input)):
            self.cancel()
        if self.done or not self._hears(controller, input):
            return
        if input.name in CHORD_STARTERS:
            self._waiting.append(input)
        elif input.device == self._device:
            self._settle(controller, [*self._waiting, input])

    def release(self, controller: Controller, input: Input, cancelled: bool) -> None:
        if input in self._waiting and self._hears(controller, input) and not self.done:
            if input.device == self._device and not cancelled:
                self._settle(controller, self._waiting)
            else:
                self._waiting.remove(input)
        self._ignored = {
            (pad, own) for pad, own in self._ignored if (pad, own) != (controller, input)
        }

    def tick(self, dt: int) -> None:
        self._ignored = {(pad, own) for pad, own in self._ignored if own in self._off_centre(pad)}
        self.left -= dt
        if self.left <= 0:
            self.cancel()

    def _is_other_device(self, input: Input) -> bool:
        device = "mouse" if input.device == "wheel" else input.device
        modifies_mouse = self._device == "mouse" and input.name in EITHER_SIDE
        return device != self._device and not modifies_mouse

    def _hears(self, controller: Controller, input: Input) -> bool:
        if self._device != "pad":
            return not isinstance(controller, Pad)
        theirs = input.device == "pad" and self._seat.index in controller.players
        names = input, WHOLE_OF.get(input, input)
        return theirs and not any((controller, name) in self._ignored for name in names)

    def _off_centre(self, pad: Pad) -> list[Input]:
        found = list(pad.triggers)
        for source in pad.sources:
            tilt = complex(*map(pad.axes.__getitem__, source.axes))
            if radial_deadzone(tilt, self._seat.settings.deadzone):
                # A raw axis may rest at one end, so its other half can still be captured.
                ahead = [half for half, way in source.halves.items() if (tilt / way).real > 0]
                found += ahead if len(source.axes) == 1 else [source.input]
        return found

    def _settle(self, controller: Controller, inputs: list[Input]) -> None:
        if isinstance(controller, Pad) and controller.has_rival(self._seat.pads):
            inputs = [*controller.always_down, *inputs]
        *modifiers, last = (input.name for input in inputs)
        # Whoever binds Ctrl+S means either Ctrl.
        names = dict.fromkeys(EITHER_SIDE.get(name, name) for name in modifiers)
        names.pop(EITHER_SIDE.get(last, last), None)
        self.result = parse_binding("+".join((*names, last)), "button", self._device).text
        self._ended = True


class Capture:
    """A running or finished `controls.capture`."""

    __slots__ = ("_session",)

    def __init__(self, session: CaptureSession) -> None:
        self._session = session

    @property
    def done(self) -> bool:
        """Whether it has ended, with a result or without."""
        return self._session.done

    @property
    def result(self) -> str | None:
        """A binding to give to `settings.rebind`, or None if there is none (yet)."""
        return self._session.result

    def cancel(self) -> None:
        """End it without a result. Harmless once it is done."""
        self._session.cancel()
