"""The built-in menu."""

from thumbstick.menu.host import Host, Menu

__all__ = ["Host", "Menu"]
