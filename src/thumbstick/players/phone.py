"""A phone that is used as a gamepad."""

from collections.abc import Callable, Hashable

from thumbstick.input.pad import Controller


class Phone(Controller):
    """A touch screen with no game on it, which takes a seat of its own.

    A phone that comes back with the same `serial` gets its seat back. `vibrate` takes a strength
    and seconds.
    """

    def __init__(self, serial: Hashable, vibrate: Callable[[float, float], None]) -> None:
        super().__init__()
        self.serial = serial
        self.vibrate = vibrate
