"""Lays one copy's rebinds over those that another copy of the game has stored meanwhile."""

from thumbstick.binding.conflicts import BindingPart, ConflictIndex, Entries
from thumbstick.settings.bindings import AllBindings
from thumbstick.settings.rebinding import PendingChanges


def merge_bindings(ours: AllBindings, stored: AllBindings) -> None:
    """Apply our unsaved resets and rebinds to `stored`. They take any input that conflicts."""
    for player in sorted(ours.unsaved_resets):
        stored.reset(player)
    changes = {entry: ours.current.get(entry, ()) for entry in sorted(ours.unsaved)}
    while changes:
        losses = _losses(changes, ours, stored)
        # A required action cannot go without. It gets the bindings that it has in our copy,
        # which suit our changes but may in turn take inputs from other stored entries.
        needy = [entry for entry, left in losses.items() if stored.objection(entry, left)]
        if not needy:
            stored.choose({**losses, **changes})
            return
        changes |= {entry: ours.current.get(entry, ()) for entry in needy}


def _losses(changes: Entries, ours: AllBindings, stored: AllBindings) -> Entries:
    """What is left of each stored entry that has an input which `changes` want."""
    others = {entry: found for entry, found in stored.current.items() if entry not in changes}
    index, pending = ConflictIndex(stored, others), PendingChanges(stored)
    for wanted in ours.binding_parts(changes):
        for rival in index.rivals(wanted):
            # If our copy has that conflict too, the player has agreed to share the input.
            if not _has(ours, rival):
                pending.put(rival.entry, rival.slot, rival.part, None)
    return pending.changes()


def _has(bindings: AllBindings, wanted: BindingPart) -> bool:
    found = bindings.binding_parts({wanted.entry: bindings.current.get(wanted.entry, ())})
    return any((each.part, each.chord) == (wanted.part, wanted.chord) for each in found)
