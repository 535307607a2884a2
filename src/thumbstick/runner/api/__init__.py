"""Replaces parts of pygame, for a game that runs where pygame alone would not serve it.

The modules here work on any system, and know no rule of input:

- `clocks` is a time that can stand still, with pygame's clocks and waits on it.
- `timers` is `pygame.time.set_timer` and the repeat of keys, on that time.
- `events` is the game's event queue, and `devices` is the state of its keys and mouse, which
  follows from the events that it is given.
- `sound` holds the mixer while the game stands still.
- `event_maker` and `codes` make pygame's events where SDL's own will not do.
- `window` is `pygame.Window`, and `joysticks` hides gamepads.

`page` joins them to a browser, and `desktop` to a window for `wrap`. Install patches before the
game's own imports, since a game may import a function by name.
"""
