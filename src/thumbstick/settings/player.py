"""One player's settings, as a game sees them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, ClassVar

from thumbstick.document.field import SliderField
from thumbstick.errors import UsageError, unknown
from thumbstick.input.names import Device
from thumbstick.settings.bindings import AllBindings
from thumbstick.settings.collection_fields import Places
from thumbstick.settings.fields import FIELDS
from thumbstick.settings.rebinding import OnConflict, Rebinder
from thumbstick.settings.values import FieldValues


class Settings:
    """One player's settings. Assign to a field to change it; numbers are clamped to `RANGES`."""

    RANGES: ClassVar[Mapping[str, tuple[float, float]]] = MappingProxyType(
        {field.name: (field.low, field.high) for field in FIELDS if isinstance(field, SliderField)}
    )

    sensitivity: float
    invert_y: bool
    pad_enabled: bool
    deadzone: float
    hint_style: str
    swap_confirm: bool
    haptics: bool  # one switch for all players
    haptics_strength: float
    toggles: frozenset[str]
    touch_layout: str
    touch_scale: float
    touch_opacity: float
    touch_mirror: bool
    touch_order: tuple[str, ...]
    touch_places: Places

    _player: int
    _groups: Sequence[FieldValues]
    _all: AllBindings
    _rebound: Callable[[], None]

    def __init__(
        self,
        player: int,
        groups: Sequence[FieldValues],
        bindings: AllBindings,
        rebound: Callable[[], None],
    ) -> None:
        vars(self).update(_player=player, _groups=groups, _all=bindings, _rebound=rebound)
        # Each tick reads some fields, so every value is copied to a plain attribute.
        for values in groups:
            for name in values.fields:
                values.listen(name, partial(vars(self).__setitem__, name))

    def __setattr__(self, field: str, value: Any) -> None:
        values = next((each for each in self._groups if field in each.fields), None)
        if values is None:
            raise UsageError(unknown("setting", field, (each.name for each in FIELDS)))
        values.set(field, value)

    def __delattr__(self, field: str) -> None:
        raise UsageError(f"a setting cannot be deleted; assign to {field}, or call reset()")

    def __repr__(self) -> str:
        values = ", ".join(f"{field.name}={getattr(self, field.name)!r}" for field in FIELDS)
        return f"Settings({values})"

    def bindings(self, action: str, device: Device) -> tuple[str, ...]:
        """The bindings of an action, or of one direction such as "move.up", on one device."""
        return self._rebinder(action, device).texts()

    def conflicts(
        self, action: str, device: Device, binding: str, *, slot: int = 0
    ) -> tuple[str, ...]:
        """The actions that `rebind` would find in its way."""
        rivals = self._rebinder(action, device).conflicts(binding, slot)
        return tuple(dict.fromkeys(rival.action for rival in rivals))

    def rebind(
        self,
        action: str,
        device: Device,
        binding: str,
        *,
        slot: int = 0,
        on_conflict: OnConflict = "swap",
    ) -> None:
        """Replace the binding in `slot`, or add one if there is none there.

        An action in the way gets the old binding ("swap"), loses its own ("take"), shares it
        ("keep") or stops the rebind ("refuse"). After a RebindError nothing has changed.
        """
        self._rebinder(action, device).rebind(binding, slot, on_conflict)
        self._rebound()

    def unbind(self, action: str, device: Device, *, slot: int | None = None) -> None:
        """Remove the binding in `slot`, or all on this device."""
        self._rebinder(action, device).unbind(slot)
        self._rebound()

    def reset(self) -> None:
        """Put this player's fields and bindings back to their defaults, but not the options."""
        self._all.reset(self._player)
        for values in self._groups:
            values.reset()
        self._rebound()

    def _rebinder(self, action: str, device: Device) -> Rebinder:
        return Rebinder(self._all, self._player, action, device)
