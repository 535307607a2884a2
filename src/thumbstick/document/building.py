"""Makes a Document of data that has the right shape, and finds the faults in its meaning.

A value of the wrong shape has been reported already, and is None here.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from thumbstick.document.faults import Faults, Path, UnknownNameError
from thumbstick.document.grammar import parse_binding
from thumbstick.document.model import (
    Action,
    Binding,
    BindingTable,
    Document,
    LayerSpec,
    Pattern,
    TouchOptions,
    Tuning,
)
from thumbstick.document.patterns import BUILT_IN
from thumbstick.document.validate import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import DEVICES, DIRECTIONS, Device

_PRIORITIES = {"world": 0, "primary": 10, "hud": 20, "panel": 30, "modal": 40}
_WASD = {"w": "up", "s": "down"}


def build(data: Table, faults: Faults) -> Document:
    declared = _tables(data.get("actions"))
    haptics = _tables(data.get("haptics"))
    bindings = _bindings(declared, declared, ("actions",), faults)
    actions = {name: _action(name, table, bindings) for name, table in declared.items()}
    patterns = {*BUILT_IN, *haptics}
    for name, action in actions.items():
        if _kind_is_known(declared[name]):
            _check_options(action, faults)
        if action.haptic is not None and action.haptic not in patterns:
            problem = UnknownNameError("pattern", action.haptic, patterns)
            faults.add(("actions", name, "haptic"), problem)
    layers = _layers(_tables(data.get("layers")), actions, faults)
    _check_arms(layers.values(), actions, faults)
    return Document(
        actions=MappingProxyType(actions),
        bindings=bindings,
        layers=MappingProxyType(layers),
        tuning=Tuning(**_sound(data.get("tuning"))),
        haptics=MappingProxyType({n: _pattern(n, table, faults) for n, table in haptics.items()}),
        players=tuple(
            _bindings(_tables(table), declared, ("players", index), faults)
            for index, table in enumerate(data.get("players") or ())
        ),
        platforms=MappingProxyType(
            {
                name: _bindings(_tables(table), declared, ("platforms", name), faults)
                for name, table in _tables(data.get("platforms")).items()
            }
        ),
    )


def _tables(table: Table | None) -> dict[str, Table]:
    return {name: inner or {} for name, inner in (table or {}).items()}


def _sound(table: Table | None) -> Table:
    return {name: value for name, value in (table or {}).items() if value is not None}


def _kind_is_known(action: Table) -> bool:
    return action.get("kind", "button") is not None


def _bindings(
    tables: dict[str, Table], declared: dict[str, Table], path: Path, faults: Faults
) -> BindingTable:
    found: dict[tuple[str, Device], tuple[Binding, ...]] = {}
    for name, table in tables.items():
        if name not in declared:
            faults.add((*path, name), UnknownNameError("action", name, declared))
        elif _kind_is_known(declared[name]):
            kind = declared[name].get("kind", "button")
            for device in DEVICES:
                if table.get(device) is not None:
                    where = (*path, name, device)
                    found[name, device] = _parse(table[device], kind, device, where, faults)
    return MappingProxyType(found)


def _parse(
    texts: str | list[str | None], kind: Any, device: Device, path: Path, faults: Faults
) -> tuple[Binding, ...]:
    bindings: dict[Binding, None] = {}
    for index, text in enumerate([texts] if isinstance(texts, str) else texts):
        try:
            if text is not None:
                bindings[parse_binding(text, kind, device)] = None
        except UsageError as error:
            faults.add(path if isinstance(texts, str) else (*path, index), error)
    return tuple(bindings)


def _action(name: str, table: Table, bindings: BindingTable) -> Action:
    fields = {field: value for field, value in _sound(table).items() if field not in DEVICES}
    words = name.replace("_", " ").replace("-", " ").strip() or name
    fields.setdefault("label", words[:1].upper() + words[1:])
    fields["touch"] = TouchOptions(**_sound(fields.get("touch")))
    if fields.get("kind") == "axis":
        fields |= _upright((*bindings.get((name, "keys"), ()), *bindings.get((name, "pad"), ())))
    return Action(name, **fields)


def _upright(bindings: Iterable[Binding]) -> Table:
    """An axis's `plus_points` and `follows_y`, from the first binding that goes up and down."""
    for binding in bindings:
        ways = [
            name.rpartition("_")[2] if device == "pad" else _WASD.get(name, name)
            for (device, name), _ in filter(None, binding.chords)
        ]
        if sorted(ways) == ["down", "up"]:
            return {"plus_points": ways[1], "follows_y": binding.whole is not None}
    return {}


def _check_options(action: Action, faults: Faults) -> None:
    path = ("actions", action.name)
    if action.kind == "stick" and action.touch.place:
        faults.add((*path, "touch", "place"), "a stick has no place: sticks go left, then right")
    if action.kind != "stick" and action.touch.dpad:
        faults.add((*path, "touch", "dpad"), "only a stick can be a d-pad")
    if action.kind != "button" and action.menu:
        faults.add((*path, "menu"), "only a button can be an item of the menu")


def _layers(
    tables: dict[str, Table], actions: Mapping[str, Action], faults: Faults
) -> dict[str, LayerSpec]:
    played = tuple(name for name, action in actions.items() if action.play)
    others = tuple(name for name, action in actions.items() if not action.play)
    layers = {
        "play": LayerSpec("play", played, _PRIORITIES["world"], pointer=True),
        "screen": LayerSpec("screen", others, _PRIORITIES["modal"], "all", pointer=True),
    }
    for name, table in tables.items():
        fields = _sound(table)
        for index, action in enumerate(fields.get("actions", ())):
            if action is not None and action not in actions:
                problem = UnknownNameError("action", action, actions)
                faults.add(("layers", name, "actions", index), problem)
        if "actions" in fields:
            fields["actions"] = tuple(dict.fromkeys(a for a in fields["actions"] if a in actions))
        if fields.get("priority") in _PRIORITIES:
            fields["priority"] = _PRIORITIES[fields["priority"]]
        if fields.get("pause"):
            fields["block"] = "all"
        layers[name] = replace(layers.get(name, LayerSpec(name)), **fields)
    return layers


def _check_arms(layers: Iterable[LayerSpec], actions: Mapping[str, Action], faults: Faults) -> None:
    reported = set()
    for layer in layers:
        owners: dict[str, str] = {}
        shown = (actions[name] for name in layer.actions if has_widget(actions[name], layer))
        for action, arm in ((each, way) for each in shown for way in _claims(each)):
            owner = owners.setdefault(arm, action.name)
            placed, other = (action.name, owner) if action.touch.place else (owner, action.name)
            if placed != other and (placed, other) not in reported:
                reported.add((placed, other))
                faults.add(
                    ("actions", placed, "touch", "place"),
                    f"the {arm} arm is also claimed by {other!r} in the layer {layer.name!r}",
                )


def _claims(action: Action) -> tuple[str, ...]:
    """The arms that it asks for by name. An axis with no place only takes what is free."""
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


def _pattern(name: str, table: Table, faults: Faults) -> Pattern:
    fields = {"duration": 0, **_sound(table)}
    fields["count"] = int(fields.get("count", 1))  # JSON's whole numbers include 2.0
    if fields["count"] > 1 and table.get("gap", 0) == 0:
        faults.add(("haptics", name, "gap"), "is needed to keep the pulses of a count apart")
    return Pattern(**fields)
