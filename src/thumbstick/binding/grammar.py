"""Bindings as text: "ctrl+s", "q/e", "w//s/d", "left_stick"."""

import re
from collections.abc import Mapping, Sequence

from thumbstick.binding.aliases import BUTTONS, NAMED, canonical
from thumbstick.binding.model import PARTS, Binding, Chord, Kind
from thumbstick.binding.wording import UnknownNameError, one_of, show
from thumbstick.errors import UsageError
from thumbstick.input.names import (
    DEVICE_NAME,
    DEVICES,
    DIRECTIONS,
    EITHER_SIDE,
    HATS,
    MODIFIERS,
    PRIMARY,
    RAW_AXES,
    WHEEL_HALVES,
    WHEEL_NOTCHES,
    Device,
    Input,
    quoted,
    unquoted,
)


def _named(text: str, device: Device, names: str, *, whole: bool = True) -> Binding:
    chords = tuple(Chord(Input(device, name)) for name in names.split())
    return Binding(text, chords, text if whole else None)


def _four(prefix: str) -> str:
    return " ".join(prefix + direction for direction in DIRECTIONS)


# The bindings that are one word, though they have several parts.
SHORTHANDS: Mapping[tuple[Kind, Device], tuple[Binding, ...]] = {
    ("axis", "mouse"): tuple(
        _named(axis, "mouse", " ".join(halves)) for axis, halves in WHEEL_HALVES.items()
    ),
    ("axis", "pad"): tuple(
        _named(f"{side}_{axis}", "pad", f"{side}_stick_{minus} {side}_stick_{plus}")
        for side in ("left", "right")
        for axis, minus, plus in (("x", "left", "right"), ("y", "up", "down"))
    ),
    ("stick", "keys"): (
        _named("wasd", "keys", "w a s d", whole=False),
        _named("arrows", "keys", _four(""), whole=False),
    ),
    ("stick", "mouse"): (_named("aim", "mouse", ""), _named("motion", "mouse", "")),
    ("stick", "pad"): (
        _named("left_stick", "pad", _four("left_stick_")),
        _named("right_stick", "pad", _four("right_stick_")),
        _named("dpad", "pad", _four("dpad_"), whole=False),
    ),
}
# So are these, which only wheels and flight sticks have. They make poor suggestions.
NUMBERED_SHORTHANDS: Mapping[tuple[Kind, Device], tuple[Binding, ...]] = {
    ("axis", "pad"): tuple(_named(axis, "pad", f"{axis}_minus {axis}_plus") for axis in RAW_AXES),
    ("stick", "pad"): tuple(_named(hat, "pad", _four(f"{hat}_"), whole=False) for hat in HATS[1:]),
}
_BY_WORD = {
    (binding.text, device): (kind, binding)
    for (kind, device), bindings in (*SHORTHANDS.items(), *NUMBERED_SHORTHANDS.items())
    for binding in bindings
}
_FORMS = {
    "button": "one input or chord, such as 'ctrl+s' (several bindings go in a list)",
    "axis": "two parts in the order minus/plus",
    "stick": "four parts in the order up/left/down/right",
}
# One input and the sign after it. Where an input is due, "+" is the key of that name.
_STEP = re.compile(r"\s*+('.'(?=\s*+(?:[+/]|\Z))|\+|[^+/]*+)\s*+([+/]|\Z)", re.DOTALL)
# So is "/" after a "+". Elsewhere it ends an empty part.
_SLASH = re.compile(r"\s*+(/)\s*+([+/]|\Z)")


def parse_binding(text: str, kind: Kind, device: Device) -> Binding:
    """Read one binding of an action of this kind. UsageError says what is wrong with it."""
    start, _, end = text.rpartition("+")
    word = canonical(end if start and "/" not in start else text, device) or ""
    if (word, device) in _BY_WORD and not (word in RAW_AXES and kind == "button"):
        its_kind, binding = _BY_WORD[word, device]
        if its_kind != kind:
            raise UsageError(
                f"{show(text)} is for kind = {its_kind!r}, and this is of kind {kind!r}"
            )
        return _modified(binding, start.split("+"), device) if start else binding
    parts = _split(text, slash_first=kind == "button")
    if not any(parts):
        raise UsageError(f"{show(text)} names no input; for no binding, give an empty list")
    listed = re.search(r"\w ?, ?\w", text)
    if listed or len(parts) != (len(PARTS[kind]) or 1):
        words = [binding.text for binding in SHORTHANDS.get((kind, device), ())]
        if words and parts == [[text.strip()]] and not (word or listed):
            raise _unknown(text, device, words, f"{kind} binding")
        forms = one_of([*map(repr, words), _FORMS[kind]])
        raise UsageError(f"{show(text)} is no {kind} binding, which is {forms}")
    return join([_chord(names, device) if names else None for names in parts])


