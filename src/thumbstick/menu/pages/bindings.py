"""The pages that list bindings, and the inputs that can be chosen without pressing them."""

from collections.abc import Iterable, Mapping
from functools import partial
from string import ascii_lowercase, digits

from thumbstick.document.grammar import SHORTHANDS, join
from thumbstick.document.model import Action, Binding, Chord
from thumbstick.document.names import NAMED
from thumbstick.input.names import DEVICES, DIRECTIONS, EITHER_SIDE, US_CHARACTERS, Device, Input
from thumbstick.menu.navigation import MenuContext
from thumbstick.menu.pages.capture import listen
from thumbstick.menu.pages.rebinding import BindingEditor
from thumbstick.menu.rows import Button, Caps, Page, Row

# Pause opens this menu, so a list offers it only what every keyboard, mouse and pad has.
_UNIVERSAL: Mapping[Device, tuple[str, ...]] = {
    "keys": ("escape", "enter", "space", "tab", "backspace", *ascii_lowercase, *digits),
    "mouse": ("left", "right"),
    "pad": ("start", "select", "south", "east", "west", "north", "left_shoulder", "right_shoulder"),
}


def device_names(menu: MenuContext) -> dict[Device, str]:
    say = menu.say
    return {"keys": say("Keyboard"), "mouse": say("Mouse"), "pad": say("Gamepad")}


def devices(menu: MenuContext) -> list[Device]:
    """Those that this player can have."""
    core, player = menu.core, menu.player
    sharing = core.profile.keymap.sharing
    desk = "keys" in core.platform.devices or menu.steering.in_hand == "keys"
    has = {
        "keys": desk and (not sharing or player in sharing),
        "mouse": desk and (not sharing or player == 0),
        "pad": True,
    }
    return [device for device in DEVICES if has[device]]


def device_page(menu: MenuContext, device: Device) -> Page:
    table = menu.core.profile.bindings(menu.player)
    rows = [
        Row(
            menu.say(action.label),
            partial(menu.open, partial(_action_page, menu, action, device)),
            "link",
            value=Caps(device, table.get((action.name, device), ())),
        )
        for action in menu.core.document.actions.values()
    ]
    empty = Row(menu.say("This game has no actions."), kind="note")
    return Page(device_names(menu)[device], rows or [empty])


def _action_page(menu: MenuContext, action: Action, device: Device) -> Page:
    say, rows = menu.say, []
    bindings = menu.core.profile.bindings(menu.player).get((action.name, device), ())
    whole = say("All directions") if action.kind == "stick" else say("Both directions")
    for index, binding in enumerate((*bindings, None)):
        title = say("Binding {number}", number=index + 1) if binding else say("Add a binding")
        editor = partial(BindingEditor, menu, action, device, index)
        if not action.parts:
            rows.append(_binding_row(menu, title, editor(action.name)))
            continue
        rows += [Row(title, kind="heading"), _binding_row(menu, whole, editor(action.name))]
        if binding is None or binding.chords:  # "aim" and "motion" have no directions
            for part in action.parts:
                rows.append(
                    _binding_row(menu, menu.direction(part.partition(".")[2]), editor(part))
                )
    return Page(say(action.label), rows, device_names(menu)[device])


def _binding_row(menu: MenuContext, label: str, editor: BindingEditor) -> Row:
    say, binding = menu.say, editor.binding
    choose = partial(editor.begin, partial(menu.open, partial(_list_page, menu, editor)))
    # There is nothing to press for a mouse's aim or motion.
    pressable = (editor.kind, editor.device) != ("stick", "mouse")
    listable = editor.kind == "button" or (editor.kind, editor.device) in SHORTHANDS
    clear = partial(editor.begin, editor.clear)
    return Row(
        label,
        partial(editor.begin, partial(listen, menu, editor)) if pressable else choose,
        value=Caps(editor.device, (binding,)) if binding else None,
        verb=say("Change") if binding else say("Add"),
        buttons=(
            Button(say("List"), say("Choose from a list"), choose) if listable else Button(),
            Button(say("Clear"), say("Clear"), clear) if binding else Button(),
        ),
    )


def _list_page(menu: MenuContext, editor: BindingEditor) -> Page:
    if (editor.kind, editor.device) == ("stick", "mouse"):
        # Both have the same cap, so they need words.
        rows = [
            Row(menu.say("Aim at the pointer"), partial(editor.offer, "aim")),
            Row(menu.say("Follow its motion"), partial(editor.offer, "motion")),
        ]
        return _choosing(menu, editor, rows)
    if editor.kind != "button":
        return _inputs_page(menu, editor, SHORTHANDS[editor.kind, editor.device])
    if editor.action.pauses:
        return _named_page(menu, editor, _UNIVERSAL[editor.device])
    if editor.device != "keys":
        return _named_page(menu, editor, NAMED[editor.device])
    rows = [
        menu.link(title, partial(_named_page, menu, editor, names))
        for title, names in _key_groups(menu)
    ]
    return _choosing(menu, editor, rows)


def _key_groups(menu: MenuContext) -> list[tuple[str, Iterable[str]]]:
    say, keys = menu.say, NAMED["keys"]
    common = ("space", "enter", "tab", "backspace", "escape", "shift", "ctrl", "alt", *DIRECTIONS)
    groups: list[tuple[str, Iterable[str]]] = [
        (say("Common keys"), common),
        (say("Letters"), ascii_lowercase),
        (say("Digits"), digits),
        (say("Punctuation"), [key for key in US_CHARACTERS if len(key) > 1 and key != "space"]),
        (say("Modifiers"), EITHER_SIDE),
        (say("Function keys"), [f"f{number}" for number in range(1, 25)]),
        (say("Number pad"), [key for key in keys if key.startswith("num")]),
    ]
    grouped = {key for _, names in groups for key in names}
    return [*groups, (say("Other keys"), [key for key in keys if key not in grouped])]


def _named_page(menu: MenuContext, editor: BindingEditor, names: Iterable[str]) -> Page:
    return _inputs_page(menu, editor, [join([Chord(Input(editor.device, name))]) for name in names])


def _inputs_page(menu: MenuContext, editor: BindingEditor, bindings: Iterable[Binding]) -> Page:
    rows = [
        Row("", partial(editor.offer, binding.text), value=Caps(editor.device, (binding,)))
        for binding in bindings
        if editor.device != "pad" or menu.core.platform.supports(binding)
    ]
    return _choosing(menu, editor, rows)


def _choosing(menu: MenuContext, editor: BindingEditor, rows: list[Row]) -> Page:
    return Page(menu.name(editor.name), rows, menu.say("Choose from a list"))
