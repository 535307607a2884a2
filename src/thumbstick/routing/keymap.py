"""One player's bindings, turned round: from an input to what it could drive."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from thumbstick.document.model import Action, Binding, BindingTable
from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.input.layouts import us_stand_in
from thumbstick.input.names import (
    DIRECTIONS,
    EITHER_SIDE,
    MODIFIERS,
    STICKS,
    TRIGGERS,
    WHEEL_HALVES,
    Input,
    quoted,
)

# Devices that exist only here. A stick read through the axial deadzone is an input of its own.
AXIAL, DIRECT, LATCH = "axial", "direct", "latch"
AIM, MOTION = Input("mouse", "aim"), Input("mouse", "motion")

STICK_OF = {
    Input(device, stick + half): Input("pad", stick)
    for device in ("pad", AXIAL)
    for stick in STICKS
    for half in ("", *(f"_{direction}" for direction in DIRECTIONS))
}
# Inputs that have one owner between them.
GROUPS = STICK_OF | {
    Input("mouse", name): Input("mouse", axis)
    for axis, halves in WHEEL_HALVES.items()
    for name in halves
}
ANALOG = frozenset((*STICK_OF, *(Input("pad", name) for name in TRIGGERS), AIM, MOTION))


class Target(NamedTuple):
    action: Action
    input: Input
    direction: complex = 1
    # Targets with the same source merge: all digital ones, or the halves of one analog binding.
    source: object = None
    modifiers: tuple[Input, ...] = ()


def sides(input: Input) -> tuple[Input, ...]:
    """The physical inputs that a name in a binding stands for."""
    if input.device == "keys" and input.name in MODIFIERS:
        return Input("keys", f"left_{input.name}"), Input("keys", f"right_{input.name}")
    return (input,)


class Keymap:
    def __init__(
        self,
        actions: Mapping[str, Action],
        bindings: BindingTable,
        y_up: bool,
        layout: Mapping[str, str],
    ) -> None:
        self._actions = actions
        self._layout = layout
        self._targets: dict[Input, list[Target]] = {}
        self.modifiers: set[Input] = set()
        read: set[Input] = set()
        for (name, device), found in bindings.items():
            for binding in found:
                for target in _targets(actions[name], device, binding, y_up):
                    group = GROUPS.get(target.input, target.input)
                    self._targets.setdefault(group, []).append(target)
                    self.modifiers.update(side for held in target.modifiers for side in sides(held))
                    read.add(target.input)
        self.aims = AIM in read
        # The ways of reading a stick that some binding needs; no other is worked out.
        self.stick_views = sorted((read | self.modifiers) & STICK_OF.keys())

    def targets(self, input: Input, char: str | None) -> list[Target]:
        """Every target of this input, or of its group."""
        if input.device in (DIRECT, LATCH):
            name, _, part = input.name.partition(".")
            action = self._actions[name]
            if part:
                return [Target(action, input, complex(*PART_DIRECTIONS[action.kind][part]))]
            return [Target(action, input, source=input)]
        names = [GROUPS.get(input, input)]
        if input.name in EITHER_SIDE:
            names.append(Input("keys", EITHER_SIDE[input.name]))
        if char:
            # Shift or Caps Lock does not stop 'q', as it does not stop the key at its position.
            chars = filter(None, (char, us_stand_in(input.name, char, self._layout)))
            cases = dict.fromkeys(case for each in chars for case in (each, each.lower()))
            names += [Input("keys", quoted(case)) for case in cases]
        return [target for name in names for target in self._targets.get(name, ())]


def _targets(action: Action, device: str, binding: Binding, y_up: bool) -> Iterator[Target]:
    def view(input: Input) -> Input:
        axial = action.deadzone_shape == "axial" and input in STICK_OF
        return Input(AXIAL, input.name) if axial else input

    if binding.whole and (device == "mouse" or action.kind == "stick"):
        yield Target(action, view(Input(device, binding.whole)), source=binding.text)
        return
    chords = binding.parts(y_up)
    analog = any(chord.input in ANALOG for chord in chords if chord)
    directions = [complex(*way) for way in PART_DIRECTIONS[action.kind].values()] or [1]
    for chord, direction in zip(chords, directions, strict=True):
        if chord:
            source = binding.text if analog else None
            yield Target(action, view(chord.input), direction, source, chord.modifiers)
