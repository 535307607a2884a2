"""The arena in a browser: the script that `thumbstick demo --web` serves."""

import random

from js import document  # type: ignore[import-not-found]

from thumbstick.backends.browser import BrowserBackend, paint
from thumbstick.demos.arena import Game, make_controls

canvas = document.getElementById("game")
context = canvas.getContext("2d", alpha=False)
controls = make_controls(app="thumbstick-arena")
game = Game(controls, random.getrandbits(32))
backend = BrowserBackend(controls, canvas, size=Game.SIZE)


def update(dt: float) -> None:
    global game
    game.update(controls.tick(dt))
    if not game.running:  # a page cannot close itself, so Quit goes back to the title
        game.card.close()
        game = Game(controls, random.getrandbits(32))
    paint(context, game.shapes())


backend.run(update)
