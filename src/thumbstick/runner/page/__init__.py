"""Runs a pygame game in a page under Pyodide. The page of `thumbstick web` calls `script.run`.

SDL is left with the picture and the sound. The game's events are made from what the browser
backend reads, and its waits give way to the browser.
"""
