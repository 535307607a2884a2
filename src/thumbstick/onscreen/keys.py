"""The keys of the on-screen keyboard, and where they lie."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from thumbstick.document.keys import key_label
from thumbstick.geometry import Point, Rect, shrink

# A "key" is one of a wrapped game's, by its name. A "modifier" stays down until the next key.
Role = Literal["character", "key", "modifier", "more", "space", "erase", "done", "hide", "system"]
_Cap = tuple[Role, str, int]  # a key's role, its character or name, and its span

COLUMNS, ROWS = 10, 5
# None of these needs more than a Western European font. Each has a taste, for the key to its page.
_CHARACTERS = {
    "abc": ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "?!é": ("!?:;@#&()/", '+=*%_"$€¿¡', "áàâäãåçéèê", "ëíîïñóôöõø"),
    "üš<": ("úùûüìòæœßý", "ąćęłńśźżğş", "čďěňřšťůžő", "<>[]{}^~|\\"),
}
_OTHER_KEYS = (
    "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
    "escape tab backquote insert delete home page_up pause f11 f12",
    "ctrl alt left up down right page_down end right_shift right_ctrl",
    " ".join(f"numpad_{digit}" for digit in "1234567890"),
    "numpad_add numpad_subtract numpad_multiply numpad_divide numpad_decimal numpad_enter"
    " num_lock caps_lock print_screen right_alt",
)
_FOR_TEXT: Sequence[_Cap] = (
    *(("modifier", "shift", 2), ("more", "", 2), ("space", "space", 2)),
    *(("erase", "backspace", 2), ("done", "enter", 2)),
)
_FOR_A_GAME: Sequence[_Cap] = (
    *(("hide", "", 1), ("more", "", 2), ("modifier", "shift", 1), ("space", "space", 2)),
    *(("erase", "backspace", 2), ("key", "enter", 2)),
)

_PADDING = 0.14  # between the keys and the panel's edge, in rows
_TALLEST_ROW, _MARGIN = 56, 6  # window points
_NARROWEST_PANEL = 300  # window points, as on the smallest upright phone
_WIDEST_KEY, _NARROWEST_KEY = 1.6, 0.72  # as shares of a row's height


class Key(NamedTuple):
    """One key. Rows count from the bottom, and `span` is its width in columns."""

    role: Role
    name: str  # its character, or its name as in a binding
    row: int
    column: int
    span: int

    def character(self, shifted: bool) -> str:
        """What it types, which is nothing for a key such as Shift."""
        if self.role != "character":
            return " " if self.role == "space" else ""
        return self.name.upper() if shifted and len(self.name.upper()) == 1 else self.name


class Page(NamedTuple):
    """The keys that show together. `taste` is on the key that turns to them."""

    taste: str
    keys: tuple[Key, ...]

    @property
    def rows(self) -> int:
        return self.keys[0].row + 1

    @property
    def is_low(self) -> bool:
        """Whether it hides so little that a game can be played with it open."""
        return self.rows <= 2

    def key_at(self, row: int, column: int) -> Key:
        """A row that ends before this column gives its last key."""
        return [key for key in self.keys if key.row == row and key.column <= column][-1]

    def part_of(self, place: Rect) -> Rect:
        """The panel for this page, at the foot of a place that `panels` gave."""
        height = place.h * (min(self.rows, ROWS) + 2 * _PADDING) / (ROWS + 2 * _PADDING)
        return Rect(place.x, place.y + place.h - height, place.w, height)

    def cell(self, panel: Rect, key: Key) -> Rect:
        """A key's share of the panel, with no gap to the next."""
        x, y, w, h = self._first_cell(panel)
        return Rect(x + key.column * w, y + (self.rows - 1 - key.row) * h, w * key.span, h)

    def key_under(self, panel: Rect, point: Point) -> Key | None:
        """The key nearest to a point of the panel, so that a finger cannot fall between two."""
        x, y, w, h = self._first_cell(panel)
        row = self.rows - 1 - min(max(int((point[1] - y) / h), 0), self.rows - 1)
        column = min(max(int((point[0] - x) / w), 0), COLUMNS - 1)
        key = self.key_at(row, column)
        return key if column < key.column + key.span else None

    def _first_cell(self, panel: Rect) -> Rect:
        height = panel.h / (self.rows + 2 * _PADDING)
        padding = height * _PADDING
        return Rect(panel.x + padding, panel.y + padding, (panel.w - 2 * padding) / COLUMNS, height)


