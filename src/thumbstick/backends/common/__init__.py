"""The parts that backends share, so that a new one only has to translate and paint."""

from thumbstick.backends.common.connection import Connection
from thumbstick.backends.common.hidden_presses import HiddenPresses
from thumbstick.backends.common.in_page import IN_PAGE
from thumbstick.backends.common.keys import HeldKeys, remapped_key
from thumbstick.backends.common.menu_cursor import MenuCursor
from thumbstick.backends.common.names import SDL_MOUSE_BUTTONS, input_names, key_names
from thumbstick.backends.common.polled_inputs import PolledInputs
from thumbstick.backends.common.quirks import TouchEchoes, hat_changes, upright_wheel
from thumbstick.backends.common.text import visual_order
from thumbstick.backends.common.triangles import triangles
from thumbstick.errors import unknown
from thumbstick.geometry import ZERO, Point, Screen, Size
from thumbstick.haptics.pulses import pulses
from thumbstick.input.names import STICK_AXES, TRIGGERS, US_CHARACTERS, capital
from thumbstick.input.raw_axes import trigger_pull
from thumbstick.settings.choosing import keep_settings_in
from thumbstick.settings.store import Store, backup_names
from thumbstick.shapes import LEFT_SHARE

__all__ = [
    "IN_PAGE",
    "LEFT_SHARE",
    "SDL_MOUSE_BUTTONS",
    "STICK_AXES",
    "TRIGGERS",
    "US_CHARACTERS",
    "ZERO",
    "Connection",
    "HeldKeys",
    "HiddenPresses",
    "MenuCursor",
    "Point",
    "PolledInputs",
    "Screen",
    "Size",
    "Store",
    "TouchEchoes",
    "backup_names",
    "capital",
    "hat_changes",
    "input_names",
    "keep_settings_in",
    "key_names",
    "pulses",
    "remapped_key",
    "triangles",
    "trigger_pull",
    "unknown",
    "upright_wheel",
    "visual_order",
]
