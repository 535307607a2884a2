"""Typed text, which belongs to the owner of the key that typed it."""

from thumbstick.input.names import Input
from thumbstick.routing.holds import Hold, Holds, Port

# Stands for text that no key typed, such as a paste. No binding can match it.
_KEYLESS = Input("text", ""), frozenset[Input](), "text", None


class Typist:
    def __init__(self, holds: Holds, port: Port) -> None:
        self.last_key: Hold | None = None
        self.its_text: str | None = None
        self._holds = holds
        self._port = port

    def type(self, text: str) -> None:
        if key := self._key_of(text):
            owner = None if key.moved else key.claim
        else:
            owner = self._holds.claim(self._port, _KEYLESS)
        if owner and owner.layer and owner.types:
            players = self._port.controller.players
            player = next(player for player in players if owner.layer.concerns(player))
            owner.layer.boards[player].edit().text += text

    def _key_of(self, text: str) -> Hold | None:
        """A key that is down and types has the first text after it, and repeats of that."""
        key = self.last_key
        if key is None:
            return None
        input, _, char, _ = key.press
        if self._port.holds.get(input) is not key or not self._holds.typed(input, char):
            return None
        self.its_text = self.its_text or text
        return key if self.its_text == text else None
