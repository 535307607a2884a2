"""A player as the game sees them."""

from collections.abc import Hashable

from thumbstick.errors import UsageError
from thumbstick.geometry import Point
from thumbstick.input.names import InHand
from thumbstick.players.seats import Seat
from thumbstick.settings import Settings


class Player:
    """One seat of a game, as `controls.players[i]`."""

    __slots__ = ("_seat",)

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    @property
    def in_hand(self) -> InHand:
        """What they last used on purpose: "keys", "pad" or "touch"."""
        return self._seat.in_hand

    @property
    def pads(self) -> tuple[Hashable, ...]:
        """The ids of their pads that are plugged in."""
        return tuple(pad.id for pad in self._seat.pads)

    @property
    def settings(self) -> Settings:
        """Their own bindings and settings."""
        return self._seat.settings

    @property
    def joined(self) -> bool:
        """Whether a device has taken this seat. The only player has always joined."""
        return self._seat.replayed[0] if self._seat.replayed else self._seat.joined

    @property
    def lost(self) -> bool:
        """Whether their pad is unplugged or their phone is cut off. The seat is kept for it."""
        return self._seat.replayed[1] if self._seat.replayed else self._seat.lost

    @property
    def aim_from(self) -> Point | None:
        """Where mouse aim starts, in game pixels. The game sets it."""
        return self._seat.aim_from

    @aim_from.setter
    def aim_from(self, point: Point | None) -> None:
        if point is not None:
            # A copy, since the game may go on to change its own vector.
            try:
                x, y = map(float, point)
            except (TypeError, ValueError):
                raise UsageError(f"aim_from is (x, y) or None, not {point!r}") from None
            point = x, y
        self._seat.aim_from = point

    @property
    def mirrored(self) -> bool:
        """Whether left and right are swapped in combos. Set it while a fighter faces left."""
        return self._seat.mirrored

    @mirrored.setter
    def mirrored(self, mirrored: bool) -> None:
        self._seat.mirrored = bool(mirrored)
