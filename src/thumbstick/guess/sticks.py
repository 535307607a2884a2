"""Makes a stick or an axis of the keys that steer."""

from thumbstick.guess.buttons import add_button, add_for_menus
from thumbstick.guess.directions import PAIRS, Arms, has_four_ways
from thumbstick.guess.keys import Key
from thumbstick.guess.movement import Movement
from thumbstick.guess.plan import Line, Need, Plan
from thumbstick.input.names import DIRECTIONS

_WORDS = {"up/left/down/right": "arrows", "w/a/s/d": "wasd"}


def add_movement(
    plan: Plan, keys: dict[str, Key], movement: Movement, *, cursor_has_dpad: bool, polls: bool
) -> None:
    has_dpad = not (cursor_has_dpad or movement.menus)
    plan.served.update(key.name for key in movement.repeated)
    players = movement.players
    if players and _takes_up_apart(plan, keys, players):
        players = [{way: key for way, key in arms.items() if way != "up"} for arms in players]
    ways = [*players[0]] if players else []
    pair = next((pair for pair in PAIRS if all({*pair} == {*arms} for arms in players)), None)
    if len(ways) == 1:
        add_button(plan, [arms[ways[0]] for arms in players if ways[0] in arms])
    elif ways and pair:
        pad = ["left_x" if "left" in pair else "left_y", "/".join(f"dpad_{way}" for way in pair)]
        _add(plan, "move", players, pair, {"kind": "axis", "pad": pad if has_dpad else pad[0]})
    elif ways:
        pad = ["left_stick", "dpad"]
        fields = {"kind": "stick", "pad": pad if has_dpad else pad[0], "touch.dpad": True}
        _add(plan, "move", players, DIRECTIONS, fields | _ways(players[0], polls))
    if movement.second:
        fields = {"kind": "stick", "pad": "right_stick"}
        _add(plan, "aim", [movement.second], DIRECTIONS, fields | _ways(movement.second, polls))
    for way, key in movement.menus.items():
        own: dict[str, object] = {} if cursor_has_dpad else {"pad": f"dpad_{way}"}
        own["touch.label"] = way.title()
        name, order = plan.free_name(f"menu_{way}"), 2 * (way in PAIRS[0])
        plan.add(Line(name, key.place, [key.name], [key.name], own, Need.MENUS, order))


def _ways(arms: Arms, polls: bool) -> dict[str, object]:
    return {"ways": 4} if has_four_ways(arms, polls) else {}


def _add(
    plan: Plan, name: str, players: list[Arms], ways: tuple[str, ...], fields: dict[str, object]
) -> None:
    first = players[0]
    texts = [
        "/".join(arms[way].name if way in arms and way in first else "" for way in ways)
        for arms in players
    ]
    sends, keys = [_WORDS.get(text, text) for text in texts], [key.name for key in first.values()]
    plan.add(Line(plan.free_name(name), next(iter(first.values())).place, sends, keys, fields))
    for way, key in first.items():
        add_for_menus(plan, key, [arms[way] for arms in players[1:] if way in arms])


def _takes_up_apart(plan: Plan, keys: dict[str, Key], players: list[Arms]) -> bool:
    """An Up that jumps or rotates is a round button, where a thumb that steers cannot brush it."""
    if any("up" not in arms for arms in players):
        return False
    up, steering = players[0]["up"], [key for arms in players for key in arms.values()]
    others = [key for key in keys.values() if key not in steering and key.name not in plan.served]
    if len(players) == 1 and any(map(up.repeats, others)):
        return True
    if (
        up.verb not in ("jump", "flap", "rotate", "fire")
        or sum(key.verb == up.verb for key in players[0].values()) > 1
    ):
        return False
    does_no_more = len(up.wanted) == 1 or all(use.effect.verbs for use in up.wanted)
    if does_no_more or all(key.verb != up.verb for key in others):
        line = add_button(plan, [arms["up"] for arms in players])
        if not does_no_more:  # the arm keeps the key, for a ladder or a menu
            line.fields["keys"] = []
    return does_no_more
