"""`[actions]`. A new option is a field of `Action` that has the same name as in the schema."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal

from thumbstick.binding.model import PARTS, Binding, BindingTable, Chord, Kind
from thumbstick.binding.wording import UnknownNameError
from thumbstick.document.bindings import kind_is_known
from thumbstick.document.faults import Faults
from thumbstick.document.tables import Table, label_from, valid_fields
from thumbstick.document.tuning import TIMES
from thumbstick.input.names import DEVICES, DIRECTIONS, WHEEL_NOTCHES

# Built-in actions start with "@", which no name in a document can.
OPEN_MENU = "@menu"
_WASD = {"w": "up", "a": "left", "s": "down", "d": "right"}


@dataclass(frozen=True, slots=True)
class TouchOptions:
    """An action's `touch` table, which changes its widget."""

    label: str | None = None
    place: str | None = None
    order: float | None = None
    dpad: bool = False
    show: Literal["play", "asked", "never"] = "play"
    drag: bool = False
    next_tap: bool = False
    stays: bool = False
    show_key: bool = True


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that the player can do: its `name`, its `label` for people, and its `kind`."""

    name: str
    label: str
    kind: Kind = "button"
    play: bool = True
    menu: bool = False
    required: bool = False
    carry: bool = False
    always: bool = False
    camera: bool = False
    opposite: Literal["neutral", "latest"] = "neutral"
    ways: int | None = None  # 4 or 8; None leaves a stick free to point anywhere
    deadzone_shape: Literal["radial", "axial"] = "radial"
    deadzone: float | None = None  # None: the usual one
    curve: float = 1
    scale: float | Mapping[str, float] = field(default=1, hash=False)  # or one for each device
    haptic: str | None = None
    touch: TouchOptions = TouchOptions()
    # For an axis that is bound to a stick's y or to keys that mean up and down: the way that its
    # plus half points while +y is down, and whether y_up turns that round, as it does a stick's y.
    plus_points: Literal["up", "down"] | None = None
    follows_y: bool = False
    rebindable: bool = True
    times: tuple[tuple[str, float], ...] = ()  # those of `[tuning]` that it sets for itself
    labels: tuple[str, str] | None = None  # of an axis's minus and plus
    pauses: bool = False  # it is the menu's `opened_by`, or our own action that opens the menu

    @property
    def parts(self) -> tuple[str, ...]:
        """The names that read as this action's buttons, such as "move.up"."""
        return tuple(f"{self.name}.{part}" for part in PARTS[self.kind])

    def scale_on(self, device: str) -> float:
        """What a value from `device` is multiplied by: "keys", "mouse", "pad" or "touch"."""
        return self.scale if isinstance(self.scale, (int, float)) else self.scale.get(device, 1)


def action_of(name: str) -> str:
    """The whole action of a part or a step, such as "move" for "move.left"."""
    return name.partition(".")[0]


def read_actions(
    tables: dict[str, Table],
    bindings: BindingTable,
    patterns: Iterable[str],
    opened_by: str,
    faults: Faults,
) -> Mapping[str, Action]:
    """`patterns` are the names that an action's `haptic` may have."""
    actions = {name: _action(name, table, bindings, opened_by) for name, table in tables.items()}
    for name, action in actions.items():
        if kind_is_known(tables[name]):
            _check_options(action, faults)
            _check_touch(action, valid_fields(tables[name].get("touch")), faults)
        if action.haptic is not None and action.haptic not in patterns:
            problem = UnknownNameError("pattern", action.haptic, patterns)
            faults.add(("actions", name, "haptic"), problem)
    return MappingProxyType(actions)


