"""A line of text that the player types, such as a name."""

from thumbstick.errors import UsageError
from thumbstick.frame import Frame


class TextField:
    """Adds what is typed to `text`, and removes the last character for each press of `erase`.

    `text` is what it starts with. `erase` is the action that is bound to Backspace, and it repeats
    while it is held. `limit` is the most characters that the player can type, or None for any.
    """

    __slots__ = ("_erase", "_limit", "text")

    def __init__(self, text: str = "", *, erase: str = "erase", limit: int | None = None) -> None:
        if not isinstance(text, str):
            raise UsageError(f"a field's text is a string, not {text!r}")
        if not isinstance(erase, str):
            raise UsageError(f"erase is the name of an action, not {erase!r}")
        if limit is not None and (type(limit) is not int or limit < 0):
            raise UsageError(f"limit is a number of characters from 0, or None, not {limit!r}")
        self.text = text
        """What the field holds. The game can set it at any time."""
        self._erase = erase
        self._limit = limit

    def update(self, frame: Frame) -> bool:
        """Call this once a tick with the `frame` of a text layer. True if `text` changed."""
        if not isinstance(frame, Frame):
            raise UsageError(f"update takes a frame, such as layer.frame, not {frame!r}")
        frame.held(self._erase)  # this raises for a misspelt action, which would never erase
        before = self.text
        for kind, action, typed in frame.events:
            if kind == "text":
                room = None if self._limit is None else max(self._limit - len(self.text), 0)
                self.text += typed[:room]
            elif action == self._erase and kind in ("press", "repeat"):
                self.text = self.text[:-1]
        return self.text != before

    def __repr__(self) -> str:
        return f"<TextField {self.text!r}>"
