"""What a game declares, as immutable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from thumbstick.input.names import DIRECTIONS, Device, Input

Kind = Literal["button", "axis", "stick"]
Block = Literal["none", "buttons", "all"]

PARTS: Mapping[Kind, tuple[str, ...]] = {
    "button": (),
    "axis": ("minus", "plus"),
    "stick": DIRECTIONS,
}
# Built-in actions start with "@", which no name in a document can.
OPEN_MENU = "@menu"


class Chord(NamedTuple):
    """An input, and those that must be down before it."""

    input: Input
    modifiers: tuple[Input, ...] = ()


class Binding(NamedTuple):
    """One parsed binding.

    `chords` has one entry for a button, and else one for each of the action's parts. `whole` names
    an analog source that is bound in one piece: "left_stick", "right_y" or "wheel", whose halves
    are its chords, or "aim" or "motion", which have none.
    """

    text: str
    chords: tuple[Chord | None, ...]
    whole: str | None = None

    def parts(self, y_up: bool) -> tuple[Chord | None, ...]:
        """What drives each part of the action. `y_up` turns a stick's y round."""
        turned = y_up and self.whole in ("left_y", "right_y")
        return self.chords[::-1] if turned else self.chords


# The bindings of each (action, device). A later table replaces the entries that it has.
BindingTable = Mapping[tuple[str, Device], tuple[Binding, ...]]


@dataclass(frozen=True, slots=True)
class TouchOptions:
    label: str | None = None
    place: str | None = None
    order: float | None = None
    dpad: bool = False
    show: Literal["play", "asked", "never"] = "play"


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    label: str
    kind: Kind = "button"
    play: bool = True
    menu: bool = False
    required: bool = False
    carry: bool = False
    camera: bool = False
    opposite: Literal["neutral", "latest"] = "neutral"
    deadzone_shape: Literal["radial", "axial"] = "radial"
    haptic: str | None = None
    touch: TouchOptions = TouchOptions()
    # For an axis that is bound to a stick's y or to keys that mean up and down: the way that its
    # plus half points while +y is down, and whether y_up turns that round, as it does a stick's y.
    plus_points: Literal["up", "down"] | None = None
    follows_y: bool = False

    @property
    def parts(self) -> tuple[str, ...]:
        """The names that read as this action's buttons, such as "move.up"."""
        return tuple(f"{self.name}.{part}" for part in PARTS[self.kind])

    @property
    def pauses(self) -> bool:
        return self.name in ("pause", OPEN_MENU)


@dataclass(frozen=True, slots=True)
class LayerSpec:
    name: str
    actions: tuple[str, ...] = ()
    priority: float = 30
    block: Block = "none"  # always "all" in a layer that pauses
    pointer: bool = False
    pause: bool = False
    pausable: bool = False
    text: bool = False

    def lets_through(self, action: Action, *, analog: bool = True) -> bool:
        """Whether input gets past this layer to `action` in a layer below."""
        return (
            self.block == "none"
            or (self.pausable and action.pauses)
            or (self.block == "buttons" and analog and action.kind != "button")
        )


@dataclass(frozen=True, slots=True)
class Tuning:
    """Seconds, but for `drag_distance`, which is in points."""

    repeat_delay: float = 0.28
    repeat_interval: float = 0.11
    tap: float = 0.2
    long_press: float = 0.4
    double_press: float = 0.3
    drag_distance: float = 8


@dataclass(frozen=True, slots=True)
class Pattern:
    duration: float
    strong: float = 0
    weak: float = 0
    cooldown: float = 0
    count: int = 1
    gap: float = 0
    stretch: float = 0  # so much of the duration goes by the strength that it is played at


@dataclass(frozen=True, slots=True)
class Document:
    """A checked controls document. Make one with `thumbstick.load`."""

    actions: Mapping[str, Action]
    bindings: BindingTable
    layers: Mapping[str, LayerSpec]  # with "play" and "screen"
    tuning: Tuning = Tuning()
    haptics: Mapping[str, Pattern] = field(default_factory=dict)  # those that it declares
    players: tuple[BindingTable, ...] = ()
    platforms: Mapping[str, BindingTable] = field(default_factory=dict)

    def keyboard_players(self, players: int) -> tuple[int, ...]:
        """Who shares the keyboard in a game of so many players; empty if it is one device."""
        others = tuple(
            index
            for index, table in enumerate(self.players[:players])
            if index and any(device == "keys" and found for (_, device), found in table.items())
        )
        return (0, *others) if others else ()

    def defaults(self, platform: str, player: int, players: int) -> BindingTable:
        """One player's bindings before their own settings."""
        table = {**self.bindings, **self.platforms.get(platform, {})}
        shared = player > 0 and self.keyboard_players(players)
        if shared:
            table = {key: found for key, found in table.items() if key[1] == "pad"}
        if players > 1 and player < len(self.players):
            own = self.players[player]
            table |= {key: own[key] for key in own if not (shared and key[1] == "mouse")}
        return table
