"""A combo's steps in words, such as "Roll ↓↘→, X"."""

from collections.abc import Callable, Iterator, Sequence

from thumbstick.document.combos import Step
from thumbstick.drawing.symbols import ARROWS, DIAGONALS
from thumbstick.hints.hint import Hint


def spell_steps(
    steps: Sequence[Step], hint_of: Callable[[str], Hint], translate: Callable[[str], str]
) -> Hint:
    """`hint_of` names one button or direction. If any has no name, the result is empty too."""
    hints = {name: hint_of(name) for step in steps for name in (*step.directions, *step.buttons)}
    if not all(hint.text for hint in hints.values()):
        return Hint()
    words = []
    for run in _runs(steps):
        first, last = run[0], run[-1]
        caps = ["+".join(_direction_caps(step.directions, hints)) for step in run]
        if _has_own_names(first.directions, hints):
            # Two keys overlap by themselves in a roll, so only its ends and its turns are named.
            named = (first, last, *(step for step in run if len(step.directions) == 1))
            way = " > ".join(cap for cap, step in zip(caps, run, strict=True) if step in named)
        else:
            way = "".join(caps)
        inputs = "+".join(filter(None, (way, *(hints[button].text for button in last.buttons))))
        phrase = "Roll {direction}" if len(run) > 1 else "Hold {direction}" if first.charge else ""
        words.append(translate(phrase).replace("{direction}", inputs) if phrase else inputs)
    names = (name for step in steps for name in (*step.directions, *step.buttons))
    all_inputs = tuple(input for name in names for input in hints[name].inputs)
    one = next(iter(hints.values()))
    return Hint(", ".join(words), one.device, one.family, all_inputs)


def _runs(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """Each step by itself, except that a quarter turn or more, by eighths, is one roll."""
    start = 0
    while start < len(steps):
        end = start + 1
        while end < len(steps) and _rolls_on(steps[end - 1], steps[end]):
            end += 1
        # A stick that only goes to a diagonal and back has made no turn.
        is_roll = len({frozenset(step.directions) for step in steps[start:end]}) > 2
        end = end if is_roll else start + 1
        yield steps[start:end]
        start = end


def _rolls_on(step: Step, following: Step) -> bool:
    here, there = set(step.directions), set(following.directions)
    is_plain = here and there and not (step.buttons or step.charge or following.charge)
    return bool(is_plain) and (here < there or there < here)


def _has_own_names(parts: Sequence[str], hints: dict[str, Hint]) -> bool:
    """Keys go by their own names. A stick, a d-pad and a thumb all get the same arrow."""
    return any(
        hints[part].device in ("keys", "mouse") or part.partition(".")[2] not in ARROWS
        for part in parts
    )


def _direction_caps(parts: Sequence[str], hints: dict[str, Hint]) -> list[str]:
    if _has_own_names(parts, hints):
        return [hints[part].text for part in parts]
    ways = frozenset(part.partition(".")[2] for part in parts)
    return [DIAGONALS[ways]] if len(ways) == 2 else [ARROWS[way] for way in ways]
