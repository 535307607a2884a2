"""A line of text that the player types, such as a name."""

from thumbstick.errors import UsageError
from thumbstick.frame import Frame


class TextField:
    """Puts what is typed into `text` at the caret, and edits it as the game's actions say.

    `text` is what it starts with. `limit` is the most characters that the player can type, or None
    for any. `erase` is the action that removes the character before the caret, and `delete` the one
    after it. `left` and `right` move the caret, and `home` and `end` take it to either end. Each
    of these repeats while it is held, and all but `erase` may be None.
    """

    __slots__ = ("_caret", "_edits", "_limit", "_text")

    def __init__(
        self,
        text: str = "",
        *,
        erase: str = "erase",
        limit: int | None = None,
        left: str | None = None,
        right: str | None = None,
        delete: str | None = None,
        home: str | None = None,
        end: str | None = None,
    ) -> None:
        if limit is not None and (type(limit) is not int or limit < 0):
            raise UsageError(f"limit is a number of characters from 0, or None, not {limit!r}")
        actions = {"left": left, "right": right, "delete": delete, "home": home, "end": end}
        given = {edit: action for edit, action in actions.items() if action is not None}
        self._edits: dict[str, str] = {}  # by action
        for edit, action in {"erase": erase, **given}.items():
            if not isinstance(action, str):
                raise UsageError(f"{edit} is the name of an action, not {action!r}")
            self._edits[action] = edit
        self._limit = limit
        self.text = text

    @property
    def text(self) -> str:
        """What the field holds. Setting it puts the caret at its end."""
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        if not isinstance(text, str):
            raise UsageError(f"a field's text is a string, not {text!r}")
        self._text, self._caret = text, len(text)

    @property
    def caret(self) -> int:
        """How many characters lie before the caret. Set it to move the caret."""
        return self._caret

    @caret.setter
    def caret(self, caret: int) -> None:
        if not isinstance(caret, int):
            raise UsageError(f"a field's caret is a whole number, not {caret!r}")
        self._caret = min(max(caret, 0), len(self._text))

    def update(self, frame: Frame) -> bool:
        """Call this once a tick with the `frame` of a text layer. True if `text` changed."""
        if not isinstance(frame, Frame):
            raise UsageError(f"update takes a frame, such as layer.frame, not {frame!r}")
        for name in self._edits:
            frame.held(name)  # this raises for a misspelt action, which would never work
        before = self._text
        for kind, action, typed in frame.events:
            if kind == "text":
                room = None if self._limit is None else max(self._limit - len(self._text), 0)
                self._replace(self._caret, self._caret, typed[:room])
            elif action in self._edits and kind in ("press", "repeat"):
                self._edit(self._edits[action])
        return self._text != before

    def _edit(self, edit: str) -> None:
        at = self._caret
        if edit == "erase":
            self._replace(max(at - 1, 0), at, "")
        elif edit == "delete":
            self._replace(at, at + 1, "")
        else:
            self.caret = {"left": at - 1, "right": at + 1, "home": 0, "end": len(self._text)}[edit]

    def _replace(self, start: int, end: int, new: str) -> None:
        self._text, self._caret = self._text[:start] + new + self._text[end:], start + len(new)

    def __repr__(self) -> str:
        return f"<TextField {self.text!r}>"
