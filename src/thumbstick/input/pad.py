"""The things that players hold."""

from collections.abc import Hashable, Iterable, Mapping
from zlib import crc32

from thumbstick.input.analog import STICK_SOURCES
from thumbstick.input.names import Input
from thumbstick.input.raw_axes import RawAxes


class Controller:
    """Whatever takes a seat: a pad, or keyboard, mouse and touch screen as one."""

    def __init__(self, players: tuple[int, ...] = ()) -> None:
        self.players = players  # several only for a shared keyboard
        self.always_down: tuple[Input, ...] = ()
        self.yields: frozenset[str] = frozenset()  # the bindings that it leaves to another device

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
        # The order of plugging in changes from run to run, and this does not.
        model = (vendor << 16 | product) if vendor else crc32(name.encode(errors="replace"))
        self.always_down = (Input("pad", f"device_{model & 0xFFFFFFFF:08x}"),)
        self.sources = list(STICK_SOURCES)  # and each raw axis, from its first report
        self.axes = {axis: 0.0 for source in self.sources for axis in source.axes}  # no deadzone
        self.raw = RawAxes()
        self.triggers: dict[Input, float] = {}  # those off their rest, after the deadzone
        self.pulled: set[Input] = set()  # the triggers that are past the press point

    @property
    def twins(self) -> Mapping[Input, tuple[Input, ...]]:
        return self.raw.twins()

    def has_rival(self, others: Iterable["Pad"]) -> bool:
        """Whether it has no mapping, and nor has one of `others` that is of another model.

        Two such devices give the same names to controls that have nothing in common.
        """
        return self.raw.is_used and any(
            other.raw.is_used and other.always_down != self.always_down for other in others
        )

    def yield_to(self, others: Iterable["Pad"]) -> None:
        """A pedal is no steering wheel, so it leaves a whole axis to a device that centres it."""
        centred = {axis for pad in others for axis in pad.raw.rests if not pad.raw.is_pedal(axis)}
        self.yields = frozenset(filter(self.raw.is_pedal, centred))

    def tilt(self, side: str) -> complex:
        """The left or right stick, before any deadzone."""
        return complex(self.axes[f"{side}_x"], self.axes[f"{side}_y"])
