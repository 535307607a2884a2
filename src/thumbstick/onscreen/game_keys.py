"""The keys that reach a wrapped game from its on-screen keyboard and the player's own buttons."""

from collections.abc import Hashable
from typing import NamedTuple

from thumbstick.document import built_in
from thumbstick.document.keys import character_of, plain_name, sent_key, single_keys
from thumbstick.document.model import Action, Document, Tuning
from thumbstick.document.sends import is_aim
from thumbstick.frame import ActionTable
from thumbstick.input.names import Input, quoted
from thumbstick.players import Phone, Seat, Seats
from thumbstick.routing.layer import LayerStack
from thumbstick.routing.pointer.second_tap import SOON

LEAST_AIM = 0.15  # a stick that is let go springs back a little past its middle
_SHIFT = Input("keys", "shift")
# The key that types each of these with Shift, on a US layout.
_UNSHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))
_NUMPAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": "."}
_NUMPAD |= {digit: digit for digit in "0123456789"}


class KeyChange(NamedTuple):
    """Keys go down, or up again, for `holder`. `text` is what their press types."""

    player: int
    holder: Hashable
    inputs: tuple[Input, ...]  # named as in `sends`, with the modifiers first
    text: str
    down: bool


class GameKeys:
    """Opens and closes each player's keyboard, and keeps its presses until the runner takes them.

    Every press is followed by its release.
    """

    def __init__(self, document: Document, stack: LayerStack, seats: Seats) -> None:
        self.wants_system_keyboard = False  # the player has asked for the phone's own
        # For each player, the serial of the phone whose Keys button opened their keyboard, if any.
        self.opened_on: list[Hashable] = [None] * len(seats.all)
        self._document = document
        self._stack = stack
        self._seats = seats
        table = ActionTable({built_in.HIDE_KEYS: "button"}, Tuning(), y_up=False)
        self._layers = [
            stack.create(built_in.KEYS, table, seat.index, built_in=True) for seat in seats.all
        ]
        self._aims = [
            (seat.index, action)
            for seat in seats.all
            for action, sent in document.sent_by(seat.index, len(seats.all)).items()
            if is_aim(sent)
        ]
        self._toggled_at = [-SOON] * len(seats.all)
        self._held: dict[Hashable, KeyChange] = {}
        self._changes: list[KeyChange] = []

    def take_keys(self) -> list[KeyChange]:
        """What has gone down and up since the last call, oldest first."""
        changes, self._changes = self._changes, []
        return changes

    def show_keys(self, player: int, shown: bool = True) -> None:
        """Open or close a player's keyboard. It shows only for a gamepad or touch."""
        self._stack.set_open(self._layers[player], shown)
        self.opened_on[player] = None

    def toggle_keys(self, player: int, phone: Phone | None) -> None:
        """The Keys button of a phone or of the window, which acts once for a double tap."""
        now, screen = self._stack.clock.now, phone.serial if phone else None
        if now - self._toggled_at[player] >= SOON:
            self._toggled_at[player] = now
            is_here = self._layers[player].is_open and self.opened_on[player] == screen
            self.show_keys(player, not is_here)
            self.opened_on[player] = screen

    def follow_pads(self) -> None:
        """Close the keyboard of each player who pressed their gamepad's Back in the last tick."""
        for player, layer in enumerate(self._layers):
            if layer.is_open and layer.frames[player].pressed(built_in.HIDE_KEYS):
                self.show_keys(player, False)

    def who_aims(self) -> list[int]:
        """The players whose stick had the game's mouse in the last tick, and not their cursor."""
        frames = self._stack.play.frames
        return [player for player, aim in self._aims if frames[player].value(aim) > LEAST_AIM]

    def out_of_reach(self, seat: Seat) -> list[str]:
        """The keys that the game reads, and that nothing in this player's hand sends."""
        document, reached = self._document, set[str]()
        read = dict.fromkeys(document.keys_read)
        for sends in (document.sends, *document.player_sends):
            read |= dict.fromkeys(key for sent in sends.values() for key in single_keys(sent))
        for name, sent in document.sent_by(seat.index, len(self._seats.all)).items():
            # A list reaches a key only by way of all those before it.
            if sent.whole is None and _can_press(seat, document.actions[name]):
                reached.update(single_keys(sent))
        if seat.in_hand != "pad":
            reached.update(seat.settings.touch_keys)
            reached.update(() if seat.by_phone else document.guest_keys(seat.index))
        return [name for name in read if name not in reached]

    def press_key(self, holder: Hashable, player: int, name: str) -> None:
        """Press a key by its name. It types what it would on a real keyboard."""
        on_numpad = name.startswith("numpad_") and _NUMPAD.get(name.removeprefix("numpad_"))
        text = on_numpad or character_of(name)
        self._press(holder, player, (sent_key(name),), text)

    def type(self, holder: Hashable, player: int, character: str) -> None:
        """Press the keys that type a character on a US layout, or a key of its own."""
        plain = _UNSHIFTED.get(character, character.lower())
        key = sent_key(plain_name(quoted(plain)))
        self._press(holder, player, (key,) if plain == character else (_SHIFT, key), character)

    def press_mouse(self, holder: Hashable, player: int) -> None:
        self._press(holder, player, (Input("mouse", "left"),), "")

    def release(self, holder: Hashable) -> None:
        """Nothing happens if `holder` holds nothing."""
        if press := self._held.pop(holder, None):
            self._changes.append(press._replace(text="", down=False))

    def _press(self, holder: Hashable, player: int, inputs: tuple[Input, ...], text: str) -> None:
        self.release(holder)
        held = (key.name for press in self._held.values() for key in press.inputs)
        is_command = any(name.endswith(("ctrl", "alt")) for name in held)
        self._held[holder] = KeyChange(player, holder, inputs, "" if is_command else text, True)
        self._changes.append(self._held[holder])


def _can_press(seat: Seat, action: Action) -> bool:
    if action.menu or not action.play:
        return False
    if seat.in_hand == "pad":
        return bool(seat.settings.bindings(action.name, "pad"))
    return action.touch.show == "play" and action.name not in seat.settings.touch_hidden
