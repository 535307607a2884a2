"""How an engine that runs in a page takes part in the backend's work."""

from thumbstick import Feed
from thumbstick.backends.browser.painting import TextImage
from thumbstick.shapes import Size


class Hooks:
    """A game that draws on a canvas needs none of these. An engine overrides those that it does."""

    text_image: TextImage | None = None
    """Draws text in a font that the browser cannot use."""
    needs_tap = True
    """Whether a phone shows "Tap to play". The backend clears this when the player has tapped."""

    def feed(self, feed: Feed) -> Feed:
        """What gets keys, text, the mouse, fingers and the focus, in the place of `feed`."""
        return feed

    def game_size(self, window: Size) -> Size | None:
        """The game's size in a window of the size `window`, or None for the canvas's."""
        return None

    def wants_text(self) -> bool:
        """Whether the game takes text although no text layer is open."""
        return False

    def wants_mouse_lock(self) -> bool:
        """Whether a click should lock the mouse, so that it moves on past the window's edge."""
        return False

    def typed(self, character: str) -> None:
        """A key, or its repeat, has typed `character` while no text was wanted."""

    def soft_key(self, name: str) -> bool:
        """Take the key `name`, "enter" or "backspace", from a phone's keyboard. False feeds it."""
        return False
