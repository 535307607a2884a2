"""What the menu, the touch widgets and key caps share: text, symbols and the theme."""
