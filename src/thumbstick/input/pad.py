"""The things that players hold."""

from collections.abc import Hashable

from thumbstick.input.analog import POLLED
from thumbstick.input.names import Input


class Controller:
    """Whatever takes a seat: a pad, or keyboard, mouse and touch screen as one."""

    def __init__(self, players: tuple[int, ...] = ()) -> None:
        self.players = players  # several only for a shared keyboard


class Pad(Controller):
    """A gamepad, with the latest values of its sticks and triggers."""

    def __init__(
        self,
        id: Hashable,
        name: str,
        vendor: int,
        product: int,
        serial: Hashable | None,
        family: str | None,
    ) -> None:
        super().__init__()
        self.id = id
        self.name = name
        self.vendor = vendor
        self.product = product
        self.serial = serial
        self.family = family  # if the engine knows it
        self.axes = {axis: 0.0 for source in POLLED for axis in source.axes}  # raw
        self.triggers: dict[Input, float] = {}  # those off their rest, after the deadzone
        self.pulled: set[Input] = set()  # the triggers that are past the press point

    def tilt(self, side: str) -> complex:
        """The left or right stick, before any deadzone."""
        return complex(self.axes[f"{side}_x"], self.axes[f"{side}_y"])
