"""Haptics from watching the game's state, with no call at each place where it changes."""

from collections.abc import Hashable

from thumbstick.haptics.playing import Haptics


class HapticsDirector:
    """Watches your game's values, and plays a pattern when one changes.

    `haptics` is `controls.haptics`. Call the methods on each tick. The first call of each only
    notes where its value starts.
    """

    __slots__ = ("_haptics", "_last")

    def __init__(self, haptics: Haptics) -> None:
        self._haptics = haptics
        self._last: dict[Hashable, float] = {}

    def health(self, value: float, maximum: float, *, player: int = 0) -> None:
        """When `value` drops, `player` feels "hit", harder for a greater share of `maximum`.

        When it reaches zero, they feel "down" instead.
        """
        last = self._swap(("health", player), value)
        if value <= 0 < last:
            self._haptics.play("down", player=player)
        elif 0 < value < last:
            strength = 4 * (last - value) / maximum if maximum > 0 else 1
            self._haptics.play("hit", player=player, strength=min(max(strength, 0.25), 1))

    def level(self, value: float, *, player: int = 0) -> None:
        """When `value` rises, `player` feels "level_up"."""
        if value > self._swap(("level", player), value):
            self._haptics.play("level_up", player=player)

    def charge(self, value: float) -> None:
        """While `value` builds from 0 to 1, everyone feels "wind_up" grow."""
        if value > self._swap("charge", value):
            self._haptics.play("wind_up", strength=0.15 + 0.35 * min(value, 1))

    def event(self, pattern: str, count: float) -> None:
        """Everyone feels `pattern` when `count` rises. That can also be a flag that turns true."""
        self._haptics.play(pattern, strength=count > self._swap(("event", pattern), count))

    def reset(self) -> None:
        """Forget all values, for a new run."""
        self._last.clear()

    def _swap(self, key: Hashable, value: float) -> float:
        last = self._last.get(key, value)
        self._last[key] = value
        return last
