"""The small things that every game's interface needs. Each is usable by itself."""

from thumbstick.ui.focus import Focus
from thumbstick.ui.grid_hover import GridHover
from thumbstick.ui.key_caps import key_caps
from thumbstick.ui.list_cursor import ListCursor
from thumbstick.ui.text_field import TextField

__all__ = ["Focus", "GridHover", "ListCursor", "TextField", "key_caps"]
