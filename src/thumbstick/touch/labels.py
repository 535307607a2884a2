"""The words on widgets: fitting a label into a round one, and naming the key that each sends."""

from collections.abc import Callable
from math import sqrt

from thumbstick.document.keys import chord_label
from thumbstick.document.model import Document
from thumbstick.document.sends import SendsTable
from thumbstick.drawing.symbols import DIRECTION_OF
from thumbstick.drawing.text import ELLIPSIS, MIN_SIZE, Lettering

LEADING = 1.2  # ems from one line to the next
_CAPITALS = 0.7  # their height in ems
_RIM = 1.5

Label = tuple[tuple[str, ...], float]  # its lines, and their size


def keys_sent(
    document: Document, sends: SendsTable, translate: Callable[[str], str]
) -> dict[str, str]:
    """What each action and each direction sends, since the game says "Press Z"."""
    keys: dict[str, str] = {}
    for name, sent in sends.items():
        action = document.actions[name]
        labels = [chord_label(chord, translate) if chord else "" for chord in sent.chords]
        if not (action.touch.show_key and labels):
            continue
        if action.parts:
            keys |= zip(action.parts, labels, strict=True)
            keys[name] = "" if labels[0] in DIRECTION_OF else "".join(labels)
        else:
            keys[name] = " ".join(labels) if len(labels) <= 3 else f"{labels[0]} - {labels[-1]}"
    return keys


def in_circle(lettering: Lettering, text: str, radius: float, size: float) -> Label:
    """The text shrinks from `size`, then wraps, and at last ends in an ellipsis."""

    def width_for(height: float) -> float:
        return 2 * sqrt(max((radius - _RIM) ** 2 - (height / 2) ** 2, 0))

    narrowest = lettering.measure(text, MIN_SIZE)
    if narrowest <= width_for(MIN_SIZE):
        # While the text can still shrink, it keeps a little way off the rim.
        return lettering.fit(text, max(width_for(size) - radius * 0.2, narrowest), size)
    narrow = width_for(MIN_SIZE * (_CAPITALS + LEADING))
    lines = lettering.wrap(text, narrow, MIN_SIZE, 2)
    words, _, ending = text.rpartition(" ")
    if words and len(ending) <= 2 and lines[-1].endswith(ELLIPSIS):
        # In "Zoom +" or "Spell 12", only the ending tells the button from its neighbour.
        lines = (*lettering.wrap(words, narrow, MIN_SIZE, 1), ending)
    elif len(lines) == 1:
        broken = lettering.hyphenate(text, narrow, MIN_SIZE)
        lines = broken or lettering.wrap(text, width_for(MIN_SIZE), MIN_SIZE, 1)
    return lines, MIN_SIZE
