"""Changing one binding: the choice on a conflict, and the words for a refusal."""

from functools import partial

from thumbstick.binding.conflicts import Entry, same_chord
from thumbstick.binding.grammar import join, parse_binding
from thumbstick.binding.model import Binding, Kind
from thumbstick.document.model import Action
from thumbstick.input.names import Device
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Callback, Page, Row
from thumbstick.settings.bindings import Refusal
from thumbstick.settings.rebinding import OnConflict, Rebinder


class BindingEditor:
    """Changes one binding of an action, and opens the pages that settle any conflict.

    `slot` is the binding's place in the action's list for this device. `name` is the action's own
    name for the whole binding, or a name such as "move.up" for one direction of it.
    """

    def __init__(
        self, menu: MenuContext, action: Action, device: Device, slot: int, name: str
    ) -> None:
        self.action = action
        self.device = device
        self.name = name
        self.kind: Kind = action.kind if name == action.name else "button"
        self._menu = menu
        self._slot = slot
        self._bindings = menu.host.profile.all_bindings
        self._depth = 0

    @property
    def binding(self) -> Binding | None:
        entry = Entry(self._menu.player, self.action.name, self.device)
        bindings = self._bindings.current.get(entry, ())
        if self._slot >= len(bindings):
            return None
        if self.name == self.action.name:
            return bindings[self._slot]
        chord = self._bindings.parts(bindings[self._slot])[self.action.parts.index(self.name)]
        return join([chord]) if chord else None

    def begin(self, change: Callback) -> None:
        """Start a change. However many pages it takes, it ends on the one that is open now."""
        self._depth = self._menu.pages.depth
        change()

    def finish(self, status: str = "") -> None:
        self._menu.pages.return_to(self._depth, status)
        # The selection leaves the Clear button, or a second press would clear the next binding.
        self._menu.pages.top.select(self._menu.pages.top.index)

    def clear(self) -> None:
        unbind = self._menu.seat.settings.unbind
        self._attempt(partial(unbind, self.name, self.device, slot=self._slot))

    def offer(self, text: str) -> None:
        """Bind this, or first ask what to do about the actions that use it."""
        rebinder = Rebinder(self._bindings, self._menu.player, self.name, self.device)
        if rivals := rebinder.conflicts(text, self._slot):
            binding = parse_binding(text, self.kind, self.device)
            self._menu.pages.open(
                partial(self._conflict_page, binding, list(dict.fromkeys(rivals)))
            )
        else:
            self._rebind(text, "refuse")

    def _rebind(self, text: str, way: OnConflict, status: str = "") -> None:
        rebind = partial(self._menu.seat.settings.rebind, slot=self._slot, on_conflict=way)
        self._attempt(partial(rebind, self.name, self.device, text), status)

    def _attempt(self, change: Callback, status: str = "") -> None:
        try:
            change()
        except Refusal as refusal:
            self._menu.pages.open(partial(self._refusal_page, refusal))
        else:
            self.finish(status)

    def _conflict_page(self, binding: Binding, rivals: list[Entry]) -> Page:
        menu, old = self._menu, self.binding
        say, mine = menu.say, menu.name(self.name)
        wanted = menu.hint(binding, self.device).text
        others = menu.listing([self._rival_name(rival, binding) for rival in rivals])

        def choice(label: str, way: OnConflict, outcome: str) -> Row:
            return Row(label, partial(self._rebind, binding.text, way, outcome), detail=outcome)

        news = say("{input} is already used for {action}.", input=wanted, action=others)
        rows = [Row(news, kind="note")]
        # An action that cannot be rebound can neither give the input up nor take another.
        can_move = all(menu.host.document.actions[rival.action].rebindable for rival in rivals)
        if can_move and old and any(self._shared_parts(rival, binding) for rival in rivals):
            given = menu.hint(old, self.device).text
            outcome = (
                say("{action} gets {input}", action=others, input=given)
                if self.kind == "button"
                else say("{action} gets the old binding", action=others)
            )
            rows.append(choice(say("Swap"), "swap", outcome))
        if can_move:
            rows.append(choice(say("Replace"), "take", say("{action} loses it", action=others)))
        rows += [
            choice(say("Use for both"), "keep", say("{input} is shared", input=wanted)),
            Row(say("Cancel"), self.finish),
        ]
        return Page(say("Already in use"), rows, mine)

    def _shared_parts(self, rival: Entry, binding: Binding) -> set[int]:
        """Which directions of another action use exactly the same inputs as `binding`."""
        chords = [chord for chord in self._bindings.parts(binding) if chord]
        cells = self._bindings.binding_parts({rival: self._bindings.current.get(rival, ())})
        return {cell.part for cell in cells if any(same_chord(cell.chord, c) for c in chords)}

    def _rival_name(self, rival: Entry, binding: Binding) -> str:
        menu = self._menu
        parts = menu.host.document.actions[rival.action].parts
        shared = self._shared_parts(rival, binding)
        name = parts[shared.pop()] if parts and len(shared) == 1 else rival.action
        return menu.name(name, rival.player)

    def _refusal_page(self, refusal: Refusal) -> Page:
        menu = self._menu
        say, action = menu.say, menu.name(refusal.action)
        reasons = {
            "required": say("{action} must keep a binding on this device.", action=action),
            "no_device": say("This player does not have that device."),
            "opener": say("That button opens this menu, so nothing else can use it."),
            "pause_shared": say("The button that opens this menu cannot be shared."),
            "menu_input": say(
                "This menu needs that button, so {action} cannot use it.", action=action
            ),
            "swap": say("After a swap, the old binding would clash with {action}.", action=action),
            "fixed": say("The bindings of {action} cannot be changed.", action=action),
            "in_use": say("That is already used for {action}.", action=action),
        }
        rows = [Row(reasons[refusal.cause], kind="note"), Row(say("OK"), menu.back)]
        return Page(say("Not changed"), rows, menu.name(self.name))
