"""Changing one binding: the choice on a conflict, and the words for a refusal."""

from functools import partial

from thumbstick.document.clashes import Entry, same_chord
from thumbstick.document.grammar import join, parse_binding
from thumbstick.document.model import Action, Binding, Kind
from thumbstick.input.names import Device
from thumbstick.menu.navigation import MenuContext
from thumbstick.menu.rows import Callback, Page, Row
from thumbstick.settings.keymap import Refusal
from thumbstick.settings.rebinding import OnConflict, Target

_MOST_NAMED = 3


class BindingEditor:
    """One binding of an action, or one direction of that binding; `name` says which."""

    def __init__(
        self, menu: MenuContext, action: Action, device: Device, index: int, name: str
    ) -> None:
        self.action = action
        self.device = device
        self.name = name
        self.kind: Kind = action.kind if name == action.name else "button"
        self._menu = menu
        self._index = index
        self._keymap = menu.core.profile.keymap
        self._depth = 0

    @property
    def binding(self) -> Binding | None:
        entry = Entry(self._menu.player, self.action.name, self.device)
        bindings = self._keymap.current.get(entry, ())
        if self._index >= len(bindings):
            return None
        if self.name == self.action.name:
            return bindings[self._index]
        chord = self._keymap.parts(bindings[self._index])[self.action.parts.index(self.name)]
        return join([chord]) if chord else None

    def begin(self, change: Callback) -> None:
        """Start a change. However many pages it takes, it ends on the one that is open now."""
        self._depth = len(self._menu.places)
        change()

    def finish(self, status: str = "") -> None:
        self._menu.return_to(self._depth, status)
        # Off Clear, or a second press would take the next binding too.
        self._menu.place.select(self._menu.place.index)

    def clear(self) -> None:
        unbind = self._menu.seat.settings.unbind
        self._attempt(partial(unbind, self.name, self.device, slot=self._index))

    def offer(self, text: str) -> None:
        """Bind this, or first ask what to do about those who use it."""
        target = Target(self._keymap, self._menu.player, self.name, self.device)
        if rivals := target.conflicts(text, self._index):
            binding = parse_binding(text, self.kind, self.device)
            self._menu.open(partial(self._conflict_page, binding, list(dict.fromkeys(rivals))))
        else:
            self._rebind(text, "refuse")

    def _rebind(self, text: str, way: OnConflict, status: str = "") -> None:
        rebind = partial(self._menu.seat.settings.rebind, slot=self._index, on_conflict=way)
        self._attempt(partial(rebind, self.name, self.device, text), status)

    def _attempt(self, change: Callback, status: str = "") -> None:
        try:
            change()
        except Refusal as refusal:
            self._menu.open(partial(self._refusal_page, refusal))
        else:
            self.finish(status)

    def _conflict_page(self, binding: Binding, rivals: list[Entry]) -> Page:
        menu, old = self._menu, self.binding
        say, mine = menu.say, menu.name(self.name)
        wanted = menu.hint(binding, self.device).text
        others = ", ".join(self._rival_name(rival, binding) for rival in rivals[:_MOST_NAMED])
        if len(rivals) > _MOST_NAMED:
            more = len(rivals) - _MOST_NAMED
            others = say("{actions} and {number} more", actions=others, number=more)

        def choice(label: str, way: OnConflict, outcome: str) -> Row:
            return Row(label, partial(self._rebind, binding.text, way, outcome), detail=outcome)

        news = say("{input} is already used for {action}.", input=wanted, action=others)
        rows = [Row(news, kind="note")]
        if old and any(self._shared_parts(rival, binding) for rival in rivals):
            given = menu.hint(old, self.device).text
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
        menu = self._menu
        parts = menu.core.document.actions[rival.action].parts
        shared = self._shared_parts(rival, binding)
        name = menu.name(parts[shared.pop()] if parts and len(shared) == 1 else rival.action)
        if rival.player == menu.player:
            return name
        return menu.say("{action} ({player})", action=name, player=menu.player_name(rival.player))

    def _refusal_page(self, refusal: Refusal) -> Page:
        menu = self._menu
        say, action = menu.say, menu.name(refusal.action)
        reasons = {
            "required": say("{action} must keep a binding on this device.", action=action),
            "no_device": say("This player does not have that device."),
            "opener": say("That button opens this menu, so nothing else can use it."),
            "pause_shared": say("The button that opens this menu cannot be shared."),
            "swap": say("After a swap, the old binding would clash with {action}.", action=action),
            "in_use": say("That is already used for {action}.", action=action),
        }
        rows = [Row(reasons[refusal.cause], kind="note"), Row(say("OK"), menu.back)]
        return Page(say("Not changed"), rows, menu.name(self.name))
