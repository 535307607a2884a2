"""What a page of the menu holds, with nothing about where or how it is drawn."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from thumbstick.binding.model import Binding
from thumbstick.geometry import Rect
from thumbstick.input.names import Device
from thumbstick.touch import WidgetArranger

Callback = Callable[[], object]
# An item does something, a link opens a page, and a danger cannot be undone. The other kinds only
# show: a note or a warning is a sentence, and a prompt asks in large letters for an input.
RowKind = Literal["item", "link", "danger", "heading", "note", "warning", "prompt", "picture"]


class Slider(NamedTuple):
    """A row's value that is a number."""

    share: float  # where the knob is, from 0 to 1
    text: str
    set: Callable[[float], None]  # takes a new share
    shows_sticks: bool = False


class Bindings(NamedTuple):
    """A row's value that is drawn as key caps. They are only named once the row is in view."""

    device: Device
    bindings: Sequence[Binding]


class Radio(NamedTuple):
    """A row's value in a list of choices: a dot that is filled for the chosen one."""

    chosen: bool


class ButtonMap(NamedTuple):
    """A row's value that shows where a touch button stands among the others."""

    own: Rect
    all: Sequence[Rect]


class QrCode(NamedTuple):
    """The value of a row that is a picture: squares with no margin, of which True is dark."""

    squares: Sequence[Sequence[bool]]


class Button(NamedTuple):
    """A small button at the end of a row. Without `press` it is an empty space of that size."""

    label: str = ""
    verb: str = ""  # what the hint for OK says while this is selected
    press: Callback | None = None


class Row(NamedTuple):
    """One line of a page. Its words are already translated."""

    label: str
    press: Callback | None = None
    kind: RowKind = "item"
    detail: str = ""  # a smaller line under the label
    alert: bool = False  # whether the detail tells of a problem
    value: str | bool | Slider | Bindings | Radio | ButtonMap | QrCode | None = None
    nudge: Callable[[int], None] | None = None  # takes -1 for less or 1 for more
    buttons: tuple[Button, ...] = ()
    verb: str = ""  # what the hint for OK says, if not "Select"
    key: str | None = None  # a name for a row that may move, so that the selection can follow it

    @property
    def selectable(self) -> bool:
        return bool(self.press or self.nudge or self.buttons)

    @property
    def presses(self) -> tuple[Callback | None, ...]:
        """What each column does: the row itself, then its buttons."""
        return self.press, *(button.press for button in self.buttons)


class Page(NamedTuple):
    """A title and its rows. A page is made anew whenever anything that it shows may differ."""

    title: str
    rows: Sequence[Row]
    subtitle: str = ""
    start: int = 0  # the selection begins at the first row from here that can be selected
    personal: bool = True  # whether it is about one player, who is then named if there are several
    arranger: WidgetArranger | None = None  # the game's widgets, drawn over the rows to be dragged


PageMaker = Callable[[], Page]
