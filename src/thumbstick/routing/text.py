"""Typed text, which belongs to the owner of the key that typed it."""

from thumbstick.input.names import Input
from thumbstick.routing.device_inputs import ActiveInput, DeviceInputs
from thumbstick.routing.owner import KEYLESS, NOBODY, Owner
from thumbstick.routing.routes import Routes


class TextRouter:
    """Engines report a key and its text apart. This puts them together again."""

    def __init__(self, keyboard: DeviceInputs, routes: Routes) -> None:
        self._keyboard = keyboard
        self._routes = routes
        self._last_key: ActiveInput | None = None
        self._its_text: str | None = None

    def press_key(self, input: Input, char: str | None) -> None:
        """Press a key, and expect its text."""
        self._last_key, self._its_text = self._keyboard.press(input, input, char), None

    def type(self, text: str) -> None:
        if key := self._key_of(text):
            owner = NOBODY if key.changed_owner else key.owner
        else:
            owner = self._keyboard.owner(KEYLESS)
        write_text(self._keyboard, owner, text)

    def _key_of(self, text: str) -> ActiveInput | None:
        """A key that is down and types has the first text after it, and repeats of that."""
        key = self._last_key
        if key is None or self._keyboard.active.get(key.press.input) is not key:
            return None
        if not self._routes.typed(key.press.input, key.press.char):
            return None
        self._its_text = self._its_text or text
        return key if self._its_text == text else None


def write_text(device: DeviceInputs, owner: Owner, text: str) -> None:
    if owner.layer and owner.types:
        player = next(filter(owner.layer.concerns, device.controller.players))
        owner.layer.builders[player].type(text)
