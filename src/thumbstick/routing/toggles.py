"""Toggles: buttons that one press holds and the next press lets go."""

from thumbstick.input.names import Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.players import Seat
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.routes import TOGGLE


class Toggles:
    """One player's toggles. One that is on is an active input, so layers treat it as any other."""

    def __init__(self, seat: Seat, inputs: DeviceInputs) -> None:
        self._seat = seat
        self._inputs = inputs
        self._turned_on_by: dict[str, Controller] = {}

    def on(self) -> set[str]:
        """The actions that are toggled on."""
        return {active.press.input.name for active in self._inputs.active.values()}

    def flip(self, action: str, by: Controller) -> None:
        toggle = Input(TOGGLE, action)
        if toggle in self._inputs.active:
            self._inputs.release(toggle)
        else:
            self._turned_on_by[action] = by
            self._inputs.press(toggle, toggle)

    def drop_orphans(self) -> None:
        """A toggle ends with the device that turned it on, which could no longer turn it off."""
        settings = self._seat.settings
        for toggle, active in tuple(self._inputs.active.items()):
            action = active.press.input.name
            by = self._turned_on_by[action]
            usable = settings.pad_enabled or not isinstance(by, Pad)
            there = usable and self._seat.index in by.players
            if not there or action not in settings.toggles or active.ignored_until_release:
                self._inputs.drop(toggle)
