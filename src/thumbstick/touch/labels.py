"""Fitting a label into a round widget."""

from math import sqrt

from thumbstick.drawing.text import ELLIPSIS, MIN_SIZE, Lettering

LEADING = 1.2  # ems from one line to the next
_CAPITALS = 0.7  # their height in ems
_RIM = 1.5

Label = tuple[tuple[str, ...], float]  # its lines, and their size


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
