"""Phones as gamepads, for a game that runs on a computer."""
