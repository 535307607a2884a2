"""Lists of inputs, from which any device can choose a binding for any other."""

from collections.abc import Iterable, Mapping
from functools import partial
from string import ascii_lowercase, digits

from thumbstick.binding.aliases import NAMED
from thumbstick.binding.grammar import NUMBERED_SHORTHANDS, SHORTHANDS, join
from thumbstick.binding.model import Binding, Chord
from thumbstick.input.names import DIRECTIONS, EITHER_SIDE, US_CHARACTERS, Device, Input
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.rebinding import BindingEditor
from thumbstick.menu.rows import Bindings, Page, Row

# The pause action opens this menu, so its list has only what every keyboard, mouse and pad has.
_UNIVERSAL: Mapping[Device, tuple[str, ...]] = {
    "keys": ("escape", "enter", "space", "tab", "backspace", *ascii_lowercase, *digits),
    "mouse": ("left", "right"),
    "pad": ("start", "select", "south", "east", "west", "north", "left_shoulder", "right_shoulder"),
}


def has_list(editor: BindingEditor) -> bool:
    return editor.kind == "button" or (editor.kind, editor.device) in SHORTHANDS


def list_page(menu: MenuContext, editor: BindingEditor) -> Page:
    if (editor.kind, editor.device) == ("stick", "mouse"):
        # Both have the same key cap, so they need words.
        rows = [
            Row(menu.say("Aim at the pointer"), partial(editor.offer, "aim")),
            Row(menu.say("Follow its motion"), partial(editor.offer, "motion")),
        ]
        return _page(menu, editor, rows)
    reported = {axis for pad in menu.seat.pads for axis in pad.raw.rests if editor.device == "pad"}
    axes = [axis for axis in NUMBERED_SHORTHANDS["axis", "pad"] if axis.text in reported]
    if editor.kind != "button":
        words = SHORTHANDS[editor.kind, editor.device]
        return _bindings_page(menu, editor, (*words, *axes) if editor.kind == "axis" else words)
    if editor.action.pauses:
        return _names_page(menu, editor, _UNIVERSAL[editor.device])
    if editor.device != "keys":
        halves = (chord.input.name for axis in axes for chord in axis.chords if chord)
        return _names_page(menu, editor, (*NAMED[editor.device], *halves))
    rows = [
        menu.link(title, partial(_names_page, menu, editor, names))
        for title, names in key_groups(menu)
    ]
    return _page(menu, editor, rows)


def key_groups(menu: MenuContext) -> list[tuple[str, Iterable[str]]]:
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


def _names_page(menu: MenuContext, editor: BindingEditor, names: Iterable[str]) -> Page:
    return _bindings_page(
        menu, editor, [join([Chord(Input(editor.device, name))]) for name in names]
    )


def _bindings_page(menu: MenuContext, editor: BindingEditor, bindings: Iterable[Binding]) -> Page:
    rows = [
        Row("", partial(editor.offer, binding.text), value=Bindings(editor.device, (binding,)))
        for binding in bindings
        if editor.device != "pad" or menu.host.platform.supports(binding)
    ]
    return _page(menu, editor, rows)


def _page(menu: MenuContext, editor: BindingEditor, rows: list[Row]) -> Page:
    return Page(menu.name(editor.name), rows, menu.say("Choose from a list"))
