"""The keys of the on-screen keyboard, and where they lie."""

from typing import Literal, NamedTuple

from thumbstick.geometry import Point, Rect

Role = Literal["character", "shift", "more", "space", "erase", "done"]

COLUMNS, ROWS = 10, 5
# Every page has four rows of ten. None of these needs more than a Western European font.
PAGES = (
    ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    ("!?:;@#&()/", '+=*%_"$€¿¡', "áàâäãåçéèê", "ëíîïñóôöõø"),
    ("úùûüìòæœßý", "ąćęłńśźżğş", "čďěňřšťůžő", "<>[]{}^~|\\"),
)
_BOTTOM_ROW: tuple[Role, ...] = ("shift", "more", "space", "erase", "done")

_PADDING = 0.14  # between the keys and the panel's edge, in rows
_TALLEST_ROW, _MARGIN = 56, 6  # window points
_WIDEST_KEY, _NARROWEST_KEY = 1.6, 0.72  # as shares of a row's height


class Key(NamedTuple):
    """One key, by its place in the grid. `span` is its width in columns."""

    role: Role
    row: int
    column: int
    span: int = 1

    def character(self, page: int, shifted: bool) -> str:
        """What it types, which is nothing for a key such as Shift."""
        if self.role != "character":
            return " " if self.role == "space" else ""
        plain = PAGES[page][self.row][self.column]
        return plain.upper() if shifted and len(plain.upper()) == 1 else plain


KEYS = (
    *(Key("character", row, column) for row in range(ROWS - 1) for column in range(COLUMNS)),
    *(Key(role, ROWS - 1, 2 * index, 2) for index, role in enumerate(_BOTTOM_ROW)),
)
KEY_AT = {(key.row, key.column + part): key for key in KEYS for part in range(key.span)}


def panels(room: Rect, middle: float, count: int) -> list[Rect]:
    """Where so many keyboards go: side by side along the bottom, in at most half of the height.

    They are centred on the x of `middle`, as far as the room allows.
    """
    across = min(count, 2 if room.w > room.h else 1)
    down = -(-count // across)
    width = max((room.w - _MARGIN) / across - _MARGIN, 1)
    height = max(room.h * (0.5 if down == 1 else 0.66) / down - _MARGIN, 1)
    rows = ROWS + 2 * _PADDING
    tallest = max(_TALLEST_ROW, room.h / 14)  # A television needs larger keys than a phone.
    row = min(height / rows, tallest, width / (COLUMNS * _NARROWEST_KEY))
    w, h = min(width, row * COLUMNS * _WIDEST_KEY), row * rows
    whole = across * (w + _MARGIN) - _MARGIN
    left = max(min(middle - whole / 2, room.x + room.w - _MARGIN - whole), room.x + _MARGIN)
    top = room.y + room.h - down * (h + _MARGIN)
    return [
        Rect(left + at % across * (w + _MARGIN), top + at // across * (h + _MARGIN), w, h)
        for at in range(count)
    ]


def cell(panel: Rect, key: Key) -> Rect:
    """A key's share of the panel, with no gap to the next."""
    x, y, w, h = _grid(panel)
    return Rect(x + key.column * w, y + key.row * h, w * key.span, h)


def key_at(panel: Rect, point: Point) -> Key | None:
    """The key nearest to a point of the panel, so that a finger cannot fall between two."""
    if not panel.contains(point):
        return None
    x, y, w, h = _grid(panel)
    row, column = int((point[1] - y) / h), int((point[0] - x) / w)
    return KEY_AT[min(max(row, 0), ROWS - 1), min(max(column, 0), COLUMNS - 1)]


def _grid(panel: Rect) -> Rect:
    """The first cell."""
    height = panel.h / (ROWS + 2 * _PADDING)
    padding = height * _PADDING
    return Rect(panel.x + padding, panel.y + padding, (panel.w - 2 * padding) / COLUMNS, height)