def _action(name: str, table: Table, bindings: BindingTable, opened_by: str) -> Action:
    # A player's table may replace the bindings and `sends`, and combos have a table of their own.
    elsewhere = (*DEVICES, "sends", "combo", "within")
    fields = {key: value for key, value in valid_fields(table).items() if key not in elsewhere}
    fields.setdefault("label", label_from(name))
    if "combo" in table:
        fields.setdefault("touch", {"show": "never"})
    sends = table.get("sends")
    sent = sends.strip().lower() if isinstance(sends, str) else ""
    sends_keys = sent and not sent.startswith("mouse")
    stays = sent.endswith(("shift", "ctrl")) and fields.get("kind", "button") == "button"
    fields["touch"] = TouchOptions(**{"stays": stays, **valid_fields(fields.get("touch"))})
    if fields.get("kind") == "stick" and sends_keys:
        fields.setdefault("ways", 8)
    if fields.get("kind") == "axis":
        fields |= _vertical_fields(
            (*bindings.get((name, "keys"), ()), *bindings.get((name, "pad"), ()))
        )
    fields["times"] = tuple((time, fields.pop(time)) for time in TIMES if time in fields)
    if isinstance(fields.get("scale"), dict):
        fields["scale"] = MappingProxyType(valid_fields(fields["scale"]))
    if "labels" in fields:
        fields["labels"] = tuple(fields["labels"])
    return Action(name, **fields, pauses=name == opened_by)


def _vertical_fields(bindings: Iterable[Binding]) -> Table:
    """An axis's `plus_points` and `follows_y`, from the first binding that goes up and down."""
    for binding in bindings:
        ways = directions(binding.chords)
        if ways and "up" in ways:
            return {"plus_points": ways[1], "follows_y": binding.whole is not None}
    return {}


def directions(chords: Iterable[Chord | None]) -> tuple[str, str] | None:
    """Where the two halves of an axis's binding point, if they point opposite ways as "a/d" do."""
    ways = [
        _WASD.get(name, name) if device == "keys" else name.rpartition("_")[2]
        for (device, name), _ in filter(None, chords)
        if device != "mouse" or name in WHEEL_NOTCHES
    ]
    return (ways[0], ways[1]) if sorted(ways) in (["down", "up"], ["left", "right"]) else None


def _check_options(action: Action, faults: Faults) -> None:
    path = ("actions", action.name)
    if action.kind != "stick" and action.ways:
        faults.add((*path, "ways"), "only a stick has four or eight ways")
    elif action.touch.drag and (action.ways or action.touch.dpad):
        faults.add((*path, "touch", "drag"), "gives motion, which has no ways and holds no key")
    if action.kind != "axis" and action.labels:
        faults.add((*path, "labels"), "only an axis has two halves to name; did you mean label?")
    scales = action.scale.items() if isinstance(action.scale, Mapping) else [("", action.scale)]
    for device, scale in scales:
        where = (*path, "scale", device) if device else (*path, "scale")
        if scale == 0:
            faults.add(where, "with a scale of 0 the action would always read 0")
        elif scale < 0 and action.kind == "button":
            faults.add(where, "a button never reads below 0, so its scale cannot be negative")
    if action.always and action.pauses:
        faults.add((*path, "always"), "this action opens the menu, which needs its input to close")
    if action.always and not action.play:
        faults.add((*path, "play"), "cannot be false, since an always action is read in play")
    if action.kind != "button" and action.menu:
        faults.add((*path, "menu"), "only a button can be an item of the menu")


def _check_touch(action: Action, given: Table, faults: Faults) -> None:
    path, touch = ("actions", action.name, "touch"), action.touch
    if action.kind == "stick" and touch.place:
        faults.add((*path, "place"), "a stick has no place: sticks go left, then right")
    for option, kind, problem in (
        ("dpad", "stick", "only a stick can be a d-pad"),
        ("drag", "stick", "only a stick can follow a drag"),
        ("next_tap", "button", "only a button can be the next tap"),
        ("stays", "button", "only a button can stay held"),
    ):
        if given.get(option) and action.kind != kind:
            faults.add((*path, option), problem)
    if touch.next_tap and (action.pauses or action.menu or touch.show == "never"):
        faults.add((*path, "next_tap"), "needs a widget of its own, which this action lacks")
    elif touch.next_tap and (touch.place or action.name) in DIRECTIONS:
        faults.add((*path, "next_tap"), 'cannot be an arm of the d-pad; use place = "button"')
