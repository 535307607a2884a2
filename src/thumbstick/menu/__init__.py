"""The built-in menu.

`controller` opens and closes it, and `open_menu` turns the player's input into choices. What a page
holds is in `pages`, and how it looks is in `view`. `host` lists what it needs from the game.
"""

from thumbstick.menu.controller import AutoPause, Menu, MenuController
from thumbstick.menu.host import MenuHost

__all__ = ["AutoPause", "Menu", "MenuController", "MenuHost"]
