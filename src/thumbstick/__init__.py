"""The input layer for Python games: keys, mouse, pads and touch from one controls file."""

from thumbstick.controls import Controls
from thumbstick.document import Document, load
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
from thumbstick.frame import Frame
from thumbstick.geometry import Rect
from thumbstick.haptics import HapticsDirector
from thumbstick.hints import Hint
from thumbstick.input.feed import Feed
from thumbstick.players import Player
from thumbstick.pointer import Click, Drag, LongPress, Pinch, Pointer
from thumbstick.replay import Replay
from thumbstick.routing.layer import Layer
from thumbstick.settings import Options, Settings
from thumbstick.touch import Widget

__all__ = [
    "Click",
    "Controls",
    "DesyncError",
    "Document",
    "DocumentError",
    "Drag",
    "Feed",
    "Frame",
    "HapticsDirector",
    "Hint",
    "Layer",
    "LongPress",
    "Options",
    "Pinch",
    "Player",
    "Pointer",
    "RebindError",
    "Rect",
    "Replay",
    "ReplayError",
    "Settings",
    "SettingsError",
    "Theme",
    "ThumbstickError",
    "UnknownActionError",
    "UsageError",
    "Widget",
    "load",
]
