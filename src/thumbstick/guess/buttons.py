"""Gives a button to each key that play needs and that no other button stands for."""

from thumbstick.guess import key_names
from thumbstick.guess.directions import Arms
from thumbstick.guess.keys import MAIN_KEYS, Key
from thumbstick.guess.meaning import VERBS
from thumbstick.guess.movement import pair_up
from thumbstick.guess.plan import Line, Need, Plan
from thumbstick.guess.uses import Use

OF_WEAPONS = {"weapon", "weapons", "gun", "guns", "hotbar", "equip", "pistol", "shotgun", "rifle"}
_NOT_TO_CYCLE = {"buy", "use", "save", "load", "upgrade", "cost", "price", "menu", "shop"}
_URGENT = VERBS[: VERBS.index("use")]


def add_buttons(plan: Plan, keys: dict[str, Key], players: list[Arms], is_paused: bool) -> None:
    """`is_paused` tells whether anything in the game sets its flag for a pause."""
    _add_weapons(plan, keys)
    rest = [key for key in keys.values() if key.wanted and key.name not in plan.served]
    rest.sort(key=lambda key: (*_rank(key), key.name.startswith(("numpad", "right_", "'"))))
    if keys.get("escape") not in rest:
        rest = _without_pause(rest, is_paused)
    for partners in pair_up(rest, players):
        add_button(plan, partners)
    for key in rest:
        sent = [keys[name] for name in plan.sent if name in keys]
        better = [
            other for other in rest if other.name not in plan.served and not other.repeats(key)
        ]
        if key.name not in plan.served and not any(map(key.repeats, sent + better)):
            add_button(plan, [key])


def _without_pause(keys: list[Key], is_paused: bool) -> list[Key]:
    """Our own menu pauses, so the game's pause is needed only if the game enters it by itself."""
    pausing = [key for key in keys if all(use.effect.pauses for use in key.wanted)]
    steps = [step for key in pausing for use in key.wanted for step in use.effect.steps]
    sets_the_flag = any(step.value == "True" or step.operator == "call" for step in steps)
    if all(key.name != "p" for key in pausing) or (is_paused and not sets_the_flag):
        return keys
    return [key for key in keys if key not in pausing or key.name in MAIN_KEYS]


def add_button(plan: Plan, keys: list[Key]) -> Line:
    """A button that sends each player's own key."""
    key, verb = keys[0], _verb(keys[0])
    own = key_names.action_name(key.name)
    name = plan.free_name(verb, own, f"{own}_key")
    fields: dict[str, object] = {}
    if name != verb and (label := key_names.label(key.name)):
        fields["label"] = label
    if key.name == "escape":
        fields["pad"] = "select"
    if verb == "run" and not key.name.endswith(("shift", "ctrl")):
        fields["touch.stays"] = True
    # A key that acts on what the mouse is over, as Space flags a cell, needs a finger to point.
    steers = any(line.need == Need.STICK for line in plan.lines)
    if key.played and all(map(_is_at_the_mouse, key.played)) and not steers:
        fields["touch.next_tap"] = True
    sends = [each.name for each in keys]
    line = plan.add(Line(name, key.place, sends, sends[:1], fields, *_rank(key), key.is_held))
    add_for_menus(plan, key, keys[1:])
    return line


def _is_at_the_mouse(use: Use) -> bool:
    return any("mouse.get_pos" in step.value for step in use.effect.steps[:2])


def add_for_menus(plan: Plan, first: Key, others: list[Key]) -> None:
    """Another player's key may also work a menu, as Enter starts a game and is the second fire."""
    for key in others:
        plan.served.add(key.name)
        plan.of_others.add(key.name)
        in_menus = {key.deed(use) for use in key.wanted if use.effect.is_in_menu} - first.deeds
        if len(key.deeds) > len(first.deeds) or (in_menus and key.played):
            name = plan.free_name(f"menu_{key_names.action_name(key.name)}")
            label = key_names.label(key.name) or key.name.title()
            fields: dict[str, object] = {"keys": [], "label": label}
            plan.add(Line(name, key.place, [key.name], [key.name], fields, Need.MENUS))


def _verb(key: Key) -> str | None:
    if key.name.endswith("shift") and not key.verb and key.words & {"speed", "run", "running"}:
        return "run"
    return None if key.name == "escape" else key.verb


def _rank(key: Key) -> tuple[Need, int]:
    verb = _verb(key)
    if not key.played or key.name == "escape":
        return Need.MENUS, -1 if key.name in MAIN_KEYS else 1
    if verb in _URGENT:  # Run comes next to Jump, so that one thumb can work both
        place = 1 if verb == "run" else 2 * _URGENT.index(verb)
        return Need.URGENT, 2 * place + (key.name != "space")
    if key.name.isdigit():
        return Need.SOMETIMES, int(key.name) - 10 if key.name != "0" else 0
    if key.name == "space" or key.is_held or verb:
        return Need.OFTEN, key.name != "space"
    return Need.SOMETIMES, 1


def _add_weapons(plan: Plan, keys: dict[str, Key]) -> None:
    """One button goes through the digits that each choose a weapon."""
    digits = [keys[name] for name in "1234567890" if name in keys and keys[name].wanted]
    said = {word for key in digits for word in key.words}
    only_in_play = all(key.played == key.wanted for key in digits)
    if len(digits) > 1 and said & OF_WEAPONS and not said & _NOT_TO_CYCLE and only_in_play:
        # The hero mostly starts with the first, so the first press must give the second.
        names = [key.name for key in digits[1:] + digits[:1]]
        plan.add(Line(plan.free_name("weapon"), digits[0].place, [names], names, {}, Need.OFTEN, 2))
