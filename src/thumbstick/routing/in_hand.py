"""What a deliberate input does before it has an owner: it takes a seat, and it is in hand."""

from collections.abc import Callable

from thumbstick.input.names import InHand, Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.players import Phone, Seat, Seats
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.owner import OwnerFinder

FINGER = Input("touch", "finger")
# A phone's own keyboard sends these as keys, and the widgets must not vanish while one types.
_EDITING_KEYS = frozenset({Input("keys", "enter"), Input("keys", "backspace")})


class InHandTracker:
    """Follows who uses which device.

    It calls `seated` when a device has got a seat, and `touch_changed` when the widgets come or go.
    """

    def __init__(
        self,
        seats: Seats,
        owners: OwnerFinder,
        seated: Callable[[], None],
        touch_changed: Callable[[], None],
    ) -> None:
        self.settled: DeviceInputs | None = None  # another `use` of this one would change nothing
        self._seats = seats
        self._owners = owners
        self._seated = seated
        self._touch_changed = touch_changed

    def use(self, device: DeviceInputs, input: Input, char: str | None = None) -> None:
        """Take note of a press, and show it to the interceptor if there is one."""
        controller = device.controller
        self.seat(controller)
        seat, interceptor = self._user(controller, input, char), self._owners.interceptor
        touches = input == FINGER or isinstance(controller, Phone)
        if input in _EDITING_KEYS and self._owners.stack.has_text_layer:
            touches = touches or self._seats.window_in_hand
        if seat:
            showed_widgets = self._seats.window_in_hand
            now: InHand = "pad" if isinstance(controller, Pad) else "touch" if touches else "keys"
            self._seats.put_in_hand(seat, now, controller)
            if self._seats.window_in_hand != showed_widgets:
                self._touch_changed()
        plain = seat and len(controller.players) == 1 and not touches and not interceptor
        self.settled = device if plain else None
        if interceptor and not device.is_for_always(input, char):
            interceptor.press(controller, input)

    def seat(self, controller: Controller) -> None:
        """Find the device a seat, if it has none."""
        interceptor = self._owners.interceptor
        if not controller.players and (not interceptor or interceptor.seats_devices):
            self._seats.seat(controller)
            self._seated()

    def unsettle(self) -> None:
        """Seats, settings or layers have changed, so the next press has to be looked at."""
        self.settled = None

    def _user(self, controller: Controller, input: Input, char: str | None) -> Seat | None:
        seats = [self._seats.all[player] for player in controller.players]
        if len(seats) > 1:
            seats = [seat for seat in seats if self._has_bound(seat, input, char)] or seats
            self._seats.join(seats[0])
        if seats and isinstance(controller, Pad) and not seats[0].settings.pad_enabled:
            # A gamepad that is switched off is in hand only while it works the built-in menu.
            return seats[0] if self._owners.stack.top.built_in else None
        return next(iter(seats), None)

    def _has_bound(self, seat: Seat, input: Input, char: str | None) -> bool:
        # The menu's own actions begin with "@". They do not count, or the arrow keys would always
        # be the first player's.
        routes = self._owners.routes.find(seat.index, input, char)
        return any(not route.action.name.startswith("@") for route in routes)
