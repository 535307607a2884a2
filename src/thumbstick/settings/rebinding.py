"""Changing the bindings of one action or direction, and settling the conflicts."""

from collections.abc import Iterable
from typing import Literal, get_args

from thumbstick.binding.conflicts import BindingPart, ConflictIndex, Entries, Entry, same_chord
from thumbstick.binding.grammar import chord_text, parse_binding
from thumbstick.binding.model import Binding, Chord
from thumbstick.binding.wording import show
from thumbstick.errors import UsageError, unknown, unknown_action
from thumbstick.input.names import DEVICES, Device
from thumbstick.settings.bindings import AllBindings, Refusal, is_real

OnConflict = Literal["swap", "take", "keep", "refuse"]


class PendingChanges:
    """Changes to single parts of bindings, not yet in force."""

    def __init__(self, all_bindings: AllBindings) -> None:
        self._all = all_bindings
        self._rows: dict[Entry, list[list[Chord | None]]] = {}

    def put(self, entry: Entry, slot: int, part: int, chord: Chord | None) -> None:
        all_bindings = self._all
        if entry not in self._rows:
            blank: list[Chord | None] = [None] * 4
            width = len(all_bindings.document.actions[entry.action].parts) or 1
            rows = [
                list(all_bindings.parts(binding)) for binding in all_bindings.current.get(entry, ())
            ]
            self._rows[entry] = [*rows, blank[:width]]
        self._rows[entry][slot][part] = chord

    def changes(self, liked: Iterable[tuple[Entry, Binding]] = ()) -> Entries:
        """The new bindings. Those in `liked` keep their spelling."""
        all_bindings, changes = self._all, {}
        for entry, rows in self._rows.items():
            own = (binding for owner, binding in liked if owner == entry)
            changes[entry] = all_bindings.rebuilt(
                entry, rows, (*all_bindings.current.get(entry, ()), *own)
            )
        return changes


