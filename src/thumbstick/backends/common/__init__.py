"""The parts that backends share, so that a new one only has to translate and paint."""

from thumbstick.backends.common.connection import Connection
from thumbstick.backends.common.hidden_presses import HiddenPresses
from thumbstick.backends.common.keys import HeldKeys, remapped_key
from thumbstick.backends.common.menu_cursor import MenuCursor
from thumbstick.backends.common.names import input_names, key_names
from thumbstick.backends.common.polled_inputs import PolledInputs
from thumbstick.backends.common.quirks import TouchEchoes, hat_changes, upright_wheel
from thumbstick.backends.common.text import visual_order
from thumbstick.input.names import STICK_AXES, TRIGGERS, US_CHARACTERS, capital
from thumbstick.settings.choosing import keep_settings_in
from thumbstick.settings.store import Store, backup_names

__all__ = [
    "STICK_AXES",
    "TRIGGERS",
    "US_CHARACTERS",
    "Connection",
    "HeldKeys",
    "HiddenPresses",
    "MenuCursor",
    "PolledInputs",
    "Store",
    "TouchEchoes",
    "backup_names",
    "capital",
    "hat_changes",
    "input_names",
    "keep_settings_in",
    "key_names",
    "remapped_key",
    "upright_wheel",
    "visual_order",
]
