"""What the players changed, and where it is kept."""

from thumbstick.settings.choosing import (
    app_for_run,
    backend_will_come,
    choose_store,
    keep_settings_in,
    own_store,
)
from thumbstick.settings.options import Options
from thumbstick.settings.player import Settings
from thumbstick.settings.profile import Profile
from thumbstick.settings.store import Store

__all__ = [
    "Options",
    "Profile",
    "Settings",
    "Store",
    "app_for_run",
    "backend_will_come",
    "choose_store",
    "keep_settings_in",
    "own_store",
]
