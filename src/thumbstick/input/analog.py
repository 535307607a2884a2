"""The table of analog sources: every input that has a strength, and not just up and down."""

from collections.abc import Mapping
from typing import NamedTuple

from thumbstick.input.names import STICKS, TRIGGERS, WAYS, WHEEL_HALVES, Input

AIM, MOTION = Input("mouse", "aim"), Input("mouse", "motion")


class AnalogSource(NamedTuple):
    """One physical control. It has one owner, whether it is bound whole or by its halves."""

    input: Input
    # The inputs that read it in one direction, each with that direction: x + y * 1j, +y down.
    halves: Mapping[Input, complex] = {}
    # The names under which `feed.pad_axis` stores its x and y. These are read once a tick.
    axes: tuple[str, ...] = ()


def _stick(name: str) -> AnalogSource:
    side = name.removesuffix("_stick")
    halves = {Input("pad", f"{name}_{way}"): complex(*xy) for way, xy in WAYS.items()}
    return AnalogSource(Input("pad", name), halves, (f"{side}_x", f"{side}_y"))


SOURCES = (
    *map(_stick, STICKS),
    *(AnalogSource(Input("pad", name)) for name in TRIGGERS),
    AnalogSource(AIM),
    AnalogSource(MOTION),
)
POLLED = tuple(source for source in SOURCES if source.axes)
SOURCE_OF = {input: source for source in SOURCES for input in (source.input, *source.halves)}

# From each input to the one that it shares its owner with. The wheel is here but is no analog
# source, because a layer that blocks buttons stops it too.
WHOLE_OF = {input: source.input for input, source in SOURCE_OF.items() if source.halves} | {
    Input("mouse", name): Input("mouse", axis)
    for axis, halves in WHEEL_HALVES.items()
    for name in (axis, *halves)
}
