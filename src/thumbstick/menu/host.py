"""What the menu's pages and its view need from the rest of Thumbstick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from thumbstick.document.model import Document
from thumbstick.document.platforms import Platform
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Screen
from thumbstick.hints import Hinter
from thumbstick.input.names import Device
from thumbstick.players import Seat, Seats
from thumbstick.routing.capture import CaptureSession
from thumbstick.settings import Profile
from thumbstick.touch import TouchScreen


@dataclass(slots=True)
class Extras:
    """What outlasts one opening of the menu: the rows of `add_item`, and a Quit not yet taken."""

    items: dict[object, tuple[str, Callable[[], object]]] = field(default_factory=dict)
    quit: bool = False


class MenuHost(NamedTuple):
    """The game as the menu sees it. The menu changes nothing here but the profile's settings."""

    document: Document
    platform: Platform
    y_up: bool
    seats: Seats
    profile: Profile
    lettering: Lettering
    hints: Hinter  # of the menu's own actions
    touch: TouchScreen  # the window's
    screen: Callable[[], Screen | None]
    revision: Callable[[], int]  # rises whenever settings, words, the theme or the screen change
    replaying: Callable[[], bool]
    capturing: Callable[[], bool]
    capture: Callable[[Device, int], CaptureSession]  # takes the player's index
    vibrate: Callable[[Seat], None]  # plays a sample at that player's strength
    show_keys: Callable[[int], None] | None  # opens a player's keyboard, in a wrapped game
    # The link by which a phone joins as a gamepad, and the squares of its QR code; True is dark.
    phone_link: Callable[[], tuple[str, Sequence[Sequence[bool]]] | None]
    touch_of: Callable[[Seat], TouchScreen | None]  # a player's phone, or the window