def shorthands(kind: Kind, device: Device) -> tuple[Binding, ...]:
    """Every binding of one word, the numbered ones too."""
    return *SHORTHANDS.get((kind, device), ()), *NUMBERED_SHORTHANDS.get((kind, device), ())


def join(chords: Sequence[Chord | None]) -> Binding:
    """The binding that has these parts."""
    return Binding("/".join(chord_text(chord) if chord else "" for chord in chords), tuple(chords))


def chord_text(chord: Chord) -> str:
    return "+".join(name for _, name in (*chord.modifiers, chord.input))


def _split(text: str, *, slash_first: bool) -> list[list[str]]:
    """The names in each part of a binding."""
    parts: list[list[str]] = [[]]
    position, sign = 0, "+" if slash_first else "/"
    while sign:
        step = (sign == "+" and _SLASH.match(text, position)) or _STEP.match(text, position)
        if not step or (parts[-1] and not step[1]):
            raise UsageError(f"{show(text)} lacks an input beside a '+'")
        position, sign = step.end(), step[2]
        if step[1]:
            parts[-1].append(step[1].strip())
        if sign == "/":
            parts.append([])
    return parts


def _chord(names: list[str], device: Device) -> Chord:
    last = _input(names[-1], device)
    return Chord(last, _modifiers(names[:-1], [last], names[-1], device))


def _modified(word: Binding, names: list[str], device: Device) -> Binding:
    """A chord that ends in a binding of one word, such as "ctrl+wheel"."""
    inputs = [chord.input for chord in word.chords if chord]
    modifiers = _modifiers([name.strip() for name in names], inputs, word.text, device)
    text = "+".join((*(name for _, name in modifiers), word.text))
    return Binding(text, tuple(Chord(input, modifiers) for input in inputs), word.whole, modifiers)


def _modifiers(names: list[str], ends: list[Input], end: str, device: Device) -> tuple[Input, ...]:
    """The inputs that `names` stand for, in a chord whose last word `end` stands for `ends`."""
    modifiers = [_modifier(name, device) for name in names]
    members = {*ends, *modifiers}
    if len(members) < len(ends) + len(names) or any(
        ("keys", EITHER_SIDE.get(name)) in members for _, name in members
    ):
        raise UsageError(f"{show('+'.join((*names, end)))} names one input twice")
    return tuple(sorted(modifiers, key=_modifier_order))


def _modifier_order(modifier: Input) -> tuple[int, str]:
    plain = EITHER_SIDE.get(modifier.name, modifier.name)
    order = PRIMARY.name, *MODIFIERS
    return order.index(plain) if plain in order else len(order), modifier.name


def _modifier(name: str, device: Device) -> Input:
    if device == "pad" and DEVICE_NAME.fullmatch(name.lower()):
        return Input(device, name.lower())
    # A mouse button can be modified by keys, though not by one that shares a button's name.
    if device == "mouse" and not canonical(name, "mouse"):
        key = canonical(name, "keys")
        device = "mouse" if key in BUTTONS["mouse"] else "keys"
    found = _input(name, device)
    if unquoted(found.name) or found.name in WHEEL_NOTCHES:
        raise UsageError(f"{show(name)} cannot be held, so it can only be the last of a chord")
    return found


def _input(name: str, device: Device) -> Input:
    if device == "keys" and len(name) == 3 and name[0] == name[2] == "'" and name.isprintable():
        return Input(device, name)
    found = canonical(name, device)
    if found and found in BUTTONS[device]:
        return Input(device, found)
    if device == "pad" and found in RAW_AXES:
        return Input(device, f"{found}_plus")  # which is all that a pedal has
    if (found, device) in _BY_WORD:
        raise UsageError(f"{show(name)} is a whole binding, and cannot be part of another")
    what = {"keys": "key", "mouse": "mouse input", "pad": "pad input"}[device]
    raise _unknown(name, device, NAMED[device], what)


def _unknown(name: str, device: Device, known: Sequence[str], what: str) -> UsageError:
    if device == "keys" and len(name) == 1 and name.isprintable():
        return UsageError(
            f'no key is named {name!r}; for whichever key types it, write "{quoted(name)}"'
        )
    for other in DEVICES:
        found = canonical(name, other)
        if len(name) > 2 and (found in BUTTONS[other] or (found, other) in _BY_WORD):
            return UsageError(f"unknown {what} {show(name)}; did you mean to put it under {other}?")
    return UnknownNameError(what, name, known)
