"""Bindings turned round: from an input to the actions that it could drive."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from thumbstick.binding.model import Binding, BindingTable, resolved
from thumbstick.document.model import Action
from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.input.analog import AIM, DRAG, SOURCE_OF, WHOLE_OF
from thumbstick.input.layouts import us_stand_in
from thumbstick.input.names import EITHER_SIDE, MODIFIERS, US_CHARACTERS, Input, quoted
from thumbstick.input.queue import Inbox

# These devices exist only in routing. A widget, a bot and a toggle are inputs that are named after
# their action.
DIRECT, TOGGLE = "direct", "toggle"
# A stick that is read through an action's own deadzone is an input of its own. The name of its
# device is this, and then that deadzone.
_OWN_DEADZONE = "own deadzone "
# So is the button of a gamepad's cursor, which goes on as the left mouse button.
CURSOR = "cursor"
_LEFT = Input("mouse", "left")


@dataclass(slots=True, eq=False)
class Route:
    """One way from an input to an action, such as from the key A to the left of `move`."""

    action: Action
    input: Input
    direction: complex = 1
    # Routes with the same group merge: all digital ones, or the halves of one analog binding.
    group: object = None
    modifiers: tuple[Input, ...] = ()  # of a chord
    live: bool = False  # its chord ends in a word such as "wheel", so it follows its modifiers


def physical(input: Input) -> Input:
    """The input itself, whichever deadzone it is read through."""
    return Input("pad", input.name) if input.device.startswith(_OWN_DEADZONE) else input


def whole(input: Input) -> Input:
    """The stick, axis or wheel that this is a half of, or else the input itself."""
    input = physical(input)
    return WHOLE_OF.get(input, input)


def sides(input: Input) -> tuple[Input, ...]:
    """The keys that a name in a binding stands for: "ctrl" is either Ctrl."""
    if input.device == "keys" and input.name in MODIFIERS:
        return Input("keys", f"left_{input.name}"), Input("keys", f"right_{input.name}")
    return (input,)


class RouteTable:
    """One player's routes, by input."""

    def __init__(
        self, actions: Mapping[str, Action], bindings: BindingTable, y_up: bool, primary: str
    ) -> None:
        self.bindings = bindings
        self.primary = primary
        self.live: dict[Input, set[Input]] = {}  # for a whole input, its live chords' modifiers
        self.modifiers: set[Input] = set()  # the inputs that begin some chord
        self.always_modifiers: set[Input] = set()  # those of the actions that always work
        self._actions = actions
        self._routes: dict[Input, list[Route]] = {}
        read: dict[Input, Action] = {}
        for (name, device), found in bindings.items():
            for binding in found:
                for route in _routes(actions[name], device, binding, y_up):
                    route.input = resolved(route.input, primary)
                    self._routes.setdefault(whole(route.input), []).append(route)
                    read[route.input] = route.action
                    if route.modifiers:
                        route.modifiers = tuple(resolved(one, primary) for one in route.modifiers)
                        route.live = bool(binding.modifiers)
                        held = {side for one in route.modifiers for side in sides(one)}
                        self.modifiers |= held
                        if route.action.always:
                            self.always_modifiers |= held
                        if route.live:
                            self.live.setdefault(whole(route.input), set()).update(held)
        self._routes[DRAG] = [Route(each, DRAG) for each in actions.values() if each.touch.drag]
        self.aims = AIM in read
        # Only the ways of reading a stick that some binding needs are worked out. Each has an
        # action whose deadzone it goes through, or None if it only begins chords.
        analog = sorted(i for i in {*read, *self.modifiers} if physical(i) in SOURCE_OF)
        self.analog_inputs = {input: read.get(input) for input in analog}

    def find(self, input: Input, chars: tuple[str, ...]) -> list[Route]:
        """Every route of this input, of those that share its owner, and of what it types."""
        if input.device in (DIRECT, TOGGLE):
            name, _, part = input.name.partition(".")
            action = self._actions[name]
            if part:
                return [Route(action, input, complex(*PART_DIRECTIONS[action.kind][part]))]
            return [Route(action, input, group=input)]
        if input.device == CURSOR:  # It is no press of the action that it is named after.
            return [route for route in self.find(_LEFT, ()) if route.action.name != input.name]
        names = [whole(input), *(Input("keys", quoted(char)) for char in chars)]
        if input.name in EITHER_SIDE:
            names.insert(1, Input("keys", EITHER_SIDE[input.name]))
        return [route for name in names for route in self._routes.get(name, ())]


class Routes:
    """Every player's routes, and the keyboard layout by which characters are matched."""

    def __init__(
        self,
        actions: Mapping[str, Action],
        bindings: Callable[[int], BindingTable],
        players: int,
        inbox: Inbox,
        y_up: bool,
    ) -> None:
        self.tables = [RouteTable(actions, {}, y_up, inbox.primary)] * players
        self.modifiers: frozenset[Input] = frozenset()  # of any player's chords
        self._actions = actions
        self._bindings = bindings
        self._inbox = inbox
        self._y_up = y_up
        self._labels: Mapping[str, str] = {}
        self._layout = US_CHARACTERS

    def refresh(self) -> None:
        """Follow the bindings and the layout. Only what has changed is compiled again."""
        for player, table in enumerate(self.tables):
            bindings = self._bindings(player)
            primary = self._inbox.primary
            if bindings is not table.bindings or primary != table.primary:
                self.tables[player] = RouteTable(self._actions, bindings, self._y_up, primary)
        self.modifiers = frozenset().union(*(table.modifiers for table in self.tables))
        if (labels := self._inbox.key_labels) is not self._labels:
            typing = (key for key in labels if key in US_CHARACTERS and len(labels[key]) == 1)
            self._labels = labels
            self._layout = US_CHARACTERS | {key: labels[key].lower() for key in typing}

    def typed(self, input: Input, char: str | None) -> str | None:
        """What a key types: as the backend said, or else as the layout prints it."""
        if isinstance(char, str) and char and char.isprintable():
            return char
        return self._layout.get(input.name) if input.device == "keys" else None

    def find(self, player: int, input: Input, char: str | None = None) -> list[Route]:
        """Every route that a press of this input could take for a player."""
        chars: tuple[str, ...] = ()
        if typed := self.typed(input, char):
            both = filter(None, (typed, us_stand_in(input.name, typed, self._layout)))
            # Shift or Caps Lock does not stop 'q', as it does not stop the key at its position.
            chars = tuple(dict.fromkeys(case for each in both for case in (each, each.lower())))
        return self.tables[player].find(input, chars)


def _routes(action: Action, device: str, binding: Binding, y_up: bool) -> Iterator[Route]:
    def through_deadzone(input: Input) -> Input:
        shape, size = action.deadzone_shape, action.deadzone
        if (shape, size) != ("radial", None) and input in SOURCE_OF and SOURCE_OF[input].axes:
            return Input(f"{_OWN_DEADZONE}{shape} {size}", input.name)
        return input

    if binding.whole and (device == "mouse" or action.kind == "stick"):
        input = through_deadzone(Input(device, binding.whole))
        yield Route(action, input, 1, binding.text, binding.modifiers)
        return
    chords = binding.parts(y_up)
    group = binding.text if any(chord.input in SOURCE_OF for chord in chords if chord) else None
    directions = [complex(*way) for way in PART_DIRECTIONS[action.kind].values()] or [1]
    for chord, direction in zip(chords, directions, strict=True):
        if chord:
            yield Route(action, through_deadzone(chord.input), direction, group, chord.modifiers)
