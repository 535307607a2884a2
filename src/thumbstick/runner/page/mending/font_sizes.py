"""The proportions of the system fonts that a game asks for, as the author's computer has them.

A site may not publish those fonts. So the build measures them, and a page fits its own to that.
"""

import json
import warnings
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

FILE = "thumbstick/runner/page/mending/font_sizes.json"  # among a site's libraries
SAMPLE = "Game over! Press SPACE to play again. Score: 1250"
_EM = 1000  # pixels


class Proportions(NamedTuple):
    """Lengths are in ems, and a width is that of SAMPLE. The defaults are those of Arial."""

    family: str
    ascent: float = 0.905
    descent: float = 0.212
    line: float = 1.149
    width: float = 0  # if it is not known, the browser's font keeps its own
    bold_width: float = 0
    is_monospace: bool = False


def simple_name(name: str) -> str:
    """A font's name as pygame compares them."""
    return "".join(filter(str.isalnum, name.lower()))


def measure(names: Iterable[str]) -> bytes:
    """The content of FILE. Each name is as a game gives it to `SysFont` or `match_font`."""
    pygame.font.init()
    wanted = {simple_name(name) for text in names for name in text.split(",")}
    with warnings.catch_warnings(action="ignore"):
        return json.dumps({name: _measure(name) for name in sorted(wanted)}).encode()


def _measure(name: str) -> Proportions | None:
    if not (name and pygame.font.match_font(name)):
        return None
    font, bold = (pygame.font.SysFont(name, _EM, bold) for bold in (False, True))
    return Proportions(
        getattr(font, "name", name),  # the original pygame does not tell
        font.get_ascent() / _EM,
        -font.get_descent() / _EM,
        font.get_linesize() / _EM,
        font.size(SAMPLE)[0] / _EM,
        bold.size(SAMPLE)[0] / _EM,
        font.size("iiii")[0] > 0.9 * font.size("mmmm")[0],
    )


def proportions(name: str) -> Proportions | None:
    """None for a font that the author lacks, in whose place pygame uses its own."""
    simple = simple_name(name)
    if simple in measured():
        return measured()[simple]
    is_a_mistake = simple in ("", "none") or simple.endswith(("ttf", "otf"))
    return None if is_a_mistake else Proportions(name.strip())


@cache
def measured() -> dict[str, Proportions | None]:
    file = Path(__file__).with_name(Path(FILE).name)
    found = json.loads(file.read_bytes()) if file.exists() else {}
    return {name: values and Proportions(*values) for name, values in found.items()}
