"""A ball that runs and hops in a browser, by keys, pad or touch.

thumbstick web examples/web/hop.py --out site
"""

import math

from js import document

import thumbstick
from thumbstick.backends.browser import BrowserBackend

WIDTH, HEIGHT, GROUND, RADIUS = 640, 360, 300, 20

canvas = document.getElementById("game")
context = canvas.getContext("2d")
controls = thumbstick.Controls("controls.toml", menu=True, app="hop")
backend = BrowserBackend(controls, canvas, size=(WIDTH, HEIGHT))


class Ball:
    x, height, rise = WIDTH / 2, 0.0, 0.0

    def move(self, frame):
        self.x = min(max(self.x + 300 * frame.value("run") * frame.dt, RADIUS), WIDTH - RADIUS)
        if self.height == 0 and frame.pressed("jump"):
            self.rise = 700
        self.height = max(self.height + self.rise * frame.dt, 0)
        self.rise = self.rise - 1800 * frame.dt if self.height else 0


def draw(ball):
    context.fillStyle = "#1d2b53"
    context.fillRect(0, 0, WIDTH, HEIGHT)
    context.fillStyle = "#008751"
    context.fillRect(0, GROUND, WIDTH, HEIGHT - GROUND)
    context.fillStyle = "#ffec27"
    context.beginPath()
    context.arc(ball.x, GROUND - RADIUS - ball.height, RADIUS, 0, math.tau)
    context.fill()
    context.fillStyle = "white"
    context.font = "20px sans-serif"
    run, jump = controls.hint("run").prompt("run"), controls.hint("jump").prompt("jump")
    context.fillText(f"{run}   {jump}", 20, 36)


def update(dt):
    frame = controls.tick(dt)
    if not frame.paused:
        ball.move(frame)
    draw(ball)


ball = Ball()
backend.run(update)
