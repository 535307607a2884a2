"""How a page of the menu is laid out and drawn."""
