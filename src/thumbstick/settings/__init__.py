"""What each player changed, and where it is kept."""

from thumbstick.settings.player import Settings
from thumbstick.settings.profile import Profile
from thumbstick.settings.store import FileStore, Store, default_path

__all__ = ["FileStore", "Profile", "Settings", "Store", "default_path"]
