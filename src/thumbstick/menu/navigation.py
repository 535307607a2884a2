"""The pages that the player has gone into, and the selection on each."""

from collections.abc import Callable
from typing import Protocol

from thumbstick.menu.rows import Page, PageMaker, Row


class Scrolling(Protocol):
    """What a page's layout knows about scrolling. Distances are in points."""

    def clamp(self, scroll: float, /) -> float: ...
    def reveal(self, index: int, scroll: float, /) -> float: ...
    def whole(self, index: int, scroll: float, /) -> bool: ...


class PageCursor:
    """One open page, how far it is scrolled, and a selection that is always on something usable."""

    def __init__(self, make: PageMaker) -> None:
        self._make = make
        self.page = make()
        self.index = self.column = 0
        self.scroll = 0.0
        self.select(self.page.start)

    @property
    def row(self) -> Row:
        """The selected row."""
        return self.page.rows[self.index]

    def rebuild(self) -> bool:
        """Make the page again. True if its rows or their buttons have come, gone or moved."""
        key, before = self.row.key, self.page
        self.page = self._make()
        moved = (index for index, row in enumerate(self.page.rows) if key and row.key == key)
        self.select(next(moved, self.index), self.column)
        return _outline(before) != _outline(self.page)

    def select(self, index: int, column: int = 0) -> None:
        """Select that row, or the nearest usable one after it, or else the nearest before."""
        rows = self.page.rows
        index = min(max(index, 0), len(rows) - 1)
        order = (*range(index, len(rows)), *reversed(range(index)))
        self.index = next((n for n in order if rows[n].selectable), 0)
        self.column = min(self._columns(), key=lambda n: abs(n - column), default=0)

    def step_down(self, step: int, *, wrap: bool) -> None:
        rows = self.page.rows
        for distance in range(1, len(rows)):
            index = self.index + distance * step
            if (wrap or 0 <= index < len(rows)) and rows[index % len(rows)].selectable:
                self.select(index % len(rows))
                return

    def step_across(self, step: int) -> None:
        ahead = [n for n in self._columns()[::step] if (n - self.column) * step > 0]
        self.column = next(iter(ahead), self.column)

    def scroll_by(self, distance: float, layout: Scrolling) -> None:
        self.scroll = layout.clamp(self.scroll + distance)

    def reveal(self, layout: Scrolling) -> None:
        """Scroll the selected row into view."""
        self.scroll = layout.reveal(self.index, self.scroll)

    def fit_scroll(self, layout: Scrolling) -> None:
        """Keep the list and its selection in view in a new layout."""
        self.scroll_by(0, layout)
        if not layout.whole(self.index, self.scroll):
            self.reveal(layout)

    def _columns(self) -> list[int]:
        return [column for column, press in enumerate(self.row.presses) if press]


class PageStack:
    """The open pages, from the first to the one on the screen.

    It calls `changed` whenever another page comes on the screen or the rows of that page move.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self.status = ""  # a few words on what the last choice did
        self.closed = False  # whether the menu has closed
        self._cursors: list[PageCursor] = []
        self._changed = changed

    @property
    def top(self) -> PageCursor:
        """The page on the screen."""
        return self._cursors[-1]

    @property
    def depth(self) -> int:
        """How many pages are open."""
        return len(self._cursors)

    def open(self, make: PageMaker) -> None:
        self.status = ""
        self._cursors.append(PageCursor(make))
        self._changed()

    def return_to(self, depth: int, status: str = "") -> None:
        """Close pages until only `depth` of them are open."""
        self.status = status
        if depth < self.depth:
            del self._cursors[depth:]
            self._changed()
        self.rebuild()

    def close(self) -> None:
        self.closed = True
        self._changed()

    def rebuild(self) -> None:
        if self.top.rebuild():
            self._changed()


def _outline(page: Page) -> list[tuple[object, ...]]:
    """What lies where on a page. A switch that turns or a slider that moves leaves this alone."""
    return [(row.key or row.label, *map(bool, row.presses)) for row in page.rows]