def _page(taste: str, rows: Sequence[Iterable[_Cap]]) -> Page:
    keys = []
    for from_top, row in enumerate(rows, 1):
        column = 0
        for role, name, span in row:
            keys.append(Key(role, name, len(rows) - from_top, column, span))
            column += span
    return Page(taste, tuple(keys))


def _character_pages(bottom: Sequence[_Cap]) -> list[Page]:
    return [
        _page(taste, [*([("character", each, 1) for each in row] for row in rows), bottom])
        for taste, rows in _CHARACTERS.items()
    ]


TEXT_PAGES = _character_pages(_FOR_TEXT)


def game_pages(first: Sequence[str], *, system_keyboard: bool) -> list[Page]:
    """The pages of a wrapped game. The `first` keys get a low one, which hides little of it.

    Whoever looks on the pages of signs for a letter that we lack finds the `system_keyboard` there.
    """
    letters, *symbols = _character_pages(_FOR_A_GAME)
    if system_keyboard:
        _, *symbols = _character_pages((*_FOR_A_GAME[:4], ("system", "", 4)))
    others: list[list[_Cap]] = [
        [("modifier" if name in ("ctrl", "alt") else "key", name, 1) for name in row.split()]
        for row in _OTHER_KEYS
    ]
    pages = [letters, _page("F1 Esc", [*others, _FOR_A_GAME]), *symbols]
    return [_low_page(first), *pages] if first else pages


def _low_page(names: Sequence[str]) -> Page:
    """The keys fill the foot's row if they fit there, and otherwise rows of their own."""
    foot, few = _FOR_A_GAME[:2], len(names) <= COLUMNS // 2
    rows: list[list[_Cap]] = [[]]
    for name in names:
        span = 2 if few or len(key_label(name)) > 4 else 1
        if sum(cap[2] for cap in rows[-1]) + span > COLUMNS:
            rows.append([])
        rows[-1].append(("key", name, span))
    taste = " ".join(map(key_label, names[:2]))
    if sum(cap[2] for row in (*rows, foot) for cap in row) <= COLUMNS:
        return _page(taste, [[*foot, *rows[0]]])
    return _page(taste, [*rows[: ROWS - 1], foot])


def panels(room: Rect, middle: float, count: int, share: float) -> list[Rect]:
    """Where so many keyboards go: side by side along the bottom, in at most `share` of the height.

    They are centred on the x of `middle`, as far as the room allows.
    """
    across = min(count, 2 if room.w > room.h else 1)
    down = -(-count // across)
    width = max((room.w - _MARGIN) / across - _MARGIN, 1)
    height = max(room.h * (share if down == 1 else 0.66) / down - _MARGIN, 1)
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


@lru_cache(32)
def clear_of(widgets: tuple[Rect, ...], room: Rect, panel: Rect) -> Rect | None:
    """The widest and then the lowest place for a panel that covers no widget, if there is any."""
    room = shrink(room, (0, _MARGIN, 0, _MARGIN))
    taken = [shrink(widget, (-_MARGIN, -_MARGIN, -_MARGIN, -_MARGIN)) for widget in widgets]
    places = []
    for foot in {panel.y + panel.h, *(each.y for each in taken)}:
        y = foot - panel.h
        if y < room.y or foot > panel.y + panel.h:
            continue
        beside = [(x, x + w) for x, top, w, h in taken if top < foot and y < top + h]
        for left in {room.x, *(end for _, end in beside)}:
            right = min((room.x + room.w, *(start for start, end in beside if end > left)))
            if (width := min(right - left, panel.w)) >= min(_NARROWEST_PANEL, panel.w):
                x = min(max(panel.center[0] - width / 2, left), right - width)
                places.append(Rect(x, y, width, panel.h))
    return max(places, key=lambda place: (place.w, place.y), default=None)
