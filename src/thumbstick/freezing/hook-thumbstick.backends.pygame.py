"""Tells PyInstaller where `wrap` is, since the backend imports it only when it is asked for."""

hiddenimports = ["thumbstick.runner.session"]
