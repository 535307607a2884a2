"""`[layers]`, with the two layers that every document has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal, NamedTuple

from thumbstick.binding.wording import UnknownNameError
from thumbstick.document.actions import Action
from thumbstick.document.faults import Faults
from thumbstick.document.tables import Table, valid_fields
from thumbstick.input.names import DIRECTIONS

Block = Literal["none", "buttons", "all"]

_PRIORITIES = {"world": 0, "primary": 10, "hud": 20, "panel": 30, "modal": 40}


class CursorSpec(NamedTuple):
    """The stick and the button whose gamepad bindings work a layer's cursor."""

    move: str
    click: str


@dataclass(frozen=True, slots=True)
class LayerSpec:
    """A layer as the document declares it. `controls.open` makes a `Layer` from it."""

    name: str
    actions: tuple[str, ...] = ()
    priority: float = 30
    block: Block = "none"  # always "all" in a layer that pauses
    pointer: bool = False
    long_press: bool = False  # a finger that rests here makes a LongPress, and no Click
    pause: bool = False
    pausable: bool = False
    text: bool = False
    cursor: CursorSpec | None = None
    keyboard: bool = False  # the on-screen one

    @property
    def takes_pad(self) -> bool:
        """Whether a gamepad works a cursor or an on-screen keyboard here."""
        return self.keyboard or self.cursor is not None

    def lets_through(self, action: Action, *, analog: bool = True) -> bool:
        """Whether input gets past this layer to `action` in a layer below."""
        return (
            self.block == "none"
            or action.always
            or (self.pausable and action.pauses)
            or (self.block == "buttons" and analog and action.kind != "button")
        )


def read_layers(
    tables: dict[str, Table], actions: Mapping[str, Action], faults: Faults
) -> Mapping[str, LayerSpec]:
    played = tuple(name for name, action in actions.items() if action.play)
    others = tuple(name for name, action in actions.items() if not action.play)
    always = tuple(name for name, action in actions.items() if action.always)
    layers = {
        "play": LayerSpec("play", played, _PRIORITIES["world"], pointer=True),
        "screen": LayerSpec("screen", others, _PRIORITIES["modal"], "all", pointer=True),
    }
    for name, table in tables.items():
        fields = valid_fields(table)
        for index, action in enumerate(fields.get("actions", ())):
            if action is not None and action not in actions:
                problem = UnknownNameError("action", action, actions)
                faults.add(("layers", name, "actions", index), problem)
            elif action in always and name != "play":
                advice = f"{action!r} always works, so only the play layer reads it"
                faults.add(("layers", name, "actions", index), advice)
        if "actions" in fields:
            fields["actions"] = tuple(dict.fromkeys(a for a in fields["actions"] if a in actions))
            if name == "play":
                fields["actions"] = tuple(dict.fromkeys((*fields["actions"], *always)))
        if fields.get("priority") in _PRIORITIES:
            fields["priority"] = _PRIORITIES[fields["priority"]]
        if fields.get("pause"):
            fields["block"] = "all"
        if "cursor" in fields:
            fields["cursor"] = _read_cursor(name, fields, actions, faults)
            fields["pointer"] = True
        has_pointer = fields.get("pointer", name in ("play", "screen"))
        if fields.get("long_press") and not has_pointer and table.get("pointer", False) is False:
            faults.add(("layers", name, "long_press"), "needs pointer = true in the same layer")
        if fields.get("keyboard") and table.get("text", False) is False:
            faults.add(("layers", name, "keyboard"), "needs text = true in the same layer")
        layers[name] = replace(layers.get(name, LayerSpec(name)), **fields)
    _check_arms(layers.values(), actions, faults)
    return MappingProxyType(layers)


def _read_cursor(
    layer: str, fields: Table, actions: Mapping[str, Action], faults: Faults
) -> CursorSpec | None:
    path, given = ("layers", layer, "cursor"), valid_fields(fields["cursor"])
    if fields.get("pointer") is False:
        faults.add(path, "moves the pointer, so the layer cannot have pointer = false")
    for field, kind in (("move", "stick"), ("click", "button")):
        name = given.get(field)
        if name is not None and name not in actions:
            faults.add((*path, field), UnknownNameError("action", name, actions))
        elif name is not None and actions[name].kind != kind:
            faults.add((*path, field), f"must be a {kind}, and {name!r} is not")
        elif name is not None and actions[name].pauses:
            faults.add((*path, field), f"cannot be {name!r}, which opens the menu")
        elif name is not None and actions[name].always:
            faults.add((*path, field), f"cannot be {name!r}, which always works")
    return CursorSpec(given["move"], given["click"]) if {"move", "click"} <= given.keys() else None


def _check_arms(layers: Iterable[LayerSpec], actions: Mapping[str, Action], faults: Faults) -> None:
    """No two actions of a layer may ask for the same direction of the touch d-pad."""
    reported = set()
    for layer in layers:
        owners: dict[str, str] = {}
        shown = (actions[name] for name in layer.actions if has_widget(actions[name], layer))
        for action, arm in ((each, way) for each in shown for way in _arms_wanted(each)):
            owner = owners.setdefault(arm, action.name)
            placed, other = (action.name, owner) if action.touch.place else (owner, action.name)
            if placed != other and (placed, other) not in reported:
                reported.add((placed, other))
                faults.add(
                    ("actions", placed, "touch", "place"),
                    f"the {arm} arm is also claimed by {other!r} in the layer {layer.name!r}",
                )


def _arms_wanted(action: Action) -> tuple[str, ...]:
    """The d-pad directions that an action asks for. An axis with no `place` asks for none."""
    if action.kind == "button":
        arm = action.touch.place or action.name
        return (arm,) if arm in DIRECTIONS else ()
    pairs = DIRECTIONS[::2], DIRECTIONS[1::2]
    return next(
        (pair for pair in pairs if action.kind == "axis" and action.touch.place in pair), ()
    )


def has_widget(action: Action, layer: LayerSpec) -> bool:
    """Whether the action wants a touch widget while this layer reads it."""
    return action.touch.show == "play" or (action.touch.show == "asked" and layer.name != "play")
