"""Runs a pygame game in a page under Pyodide. The page of `thumbstick web` calls `boot.start`.

SDL is left with the picture and the sound. The game's events are made from what the browser
backend reads, and its waits give way to the browser.
"""

from pathlib import Path

TOP = Path("/game")  # where the page unpacks the game's files
UNUSED_PACKAGES = "unused-packages.txt"  # beside the libraries; those that the build left out
