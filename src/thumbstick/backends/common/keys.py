"""Keys as systems really report them."""

from thumbstick.input.feed import Feed
from thumbstick.input.names import EITHER_SIDE

# The keys that a system's settings offer to swap. Colemak makes a Backspace of Caps Lock.
_SWAPPED = frozenset(("caps_lock", "escape", "left_ctrl", "backspace"))


def remapped_key(position: str, meaning: str | None) -> str:
    """The name to feed for the key at `position`, which the system says is the key `meaning`.

    That is its position, except where the player has swapped keys such as Caps Lock and Escape.
    """
    return meaning if position in _SWAPPED and meaning in _SWAPPED else position


class HeldKeys:
    """Passes keys to `feed`, and knows which are down.

    With `mac` it also undoes what macOS does to Caps Lock, and to keys under Command.
    """

    def __init__(self, feed: Feed, *, mac: bool = False) -> None:
        self._feed = feed
        self._mac = mac
        feed.primary("meta" if mac else "ctrl")
        self._down: set[str] = set()

    @property
    def down(self) -> frozenset[str]:
        """The names of the keys that are down."""
        return frozenset(self._down)

    def press(self, name: str, char: str | None = None) -> None:
        """The key `name` went down. `char` is what it types, Ctrl aside."""
        self._down.add(name)
        self._feed.key(name, True, char=char)
        if self._mac and name == "caps_lock":
            self._release(name)

    def release(self, name: str) -> None:
        """The key `name` came up."""
        if self._mac and name == "caps_lock":
            # macOS reports the lamp, not the key: one press is a down, and the next an up.
            self.press(name)
        elif self._mac and EITHER_SIDE.get(name) == "meta":
            # macOS sends no release for other keys while Command is down.
            for other in sorted(self._down.difference(EITHER_SIDE)):
                self._release(other)
        self._release(name)

    def forget(self) -> None:
        """Call this when the focus goes. The feed cancels the holds by itself."""
        self._down.clear()

    def _release(self, name: str) -> None:
        if name in self._down:
            self._down.remove(name)
            self._feed.key(name, False)
