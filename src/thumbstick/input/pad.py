"""The things that players hold."""

from collections.abc import Hashable, Mapping

from thumbstick.input.analog import STICK_SOURCES
from thumbstick.input.names import Input
from thumbstick.input.raw_axes import RawAxes


class Controller:
    """Whatever takes a seat: a pad, or keyboard, mouse and touch screen as one."""

    def __init__(self, players: tuple[int, ...] = ()) -> None:
        self.players = players  # several only for a shared keyboard

    @property
    def twins(self) -> Mapping[Input, tuple[Input, ...]]:
        """For an analog source, the others that are the same control under another name."""
        return {}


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
        self.sources = list(STICK_SOURCES)  # and each raw axis, from its first report
        self.axes = {axis: 0.0 for source in self.sources for axis in source.axes}  # no deadzone
        self.raw = RawAxes()
        self.triggers: dict[Input, float] = {}  # those off their rest, after the deadzone
        self.pulled: set[Input] = set()  # the triggers that are past the press point

    @property
    def twins(self) -> Mapping[Input, tuple[Input, ...]]:
        return self.raw.twins()

    def tilt(self, side: str) -> complex:
        """The left or right stick, before any deadzone."""
        return complex(self.axes[f"{side}_x"], self.axes[f"{side}_y"])
