"""Tactics in a browser: the script that `thumbstick demo tactics --web` serves."""

import random

from js import document, location  # type: ignore[import-not-found]

from thumbstick.backends.browser import BrowserBackend, paint
from thumbstick.demos.tactics import Game, make_controls

controls = make_controls(app="thumbstick-tactics")
game = Game(controls, random.getrandbits(32))
canvas = document.getElementById("game")
context = canvas.getContext("2d", alpha=False)
backend = BrowserBackend(controls, canvas, size=Game.SIZE)


def update(dt: float) -> None:
    game.update(controls.tick(dt))
    paint(context, game.shapes())
    if not game.running:  # a page cannot close itself, so Quit begins afresh
        backend.close()
        location.reload()


backend.run(update)
