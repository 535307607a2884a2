"""Reads the code of a game without running it."""
