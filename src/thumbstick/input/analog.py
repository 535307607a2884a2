"""The table of analog sources: every input that has a strength, and not just up and down."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from thumbstick.input.names import RAW_AXES, STICKS, TRIGGERS, WAYS, WHEEL_HALVES, Input

AIM, MOTION = Input("mouse", "aim"), Input("mouse", "motion")
DRAG = Input("touch", "drag")  # a finger's motion on the game area


class AnalogSource(NamedTuple):
    """One physical control. It has one owner, whether it is bound whole or by its halves."""

    input: Input
    # The inputs that read it in one direction, each with that direction: x + y * 1j, +y down.
    halves: Mapping[Input, complex] = {}
    # Where `Pad.axes` keeps its x, and its y if it has one. These are read once a tick.
    axes: tuple[Hashable, ...] = ()


def _stick(name: str) -> AnalogSource:
    side = name.removesuffix("_stick")
    halves = {Input("pad", f"{name}_{way}"): complex(*xy) for way, xy in WAYS.items()}
    return AnalogSource(Input("pad", name), halves, (f"{side}_x", f"{side}_y"))


def _raw_axis(name: str) -> AnalogSource:
    input = Input("pad", name)
    halves = {Input("pad", f"{name}_minus"): -1 + 0j, Input("pad", f"{name}_plus"): 1 + 0j}
    # The feed stores a value that comes under a key of `Pad.axes` as it is. A raw axis may be a
    # pedal, so its key is not its name.
    return AnalogSource(input, halves, (input,))


STICK_SOURCES = tuple(map(_stick, STICKS))  # every gamepad has these from the start
SOURCES = (
    *STICK_SOURCES,
    *map(_raw_axis, RAW_AXES),
    *(AnalogSource(Input("pad", name)) for name in TRIGGERS),
    AnalogSource(AIM),
    AnalogSource(MOTION),
    AnalogSource(DRAG),
)
SOURCE_OF = {input: source for source in SOURCES for input in (source.input, *source.halves)}

# From each input to the one that it shares its owner with. The wheel is here but is no analog
# source, because a layer that blocks buttons stops it too.
WHOLE_OF = {input: source.input for input, source in SOURCE_OF.items() if source.halves} | {
    Input("mouse", name): Input("mouse", axis)
    for axis, halves in WHEEL_HALVES.items()
    for name in (axis, *halves)
}
