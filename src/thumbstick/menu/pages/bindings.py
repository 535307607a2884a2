"""The pages that list the bindings of one device, and those of one action on it."""

from functools import partial

from thumbstick.binding.grammar import join
from thumbstick.document.model import Action
from thumbstick.input.names import Device
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.capture import ask_for_input
from thumbstick.menu.pages.input_lists import has_list, list_page
from thumbstick.menu.pages.rebinding import BindingEditor
from thumbstick.menu.rows import Bindings, Button, Page, Row
from thumbstick.settings.bindings import Withheld

_MOST_WARNINGS = 3


def rebindable_actions(menu: MenuContext) -> list[Action]:
    return [action for action in menu.host.document.actions.values() if action.rebindable]


def device_link(menu: MenuContext, device: Device) -> Row:
    row = menu.link(_device_name(menu, device), partial(_device_page, menu, device))
    warning = menu.say("A default is switched off") if _withheld(menu, device) else ""
    return row._replace(detail=warning, alert=True)


def _device_name(menu: MenuContext, device: Device) -> str:
    say = menu.say
    return {"keys": say("Keyboard"), "mouse": say("Mouse"), "pad": say("Gamepad")}[device]


def _device_page(menu: MenuContext, device: Device) -> Page:
    table = menu.host.profile.bindings(menu.player)
    withheld = {each.entry.action: _why(menu, each) for each in _withheld(menu, device)}
    rows = [
        menu.link(menu.say(action.label), partial(_action_page, menu, action, device))._replace(
            value=Bindings(device, table.get((action.name, device), ())),
            detail=withheld.get(action.name, ""),
            alert=True,
        )
        for action in rebindable_actions(menu)
    ]
    return Page(_device_name(menu, device), rows)


def rows_for_lost_bindings(menu: MenuContext) -> list[Row]:
    """A way to mend each action, of any player, that has lost its only binding to a clash."""
    actions = menu.host.document.actions

    def mend(lost: Withheld) -> None:
        player, action, device = lost.entry
        menu.show_player(player)
        menu.pages.open(partial(_action_page, menu, actions[action], device))

    def row(lost: Withheld) -> Row:
        label = menu.say("{action} needs a binding", action=_withheld_name(menu, lost))
        return Row(label, partial(mend, lost), "link", _why(menu, lost), alert=True)

    unbound = {each.entry: each for each in menu.host.profile.withheld() if each.left_unbound}
    return [row(lost) for lost in list(unbound.values())[:_MOST_WARNINGS]]


def _withheld(menu: MenuContext, device: Device) -> list[Withheld]:
    """This player's default bindings that are switched off, as they clash with a chosen one."""
    found = menu.host.profile.withheld()
    return [
        each for each in found if (each.entry.player, each.entry.device) == (menu.player, device)
    ]


def _withheld_name(menu: MenuContext, withheld: Withheld) -> str:
    action = menu.host.document.actions[withheld.entry.action]
    name = action.parts[withheld.part] if action.parts else action.name
    return menu.name(name, withheld.entry.player)


def _why(menu: MenuContext, withheld: Withheld) -> str:
    taker = withheld.taken_by
    return menu.say(
        "{input} is already used for {action}.",
        input=menu.hint(join([withheld.chord]), withheld.entry.device).text,
        action=menu.name(taker.action, taker.player),
    )


def _action_page(menu: MenuContext, action: Action, device: Device) -> Page:
    say = menu.say
    withheld = [each for each in _withheld(menu, device) if each.entry.action == action.name]
    rows = [
        Row(say("A default is switched off: {reason}", reason=_why(menu, each)), kind="warning")
        for each in withheld[:_MOST_WARNINGS]
    ]
    bindings = menu.host.profile.bindings(menu.player).get((action.name, device), ())
    whole = say("All directions") if action.kind == "stick" else say("Both directions")
    for slot, binding in enumerate((*bindings, None)):
        title = say("Binding {number}", number=slot + 1) if binding else say("Add a binding")
        editor = partial(BindingEditor, menu, action, device, slot)
        if not action.parts:
            rows.append(_binding_row(menu, title, editor(action.name)))
            continue
        rows += [Row(title, kind="heading"), _binding_row(menu, whole, editor(action.name))]
        if binding is None or binding.chords:  # The mouse's "aim" and "motion" have no directions.
            rows += [
                _binding_row(menu, menu.direction(part), editor(part)) for part in action.parts
            ]
    return Page(say(action.label), rows, _device_name(menu, device))


def _binding_row(menu: MenuContext, label: str, editor: BindingEditor) -> Row:
    say, binding = menu.say, editor.binding
    choose = partial(editor.begin, partial(menu.pages.open, partial(list_page, menu, editor)))
    # There is nothing to press for a mouse's aim or motion.
    pressable = (editor.kind, editor.device) != ("stick", "mouse")
    clear = partial(editor.begin, editor.clear)
    return Row(
        label,
        partial(editor.begin, partial(ask_for_input, menu, editor)) if pressable else choose,
        value=Bindings(editor.device, (binding,)) if binding else None,
        verb=say("Change") if binding else say("Add"),
        buttons=(
            Button(say("List"), say("Choose from a list"), choose)
            if has_list(editor)
            else Button(),
            Button(say("Clear"), say("Clear"), clear) if binding else Button(),
        ),
    )
