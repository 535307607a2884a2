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
    """Scales the actions that have `camera = true`, from 0.2 to 2."""
    mouse_sensitivity: float
    """Further scales mouse motion on the actions that have `camera = true`, from 0.1 to 10."""
    invert_y: bool
    """Whether up and down are swapped on the actions that have `camera = true`."""
    ways: str
    """Whether d-pads, and sticks with `ways`, have "four" or "eight". "auto" is as declared."""
    pad_enabled: bool
    """While this is False, the gamepad only opens and works the built-in menu."""
    deadzone: float
    """How much of a stick's tilt is ignored, from 0 to 0.6."""
    hint_style: str
    """What hints name: "auto" for the device in hand, "keys", or a family such as "xbox"."""
    swap_confirm: bool
    """Whether east chooses and south goes back in the built-in menu."""
    haptics: bool
    """Whether gamepads rumble and phones vibrate. All players share this one switch."""
    haptics_strength: float
    """Scales this player's haptics, from 0 to 1."""
    toggles: frozenset[str]
    """The names of the buttons that one press holds and the next lets go."""
    touch_layout: str
    """Whether widgets lie "beside" the game or "over" it. "auto" follows the document."""
    touch_scale: float
    """The size of the touch widgets, from 0.75 to 1.5."""
    touch_opacity: float
    """How solid the widgets are while they lie over the game, from 0.2 to 1."""
    touch_mirror: bool
    """Whether the widgets of the left and the right side are swapped."""
    touch_order: tuple[str, ...]
    """The names of round buttons, from the corner outward."""
    touch_hidden: frozenset[str]
    """The names of the actions whose widgets the player has hidden."""
    touch_keys: tuple[str, ...]
    """In a wrapped game, the keys that the player has made round buttons of."""
    touch_places: Places
    """Where widgets were dragged, such as `{"sideways": {"jump": (0.9, 0.8)}}`. Assign it whole."""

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
        """The bindings of `action` on `device`, which is "keys", "mouse" or "pad".

        `action` can also be one direction, such as "move.up". A binding's index is its slot.
        """
        return self._rebinder(action, device).texts()

    def conflicts(
        self, action: str, device: Device, binding: str, *, slot: int = 0
    ) -> tuple[str, ...]:
        """The actions that would be in the way if `action` got `binding` on `device`, in `slot`.

        The arguments are those of `rebind`, but nothing is changed.
        """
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
        """Give `action` a `binding`, such as "space", on `device`: "keys", "mouse" or "pad".

        It replaces the binding in `slot`, or is added if there is none there. `on_conflict` says
        what happens to an action in the way. That one gets the old binding ("swap"), loses its own
        ("take"), shares it ("keep") or stops the rebind ("refuse"). After a RebindError nothing has
        changed.
        """
        self._rebinder(action, device).rebind(binding, slot, on_conflict)
        self._rebound()

    def unbind(self, action: str, device: Device, *, slot: int | None = None) -> None:
        """Remove the binding in `slot` that `action` has on `device`. With no slot, remove all."""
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
