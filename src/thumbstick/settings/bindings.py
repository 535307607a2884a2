"""Every player's bindings: the defaults, what was chosen over them, and the rules of choosing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import Literal

from thumbstick.binding.aliases import BUTTONS
from thumbstick.binding.conflicts import ConflictIndex, Entries, Entry
from thumbstick.binding.grammar import SHORTHANDS, join
from thumbstick.binding.model import Binding, BindingTable, Chord
from thumbstick.document.built_in import OPENERS
from thumbstick.document.defaults import DefaultBindings
from thumbstick.document.model import Document
from thumbstick.errors import RebindError
from thumbstick.input.names import Device, Input

RefusalCause = Literal["in_use", "swap", "required", "no_device", "opener", "pause_shared"]


class Refusal(RebindError):
    """A refused rebind. The menu words its own message from `cause` and `action`."""

    def __init__(self, message: str, cause: RefusalCause, action: str) -> None:
        super().__init__(message, cause, action)
        self.cause, self.action = cause, action

    def __str__(self) -> str:
        return str(self.args[0])


class AllBindings(DefaultBindings):
    """Every player's bindings: what they chose, laid over the defaults.

    `chosen` has the lists that differ from the defaults, and `current` all that are in force.
    """

    def __init__(
        self, document: Document, platform: str, players: int, *, menu: bool, y_up: bool
    ) -> None:
        super().__init__(document, platform, players, y_up)
        self._players, self._menu = players, menu
        self.chosen: Entries = {}
        # The defaults that the player agreed to share with a choice. Any other default that
        # conflicts with a choice is one that the player never saw, and is withheld.
        self.kept: Entries = {}
        self.current: Entries = {}
        self.tables: tuple[BindingTable, ...] = ()
        self.adopt({}, {})

    def adopt(self, chosen: Entries, kept: Entries) -> None:
        self.chosen, self.kept = chosen, kept
        self.current = {**self.defaults, **self._withheld(), **chosen}
        tables: list[dict[tuple[str, Device], tuple[Binding, ...]]]
        tables = [{} for _ in range(self._players)]
        for (player, action, device), bindings in self.current.items():
            tables[player][action, device] = bindings
        self.tables = tuple(map(MappingProxyType, tables))

    def choose(self, changes: Entries) -> None:
        """Make `changes` current, and leave every other binding as it is."""
        same = {entry for entry in changes if changes[entry] == self.defaults.get(entry, ())}
        chosen = {e: found for e, found in {**self.chosen, **changes}.items() if e not in same}
        others = {e: found for e, found in {**self.current, **changes}.items() if e not in chosen}
        index = ConflictIndex(self, chosen)
        kept: dict[Entry, dict[Binding, None]] = defaultdict(dict)
        for cell in self.binding_parts(others):
            if any(index.rivals(cell)):
                kept[cell.entry][others[cell.entry][cell.slot]] = None
        self.adopt(chosen, {entry: tuple(bindings) for entry, bindings in kept.items()})

    def reset(self, player: int) -> None:
        """On a shared keyboard this also undoes others' choices of the keys that come back."""
        chosen = dict(self.chosen)
        undone = {entry for entry in (*self.defaults, *chosen) if entry.player == player}
        while undone:
            chosen = {entry: found for entry, found in chosen.items() if entry not in undone}
            index = ConflictIndex(self, chosen)
            back = self.binding_parts({entry: self.defaults.get(entry, ()) for entry in undone})
            undone = {rival.entry for cell in back for rival in index.rivals(cell)}
        self.adopt(chosen, {e: found for e, found in self.kept.items() if e.player != player})

    def rebuilt(
        self, entry: Entry, rows: Iterable[Sequence[Chord | None]], liked: Iterable[Binding] = ()
    ) -> tuple[Binding, ...]:
        """Bindings with these parts, as a word such as "left_stick" wherever there is one."""
        kind = self.document.actions[entry.action].kind
        # "wheel" presses neither half of an axis, so "wheel_down/wheel_up" must not become it.
        words = [w for w in SHORTHANDS.get((kind, entry.device), ()) if "wheel" not in w.text]
        known = (*words, *self.defaults.get(entry, ()), *liked)
        by_parts = {self.parts(binding): binding for binding in known}
        bindings = []
        for row in map(tuple, rows):
            # One direction of "aim" or "motion" is no input, so it is dropped.
            real = [chord if chord and is_real(chord) else None for chord in row]
            if row in by_parts or any(real):
                bindings.append(by_parts.get(row) or join(real))
        return tuple(dict.fromkeys(bindings))

    def objection(self, entry: Entry, bindings: tuple[Binding, ...]) -> Refusal | None:
        """Why the entry may not have these bindings, whatever the other entries have."""
        player, action, device = entry
        guest = self.sharing and player > 0 and device != "pad"
        if bindings and guest and (device == "mouse" or player not in self.sharing):
            message = f"player {player + 1} has no {device} on this shared keyboard"
            return Refusal(message, "no_device", action)
        had = list(self.binding_parts({entry: self.defaults.get(entry, ())}))
        has = list(self.binding_parts({entry: bindings}))
        needed = self.document.actions[action].required or self._opens_menu(entry)
        if needed and not {cell.part for cell in had} <= {cell.part for cell in has}:
            return Refusal(f"{action!r} must keep a binding on {device}", "required", action)
        opener = OPENERS.get(device, "")
        added = {cell.chord for cell in has} - {cell.chord for cell in had}
        if (
            self._menu
            and action != "pause"
            and not self.defaults.get(Entry(player, "pause", device))
            and Chord(Input(device, opener)) in added
        ):
            return Refusal(f"{opener!r} opens the menu", "opener", action)
        return None

    def crowding(self, entries: Entries) -> list[tuple[Entry, Entry]]:
        """Each entry that opens the menu, with any that newly shares its input and may hide it."""
        if not (self._menu and "pause" in self.document.actions):
            return []
        return sorted(self._sharing_pause(entries) - self._sharing_pause(self.defaults))

    def _sharing_pause(self, entries: Entries) -> set[tuple[Entry, Entry]]:
        index = ConflictIndex(self, entries)
        cells = self.binding_parts(
            {e: found for e, found in entries.items() if self._opens_menu(e)}
        )
        pairs = ((cell.entry, rival.entry) for cell in cells for rival in index.rivals(cell))
        return {(pause, rival) for pause, rival in pairs if not self._opens_menu(rival)}

    def _opens_menu(self, entry: Entry) -> bool:
        is_button = self.document.actions[entry.action].kind == "button"
        return self._menu and entry.action == "pause" and is_button

    def _withheld(self) -> Entries:
        """The defaults that clash with a choice, less the parts that do."""
        index = ConflictIndex(self, self.chosen)
        free = {e: found for e, found in self.defaults.items() if e not in self.chosen}
        gone: dict[Entry, set[tuple[int, int]]] = defaultdict(set)
        for cell in self.binding_parts(free if self.chosen else {}):
            kept = free[cell.entry][cell.slot] in self.kept.get(cell.entry, ())
            if not kept and any(index.rivals(cell)):
                gone[cell.entry].add((cell.slot, cell.part))
        withheld = {}
        for entry, places in gone.items():
            rows = [list(self.parts(binding)) for binding in free[entry]]
            for slot, part in places:
                rows[slot][part] = None
            left = self.rebuilt(entry, rows)
            if not self.objection(entry, left):  # a required action shares its input instead
                withheld[entry] = left
        return withheld


def is_real(chord: Chord) -> bool:
    """False for the made-up chords that stand for the directions of "aim" and "motion"."""
    return chord.input.device != "mouse" or chord.input.name in BUTTONS["mouse"]
