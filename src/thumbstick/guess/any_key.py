"""Finds where a game waits for a key and does not ask which. Space will do for that."""

import re
from collections.abc import Iterator

from thumbstick.guess.meaning import Effect
from thumbstick.guess.uses import Use
from thumbstick.source.facts import Block, Program, Spot

_BUT_FOR_ONE = re.compile(r"\w+\.key (!=|not in) .*")


def find_any_key(program: Program, has_stick: bool) -> Use | None:
    waits = (
        Use("space", place, "pressed", Effect(spot)) for place, spot in _waits(program, has_stick)
    )
    return next(waits, None)


def _waits(program: Program, has_stick: bool) -> Iterator[tuple[str, Spot]]:
    # Where keys steer, a release of any key mostly just stops the hero.
    events = ("pygame.KEYDOWN",) if has_stick else ("pygame.KEYDOWN", "pygame.KEYUP")
    for name, place, spot, *_ in program.names:
        if name in events and not spot.step and _takes_any(spot.block, has_stick):
            yield place, spot
    for body in program.functions if program.is_pygame_zero else ():
        if body.scope[-1] == "on_key_down" and all("key" not in b.condition for b in body.branches):
            yield body.scope[0], Spot(body, None)
    for call in program.calls_to("any"):
        if "pygame.key.get_pressed()" in call.argument(0).names:
            yield call.place, call.spot
    for test in program.tests:
        is_of_held = test.operator == "in" and "pygame.key.get_pressed()" in test.other.names
        if is_of_held and test.subject.code in ("True", "1"):
            yield test.place, test.spot


def _takes_any(block: Block, has_stick: bool) -> bool:
    condition = _BUT_FOR_ONE.sub("", block.condition)
    if "!=" in condition:
        return block.loops
    event = re.search(r"(\w+)\.type", condition)
    asks = re.compile(rf"\.(key|unicode)\b|K_|get_pressed|\b{event and event[1]}\b(?!\.)")
    # An `else` takes all the keys that were not asked for.
    others = [each for each in block.branches if not (each.condition or has_stick)]
    deeds = [step.code for each in (block, *others) for step in each.steps]
    deeds = deeds or [each.condition for each in block.branches]
    return bool(deeds) and not any(map(asks.search, [condition, *deeds]))
