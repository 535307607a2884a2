"""What every page is given: the game, whose settings are shown, and the way to other pages."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from thumbstick.binding.model import Binding
from thumbstick.hints import Hint
from thumbstick.input.names import Device
from thumbstick.menu.host import Extras, MenuHost
from thumbstick.menu.navigation import PageStack
from thumbstick.menu.rows import PageMaker, Row
from thumbstick.players import Seat
from thumbstick.routing.capture import CaptureSession
from thumbstick.touch import TouchScreen

_MOST_LISTED = 3
_BLANK = re.compile(r"\{(\w+)\}")


class PendingCapture(NamedTuple):
    """The menu is waiting for the player to press the input that they want to bind."""

    session: CaptureSession
    device: Device
    then: Callable[[str | None], None]  # takes the binding, or None if the player cancelled


class MenuContext:
    """The state of one opening of the menu, and the helpers that its pages share.

    `close` closes the menu, and takes the name of a game's item to press, or None. `single_page`
    says that the game opened just one page, so that there is no Resume to go back to.
    """

    def __init__(
        self,
        host: MenuHost,
        extras: Extras,
        player: int,
        pages: PageStack,
        close: Callable[[str | None], None],
        *,
        single_page: bool,
    ) -> None:
        self.host = host
        self.extras = extras
        self.pages = pages
        self.close = close
        self.player = player  # whose settings are shown
        self.steering: Seat = host.seats.all[player]  # who worked the menu last
        self.capture: PendingCapture | None = None
        self._single_page = single_page
        self._shown = self._state()

    @property
    def seat(self) -> Seat:
        """The player whose settings are shown."""
        return self.host.seats.all[self.player]

    @property
    def several_players(self) -> bool:
        return len(self.host.seats.all) > 1

    @property
    def touch(self) -> TouchScreen | None:
        """The touch screen of the player who is shown: their phone's, or else the window's."""
        host = self.host
        touch = host.touch_of(self.seat)
        return None if touch is host.touch and host.platform.family else touch  # as on a console

    @property
    def has_only_touch(self) -> bool:
        """Whether the player who is shown has a touch screen in hand, and no gamepad."""
        return self.seat.in_hand == "touch" and not self.seat.pads

    @property
    def back_resumes(self) -> bool:
        """Whether the page on the screen is the one called Paused."""
        return self.pages.depth == 1 and not self._single_page

    @property
    def takes_choices(self) -> bool:
        """False once a choice has closed the menu or begun a capture, even within that tick."""
        return not (self.pages.closed or self.capture)

    def refresh(self) -> None:
        """Make the page on the screen again, if anything that it may show has changed."""
        if self._shown != (state := self._state()):
            self._shown = state
            self.pages.rebuild()

    def show_player(self, player: int) -> None:
        self.player = player

    def steer(self, player: int) -> None:
        self.steering = self.host.seats.all[player]

    def start_capture(self, device: Device, then: Callable[[str | None], None]) -> CaptureSession:
        self.capture = PendingCapture(self.host.capture(device, self.player), device, then)
        return self.capture.session

    def end_capture(self, result: str | None) -> None:
        capture, self.capture = self.capture, None
        if capture:
            capture.then(result)

    def link(self, label: str, make: PageMaker) -> Row:
        """A row that opens another page."""
        return Row(label, lambda: self.pages.open(make), "link")

    def back(self) -> None:
        """Go back one page, or close the menu from its first."""
        if self.pages.depth > 1:
            self.pages.return_to(self.pages.depth - 1)
        else:
            self.close(None)

    def say(self, phrase: str, **blanks: object) -> str:
        """Translate a whole phrase, then fill its blanks. A faulty translation cannot raise."""
        words = self.host.lettering.translate(phrase)
        if not blanks:
            return words
        return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), words)

    def name(self, name: str, player: int | None = None) -> str:
        """What players call an action or a direction, such as "Move: Up".

        If it belongs to `player`, who is not the one shown, that player is named too.
        """
        action, _, part = name.partition(".")
        words = self.say(self.host.document.actions[action].label)
        if part:
            words = self.say("{action}: {direction}", action=words, direction=self.direction(name))
        if player is None or player == self.player:
            return words
        return self.say("{action} ({player})", action=words, player=self.player_name(player))

    def direction(self, name: str) -> str:
        """What players call a direction by itself, such as "Up" for "move.up"."""
        say, document = self.say, self.host.document
        action, _, part = name.partition(".")
        if part in ("minus", "plus"):
            if labels := document.half_labels(document.actions[action], self.host.y_up):
                return say(labels[part == "plus"])
            return say("Increase") if part == "plus" else say("Decrease")
        directions = {"up": say("Up"), "left": say("Left"), "down": say("Down")}
        return directions.get(part) or say("Right")

    def listing(self, names: Sequence[str]) -> str:
        """A few names with commas, and a count of the rest."""
        first, more = ", ".join(names[:_MOST_LISTED]), len(names) - _MOST_LISTED
        if more <= 0:
            return first
        return self.say("{actions} and {number} more", actions=first, number=more)

    def player_name(self, player: int) -> str:
        return self.say("Player {number}", number=player + 1)

    def hint(self, binding: Binding, device: Device) -> Hint:
        return self.host.hints.binding(binding, device, self.player)

    def _state(self) -> tuple[object, ...]:
        countdown = self.capture and self.capture.session.seconds_left
        return (
            self.host.revision(),
            self.host.replaying(),
            self.player,
            self.seat.lost,
            countdown,
            *self.extras.items,
        )
