"""Noticing that the player can no longer play, for `[menu] auto_pause`."""

from collections.abc import Callable, Hashable, Mapping

from thumbstick.input.pad import Pad
from thumbstick.players import Seats


class AutoPause:
    """Watches for a loss of the focus, and for a gamepad that goes while it is in use.

    `focus_losses` gives a count, since a hidden page does not tick until it has the focus again.
    """

    def __init__(
        self, seats: Seats, plugged: Mapping[Hashable, Pad], focus_losses: Callable[[], int]
    ) -> None:
        self._seats = seats
        self._focus_losses = focus_losses
        self._plugged = plugged
        self._losses = focus_losses()
        self._in_use: list[tuple[int, Pad]] = []

    def lost_focus(self) -> bool:
        """Whether the focus has gone since the last call."""
        before, self._losses = self._losses, self._focus_losses()
        return before != self._losses

    def who_lost_their_pad(self) -> int | None:
        """A player whose gamepad was in hand at the last call, and has been unplugged since."""
        if not (self._plugged or self._in_use):
            return None
        gone = [player for player, pad in self._in_use if not self._is_plugged(pad)]
        self._in_use = [
            (seat.index, seat.last_pad)
            for seat in self._seats.all
            if seat.in_hand == "pad" and seat.last_pad and self._is_plugged(seat.last_pad)
        ]
        return gone[0] if gone else None

    def _is_plugged(self, pad: Pad) -> bool:
        return self._plugged.get(pad.id) is pad
