"""`[haptics]`, and the rumble patterns that every game has unless its document replaces them."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from thumbstick.document.faults import Faults
from thumbstick.document.tables import Table, valid_fields


@dataclass(frozen=True, slots=True)
class Pattern:
    """A rumble: `count` pulses of the two motors. Times are in seconds."""

    duration: float
    strong: float = 0
    weak: float = 0
    cooldown: float = 0
    count: int = 1
    gap: float = 0
    stretch: float = 0  # a weaker play is shorter, by up to so many seconds


BUILT_IN: Mapping[str, Pattern] = {
    "tap": Pattern(0.018, weak=0.7),
    "hit": Pattern(0.12, strong=1, cooldown=0.15, stretch=0.08),
    "down": Pattern(0.4, strong=1),
    "level_up": Pattern(0.03, weak=0.8, count=2, gap=0.08),
    # A little longer than its cooldown, so that playing it on every tick leaves no gaps.
    "wind_up": Pattern(0.12, weak=1, cooldown=0.1),
    "big_hit": Pattern(0.3, strong=1),
}


def read_patterns(tables: dict[str, Table], faults: Faults) -> Mapping[str, Pattern]:
    return MappingProxyType({name: _pattern(name, table, faults) for name, table in tables.items()})


def _pattern(name: str, table: Table, faults: Faults) -> Pattern:
    fields = {"duration": 0, **valid_fields(table)}
    fields["count"] = int(fields.get("count", 1))  # JSON's whole numbers include 2.0
    if fields["count"] > 1 and table.get("gap", 0) == 0:
        faults.add(("haptics", name, "gap"), "is needed to keep the pulses of a count apart")
    return Pattern(**fields)
