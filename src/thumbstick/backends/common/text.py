"""Sorting a line of Hebrew or Arabic into runs, since pygame shapes one direction at a time."""

import re
from itertools import groupby
from unicodedata import bidirectional

# Each character is R (right to left), L (a letter that runs left to right), N (a digit), % (a sign
# that belongs to a number), "," (a separator inside a number), or "." (anything else).
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "ET": "%", "CS": ",", "ES": ","}
# Left-to-right words with all that lies between them, or a number with its signs.
_LEFT_TO_RIGHT = re.compile(r"L(?:[^R]*[LN])?(?:(?<=N)%+)?|%*N(?:,?N)*%*")


def directed_runs(text: str) -> list[tuple[str, bool]]:
    """The pieces of a line from left to right, each with whether it is written right to left.

    This is the part of Unicode's bidirectional algorithm that one line of a menu needs: numbers
    and the names of keys keep their own direction inside a Hebrew or Arabic sentence.
    """
    classes = (
        "" if text.isascii() else "".join(_CLASSES.get(bidirectional(char), ".") for char in text)
    )
    if "R" not in classes:
        return [(text, False)]
    rightward = {n for found in _LEFT_TO_RIGHT.finditer(classes) for n in range(*found.span())}
    runs = groupby(range(len(text)), key=lambda n: n not in rightward)
    return [("".join(text[n] for n in places), leftward) for leftward, places in runs][::-1]
