"""What a page of the menu holds, with nothing about where or how it is drawn."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from thumbstick.document.model import Binding
from thumbstick.geometry import Rect
from thumbstick.input.names import Device

Callback = Callable[[], object]


class Slider(NamedTuple):
    share: float  # 0..1
    text: str
    set: Callable[[float], None]  # takes a share
    shows_sticks: bool = False


class Caps(NamedTuple):
    """Bindings, which are only named once their row is in view."""

    device: Device
    bindings: Sequence[Binding]


class Radio(NamedTuple):
    chosen: bool


class ButtonMap(NamedTuple):
    """Where a touch button stands among the others."""

    own: Rect
    all: Sequence[Rect]


class Button(NamedTuple):
    """A small one at the end of a row. Without `press` it only keeps its place."""

    label: str = ""
    verb: str = ""  # what the hint for OK says of it
    press: Callback | None = None


class Row(NamedTuple):
    label: str
    press: Callback | None = None
    kind: Literal["item", "link", "danger", "heading", "note", "call"] = "item"
    detail: str = ""
    value: str | bool | Slider | Caps | Radio | ButtonMap | None = None
    nudge: Callable[[int], None] | None = None  # takes -1 for left or 1 for right
    buttons: tuple[Button, ...] = ()
    verb: str = ""
    key: str | None = None  # lets the selection follow a row that moves

    @property
    def selectable(self) -> bool:
        return bool(self.press or self.nudge or self.buttons)

    @property
    def presses(self) -> tuple[Callback | None, ...]:
        """What each column does: the row itself, then its buttons."""
        return self.press, *(button.press for button in self.buttons)


class Page(NamedTuple):
    title: str
    rows: Sequence[Row]
    subtitle: str = ""
    start: int = 0  # the selection begins at the first row from here that can have it


PageMaker = Callable[[], Page]
