"""Every player's bindings: the defaults, what was chosen over them, and the rules of choosing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from thumbstick.binding.aliases import BUTTONS
from thumbstick.binding.conflicts import BindingPart, ConflictIndex, Entries, Entry
from thumbstick.binding.grammar import join, shorthands
from thumbstick.binding.model import Binding, BindingTable, Chord
from thumbstick.document.built_in import OPENERS, works_the_menu
from thumbstick.document.defaults import DefaultBindings
from thumbstick.document.model import Document
from thumbstick.errors import RebindError
from thumbstick.input.names import Device, Input

RefusalCause = Literal[
    "in_use", "swap", "required", "no_device", "opener", "pause_shared", "fixed", "menu_input"
]


class Refusal(RebindError):
    """A refused rebind. The menu words its own message from `cause` and `action`."""

    def __init__(self, message: str, cause: RefusalCause, action: str) -> None:
        super().__init__(message, cause, action)
        self.cause, self.action = cause, action

    def __str__(self) -> str:
        return str(self.args[0])


class Withheld(NamedTuple):
    """One input of a default binding that is out of use, because a player chose it for another job.

    That happens when a new release adds the default, or when a key that was chosen in a game for
    one belongs to the second player on a shared keyboard.
    """

    entry: Entry
    part: int  # which direction of a stick or an axis; 0 for a button
    chord: Chord
    taken_by: Entry
    left_unbound: bool  # the action, or that direction, has nothing else on this device


class AllBindings(DefaultBindings):
    """Every player's bindings: what they chose, laid over the defaults.

    `chosen` has the lists that differ from the defaults, and `current` all that are in force.
    `tables` has the same for each player. `unsaved` and `unsaved_resets` are for the next save:
    the first has each changed entry as it was before the change.
    """

    def __init__(
        self, document: Document, platform: str, players: int, *, menu: bool, y_up: bool
    ) -> None:
        super().__init__(document, platform, players, y_up)
        self.players = players
        opener = document.opener
        self._has_menu, self._opener = menu, opener.name if menu and opener else None
        self.chosen: Entries = {}
        # The defaults that the player agreed to share with a choice. Any other default that
        # conflicts with a choice is one that the player never saw, and is withheld.
        self.kept: Entries = {}
        self.withheld: list[Withheld] = []
        self.current: Entries = {}
        self.tables: tuple[BindingTable, ...] = ({},) * players
        self.unsaved: dict[Entry, tuple[Binding, ...]] = {}
        self.unsaved_resets: set[int] = set()
        self.adopt({}, {})

    def adopt(self, chosen: Entries, kept: Entries) -> None:
        """Replace `chosen` and `kept`, and work out what follows from them."""
        self.chosen, self.kept = chosen, kept
        reduced, self.withheld = self._withhold()
        self.current = {**self.defaults, **reduced, **chosen}
        tables: list[dict[tuple[str, Device], tuple[Binding, ...]]]
        tables = [{} for _ in range(self.players)]
        for (player, action, device), bindings in self.current.items():
            tables[player][action, device] = bindings
        # A table that has not changed stays the same object, so what was made from it can be kept.
        self.tables = tuple(
            old if old == new else MappingProxyType(new)
            for old, new in zip(self.tables, tables, strict=True)
        )

    def load(self, chosen: Entries, kept: Entries) -> list[tuple[Entry, str]]:
        """Adopt stored choices. Returns those that `rebind` would refuse, with the reasons."""
        objections = {entry: self.objection(entry, found) for entry, found in chosen.items()}
        refused = [(entry, str(reason)) for entry, reason in objections.items() if reason]
        self.adopt({entry: found for entry, found in chosen.items() if not objections[entry]}, kept)
        while self.chosen and (crowding := self.crowding(self.current)):
            undone = {rival if rival in self.chosen else opener for opener, rival in crowding}
            reason = f"{self._opener!r} opens the menu, so it cannot share its input"
            refused += [(entry, reason) for entry in sorted(undone)]
            self.adopt({e: found for e, found in self.chosen.items() if e not in undone}, kept)
        return refused

    def choose(self, changes: Entries) -> None:
        """Make `changes` current, and leave every other binding as it is."""
        self._note_changes(e for e, found in changes.items() if found != self.current.get(e, ()))
        same = {entry for entry in changes if changes[entry] == self.defaults.get(entry, ())}
        chosen = {e: found for e, found in {**self.chosen, **changes}.items() if e not in same}
        others = {e: found for e, found in {**self.current, **changes}.items() if e not in chosen}
        kept: dict[Entry, dict[Binding, None]] = defaultdict(dict)
        for shared in sorted(self._conflicting(others, chosen)):
            kept[shared.entry][others[shared.entry][shared.slot]] = None
        self.adopt(chosen, {entry: tuple(bindings) for entry, bindings in kept.items()})

    def reset(self, player: int) -> None:
        """On a shared keyboard this also undoes others' choices of the keys that come back."""
        chosen = dict(self.chosen)
        undone = {entry for entry in (*self.defaults, *chosen) if entry.player == player}
        while undone:
            chosen = {entry: found for entry, found in chosen.items() if entry not in undone}
            back = {entry: self.defaults.get(entry, ()) for entry in undone}
            undone = {rival.entry for rival in self._conflicting(chosen, back)}
            self._note_changes(undone)
        self.unsaved = {e: before for e, before in self.unsaved.items() if e.player != player}
        self.unsaved_resets.add(player)
        self.adopt(chosen, {e: found for e, found in self.kept.items() if e.player != player})

    def mark_saved(self) -> None:
        self.unsaved, self.unsaved_resets = {}, set()

    def rebuilt(
        self, entry: Entry, rows: Iterable[Sequence[Chord | None]], liked: Iterable[Binding] = ()
    ) -> tuple[Binding, ...]:
        """Bindings with these parts, as a word such as "left_stick" wherever there is one."""
        kind = self.document.actions[entry.action].kind
        # "wheel" presses neither half of an axis, so "wheel_down/wheel_up" must not become it.
        words = [w for w in shorthands(kind, entry.device) if "wheel" not in w.text]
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
        if not self.document.actions[action].rebindable and bindings != self.defaults.get(
            entry, ()
        ):
            return Refusal(f"{action!r} cannot be rebound", "fixed", action)
        had = list(self.binding_parts({entry: self.defaults.get(entry, ())}))
        has = list(self.binding_parts({entry: bindings}))
        needed = self.document.actions[action].required or action == self._opener
        if needed and not {bound.part for bound in had} <= {bound.part for bound in has}:
            return Refusal(f"{action!r} must keep a binding on {device}", "required", action)
        opener, opened_by = OPENERS.get(device, ""), self.document.menu.opened_by
        added = {bound.chord for bound in has} - {bound.chord for bound in had}
        if (
            self._has_menu
            and action != opened_by
            and not self.defaults.get(Entry(player, opened_by, device))
            and Chord(Input(device, opener)) in added
        ):
            return Refusal(f"{opener!r} opens the menu", "opener", action)
        if (
            self._has_menu
            and self.document.actions[action].always
            and any(map(works_the_menu, added))
        ):
            message = f"{action!r} always works, so it cannot have an input of the menu's"
            return Refusal(message, "menu_input", action)
        return None

    def crowding(self, entries: Entries) -> list[tuple[Entry, Entry]]:
        """Each entry that opens the menu, with any that newly shares its input and may hide it."""
        # Only a device with a changed entry can have anything new.
        changed = {self.device_of(e) for e in entries if entries[e] != self.defaults.get(e, ())}
        openers = [e for e in entries if e.action == self._opener and self.device_of(e) in changed]
        now = self._sharing_with(openers, entries)
        return sorted(now - self._sharing_with(openers, self.defaults)) if now else []

    def _note_changes(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.unsaved.setdefault(entry, self.current.get(entry, ()))

    def _sharing_with(self, openers: list[Entry], entries: Entries) -> set[tuple[Entry, Entry]]:
        index = ConflictIndex(self, entries)
        return {
            (own.entry, rival.entry)
            for own in self.binding_parts({entry: entries.get(entry, ()) for entry in openers})
            for rival in index.rivals(own)
            if rival.entry.action != self._opener
        }

    def _conflicting(self, entries: Entries, rivals: Entries) -> dict[BindingPart, Entry]:
        """Each part of `entries` that conflicts with `rivals`, and the first such rival."""
        index, devices = ConflictIndex(self, rivals), set(map(self.device_of, rivals))
        near = {
            entry: found for entry, found in entries.items() if self.device_of(entry) in devices
        }
        firsts = ((own, next(index.rivals(own), None)) for own in self.binding_parts(near))
        return {own: rival.entry for own, rival in firsts if rival}

    def _withhold(self) -> tuple[Entries, list[Withheld]]:
        """What is left of the defaults that conflict with a choice, and what they have lost."""
        free = {e: found for e, found in self.defaults.items() if e not in self.chosen}
        gone: dict[Entry, dict[BindingPart, Entry]] = defaultdict(dict)
        for own, rival in self._conflicting(free, self.chosen).items():
            if free[own.entry][own.slot] not in self.kept.get(own.entry, ()):
                gone[own.entry][own] = rival
        reduced, withheld = {}, []
        for entry, losses in gone.items():
            rows = [list(self.parts(binding)) for binding in free[entry]]
            for lost in losses:
                rows[lost.slot][lost.part] = None
            left = self.rebuilt(entry, rows)
            if not self.objection(entry, left):  # A required action shares its input instead.
                reduced[entry] = left
                driven = {each.part for each in self.binding_parts({entry: left})}
                withheld += [
                    Withheld(entry, lost.part, lost.chord, rival, lost.part not in driven)
                    for lost, rival in losses.items()
                ]
        return reduced, withheld


def is_real(chord: Chord) -> bool:
    """False for the made-up chords that stand for the directions of "aim" and "motion"."""
    return chord.input.device != "mouse" or chord.input.name in BUTTONS["mouse"]
