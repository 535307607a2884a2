"""A combo's steps in words, such as "↓, ↘, →, X"."""

from collections.abc import Callable, Sequence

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
    for step in steps:
        caps = _direction_caps(step.directions, hints) + [hints[b].text for b in step.buttons]
        phrase = translate("Hold {direction}") if step.charge else "{direction}"
        words.append(phrase.replace("{direction}", "+".join(caps)))
    names = (name for step in steps for name in (*step.directions, *step.buttons))
    inputs = tuple(input for name in names for input in hints[name].inputs)
    first = next(iter(hints.values()))
    return Hint(", ".join(words), first.device, first.family, inputs)


def _direction_caps(parts: Sequence[str], hints: dict[str, Hint]) -> list[str]:
    """Keys go by their own names. A stick, a d-pad and a thumb all get the same arrow."""
    ways = frozenset(part.partition(".")[2] for part in parts)
    on_keys = any(hints[part].device in ("keys", "mouse") for part in parts)
    if on_keys or not ways <= ARROWS.keys():
        return [hints[part].text for part in parts]
    return [DIAGONALS[ways]] if len(ways) == 2 else [ARROWS[way] for way in ways]
