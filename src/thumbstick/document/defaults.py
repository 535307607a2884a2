"""Every player's default bindings, and what the layers say about their conflicts."""

from functools import cached_property

from thumbstick.binding.conflicts import BindingPart, ConflictRules, Entries, Entry
from thumbstick.document.model import Document, LayerSpec


class DefaultBindings(ConflictRules):
    """Every player's bindings on one platform, before any rebinding."""

    def __init__(self, document: Document, platform: str, players: int, y_up: bool = False) -> None:
        super().__init__(_LayerRules(document), document.keyboard_players(players), y_up)
        self.document = document
        self.defaults: Entries = {
            Entry(player, *key): bindings
            for player in range(players)
            for key, bindings in document.defaults(platform, player, players).items()
        }
        self._with_cursors = None
        if any(layer.cursor for layer in document.layers.values()):
            self._with_cursors = ConflictRules(_LayerRules(document, True), self.sharing, y_up)

    def conflict(self, one: BindingPart, other: BindingPart) -> bool:
        """On a gamepad a layer also reads the two actions of its cursor."""
        if self._with_cursors and one.entry.device == "pad":
            return self._with_cursors.conflict(one, other)
        return super().conflict(one, other)


class _LayerRules:
    """Works out from a document's layers which actions can be read at the same time."""

    def __init__(self, document: Document, with_cursors: bool = False) -> None:
        self.document = document
        self._with_cursors = with_cursors
        self._above: dict[tuple[str, bool], frozenset[str]] = {}

    def read_together(self, one: str, other: str) -> bool:
        always = self.document.actions[one].always or self.document.actions[other].always
        return always or not self._readers[one].isdisjoint(self._readers[other])

    def can_hide(self, upper: str, lower: str, analog: bool) -> bool:
        above, below = self.document.actions[upper], self.document.actions[lower]
        if above.always or below.always:
            return not below.always
        # A layer that reads both actions gives each its own half of a stick, and hides neither.
        without_lower = self._readers[upper] - self._readers[lower]
        return not self._lying_over(lower, analog).isdisjoint(without_lower)

    @cached_property
    def _readers(self) -> dict[str, set[str]]:
        """The layers that read each action."""
        readers: dict[str, set[str]] = {name: set() for name in self.document.actions}
        for layer in self.document.layers.values():
            cursor = layer.cursor if layer.cursor and self._with_cursors else ()
            for name in (*layer.actions, *cursor):
                readers[name].add(layer.name)
        return readers

    def _lying_over(self, action: str, analog: bool) -> frozenset[str]:
        """The layers that can be above one of this action's without blocking it."""
        if (action, analog) not in self._above:
            layers = self.document.layers
            self._above[action, analog] = frozenset(
                upper.name
                for upper in layers.values()
                if upper.lets_through(self.document.actions[action], analog=analog)
                and any(_can_lie_over(upper, layers[name]) for name in self._readers[action])
            )
        return self._above[action, analog]


def _can_lie_over(upper: LayerSpec, lower: LayerSpec) -> bool:
    # The newest layer wins a tie, and play is always the oldest.
    tie = upper.priority == lower.priority and upper.name not in ("play", lower.name)
    return tie or upper.priority > lower.priority
