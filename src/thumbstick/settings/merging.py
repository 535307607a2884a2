"""Lays one copy's rebinds over those that another copy of the game has stored meanwhile."""

from itertools import zip_longest

from thumbstick.binding.conflicts import BindingPart, ConflictIndex, Entries, Entry
from thumbstick.binding.model import Binding, Chord
from thumbstick.settings.bindings import AllBindings

_Parts = tuple[Chord | None, ...]  # of one binding; each is a row of the menu


def merge_bindings(ours: AllBindings, stored: AllBindings) -> None:
    """Apply our unsaved resets and rebinds to `stored`. They take any input that conflicts."""
    for player in sorted(ours.unsaved_resets):
        stored.reset(player)
    changes = {entry: _merged(entry, ours, stored) for entry in sorted(ours.unsaved)}
    while changes:
        losses = _losses(changes, ours, stored)
        # A required action cannot go without. It gets the bindings that it has in our copy,
        # which suit our changes but may in turn take inputs from other stored entries.
        needy = [entry for entry, left in losses.items() if stored.objection(entry, left)]
        if not needy:
            stored.choose({**changes, **losses})
            return
        changes |= {entry: ours.current.get(entry, ()) for entry in needy}


def _merged(entry: Entry, ours: AllBindings, stored: AllBindings) -> tuple[Binding, ...]:
    """An entry with our changes to single bindings and directions, and theirs to the others."""
    before, own, theirs = ours.unsaved[entry], *(e.current.get(entry, ()) for e in (ours, stored))
    if before in (theirs, own):
        return own
    old, new, other = ([ours.parts(each) for each in found] for found in (before, own, theirs))
    blank = (None,) * len((old or new)[0])
    lined_up = old, _lined_up(new, old, blank), _lined_up(other, old, blank)
    slots = [list(zip(*slot, strict=True)) for slot in zip_longest(*lined_up, fillvalue=blank)]
    taken = {now for slot in slots for was, now, _ in slot if now != was}
    rows = [
        [
            now if now != was else None if kept != now and kept in taken else kept
            for was, now, kept in slot
        ]
        for slot in slots
    ]
    merged = stored.rebuilt(entry, rows, (*theirs, *own))
    return own if stored.objection(entry, merged) else merged


def _lined_up(new: list[_Parts], old: list[_Parts], blank: _Parts) -> list[_Parts]:
    """Bindings move up when one is cleared. This puts them back beside the `old` ones."""
    cleared = [slot for slot, parts in enumerate(old) if parts not in new]
    cleared.sort(
        key=lambda slot: any(chord in each for each in new for chord in old[slot] if chord)
    )
    lined_up = list(new)
    for slot in sorted(cleared[: max(len(old) - len(new), 0)]):
        lined_up.insert(slot, blank)
    return lined_up


def _losses(changes: Entries, ours: AllBindings, stored: AllBindings) -> Entries:
    """What is left of each entry in which the other copy has an input that `changes` want."""
    merged = {**stored.current, **changes}
    index, rows = ConflictIndex(stored, merged), dict[Entry, list[list[Chord | None]]]()
    for wanted in ours.binding_parts(changes):
        for rival in index.rivals(wanted) if _has(ours, wanted) else ():
            # If our copy has that conflict too, the player has agreed to share the input.
            if not _has(ours, rival):
                whole = [list(stored.parts(binding)) for binding in merged[rival.entry]]
                rows.setdefault(rival.entry, whole)[rival.slot][rival.part] = None
    return {entry: stored.rebuilt(entry, left, merged[entry]) for entry, left in rows.items()}


def _has(bindings: AllBindings, wanted: BindingPart) -> bool:
    found = bindings.binding_parts({wanted.entry: bindings.current.get(wanted.entry, ())})
    return any((each.part, each.chord) == (wanted.part, wanted.chord) for each in found)
