"""Which device belongs to which player. A seat is a player's place in the game."""

from collections.abc import Hashable, Sequence

from thumbstick.errors import UsageError
from thumbstick.geometry import Point
from thumbstick.input.names import InHand
from thumbstick.input.pad import Controller, Pad
from thumbstick.players.phone import Phone
from thumbstick.settings import Settings

MAX_PLAYERS = 16

Handheld = Pad | Phone


class Seat:
    """One player's place: their settings, their gamepads and phones, and what they have in hand."""

    def __init__(self, index: int, settings: Settings, in_hand: InHand) -> None:
        self.index = index
        self.settings = settings
        self.in_hand = in_hand
        self.pads: list[Pad] = []
        self.last_pad: Pad | None = None  # outlives its plug, so that hints do not flicker
        self.phones: list[Phone] = []  # the one used last comes last
        self.by_phone = False  # the last gamepad or touch screen that they used was a phone
        self.serials: set[Hashable] = set()  # of the pads and phones that may come back
        self.joined = False
        self.lost = False
        self.replayed: tuple[bool, bool] | None = None  # joined and lost, as a replay has them
        self.aim_from: Point | None = None
        self.mirrored = False

    @property
    def pad(self) -> Pad | None:
        """The pad used last, or another if that one is gone."""
        return self.last_pad if self.last_pad in self.pads else next(iter(self.pads), None)

    @property
    def phone(self) -> Phone | None:
        """The phone used last, of those that are connected."""
        return self.phones[-1] if self.phones else None

    @property
    def handheld(self) -> Handheld | None:
        """The gamepad or the phone that is in hand, if one is."""
        if self.in_hand == "pad":
            return self.pad
        return self.phone if self.in_hand == "touch" and self.by_phone else None

    @property
    def handhelds(self) -> tuple[Handheld, ...]:
        return *self.pads, *self.phones


class Seats:
    """Every seat, and the rules by which a device gets one."""

    def __init__(
        self, settings: Sequence[Settings], keyboard_players: tuple[int, ...], in_hand: InHand
    ) -> None:
        self.all = tuple(Seat(index, own, in_hand) for index, own in enumerate(settings))
        self.keyboard = Controller(keyboard_players)
        self.shared_keyboard = bool(keyboard_players)
        self.dropped: Seat | None = None  # the last to lose what was in hand, until it is cleared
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

    @property
    def window_in_hand(self) -> bool:
        """Whether the window's own touch screen is in hand, so that its widgets show."""
        seat = self.at_keyboard
        return seat.in_hand == "touch" and not seat.by_phone

    def plug(self, device: Handheld) -> None:
        """A new pad or phone waits for its first press, unless its seat is already known."""
        for seat in self.all:
            if not device.players and (self._solo or device.serial in seat.serials):
                self.assign(device, seat)

    def unplug(self, device: Handheld) -> None:
        """A player is lost with their last pad or phone. The only player is, with that in hand."""
        in_hand = any(seat.handheld is device for seat in self.all)
        if seat := self._unseat(device):
            seat.lost = (seat.lost or in_hand) if self._solo else not seat.handhelds
            if in_hand:
                self.dropped = seat
            if device.serial is not None and not self._solo:
                seat.serials.add(device.serial)

    def put_in_hand(self, seat: Seat, device: InHand, controller: Controller) -> None:
        """The player has used this device on purpose."""
        seat.in_hand = device
        if device != "keys":
            seat.by_phone = isinstance(controller, Phone)
        if isinstance(controller, Pad):
            seat.last_pad = controller
        elif isinstance(controller, Phone):
            seat.phones.sort(key=lambda phone: phone is controller)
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
        if not isinstance(controller, Handheld):
            seat = next((seat for seat in self.all if not seat.joined), self.all[0])
            controller.players = (seat.index,)
            seat.joined = True
        elif found := self.seat_for(controller):
            self.assign(controller, found)

    def seat_for(self, device: Handheld) -> Seat | None:
        """The seat that a pad or a phone would get now, or None if the game is full."""
        lost = [seat for seat in self.all if seat.lost]
        choices = [seat for seat in lost if not seat.by_phone]
        choices += [seat for seat in self.all if not seat.joined]
        if self.shared_keyboard:
            choices += [seat for seat in self.all if not (seat.handhelds or seat.lost)]
        at_keys = [self.all[player] for player in self.keyboard.players]
        choices += [seat for seat in at_keys if not (seat.handhelds or seat.lost)]
        # Phones fall asleep all the time and come back by themselves, so their seats go last.
        choices += lost
        if isinstance(device, Pad):
            choices += at_keys
        return next(iter(choices), None)

    def assign(self, device: Handheld, seat: Seat) -> None:
        old = self._unseat(device)
        if old and not old.handhelds and old.index not in self.keyboard.players:
            self.leave(old)  # A seat with no device is freed, so that another can take it.
        if seat.lost and device.serial not in seat.serials:
            # A spare device takes over, so the lost one no longer has this seat kept for it.
            seat.serials.clear()
        seat.serials.discard(device.serial)
        device.players = (seat.index,)
        if isinstance(device, Pad):
            seat.pads.append(device)
            seat.last_pad = seat.pad
        else:
            seat.phones.insert(0, device)
        seat.joined, seat.lost = True, False

    def leave(self, seat: Seat) -> None:
        if self._solo:
            seat.lost = False
            return
        for device in seat.handhelds:
            self._unseat(device)
        if self.keyboard.players == (seat.index,):
            self.keyboard.players = ()
        seat.joined = seat.lost = False
        seat.last_pad = None
        seat.serials.clear()

    def _unseat(self, device: Handheld) -> Seat | None:
        if not device.players:
            return None
        seat = self.all[device.players[0]]
        if isinstance(device, Pad):
            seat.pads.remove(device)
        else:
            seat.phones.remove(device)
        device.players = ()
        return seat
