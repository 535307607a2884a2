"""What the game gets in place of pygame's own functions: one file for each module of pygame.

Each patch is a bound method. Like a function written in C, it does not bind again when a game
keeps it in a class. Install patches before the game's imports, which may take a function by name.
"""
