"""The rumble patterns that every game has, unless its document replaces them."""

from collections.abc import Mapping

from thumbstick.document.model import Pattern

BUILT_IN: Mapping[str, Pattern] = {
    "tap": Pattern(0.018, weak=0.7),
    "hit": Pattern(0.12, strong=1, cooldown=0.15, stretch=0.08),
    "down": Pattern(0.4, strong=1),
    "level_up": Pattern(0.03, weak=0.8, count=2, gap=0.08),
    # A little longer than its cooldown, so that playing it on every tick leaves no gaps.
    "wind_up": Pattern(0.12, weak=1, cooldown=0.1),
    "big_hit": Pattern(0.3, strong=1),
}
