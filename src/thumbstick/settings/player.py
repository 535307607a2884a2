"""One player's settings, as a game sees them."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from thumbstick.errors import UsageError
from thumbstick.input.names import Device
from thumbstick.settings import fields
from thumbstick.settings.bindings import AllBindings
from thumbstick.settings.rebinding import OnConflict, Rebinder


class Settings:
    """One player's settings. Assign to a field to change it; numbers are clamped to `RANGES`."""

    RANGES: ClassVar[Mapping[str, tuple[float, float]]] = fields.RANGES

    pad_enabled: bool
    deadzone: float
    sensitivity: float
    invert_y: bool
    haptics: bool  # one switch for all players
    haptics_strength: float
    hint_style: str
    toggles: frozenset[str]
    touch_scale: float
    touch_mirror: bool
    touch_order: tuple[str, ...]

    _player: int
    _all: AllBindings
    _assign: Callable[[int, Mapping[str, Any]], None]

    def __init__(
        self,
        player: int,
        all_bindings: AllBindings,
        assign: Callable[[int, Mapping[str, Any]], None],
    ) -> None:
        vars(self).update(fields.DEFAULTS, _player=player, _all=all_bindings, _assign=assign)

    def __setattr__(self, field: str, value: Any) -> None:
        value = fields.checked(field, value, self._all.document)
        if value != getattr(self, field):
            self._assign(self._player, {field: value})

    def __delattr__(self, field: str) -> None:
        raise UsageError(f"a setting cannot be deleted; assign to {field}, or call reset()")

    def __repr__(self) -> str:
        values = ", ".join(f"{field}={getattr(self, field)!r}" for field in fields.DEFAULTS)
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
        self._assign(self._player, {})

    def unbind(self, action: str, device: Device, *, slot: int | None = None) -> None:
        """Remove the binding in `slot`, or all on this device."""
        self._rebinder(action, device).unbind(slot)
        self._assign(self._player, {})

    def reset(self) -> None:
        """Put every field and binding back to its default."""
        self._all.reset(self._player)
        self._assign(self._player, fields.DEFAULTS)

    def _rebinder(self, action: str, device: Device) -> Rebinder:
        return Rebinder(self._all, self._player, action, device)
