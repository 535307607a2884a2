"""The input layer for Python games: keys, mouse, pads and touch from one controls file."""

import sys

from thumbstick.controls import Controls
from thumbstick.document import Document, load
from thumbstick.document.model import Action
from thumbstick.drawing.theme import Theme
from thumbstick.errors import (
    DesyncError,
    DocumentError,
    RebindError,
    ReplayError,
    SettingsError,
    ThumbstickError,
    UnknownActionError,
    UsageError,
)
from thumbstick.frame import Click, Drag, Event, Frame, LongPress, Pinch, Pointer
from thumbstick.geometry import Rect
from thumbstick.haptics import Haptics, HapticsDirector
from thumbstick.hints import Hint
from thumbstick.input.feed import Feed
from thumbstick.menu import Menu
from thumbstick.players import Player
from thumbstick.replay import Playback, Recording, Replay, Tick
from thumbstick.routing.capture import Capture
from thumbstick.routing.layer import Layer
from thumbstick.settings import Options, Settings
from thumbstick.touch import Touch, Widget

__all__ = [
    "Action",
    "Capture",
    "Click",
    "Controls",
    "DesyncError",
    "Document",
    "DocumentError",
    "Drag",
    "Event",
    "Feed",
    "Frame",
    "Haptics",
    "HapticsDirector",
    "Hint",
    "Layer",
    "LongPress",
    "Menu",
    "Options",
    "Pinch",
    "Playback",
    "Player",
    "Pointer",
    "RebindError",
    "Recording",
    "Rect",
    "Replay",
    "ReplayError",
    "Settings",
    "SettingsError",
    "Theme",
    "ThumbstickError",
    "Tick",
    "Touch",
    "UnknownActionError",
    "UsageError",
    "Widget",
    "load",
]

if sys.platform == "emscripten":  # Files there are gone after a reload, so settings go elsewhere.
    from thumbstick.backends.browser.store import install as _install

    _install()
