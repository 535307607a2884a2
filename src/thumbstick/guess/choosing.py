"""Decides which of a game's keys become the stick, which get a button, and what to call them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from thumbstick.guess.reading import KeyUse, MouseUse
from thumbstick.input.names import DIRECTIONS, EITHER_SIDE

PAD_BUTTONS = ("south", "west", "east", "north", "right_shoulder", "left_shoulder")
MAX_NAME = 16
CURSOR, CLICK = "cursor", "click"  # the actions that make a gamepad the mouse
ARROWS = {way: way for way in DIRECTIONS}
WASD = dict(zip(DIRECTIONS, "wasd", strict=True))
# Nearly every game that reads one of these needs it, whatever the code around it is called.
_MAIN_KEYS = ("space", "enter")
_NO_BUTTON = re.compile(r"f\d+|backspace|delete|pause|print_screen|.*_lock|.*_(alt|meta)")
# What a player does, the most urgent first, with the ways in which code spells it.
_VERBS = {
    "jump": "jump|jumps|jumping", "flap": "flap", "fire": "fire|firing|bullets?|lasers?",
    "shoot": "shoot|shooting|shots?", "attack": "attack|attacking", "thrust": "thrust|boost",
    "rotate": "rotate", "drop": "drop", "dash": "dash|dashing", "bomb": "bombs?", "use": "interact",
    "confirm": "confirm", "start": "start", "restart": "restart",
}  # fmt: skip
_URGENT_VERBS = 6  # so many of those come even before Space and Enter
_MENU_VERBS = ("confirm", "start", "restart")
# Settings, tools and ways out, which a thumb should not hit in the middle of play.
_NOT_PLAY = re.compile(
    r"quit|exit|terminate|full|fullscreen|screenshot|debug|cheat|edit|editor|tiles?|save|load|show"
    r"|fps|music|sound|sfx|mute|muted|volume|pause|paused|help|instructions|difficulty"
)
# Words that tell nothing of what a key does.
_FILLER = re.compile(
    r"self|is|do|on|set|get|toggle|try|keys?|k|btn|button|pressed|held|released|player|p\d|event"
    r"|move|moving|go"
    r"|inputs?|state|print|true|false|none|play|pos|vel|speed|d?[a-z]|\d+"
)


class Line(NamedTuple):
    """An action of the document, with the `place` in the source that it comes from."""

    name: str
    fields: Mapping[str, object]
    place: str = ""


class Choice(NamedTuple):
    """The `actions` to write, and the `spare` ones to write as comments."""

    actions: list[Line]
    spare: list[Line]
    has_cursor: bool


class _Key(NamedTuple):
    """All that is known of one key. Those with a lower `rank` get the first buttons."""

    key: str
    name: str | None
    place: str
    for_play: bool
    rank: tuple[int, ...]


def choose(uses: Sequence[KeyUse], mouse: MouseUse | None) -> Choice:
    by_key: dict[str, list[KeyUse]] = {}
    for use in uses:
        by_key.setdefault(use.key, []).append(use)
    keys = {key: _sum_up(key, found) for key, found in by_key.items()}
    arrows, wasd = _arms(ARROWS, keys), _arms(WASD, keys)
    # A game that walks with WASD may still have a menu that reads Up and Down.
    arms, unused = (wasd, {}) if len(wasd) > len(arrows) else (arrows, wasd)
    actions = list(_movement(arms, keys))
    buttons = list(PAD_BUTTONS)
    if mouse:
        actions += _clicks(mouse, buttons, has_movement=bool(arms))
    menu = list(_menu(keys))
    taken = {*DIRECTIONS, *(line.name for line in (*actions, *menu))}
    left_over = []
    rest = (key for key in keys.values() if key.key not in (*arms.values(), "escape"))
    for key in sorted(rest, key=lambda key: key.rank):
        # A second key with one name, or WASD beside the arrows, does what the first one does.
        repeats = key.name in taken and key.key not in _MAIN_KEYS
        repeats |= key.key == "numpad_enter" and "enter" in keys
        repeats |= key.key in unused.values() and key.name not in _VERBS
        if buttons and key.for_play and not repeats:
            fields = {"sends": key.key, "pad": buttons.pop(0)}
            actions.append(Line(_free_name(key, taken), fields, key.place))
        else:
            left_over.append(key)
    # These are named last, so that Alt does not take the name that X needs for the same thing.
    spare = [Line(_free_name(key, taken), {"sends": key.key}, key.place) for key in left_over]
    return Choice(actions + menu, spare, has_cursor=mouse is not None)


def _sum_up(key: str, uses: list[KeyUse]) -> _Key:
    played = [use for use in uses if not use.in_tool and not _other_purpose(use)]
    best = min(played or uses, key=_how_vague)
    verb = _verb(best)
    name = verb or _other_purpose(best) or _name(best)
    if key in _MAIN_KEYS and not verb:
        name = None  # these do something else on each screen, and the key's own name says more
    # Code that handles text or waits for "any key" names Shift and Ctrl only to skip them.
    is_modifier = key in EITHER_SIDE and not (verb or best.polled)
    for_play = key in _MAIN_KEYS or bool(played and not (is_modifier or _NO_BUTTON.fullmatch(key)))
    urgency = [*_VERBS, None].index(verb)
    rank = (
        urgency >= _URGENT_VERBS,
        key not in _MAIN_KEYS,
        urgency,
        name in ("yes", "no"),
        not best.polled,
        key != "space",
        -len(played),
    )
    return _Key(key, name, best.place, for_play, rank)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _verb(use: KeyUse) -> str | None:
    words = [word for name in use.names for word in _words(name)]
    found = (verb for word in words for verb, forms in _VERBS.items() if re.fullmatch(forms, word))
    return next(found, None)


def _how_vague(use: KeyUse) -> tuple[int, ...]:
    """A key that both starts the game and fires is named for what it does in play."""
    verb = _verb(use)
    in_play = verb if verb not in _MENU_VERBS else None
    return [*_VERBS, None].index(in_play), not use.polled, not _name(use), verb in _MENU_VERBS


def _other_purpose(use: KeyUse) -> str | None:
    """The word that shows a use to be no part of play, such as "quit"."""
    words = (word for name in use.names for word in _words(name))
    return None if _verb(use) else next(filter(_NOT_PLAY.fullmatch, words), None)


def _name(use: KeyUse) -> str | None:
    return next(filter(None, map(_meaning, use.names)), None)


def _meaning(name: str) -> str | None:
    words = [word for word in _words(name) if not _FILLER.fullmatch(word)]
    return "_".join(words) if 0 < len("_".join(words)) <= MAX_NAME else None


def _free_name(key: _Key, taken: set[str]) -> str:
    own = "_".join(_words(key.key)) or "key"
    numbered = (f"{own}_{number}" for number in range(2, len(taken) + 3))
    name = next(each for each in (key.name, own, *numbered) if each and each not in taken)
    taken.add(name)
    return name


def _arms(layout: Mapping[str, str], keys: Mapping[str, _Key]) -> dict[str, str]:
    """The directions of a layout that the game reads. One key alone is just a button."""
    arms = {way: key for way, key in layout.items() if key in keys}
    if layout is ARROWS:
        return arms if len(arms) > 1 else {}
    arms = {way: key for way, key in arms.items() if keys[key].for_play}
    return arms if {"left", "right"} <= arms.keys() or {"up", "down"} <= arms.keys() else {}


def _movement(arms: Mapping[str, str], keys: Mapping[str, _Key]) -> Iterator[Line]:
    """A stick, or with fewer than four directions, an axis or a button for those that there are."""
    if len(arms) == len(DIRECTIONS):
        sends = "arrows" if arms == ARROWS else "wasd"
        fields = {
            "kind": "stick",
            "sends": sends,
            "pad": ["left_stick", "dpad"],
            "touch.dpad": True,
        }
        yield Line("move", fields, keys[arms["left"]].place)
        return
    for axis, pair in (("left_x", ("left", "right")), ("left_y", ("up", "down"))):
        ways = [way for way in pair if way in arms]
        sends, dpad = "/".join(arms[way] for way in ways), "/".join(f"dpad_{way}" for way in ways)
        if len(ways) == 2:
            fields = {"kind": "axis", "sends": sends, "pad": [axis, dpad]}
            yield Line("move", fields, keys[arms[ways[0]]].place)
        elif ways:  # a button that is named for a direction is that arm of the touch d-pad
            fields = {"sends": sends, "pad": [f"left_stick_{ways[0]}", dpad]}
            yield Line(ways[0], fields, keys[sends].place)


def _clicks(mouse: MouseUse, buttons: list[str], *, has_movement: bool) -> Iterator[Line]:
    """A finger clicks by itself, so only the right button needs a touch widget."""
    pad = "right_stick" if has_movement else ["left_stick", "dpad"]
    yield Line(CURSOR, {"kind": "stick", "pad": pad, "touch.show": "never"}, mouse.place)
    fields = {"sends": "mouse_left", "pad": buttons.pop(0), "touch.show": "never"}
    yield Line(CLICK, fields, mouse.place)
    if mouse.right_place:
        yield Line(
            "right_click", {"sends": "mouse_right", "pad": buttons.pop(0)}, mouse.right_place
        )


def _menu(keys: Mapping[str, _Key]) -> Iterator[Line]:
    """The game's own Escape often quits, so it is an item of the menu and has no touch widget."""
    if "escape" in keys:
        # "Back" alone would be taken for the menu's own way back.
        fields = {"sends": "escape", "pad": "select", "menu": True, "label": "Escape key"}
        yield Line("back", fields, keys["escape"].place)
    openers = ("escape", *(f"f{number}" for number in range(1, 13)))
    opener = next((key for key in openers if key not in keys), "ctrl+f1")
    yield Line("pause", {"keys": opener, "pad": "start"})
