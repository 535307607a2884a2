"""The platforms that a game can be played as, and the inputs that each has."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from thumbstick.binding.model import Binding
from thumbstick.input.names import DEVICES, DIRECTIONS, TRIGGERS, InHand, Input


@dataclass(frozen=True, slots=True)
class Platform:
    """Which inputs exist on one kind of machine. It is no port to that hardware."""

    name: str
    in_hand: InHand  # the device in hand when the game starts
    devices: tuple[str, ...] = ()  # it has every input of these devices
    others: frozenset[Input] = frozenset()  # and these single inputs
    family: str | None = None
    touch: bool = False

    def has(self, input: Input) -> bool:
        return input.device in self.devices or input in self.others

    def supports(self, binding: Binding) -> bool:
        if not binding.chords:  # "aim" and "motion"
            return "mouse" in self.devices
        chords = filter(None, binding.chords)
        return all(self.has(one) for chord in chords for one in (chord.input, *chord.modifiers))


def _small_pad(name: str, *buttons: str, sticks: tuple[str, ...]) -> Platform:
    ways = (f"{group}_{way}" for group in ("dpad", *sticks) for way in DIRECTIONS)
    names = ("south", "east", "west", "north", "start", "right_shoulder", *buttons, *ways)
    return Platform(name, "pad", others=frozenset(Input("pad", n) for n in names), family=name)


PLATFORMS: Mapping[str, Platform] = MappingProxyType(
    {
        platform.name: platform
        for platform in (
            Platform("desktop", "keys", DEVICES),
            # A pad can be paired with it, and a finger on the game area is the left mouse button.
            Platform("phone", "touch", ("pad",), frozenset({Input("mouse", "left")}), touch=True),
            Platform("handheld", "pad", ("pad",)),
            _small_pad("psp", "left_shoulder", "select", "guide", sticks=("left_stick",)),
            _small_pad("gamecube", *TRIGGERS, sticks=("left_stick", "right_stick")),
        )
    }
)
