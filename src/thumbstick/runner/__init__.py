"""Runs a pygame game that was not written for Thumbstick: for `run`, `wrap` and a page.

Input flows one way, from a host (`desktop` or `page`) to the game:

1. `game_events` ticks the controls, and asks `sends` what their actions send.
2. `fingers` makes a mouse of a finger, and `outbox` keeps presses whole and in their frames.
3. `input_state` records each event as the game gets it.
4. `api` answers the game's calls to pygame from that record.

`session` installs all this, and `script` starts the game.
"""
