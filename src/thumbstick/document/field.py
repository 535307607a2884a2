"""The description of one value that a player can change.

The game's `[options]` and our own settings are both described in this way. The checks on a new
value, the entry in the settings file and the row of the menu all follow from the description.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import floor
from numbers import Real
from typing import Any

from thumbstick.binding.wording import one_of, show
from thumbstick.errors import UsageError

SETTINGS_PAGE = "Settings"


@dataclass(frozen=True, kw_only=True)
class Field(ABC):
    """What every kind of field has. The words for the menu are not translated yet."""

    name: str
    default: Any
    label: str = ""  # empty if the field is not one row of the menu
    page: str = SETTINGS_PAGE
    heading: str = ""  # neighbours with the same heading are shown under it
    detail: str = ""  # a line of explanation below the label
    shared: bool = False  # all players have the same value
    # Takes a settings.fields.Situation. The menu leaves the row out while this gives False.
    has_effect: Callable[[Any], bool] | None = None

    @abstractmethod
    def checked(self, value: Any) -> Any:
        """`value` as the field holds it. UsageError says why the field cannot hold it."""

    def from_json(self, stored: Any) -> Any:
        """The value that an entry of the settings file stands for, or UsageError."""
        return self.checked(stored)

    def to_json(self, value: Any, stored: Any) -> Any:
        """The entry that replaces `stored` in the settings file. None means no entry."""
        return None if value == self.default else value

    def merged(self, before: Any, ours: Any, stored: Any) -> Any:
        """What to store, now that we have changed `before` to `ours`.

        Another copy of the game may have `stored` something else meanwhile. A field that is
        several rows of the menu keeps that copy's changes to the other rows.
        """
        return ours


@dataclass(frozen=True, kw_only=True)
class SwitchField(Field):
    """On or off."""

    default: bool = False

    def checked(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise UsageError(f"{self.name} must be True or False, not {show(value)}")
        return value


@dataclass(frozen=True, kw_only=True)
class SliderField(Field):
    """A number from `low` to `high`, which the menu changes by `step`."""

    low: float = 0.0
    high: float = 1.0
    step: float = 0.05
    percent: bool = True  # the menu shows 0.8 as 80%

    def checked(self, value: Any) -> float:
        low, high = self.low, self.high
        if isinstance(value, bool) or not isinstance(value, Real) or value != value:
            raise UsageError(
                f"{self.name} must be a number from {low} to {high}, not {show(value)}"
            )
        number = float(low if value < low else value if value <= high else high)
        # A slider of whole numbers gives an int, so that `range(options["lives"])` works.
        whole = all(float(each).is_integer() for each in (low, self.step, number))
        return int(number) if whole else number

    def snapped(self, value: float) -> float:
        """The nearest value that is a whole number of steps from `low`, or is `high`."""
        stepped = self.low + round((value - self.low) / self.step) * self.step
        # Without the rounding, three steps of 0.1 would be saved as 0.30000000000000004.
        return self.checked(min(round(stepped, 9), self.high, key=lambda end: abs(end - value)))

    def stepped(self, value: float, way: int) -> float:
        """The next step above `value` if `way` is 1, or below it if `way` is -1."""
        steps = round((value - self.low) / self.step, 6)
        return self.snapped(self.low + (floor(steps * way) + 1) * way * self.step)

    def share(self, value: float) -> float:
        """How far along the slider a value is, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def at(self, share: float) -> float:
        """The value of the step that is nearest to this share of the slider."""
        return self.snapped(self.low + share * (self.high - self.low))


@dataclass(frozen=True, kw_only=True)
class ChoiceField(Field):
    """One of a few words."""

    choices: Mapping[str, str]  # each value, and its label

    def checked(self, value: Any) -> str:
        if not isinstance(value, str) or value not in self.choices:
            wanted = one_of(map(repr, self.choices))
            raise UsageError(f"{self.name} must be {wanted}, not {show(value)}")
        return value