class Rebinder:
    """Reads and changes the bindings of one action, or one direction, on one player's device."""

    def __init__(self, all_bindings: AllBindings, player: int, name: str, device: Device) -> None:
        actions = all_bindings.document.actions
        action = actions.get(name.partition(".")[0]) if isinstance(name, str) else None
        if not action or name not in (action.name, *action.parts):
            raise unknown_action(name, (n for a in actions.values() for n in (a.name, *a.parts)))
        if device not in DEVICES:
            raise UsageError(unknown("device", device, DEVICES))
        self._all = all_bindings
        self._entry = Entry(player, action.name, device)
        self._bindings = all_bindings.current.get(self._entry, ())
        self._whole = name == action.name
        self._kind = action.kind if self._whole else "button"
        self._parts = range(len(action.parts) or 1) if self._whole else [action.parts.index(name)]

    def texts(self) -> tuple[str, ...]:
        if self._whole:
            return tuple(binding.text for binding in self._bindings)
        return tuple(chord_text(bound.chord) for bound in self._own_parts() if is_real(bound.chord))

    def conflicts(self, text: str, slot: int) -> list[Entry]:
        slot = self._slot(slot)
        return [rival.entry for _, rival in self._rivals(self._wanted(self._parse(text), slot))]

    def rebind(self, text: str, slot: int, on_conflict: OnConflict) -> None:
        if on_conflict not in get_args(OnConflict):
            raise UsageError(unknown("on_conflict", on_conflict, get_args(OnConflict)))
        binding, slot = self._parse(text), self._slot(slot)
        wanted = self._wanted(binding, slot)
        rivals = self._rivals(wanted)
        if rivals and on_conflict == "refuse":
            users = " and ".join(dict.fromkeys(self._name(rival.entry) for _, rival in rivals))
            first = rivals[0][1].entry.action
            raise Refusal(f"{binding.text!r} is in use by {users}", "in_use", first)
        old = {bound.part: bound for bound in self._own_parts() if bound.slot == slot}
        draft = PendingChanges(self._all)
        losers = self._twins(wanted) + (rivals if on_conflict != "keep" else [])
        for _, loser in losers:
            draft.put(loser.entry, loser.slot, loser.part, None)
        swaps = [
            (old[bound.part], loser._replace(chord=old[bound.part].chord))
            for bound, loser in losers
            if on_conflict == "swap" and bound.part in old and same_chord(bound.chord, loser.chord)
        ]
        for part in self._parts:
            draft.put(self._entry, slot, part, None)
        for bound in (*(given for _, given in swaps), *wanted):
            draft.put(*bound)
        liked = [(given.entry, self._bindings[slot]) for _, given in swaps]
        changes = draft.changes([*liked, (self._entry, binding)])
        self._check_swaps(swaps, changes)
        self._commit(changes)

    def unbind(self, slot: int | None) -> None:
        slots = range(len(self._bindings) + 1) if slot is None else [self._slot(slot)]
        draft = PendingChanges(self._all)
        for each in slots:
            for part in self._parts:
                draft.put(self._entry, each, part, None)
        self._commit(draft.changes())

    def _parse(self, text: str) -> Binding:
        if not isinstance(text, str):
            raise UsageError(f"a binding is one string, not {show(text)}")
        return parse_binding(text, self._kind, self._entry.device)

    def _slot(self, slot: int) -> int:
        if not isinstance(slot, int) or slot < 0:
            raise UsageError(f"slot must be a whole number from 0, not {show(slot)}")
        return min(slot, len(self._bindings))

    def _own_parts(self) -> list[BindingPart]:
        found = self._all.binding_parts({self._entry: self._bindings})
        return [bound for bound in found if bound.part in self._parts]

    def _wanted(self, binding: Binding, slot: int) -> list[BindingPart]:
        chords = zip(self._parts, self._all.parts(binding), strict=True)
        return [BindingPart(self._entry, slot, part, chord) for part, chord in chords if chord]

    def _rivals(self, wanted: list[BindingPart]) -> list[tuple[BindingPart, BindingPart]]:
        """Each wanted part with each part in its way."""
        index = ConflictIndex(self._all, self._all.current)
        replaced = {bound for bound in self._own_parts() if bound.slot == wanted[0].slot}
        pairs = ((bound, rival) for bound in wanted for rival in index.rivals(bound))
        return [(bound, rival) for bound, rival in pairs if rival not in replaced]

    def _twins(self, wanted: list[BindingPart]) -> list[tuple[BindingPart, BindingPart]]:
        """Each wanted part with each other slot in which that input does the same job."""
        return [
            (bound, twin)
            for bound in wanted
            for twin in self._own_parts()
            if twin.slot != bound.slot and (twin.part, twin.chord) == (bound.part, bound.chord)
        ]

    def _check_swaps(self, swaps: list[tuple[BindingPart, BindingPart]], changes: Entries) -> None:
        """The action that gets the old binding may be read where the old binding is in use."""
        all_bindings = self._all
        before, after = (
            ConflictIndex(all_bindings, all_bindings.current),
            ConflictIndex(all_bindings, {**all_bindings.current, **changes}),
        )
        for old, given in swaps:
            shared = {rival.entry for rival in before.rivals(old)}
            for rival in after.rivals(given):
                if rival.entry not in shared and rival.entry not in changes:
                    raise Refusal(
                        f"a swap would put {self._name(given.entry)} on "
                        f"{chord_text(given.chord)!r}, which {self._name(rival.entry)} uses",
                        "swap",
                        rival.entry.action,
                    )

    def _commit(self, changes: Entries) -> None:
        for entry, bindings in changes.items():
            if objection := self._all.objection(entry, bindings):
                raise objection
        for opener, rival in self._all.crowding({**self._all.current, **changes}):
            message = (
                f"{opener.action!r} opens the menu, so {self._name(rival)} cannot share with it"
            )
            raise Refusal(message, "pause_shared", rival.action)
        self._all.choose(changes)

    def _name(self, entry: Entry) -> str:
        own = entry.player == self._entry.player
        return repr(entry.action) if own else f"player {entry.player + 1}'s {entry.action!r}"
