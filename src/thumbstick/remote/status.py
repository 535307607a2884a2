"""The words and colours of a phone's page."""

from typing import Literal

from thumbstick.core import Core
from thumbstick.players import Phone
from thumbstick.remote.messages import Status
from thumbstick.shapes import Color

# The page has to say these by itself, and has them in English for when it has never connected.
_PAGES_WORDS = (
    "Connection lost",
    "Trying again. If the game has restarted, scan its new code.",
    "The game has ended",
    "Scan its new code to play again.",
    "The game is open in another tab",
    "Tap to play here.",
    "Tap here to type",
)


def status_of(core: Core, phone: Phone, *, has_room: bool, typing: bool) -> Status:
    say, palette = core.lettering.translate, core.lettering.palette
    kind: Literal["seated", "ready", "full"]
    if phone.players:
        title = say("Player {number}").replace("{number}", str(phone.players[0] + 1))
        kind, note = "seated", note_of(core)
    elif has_room:
        kind, title, note = "ready", say("Tap to join"), "This phone will be your gamepad."
    else:
        kind, title, note = "full", say("The game is full"), "You can join when a player leaves."
    colors = {
        "panel": palette.panel.fill,
        "row": palette.row.fill,
        "text": palette.panel.text,
        "muted": palette.panel.muted,
        "accent": palette.pressed.fill,
        "on-accent": palette.pressed.text,
    }
    return Status(
        kind,
        title,
        say(note),
        typing=typing,
        words={phrase: say(phrase) for phrase in _PAGES_WORDS},
        colors={name: _css(color) for name, color in colors.items()},
    )


def note_of(core: Core) -> str:
    """What a player is told beside their number."""
    if core.menu.is_open:
        return "The menu is on the big screen."
    return "A replay is playing." if core.replays.playing else ""


def _css(color: Color) -> str:
    """No game lies behind the page, so every colour is solid."""
    return f"#{bytes(color[:3]).hex()}"
