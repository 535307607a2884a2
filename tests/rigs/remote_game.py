"""The program at the far end of `rigs.remote`. It runs each line of code that it is sent.

Any Python on any system may run it, so it imports only Thumbstick and the engine that it opens.
Each `open_` function leaves `backend`, `step`, `has_focus` and `brightness` among this module's
names. The last gives the red of the window's middle pixel. A second call keeps the window.
"""

import base64
import json
import os
import pickle
import sys
import time
import traceback

import thumbstick

MARKER = "f4"  # the test's own key, which the controls never see
TIMEOUT = 60
markers = 0
names = globals()


def count_markers():
    feed_key = thumbstick.Feed.key

    def key(self, name, down, **options):
        global markers
        if name != MARKER:
            feed_key(self, name, down, **options)
        elif not down:
            markers += 1

    thumbstick.Feed.key = key


def step_until(condition):
    deadline = time.monotonic() + TIMEOUT
    names["step"]()
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
        names["step"]()


def open_pygame(controls, size, /, **options):
    import pygame

    from thumbstick.backends.pygame import PygameBackend

    if "pygame" not in names:
        pygame.init()
        pygame.display.set_mode(size, pygame.NOFRAME)
    screen = pygame.display.get_surface()
    backend = PygameBackend(controls, **options)

    def step():
        for event in pygame.event.get():
            backend.handle(event)
        screen.fill("white")
        backend.present()

    def brightness():
        seen, flip = [], pygame.display.flip  # `present` takes the menu off again after the flip
        pygame.display.flip = lambda: seen.append(screen.get_at(screen.get_rect().center).r)
        step()
        pygame.display.flip = flip
        return seen[0]

    names.update(pygame=pygame, has_focus=pygame.key.get_focused)
    names.update(backend=backend, step=step, brightness=brightness)


def open_pyglet(controls, size, /, **options):
    import pyglet

    from thumbstick.backends.pyglet import PygletBackend

    if "window" not in names:
        pyglet.window.Window._enable_event_queue = False  # as under pyglet.app.run
        names["window"] = pyglet.window.Window(*size, style="borderless", vsync=False)
        names["window"].set_location(0, 0)
    window = names["window"]
    backend = PygletBackend(controls, window, **options)

    def step():
        window.dispatch_events()
        pyglet.gl.glClearColor(1, 1, 1, 1)
        window.clear()
        backend.draw()

    def brightness():
        image = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
        return image.get_region(size[0] // 2, size[1] // 2, 1, 1).get_data("RGBA", 4)[0]

    names.update(pyglet=pyglet, has_focus=lambda: True)  # pyglet cannot be asked
    names.update(backend=backend, step=step, brightness=brightness)


def prepare_panda3d(size):
    """Set up the window that comes next, and make a game's `app.run()` return at once."""
    from direct.showbase.ShowBase import ShowBase
    from panda3d import core

    core.load_prc_file_data(
        "",
        f"win-size {size[0]} {size[1]}\nwin-origin 0 0\nundecorated 1\n"
        "audio-library-name null\nsync-video 0\nbackground-color 1 1 1 1\nnotify-level fatal",
    )
    ShowBase.run = lambda app: names.update(app=app, step=app.task_mgr.step)
    names.update(core=core, has_focus=lambda: names["app"].win.get_properties().foreground)


def open_panda3d(controls, size, /, **options):
    from direct.showbase.ShowBase import ShowBase

    from thumbstick.backends.panda3d import Panda3DBackend

    if "app" not in names:
        prepare_panda3d(size)
        ShowBase().run()
    app = names["app"]

    def brightness():
        image = names["core"].PNMImage()
        app.win.get_screenshot(image)
        return image.get_red_val(size[0] // 2, size[1] // 2)

    names.update(backend=Panda3DBackend(controls, app, **options), brightness=brightness)


def serve():
    count_markers()
    for line in sys.stdin:
        try:
            exec(json.loads(line), names)
            answer = pickle.dumps((None, names.pop("result", None)))
        except Exception:
            answer = pickle.dumps((traceback.format_exc(), None))
        print("\nanswer", base64.b64encode(answer).decode(), flush=True)


if __name__ == "__main__":
    serve()
    os._exit(0)  # engines take seconds to tidy up
