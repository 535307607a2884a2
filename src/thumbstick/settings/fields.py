"""The plain settings: their defaults, and the values that each takes."""

from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from types import MappingProxyType
from typing import Any

from thumbstick.binding.wording import one_of, show
from thumbstick.document.model import Document
from thumbstick.errors import UsageError, unknown, unknown_action

DEFAULTS: Mapping[str, Any] = {
    "pad_enabled": True,
    "deadzone": 0.2,
    "sensitivity": 1.0,
    "invert_y": False,
    "haptics": True,
    "haptics_strength": 1.0,
    "hint_style": "auto",
    "toggles": frozenset(),
    "touch_scale": 1.0,
    "touch_mirror": False,
    "touch_order": (),
}
RANGES: Mapping[str, tuple[float, float]] = MappingProxyType(
    {
        "deadzone": (0.0, 0.6),
        "sensitivity": (0.2, 2.0),
        "haptics_strength": (0.0, 1.0),
        "touch_scale": (0.75, 1.5),
    }
)
HINT_STYLES = ("auto", "keys", "xbox", "playstation", "nintendo", "steam_deck", "gamecube", "psp")
NAME_LISTS = ("toggles", "touch_order")


def checked(field: str, value: Any, document: Document) -> Any:
    """`value` as the field holds it. UsageError says why it cannot."""
    if field not in DEFAULTS:
        raise UsageError(unknown("setting", field, DEFAULTS))
    if field in RANGES:
        low, high = RANGES[field]
        if isinstance(value, bool) or not isinstance(value, Real) or value != value:
            raise UsageError(f"{field} must be a number from {low} to {high}, not {show(value)}")
        return low if value < low else float(value) if value <= high else high
    if field in NAME_LISTS:
        return type(DEFAULTS[field])(_names(field, value, document))
    if field == "hint_style":
        if value not in HINT_STYLES:
            styles = one_of(map(repr, HINT_STYLES))
            raise UsageError(f"hint_style must be {styles}, not {show(value)}")
    elif not isinstance(value, bool):
        raise UsageError(f"{field} must be True or False, not {show(value)}")
    return value


def choices(field: str, document: Document) -> Collection[str]:
    """The names that `toggles` or `touch_order` can hold."""
    actions = document.actions.values()
    if field == "toggles":
        return {action.name for action in actions if action.kind == "button"}
    return {name for action in actions for name in (action.name, *action.parts)}


def _names(field: str, value: object, document: Document) -> Iterable[str]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise UsageError(f"{field} must be a list of actions' names, not {show(value)}")
    names, known = list(value), choices(field, document)
    for name in names:
        if not isinstance(name, str):
            raise UsageError(f"{field} must hold actions' names, not {show(name)}")
        if name in document.actions and name not in known:
            raise UsageError(f"only a button can be a toggle, and {name!r} is not one")
        if name not in known:
            raise unknown_action(name, known)
    return dict.fromkeys(names)
