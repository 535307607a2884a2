"""Drive about and drop cubes in Ursina, by keys and mouse or by gamepad. Escape opens the menu.

pip install ursina
python examples/ursina/cubes.py
"""

from pathlib import Path

from ursina import Entity, Text, Ursina, application, camera, color, mouse, time

import thumbstick
from thumbstick.backends.panda3d import Panda3DBackend

app = Ursina(size=(800, 450), editor_ui_enabled=False)
controls = thumbstick.Controls(Path(__file__).with_name("controls.toml"), menu=True, y_up=True)
backend = Panda3DBackend(controls, app)

Entity(model="plane", scale=40, texture="grass")
hero = Entity(model="cube", color=color.orange, texture="white_cube", y=0.5)
camera.parent, camera.position, camera.rotation_x, camera.fov = hero, (0, 4, -9), 18, 70
prompt = Text(y=-0.42, origin=(0, 0), use_tags=False)
mouse.locked = True
cubes = []


def play():
    frame = controls.tick(time.dt_unscaled)
    application.paused = frame.paused  # This stops Ursina's animations under the menu too.
    if frame.paused:
        return
    x, y = frame.vector("move")
    hero.position += (hero.right * x + hero.forward * y) * 6 * frame.dt
    hero.rotation_y += frame.vector("turn")[0] * 150 * frame.dt
    if frame.pressed("drop"):
        cubes.append(Entity(model="cube", color=color.azure, position=hero.position, scale=0))
        cubes[-1].animate_scale(0.6, duration=0.2)
        controls.haptics.play("tap")
    if prompt.text != (words := controls.hint("drop").prompt("drop a cube")):
        prompt.text = words


# Ursina does not call a plain `update` function while it is paused, and the menu needs its ticks.
Entity(update=play, ignore_paused=True)
app.run()
