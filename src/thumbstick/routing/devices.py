"""The active inputs of every device, real or not."""

from thumbstick.input.pad import Controller
from thumbstick.players import Seat, Seats
from thumbstick.routing.action import PendingUpdates
from thumbstick.routing.device_inputs import DeviceInputs, Observer
from thumbstick.routing.layer import LayerStack
from thumbstick.routing.owner import OwnerFinder
from thumbstick.routing.routes import Routes
from thumbstick.routing.toggles import Toggles


class Devices:
    """The keyboard, each pad and phone, and for each player their direct input and toggles."""

    def __init__(self, stack: LayerStack, seats: Seats, routes: Routes) -> None:
        self.owners = OwnerFinder(stack, seats, routes)
        self.updates = PendingUpdates()
        self._observers: list[Observer] = []
        self.keyboard = self._device(seats.keyboard)  # with the mouse and the touch screen
        self.real: dict[Controller, DeviceInputs] = {seats.keyboard: self.keyboard}
        self.direct = tuple(self._device(_controller_of(seat)) for seat in seats.all)
        self._toggled = tuple(
            DeviceInputs(_controller_of(seat), self.owners, self.updates, self._flip)
            for seat in seats.all
        )
        self.toggles = tuple(map(Toggles, seats.all, self._toggled))

    def all(self) -> tuple[DeviceInputs, ...]:
        return *self.real.values(), *self.direct, *self._toggled

    def add(self, controller: Controller) -> DeviceInputs:
        self.real[controller] = self._device(controller)
        return self.real[controller]

    def remove(self, controller: Controller) -> None:
        del self.real[controller]

    def observe(self, observer: Observer) -> None:
        """Tell `observer` of each press and its owner, as `thumbstick monitor` needs."""
        self._observers.append(observer)

    def reroute(self) -> None:
        """Find every active input's owner again. The actions wait for the next flush."""
        self.owners.routes.refresh()
        for toggles in self.toggles:
            toggles.drop_orphans()
        for device in self.all():
            device.reroute()

    def _device(self, controller: Controller) -> DeviceInputs:
        return DeviceInputs(controller, self.owners, self.updates, self._flip, self._observers)

    def _flip(self, player: int, action: str, by: Controller) -> None:
        self.toggles[player].flip(action, by)


def _controller_of(seat: Seat) -> Controller:
    """A device that exists only here, and that always belongs to this player."""
    return Controller((seat.index,))
