"""The built-in menu."""

from thumbstick.menu.controller import Host, Menu

__all__ = ["Host", "Menu"]
