"""The pages that the player has gone into, and the selection on each."""

import re
from collections.abc import Callable
from typing import NamedTuple

from thumbstick.core import Core
from thumbstick.document.model import Binding
from thumbstick.hints import Hint
from thumbstick.input.names import Device
from thumbstick.menu.rows import PageMaker, Row
from thumbstick.players import Seat
from thumbstick.routing.capture import Listener

_BLANK = re.compile(r"\{(\w+)\}")


class PendingCapture(NamedTuple):
    listener: Listener
    device: Device
    hear: Callable[[str | None], None]  # takes the result


class PageCursor:
    """A page, with a selection that is always on something that can be used."""

    def __init__(self, build: PageMaker) -> None:
        self._build = build
        self.page = build()
        self.index = self.column = 0
        self.scroll = 0.0
        self.select(self.page.start)

    @property
    def row(self) -> Row:
        return self.page.rows[self.index]

    def rebuild(self) -> None:
        key = self.row.key
        self.page = self._build()
        moved = (index for index, row in enumerate(self.page.rows) if key and row.key == key)
        self.select(next(moved, self.index), self.column)

    def select(self, index: int, column: int = 0) -> None:
        """Select that, or the nearest after it, or else the nearest before."""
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

    def _columns(self) -> list[int]:
        return [column for column, press in enumerate(self.row.presses) if press]


class MenuContext:
    """All that a page needs to make its rows, and to go elsewhere."""

    def __init__(self, core: Core, player: int, close: Callable[[str | None], None]) -> None:
        self.core = core
        self.player = player  # whose settings these are
        self.steering: Seat = core.seats.all[player]  # who worked the menu last
        self.places: list[PageCursor] = []
        self.status = ""  # what the last choice did
        self.listening: PendingCapture | None = None
        self.closed = False
        self._close = close

    @property
    def seat(self) -> Seat:
        return self.core.seats.all[self.player]

    @property
    def place(self) -> PageCursor:
        return self.places[-1]

    def say(self, phrase: str, **blanks: object) -> str:
        """Translate a whole phrase, then fill its blanks. A faulty translation cannot raise."""
        words = self.core.lettering.translate(phrase)
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), words)

    def name(self, name: str) -> str:
        """What players call an action, or one direction of it."""
        action, _, part = name.partition(".")
        label = self.say(self.core.document.actions[action].label)
        if not part:
            return label
        return self.say("{action}: {direction}", action=label, direction=self.direction(part))

    def direction(self, part: str) -> str:
        say = self.say
        return {
            "up": say("Up"),
            "left": say("Left"),
            "down": say("Down"),
            "right": say("Right"),
            "minus": say("Decrease"),
            "plus": say("Increase"),
        }[part]

    def player_name(self, player: int) -> str:
        return self.say("Player {number}", number=player + 1)

    def hint(self, binding: Binding, device: Device) -> Hint:
        return self.core.hints.binding(binding, device, self.player)

    def open(self, build: PageMaker) -> None:
        self.status = ""
        self.places.append(PageCursor(build))

    def link(self, label: str, build: PageMaker) -> Row:
        return Row(label, lambda: self.open(build), "link")

    def back(self) -> None:
        if len(self.places) > 1:
            self.return_to(len(self.places) - 1)
        else:
            self.close()

    def return_to(self, depth: int, status: str = "") -> None:
        self.status = status
        del self.places[depth:]
        if depth == 1:  # once the menu has closed, it could not tell the player of a failure
            self.core.profile.save_or_warn()
        self.place.rebuild()

    def close(self, item: str | None = None) -> None:
        self.closed = True
        self._close(item)
