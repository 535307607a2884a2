"""The fields that hold more than one value. The menu has a whole page for each."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from types import MappingProxyType
from typing import Any

from thumbstick.binding.wording import show
from thumbstick.document.field import Field
from thumbstick.document.keys import key_name
from thumbstick.document.model import Action
from thumbstick.errors import UsageError, unknown, unknown_action
from thumbstick.geometry import Point

ORIENTATIONS = ("upright", "sideways")
MAX_KEYS = 32
MAX_PLACES = 4096  # for each orientation; more than the largest document has widgets

Places = Mapping[str, Mapping[str, Point]]


@dataclass(frozen=True, kw_only=True)
class ActionListField(Field):
    """Names of actions, held as a tuple or a frozenset, whichever the default is."""

    buttons_only: bool = False
    with_parts: bool = False  # whether directions such as "zoom.plus" count too
    actions: Mapping[str, Action] = field(default_factory=dict)

    def checked(self, value: Any) -> Any:
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise UsageError(f"{self.name} must be a list of actions' names, not {show(value)}")
        names, known = list(value), self._known()
        for name in names:
            if not isinstance(name, str):
                raise UsageError(f"{self.name} must hold actions' names, not {show(name)}")
            if name in self.actions and name not in known:
                raise UsageError(f"only a button can be a toggle, and {name!r} is not one")
            if name not in known:
                raise unknown_action(name, known)
        return type(self.default)(dict.fromkeys(names))

    def from_json(self, stored: Any) -> Any:
        known = self._known()
        return self.checked(name for name in strings(stored) if name in known)

    def to_json(self, value: Any, stored: Any) -> Any:
        # Names that we do not know may belong to another release of the game, so they stay.
        known = self._known()
        others = [name for name in stored or () if name not in known]
        return [*(sorted(value) if isinstance(value, frozenset) else value), *others] or None

    def merged(self, before: Any, ours: Any, stored: Any) -> Any:
        return (stored - (before - ours)) | (ours - before) if isinstance(ours, frozenset) else ours

    def _known(self) -> Collection[str]:
        actions = self.actions.values()
        if self.buttons_only:
            return {action.name for action in actions if action.kind == "button"}
        parts = (part for action in actions for part in action.parts if self.with_parts)
        return {*self.actions, *parts}


@dataclass(frozen=True, kw_only=True)
class KeyListField(Field):
    """Names of single keys."""

    default: tuple[str, ...] = ()

    def checked(self, value: Any) -> tuple[str, ...]:
        if not (isinstance(value, list | tuple) and all(isinstance(name, str) for name in value)):
            raise UsageError(f"{self.name} must be a list of keys' names, not {show(value)}")
        if len(value) > MAX_KEYS:
            raise UsageError(f"{self.name} has {len(value):,} keys; the limit is {MAX_KEYS}")
        return tuple(dict.fromkeys(map(key_name, value)))

    def merged(self, before: Any, ours: Any, stored: Any) -> Any:
        kept = (name for name in stored if name in ours or name not in before)
        return tuple(dict.fromkeys((*kept, *(n for n in ours if n not in before))))[-MAX_KEYS:]


@dataclass(frozen=True, kw_only=True)
class PlacesField(Field):
    """Where the player has dragged touch widgets: by orientation, then by the widget's name.

    A place is (x, y), each from 0 to 1, so that it suits a screen of any size.
    """

    default: Places = field(default_factory=lambda: MappingProxyType({}))

    def checked(self, value: Any) -> Places:
        places = {}
        for orientation, widgets in self._table(value).items():
            if orientation not in ORIENTATIONS:
                raise UsageError(unknown("orientation", orientation, ORIENTATIONS))
            if table := {name: self._point(at) for name, at in self._table(widgets).items()}:
                places[orientation] = MappingProxyType(table)
        return MappingProxyType(places)

    def to_json(self, value: Places, stored: Any) -> Any:
        return {orientation: dict(widgets) for orientation, widgets in value.items()} or None

    def merged(self, before: Places, ours: Places, stored: Places) -> Places:
        places = {}
        for way_up in ORIENTATIONS:
            old, new = before.get(way_up, {}), ours.get(way_up, {})
            theirs = stored.get(way_up, {}).items()
            places[way_up] = {name: at for name, at in theirs if name in new or name not in old}
            places[way_up] |= {name: at for name, at in new.items() if at != old.get(name)}
        return self.checked(places)

    def _table(self, value: object) -> Mapping[str, Any]:
        if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
            raise UsageError(f"{self.name} must hold tables of names, not {show(value)}")
        if len(value) > MAX_PLACES:
            raise UsageError(f"{self.name} has {len(value):,} places; the limit is {MAX_PLACES:,}")
        return value

    def _point(self, value: Any) -> Point:
        is_pair = isinstance(value, list | tuple) and len(value) == 2
        if not (is_pair and all(isinstance(n, Real) and n == n for n in value)):
            raise UsageError(f"a place in {self.name} must be two numbers, not {show(value)}")
        x, y = (float(min(max(number, 0), 1)) for number in value)
        return x, y


def strings(stored: object) -> list[str]:
    """An entry of the settings file that has to be a list of strings."""
    if isinstance(stored, list) and all(isinstance(item, str) for item in stored):
        return stored
    raise UsageError("must be a list of strings")
