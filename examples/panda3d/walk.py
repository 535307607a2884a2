"""Walk and look about in Panda3D, by keys and mouse or by gamepad. Escape opens the menu.

pip install panda3d
python examples/panda3d/walk.py
"""

from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Vec3, WindowProperties

import thumbstick
from thumbstick.backends.panda3d import Panda3DBackend
from thumbstick.ui import key_caps

EYE_HEIGHT = 2

app = ShowBase()
controls = thumbstick.Controls(Path(__file__).with_name("controls.toml"), menu=True, y_up=True)
backend = Panda3DBackend(controls, app)

app.disable_mouse()  # This turns off only ShowBase's own camera control.
app.win.request_properties(
    WindowProperties(cursor_hidden=True, mouse_mode=WindowProperties.M_confined)
)
scenery = app.loader.load_model("models/environment")
scenery.reparent_to(app.render)
scenery.set_scale(0.25)
scenery.set_pos(-8, 42, 0)
app.set_background_color(0.5, 0.7, 0.9)
app.camLens.set_fov(75)
body = app.render.attach_new_node("body")
app.camera.reparent_to(body)
app.camera.set_z(EYE_HEIGHT)
rising = 0.0


def update(task):
    global rising
    frame = controls.tick(app.clock.dt)
    if frame.paused:
        return task.cont

    turn, tilt = frame.vector("look")
    body.set_h(body.get_h() - turn * 150 * frame.dt)
    app.camera.set_p(min(max(app.camera.get_p() + tilt * 150 * frame.dt, -85), 85))
    body.set_pos(body, Vec3(*frame.vector("move"), 0) * 8 * frame.dt)

    if frame.pressed("jump") and body.get_z() == 0:
        rising = 8
    body.set_z(max(body.get_z() + rising * frame.dt, 0))
    rising -= 20 * frame.dt

    hints = [(controls.hint(action), action) for action in ("move", "look", "jump")]
    backend.paint(key_caps(hints, (12, 12, 600, 30), measure_text=controls.measure_text))
    return task.cont


app.task_mgr.add(update)
app.run()
