"""Which device belongs to which player. A seat is a player's place in the game."""

from collections.abc import Hashable, Sequence

from thumbstick.errors import UsageError
from thumbstick.geometry import Point
from thumbstick.input.names import InHand
from thumbstick.input.pad import Controller, Pad
from thumbstick.settings import Settings

MAX_PLAYERS = 16


class Seat:
    """One player's place: their settings, their gamepads and what they have in hand."""

    def __init__(self, index: int, settings: Settings, in_hand: InHand) -> None:
        self.index = index
        self.settings = settings
        self.in_hand = in_hand
        self.pads: list[Pad] = []
        self.last_pad: Pad | None = None  # outlives its plug, so that hints do not flicker
        self.serials: set[Hashable] = set()  # of the unplugged pads that may come back
        self.joined = False
        self.lost = False
        self.replayed: tuple[bool, bool] | None = None  # joined and lost, as a replay has them
        self.aim_from: Point | None = None
        self.mirrored = False

    @property
    def pad(self) -> Pad | None:
        """The pad used last, or another if that one is gone."""
        return self.last_pad if self.last_pad in self.pads else next(iter(self.pads), None)


class Seats:
    """Every seat, and the rules by which a device gets one."""

    def __init__(
        self, settings: Sequence[Settings], keyboard_players: tuple[int, ...], in_hand: InHand
    ) -> None:
        self.all = tuple(Seat(index, own, in_hand) for index, own in enumerate(settings))
        self.keyboard = Controller(keyboard_players)
        self.shared_keyboard = bool(keyboard_players)
        self._solo = len(self.all) == 1
        if self._solo:
            self.seat(self.keyboard)

    def __getitem__(self, player: int) -> Seat:
        return self.all[self.checked(player)]

    def checked(self, player: int) -> int:
        """A player's number that came from the game, or UsageError."""
        if not isinstance(player, int) or not 0 <= player < len(self.all):
            raise UsageError(f"no player {player!r}: they are numbered 0 to {len(self.all) - 1}")
        return int(player)

    @property
    def at_keyboard(self) -> Seat:
        """Who has the mouse and the touch screen, or sees them until someone does."""
        return self.all[self.keyboard.players[0] if self.keyboard.players else 0]

    def plug(self, pad: Pad) -> None:
        """A new pad waits for its first press, unless its seat is already known."""
        for seat in self.all:
            if not pad.players and (self._solo or pad.serial in seat.serials):
                self.assign(pad, seat)

    def unplug(self, pad: Pad) -> None:
        """A player is lost with their last gamepad. The only player is, with the one in hand."""
        in_hand = any(seat.in_hand == "pad" and seat.pad is pad for seat in self.all)
        if seat := self._unseat(pad):
            seat.lost = (seat.lost or in_hand) if self._solo else not seat.pads
            if pad.serial is not None and not self._solo:
                seat.serials.add(pad.serial)

    def put_in_hand(self, seat: Seat, device: InHand, pad: Pad | None = None) -> None:
        """The player has used this device on purpose."""
        seat.in_hand, seat.last_pad = device, pad or seat.last_pad
        if self._solo:
            seat.lost = False  # every device is theirs, so any of them will do

    def prefer(self, device: InHand) -> None:
        """Say what everyone has in hand before they have pressed anything."""
        for seat in self.all:
            seat.in_hand = device

    def join(self, seat: Seat) -> None:
        """A player on a shared keyboard has pressed one of their keys."""
        seat.joined = True

    def show_replayed(self, seats: Sequence[tuple[bool, bool]] | None) -> None:
        """Let the game see `joined` and `lost` as a replay has them, or with None as they are."""
        for seat in self.all:
            seat.replayed = seats[seat.index] if seats else None

    def seat(self, controller: Controller) -> None:
        """Find a seat for a controller that has none, on its first deliberate input."""
        free = [seat for seat in self.all if not seat.joined]
        if not isinstance(controller, Pad):
            seat = free[0] if free else self.all[0]
            controller.players = (seat.index,)
            seat.joined = True
            return
        choices = [seat for seat in self.all if seat.lost]
        choices += free
        if self.shared_keyboard:
            choices += [seat for seat in self.all if not seat.pads]
        choices += [self.all[player] for player in self.keyboard.players]
        if choices:
            self.assign(controller, choices[0])

    def assign(self, pad: Pad, seat: Seat) -> None:
        old = self._unseat(pad)
        if old and not old.pads and old.index not in self.keyboard.players:
            self.leave(old)  # A seat with no device is freed, so that another can take it.
        if seat.lost and pad.serial not in seat.serials:
            # A spare gamepad takes over, so the lost one no longer has this seat kept for it.
            seat.serials.clear()
        seat.serials.discard(pad.serial)
        pad.players = (seat.index,)
        seat.pads.append(pad)
        seat.joined, seat.lost = True, False
        seat.last_pad = seat.pad

    def leave(self, seat: Seat) -> None:
        if self._solo:
            seat.lost = False
            return
        for pad in tuple(seat.pads):
            self._unseat(pad)
        if self.keyboard.players == (seat.index,):
            self.keyboard.players = ()
        seat.joined = seat.lost = False
        seat.last_pad = None
        seat.serials.clear()

    def _unseat(self, pad: Pad) -> Seat | None:
        if not pad.players:
            return None
        seat = self.all[pad.players[0]]
        seat.pads.remove(pad)
        pad.players = ()
        return seat
