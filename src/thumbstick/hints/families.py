"""Families of pads: how to tell them apart, and what each prints on its controls."""

import re
from collections.abc import Mapping

from thumbstick.drawing.symbols import ARROWS
from thumbstick.input.pad import Pad


def _caps(names: str, caps: str) -> dict[str, str]:
    return dict(zip(names.split(), caps.split(), strict=True))


_FACE = "south east west north"
_TOP = "left_shoulder right_shoulder left_trigger right_trigger"
_MIDDLE = "select start guide"
_PADDLES = "paddle_1 paddle_2 paddle_3 paddle_4"

_XBOX = {
    **_caps(f"{_FACE} {_TOP} {_MIDDLE}", "A B X Y  LB RB LT RT  View Menu Guide"),
    **_caps("left_stick right_stick left_stick_press right_stick_press", "LS RS L3 R3"),
    **_caps(f"dpad {_PADDLES}", "D-pad P1 P3 P2 P4"),
    **{f"dpad_{direction}": f"D{symbol}" for direction, symbol in ARROWS.items()},
}
_PLAYSTATION = _XBOX | _caps(
    f"{_FACE} {_TOP} {_MIDDLE}", "Cross Circle Square Triangle  L1 R1 L2 R2  Share Options PS"
)
_CAPS: Mapping[str, Mapping[str, str]] = {
    "xbox": _XBOX,
    "playstation": _PLAYSTATION,
    "nintendo": _XBOX | _caps(f"{_FACE} {_TOP} {_MIDDLE}", "B A Y X  L R ZL ZR  Minus Plus Home"),
    "steam_deck": _XBOX | _caps(f"{_TOP} guide {_PADDLES}", "L1 R1 L2 R2  Steam  R4 L4 R5 L5"),
    "gamecube": _XBOX
    | _caps(f"{_FACE} {_TOP} start left_stick right_stick", "A X B Y  ZL Z L R  Start Stick C"),
    "psp": _PLAYSTATION
    | _caps(f"left_shoulder right_shoulder {_MIDDLE} left_stick", "L R  Select Start Home  Stick"),
}

# By USB vendor and product, then by vendor alone.
_BY_ID: Mapping[tuple[int, int | None], str] = {
    (0x057E, 0x0337): "gamecube",
    (0x28DE, 0x1205): "steam_deck",
    (0x045E, None): "xbox",
    (0x054C, None): "playstation",
    (0x057E, None): "nintendo",
}
_BY_NAME = {
    "xbox": r"x-?box|xinput",
    "playstation": r"playstation|dual ?shock|dual ?sense|\bps[1-5]\b",
    # Safari calls a Switch's gamepad "Pro Controller Extended Gamepad".
    "nintendo": r"nintendo|switch|joy-?con|^pro controller",
}


def family_of(pad: Pad) -> str:
    """The family whose words are printed on this gamepad. An unknown one counts as Xbox."""
    name = pad.name.lower().replace("_", " ")  # Steam has names such as "#controller_ps5"
    # These two go by name first, since their makers' other pads are of other families.
    for family, pattern in (("gamecube", "game ?cube"), ("steam_deck", "steam ?deck")):
        if re.search(pattern, name):
            return family
    named = (family for family, pattern in _BY_NAME.items() if re.search(pattern, name))
    by_id = _BY_ID.get((pad.vendor, pad.product)) or _BY_ID.get((pad.vendor, None))
    return by_id or pad.family or next(named, "xbox")


def pad_cap(name: str, family: str) -> str:
    """What a family prints for an input, a whole stick or one axis of it."""
    caps = _CAPS[family]
    if name in caps:
        return caps[name]
    if numbered := re.fullmatch(r"(axis|hat)_(\d+)_?(.*)", name):
        kind, number, way = numbered.groups()
        return f"{kind.title()} {number}" + {**ARROWS, "minus": "-", "plus": "+", "": ""}[way]
    start, _, end = name.rpartition("_")
    if end in ARROWS:
        return caps[start] + ARROWS[end]
    if end in ("x", "y"):
        return caps[f"{start}_stick"] + ("←→" if end == "x" else "↑↓")
    return f"B{end}"
