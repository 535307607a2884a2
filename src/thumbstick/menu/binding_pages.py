"""The pages that list bindings, and the inputs that can be chosen without pressing them."""

from collections.abc import Iterable, Mapping
from functools import partial
from string import ascii_lowercase, digits

from thumbstick.document.grammar import SHORTHANDS, join
from thumbstick.document.model import Action, Binding, Chord
from thumbstick.document.names import NAMED
from thumbstick.input.names import DEVICES, DIRECTIONS, EITHER_SIDE, US_CHARACTERS, Device, Input
from thumbstick.menu.listening import listen
from thumbstick.menu.rebinding import Slot
from thumbstick.menu.rows import Button, Caps, Page, Row
from thumbstick.menu.trail import Trail

# Pause opens this menu, so a list offers it only what every keyboard, mouse and pad has.
_UNIVERSAL: Mapping[Device, tuple[str, ...]] = {
    "keys": ("escape", "enter", "space", "tab", "backspace", *ascii_lowercase, *digits),
    "mouse": ("left", "right"),
    "pad": ("start", "select", "south", "east", "west", "north", "left_shoulder", "right_shoulder"),
}


def device_names(trail: Trail) -> dict[Device, str]:
    say = trail.say
    return {"keys": say("Keyboard"), "mouse": say("Mouse"), "pad": say("Gamepad")}


def devices(trail: Trail) -> list[Device]:
    """Those that this player can have."""
    core, player = trail.core, trail.player
    sharing = core.profile.keymap.sharing
    desk = "keys" in core.platform.devices or trail.steering.in_hand == "keys"
    has = {
        "keys": desk and (not sharing or player in sharing),
        "mouse": desk and (not sharing or player == 0),
        "pad": True,
    }
    return [device for device in DEVICES if has[device]]


def device_page(trail: Trail, device: Device) -> Page:
    table = trail.core.profile.bindings(trail.player)
    rows = [
        Row(
            trail.say(action.label),
            partial(trail.open, partial(_action_page, trail, action, device)),
            "link",
            value=Caps(device, table.get((action.name, device), ())),
        )
        for action in trail.core.document.actions.values()
    ]
    empty = Row(trail.say("This game has no actions."), kind="note")
    return Page(device_names(trail)[device], rows or [empty])


def _action_page(trail: Trail, action: Action, device: Device) -> Page:
    say, rows = trail.say, []
    bindings = trail.core.profile.bindings(trail.player).get((action.name, device), ())
    whole = say("All directions") if action.kind == "stick" else say("Both directions")
    for index, binding in enumerate((*bindings, None)):
        title = say("Binding {number}", number=index + 1) if binding else say("Add a binding")
        slot = partial(Slot, trail, action, device, index)
        if not action.parts:
            rows.append(_slot_row(trail, title, slot(action.name)))
            continue
        rows += [Row(title, kind="heading"), _slot_row(trail, whole, slot(action.name))]
        if binding is None or binding.chords:  # "aim" and "motion" have no directions
            for part in action.parts:
                rows.append(_slot_row(trail, trail.direction(part.partition(".")[2]), slot(part)))
    return Page(say(action.label), rows, device_names(trail)[device])


def _slot_row(trail: Trail, label: str, slot: Slot) -> Row:
    say, binding = trail.say, slot.binding
    choose = partial(slot.begin, partial(trail.open, partial(_list_page, trail, slot)))
    # There is nothing to press for a mouse's aim or motion.
    pressable = (slot.kind, slot.device) != ("stick", "mouse")
    listable = slot.kind == "button" or (slot.kind, slot.device) in SHORTHANDS
    clear = partial(slot.begin, slot.clear)
    return Row(
        label,
        partial(slot.begin, partial(listen, trail, slot)) if pressable else choose,
        value=Caps(slot.device, (binding,)) if binding else None,
        verb=say("Change") if binding else say("Add"),
        buttons=(
            Button(say("List"), say("Choose from a list"), choose) if listable else Button(),
            Button(say("Clear"), say("Clear"), clear) if binding else Button(),
        ),
    )


def _list_page(trail: Trail, slot: Slot) -> Page:
    if (slot.kind, slot.device) == ("stick", "mouse"):
        # Both have the same cap, so they need words.
        rows = [
            Row(trail.say("Aim at the pointer"), partial(slot.offer, "aim")),
            Row(trail.say("Follow its motion"), partial(slot.offer, "motion")),
        ]
        return _choosing(trail, slot, rows)
    if slot.kind != "button":
        return _inputs_page(trail, slot, SHORTHANDS[slot.kind, slot.device])
    if slot.action.pauses:
        return _named_page(trail, slot, _UNIVERSAL[slot.device])
    if slot.device != "keys":
        return _named_page(trail, slot, NAMED[slot.device])
    rows = [
        trail.link(title, partial(_named_page, trail, slot, names))
        for title, names in _key_groups(trail)
    ]
    return _choosing(trail, slot, rows)


def _key_groups(trail: Trail) -> list[tuple[str, Iterable[str]]]:
    say, keys = trail.say, NAMED["keys"]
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


def _named_page(trail: Trail, slot: Slot, names: Iterable[str]) -> Page:
    return _inputs_page(trail, slot, [join([Chord(Input(slot.device, name))]) for name in names])


def _inputs_page(trail: Trail, slot: Slot, bindings: Iterable[Binding]) -> Page:
    rows = [
        Row("", partial(slot.offer, binding.text), value=Caps(slot.device, (binding,)))
        for binding in bindings
        if slot.device != "pad" or trail.core.platform.supports(binding)
    ]
    return _choosing(trail, slot, rows)


def _choosing(trail: Trail, slot: Slot, rows: list[Row]) -> Page:
    return Page(trail.name(slot.name), rows, trail.say("Choose from a list"))
