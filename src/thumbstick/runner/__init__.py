"""Runs a pygame game that was not written for Thumbstick: for `run`, `wrap` and a page."""
