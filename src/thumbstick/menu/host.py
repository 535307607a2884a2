"""What the menu's pages and its view need from the rest of Thumbstick."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from thumbstick.document.model import Document
from thumbstick.document.platforms import Platform
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Rect, Screen
from thumbstick.hints import Hinter
from thumbstick.input.names import Device
from thumbstick.players import Seat, Seats
from thumbstick.routing.capture import CaptureSession
from thumbstick.settings import Profile
from thumbstick.touch import Widget, WidgetArranger


class TouchLayout(Protocol):
    """Where the touch widgets are. The menu keeps clear of them, and lets the player move them."""

    @property
    def visible(self) -> bool: ...
    @property
    def free(self) -> Rect: ...
    @property
    def widgets(self) -> Mapping[str, Widget]: ...
    @property
    def lies_over(self) -> bool: ...
    @property
    def game_area_is_fixed(self) -> bool: ...
    def arranger(self) -> WidgetArranger: ...
    def hide_menu_widgets(self, hidden: bool) -> None: ...
    def buttons(self) -> tuple[str, ...]: ...
    def play_widgets(self) -> Mapping[str, Widget]: ...


class MenuHost(NamedTuple):
    """The game as the menu sees it. The menu changes nothing here but the profile's settings."""

    document: Document
    platform: Platform
    y_up: bool
    seats: Seats
    profile: Profile
    lettering: Lettering
    hints: Hinter  # of the menu's own actions
    touch: TouchLayout
    screen: Callable[[], Screen | None]
    revision: Callable[[], int]  # rises whenever settings, words, the theme or the screen change
    replaying: Callable[[], bool]
    capturing: Callable[[], bool]
    capture: Callable[[Device, int], CaptureSession]  # takes the player's index
    vibrate: Callable[[Seat], None]  # plays a sample at that player's strength
