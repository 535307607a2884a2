"""The built-in menu."""

from thumbstick.ui.menu.host import Host, Menu

__all__ = ["Host", "Menu"]
