"""Noticing that the player can no longer play, for `[menu] auto_pause`."""

from collections.abc import Callable

from thumbstick.players import Seats


class AutoPause:
    """Watches for a loss of the focus, and for a gamepad or a phone that goes while it is in use.

    `focus_losses` gives a count, since a hidden page does not tick until it has the focus again.
    """

    def __init__(self, seats: Seats, *functions: object) -> None:
        self._seats = seats
        self._focus_losses: Callable[[], int] = functions[-1]  # type: ignore[assignment]
        self._losses = self._focus_losses()

    def interrupted(self) -> list[int]:
        """The players who have been interrupted since the last call, the likeliest first."""
        seats, before, self._losses = self._seats, self._losses, self._focus_losses()
        dropped, seats.dropped = seats.dropped, None
        players = [dropped.index] if dropped else []
        if before != self._losses:
            players += seats.at_keyboard.index, *(seat.index for seat in seats.all if seat.joined)
        return players
