"""How an engine that runs in a page takes part in the backend's work."""

from thumbstick import Feed
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.painting import TextImage
from thumbstick.geometry import Size


class Hooks:
    """A game that draws on a canvas needs none of these. An engine overrides those that it does."""

    text_image: TextImage | None = None
    """Draws text in a font that the browser cannot use."""
    needs_tap = True
    """Whether a phone shows "Tap to play". The backend clears this when the player has tapped."""

    def feed(self, feed: Feed) -> Feed:
        """Where keys, text, the mouse, fingers and the focus go."""
        return feed

    def game_size(self, window: Size) -> Size | None:
        """The game's size in a window of this size, or None for the canvas's."""
        return None

    def wants_text(self) -> bool:
        """Whether the game takes text although no text layer is open."""
        return False

    def key_down(self, event: dom.Js) -> None:
        """Called after a key, or its repeat, has been fed."""

    def pointer_down(self, event: dom.Js) -> None:
        """Called after a click or a touch has been fed."""
