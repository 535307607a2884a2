"""Changing one binding: the choice on a conflict, and the words for a refusal."""

from functools import partial

from thumbstick.document.clashes import Entry, same_chord
from thumbstick.document.grammar import join, parse_binding
from thumbstick.document.model import Action, Binding, Kind
from thumbstick.input.names import Device
from thumbstick.menu.rows import Page, Press, Row
from thumbstick.menu.trail import Trail
from thumbstick.settings.keymap import Refusal
from thumbstick.settings.rebinding import OnConflict, Target

_MOST_NAMED = 3


class Slot:
    """One binding of an action, or one direction of that binding; `name` says which."""

    def __init__(self, trail: Trail, action: Action, device: Device, index: int, name: str) -> None:
        self.action = action
        self.device = device
        self.name = name
        self.kind: Kind = action.kind if name == action.name else "button"
        self._trail = trail
        self._index = index
        self._keymap = trail.core.profile.keymap
        self._depth = 0

    @property
    def binding(self) -> Binding | None:
        entry = Entry(self._trail.player, self.action.name, self.device)
        bindings = self._keymap.current.get(entry, ())
        if self._index >= len(bindings):
            return None
        if self.name == self.action.name:
            return bindings[self._index]
        chord = self._keymap.parts(bindings[self._index])[self.action.parts.index(self.name)]
        return join([chord]) if chord else None

    def begin(self, change: Press) -> None:
        """Start a change. However many pages it takes, it ends on the one that is open now."""
        self._depth = len(self._trail.places)
        change()

    def finish(self, status: str = "") -> None:
        self._trail.return_to(self._depth, status)
        # Off Clear, or a second press would take the next binding too.
        self._trail.place.select(self._trail.place.index)

    def clear(self) -> None:
        unbind = self._trail.seat.settings.unbind
        self._attempt(partial(unbind, self.name, self.device, slot=self._index))

    def offer(self, text: str) -> None:
        """Bind this, or first ask what to do about those who use it."""
        target = Target(self._keymap, self._trail.player, self.name, self.device)
        if rivals := target.conflicts(text, self._index):
            binding = parse_binding(text, self.kind, self.device)
            self._trail.open(partial(self._conflict_page, binding, list(dict.fromkeys(rivals))))
        else:
            self._rebind(text, "refuse")

    def _rebind(self, text: str, way: OnConflict, status: str = "") -> None:
        rebind = partial(self._trail.seat.settings.rebind, slot=self._index, on_conflict=way)
        self._attempt(partial(rebind, self.name, self.device, text), status)

    def _attempt(self, change: Press, status: str = "") -> None:
        try:
            change()
        except Refusal as refusal:
            self._trail.open(partial(self._refusal_page, refusal))
        else:
            self.finish(status)

    def _conflict_page(self, binding: Binding, rivals: list[Entry]) -> Page:
        trail, old = self._trail, self.binding
        say, mine = trail.say, trail.name(self.name)
        wanted = trail.hint(binding, self.device).text
        others = ", ".join(self._rival_name(rival, binding) for rival in rivals[:_MOST_NAMED])
        if len(rivals) > _MOST_NAMED:
            more = len(rivals) - _MOST_NAMED
            others = say("{actions} and {number} more", actions=others, number=more)

        def choice(label: str, way: OnConflict, outcome: str) -> Row:
            return Row(label, partial(self._rebind, binding.text, way, outcome), detail=outcome)

        news = say("{input} is already used for {action}.", input=wanted, action=others)
        rows = [Row(news, kind="note")]
        if old and any(self._shared_parts(rival, binding) for rival in rivals):
            given = trail.hint(old, self.device).text
            outcome = (
                say("{action} gets {input}", action=others, input=given)
                if self.kind == "button"
                else say("{action} gets the old binding", action=others)
            )
            rows.append(choice(say("Swap"), "swap", outcome))
        rows += [
            choice(say("Replace"), "take", say("{action} loses it", action=others)),
            choice(say("Use for both"), "keep", say("{input} is shared", input=wanted)),
            Row(say("Cancel"), self.finish),
        ]
        return Page(say("Already in use"), rows, mine)

    def _shared_parts(self, rival: Entry, binding: Binding) -> set[int]:
        """Which of a rival's directions are on the very inputs of `binding`."""
        chords = [chord for chord in self._keymap.parts(binding) if chord]
        cells = self._keymap.cells({rival: self._keymap.current.get(rival, ())})
        return {cell.part for cell in cells if any(same_chord(cell.chord, c) for c in chords)}

    def _rival_name(self, rival: Entry, binding: Binding) -> str:
        trail = self._trail
        parts = trail.core.document.actions[rival.action].parts
        shared = self._shared_parts(rival, binding)
        name = trail.name(parts[shared.pop()] if parts and len(shared) == 1 else rival.action)
        if rival.player == trail.player:
            return name
        return trail.say("{action} ({player})", action=name, player=trail.player_name(rival.player))

    def _refusal_page(self, refusal: Refusal) -> Page:
        trail = self._trail
        say, action = trail.say, trail.name(refusal.action)
        reasons = {
            "required": say("{action} must keep a binding on this device.", action=action),
            "no_device": say("This player does not have that device."),
            "opener": say("That button opens this menu, so nothing else can use it."),
            "pause_shared": say("The button that opens this menu cannot be shared."),
            "swap": say("After a swap, the old binding would clash with {action}.", action=action),
            "in_use": say("That is already used for {action}.", action=action),
        }
        rows = [Row(reasons[refusal.cause], kind="note"), Row(say("OK"), trail.back)]
        return Page(say("Not changed"), rows, trail.name(self.name))
