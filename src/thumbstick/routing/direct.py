"""Input that names an action and no device: touch widgets, bots and tests."""

from collections.abc import Hashable

from thumbstick.geometry import Point
from thumbstick.input.names import Input
from thumbstick.routing.action import Reason
from thumbstick.routing.devices import Devices
from thumbstick.routing.layer import LayerStack, View
from thumbstick.routing.routes import DIRECT


class DirectInput:
    """All that the touch widgets may do to routing. Their holds obey the same rules as keys."""

    def __init__(self, devices: Devices, stack: LayerStack) -> None:
        self._devices = devices
        self._stack = stack

    @property
    def ticks(self) -> int:
        """How many ticks have begun, which tells one tick from the next."""
        return self._stack.clock.ticks

    @property
    def now(self) -> int:
        """The game's time, in microseconds."""
        return self._stack.clock.now

    def view(self, player: int) -> View:
        return self._stack.view(player)

    def toggled_on(self, player: int) -> set[str]:
        return self._devices.toggles[player].on()

    def drive(self, key: Hashable, player: int, name: str, value: complex | Point) -> None:
        """Hold an action or a part for `key`, within the running tick. A pair has +y down."""
        level = complex(*value) if isinstance(value, tuple) else value
        reason: Reason = "press" if level else "release"
        self._devices.direct[player].move((key, name), Input(DIRECT, name), level, reason)
        self._devices.updates.flush(reason)

    def end(self, key: Hashable, cancelled: bool) -> None:
        """End all that `key` drives."""
        for device in self._devices.direct:
            for held, active in tuple(device.active.items()):
                if held == (key, active.press.input.name):
                    device.drop(held)
        self._devices.updates.flush("owner" if cancelled else "release")
