"""Getting a line of text ready for an engine that knows little of Hebrew and Arabic."""

import re
from functools import cache
from itertools import groupby, pairwise
from unicodedata import bidirectional, category, decomposition

_JOINER, _NON_JOINER = "\u200d", "\u200c"
JOINERS = _JOINER + _NON_JOINER  # They decide whether two Arabic or Persian letters are joined.
_ALWAYS_JOIN = _JOINER, "\u0640"  # The second is the stroke that stretches a word.
_BLANK = "Cc", "Cs", "Zs", "Zl", "Zp"  # control characters, lone surrogates, spaces and line ends
_LAM_WITH_ALEF = re.compile("\u0644[\u0622\u0623\u0625\u0627]|.")  # That pair is one letter.
_TURNED_BRACKETS = str.maketrans("()[]{}<>«»", ")(][}{><»«")

# Each character is R (right to left), L (a letter that runs left to right), N (a digit), % (a sign
# that belongs to a number), "," (a separator inside a number), or "." (anything else).
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "ET": "%", "CS": ",", "ES": ","}
# Left-to-right words with all that lies between them, or a number with its signs.
_LEFT_TO_RIGHT = re.compile(r"L(?:[^R]*[LN])?(?:(?<=N)%+)?|%*N(?:,?N)*%*")


def visual_order(text: str) -> str:
    """`text` for an engine that only puts one character after another, from the left.

    Hebrew and Arabic are turned round, Arabic letters get their joined forms, and invisible marks
    are left out.
    """
    runs = directed_runs(visible(text, keep=JOINERS))
    return "".join(turned_round(run) if leftward else visible(run) for run, leftward in runs)


def visible(text: str, keep: str = "") -> str:
    """Invisible marks, such as a soft hyphen, are left out. A line break or a tab is a space."""
    if text.isprintable():
        return text
    kept = (char for char in text if char in keep or category(char) != "Cf")
    return "".join(" " if category(char) in _BLANK else char for char in kept)


def turned_round(run: str) -> str:
    """A run that is written from right to left, as the characters to draw from the left."""
    return visible(_joined(run))[::-1].translate(_TURNED_BRACKETS)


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


def _joined(run: str) -> str:
    """Each Arabic letter in the form that it has between its neighbours."""
    forms, letters = _arabic_forms(), _LAM_WITH_ALEF.findall(run)
    # A vowel sign sits on its letter, and does not part it from the next.
    places = [n for n, letter in enumerate(letters) if category(letter[0]) != "Mn"]

    def joins(letter: str, form: str) -> bool:
        return letter in _ALWAYS_JOIN or (letter, form) in forms

    to_next, to_previous = set(), set()
    for first, second in pairwise(places):
        if joins(letters[first], "<initial>") and joins(letters[second], "<final>"):
            to_next.add(first)
            to_previous.add(second)
    for n in places:
        if n in to_previous:
            form = "<medial>" if n in to_next else "<final>"
        else:
            form = "<initial>" if n in to_next else "<isolated>"
        letters[n] = forms.get((letters[n], form), letters[n])
    return "".join(letters)


@cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    """Unicode has a character for each form of each letter, such as "<final>", in this range."""
    forms = {}
    for char in map(chr, range(0xFB50, 0xFEFD)):
        form, _, codes = decomposition(char).partition(" ")
        if form in ("<isolated>", "<initial>", "<medial>", "<final>"):
            forms["".join(chr(int(code, 16)) for code in codes.split()), form] = char
    return forms
