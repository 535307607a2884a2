"""What `present()` costs, beside a bare scale and flip in the same window."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend
from timing import report

SIZE = 1280, 720
PICTURES = 300
# One stick, six buttons and three top buttons.
ACTIONS = {
    "move": {"kind": "stick"},
    **{name: {} for name in ("jump", "fire", "dash", "use", "block", "swap", "pause")},
    **{name: {"touch": {"place": "top"}} for name in ("map", "bag")},
}


def median_times(*pictures, count=PICTURES, clock=time.perf_counter):
    """Each one's median picture in milliseconds, taking turns.

    This is time by the clock, since most of a flip is spent in the display server. The quickest
    picture would only tell who had that server's luckiest moment.
    """
    times = {picture: [] for picture in pictures}
    for _ in range(count):
        for picture, taken in times.items():
            start = clock()
            picture()
            taken.append((clock() - start) * 1000)
        pygame.event.clear()
    return [median(taken) for taken in times.values()]


def nothing_to_paint():
    backend = PygameBackend(thumbstick.Controls({"actions": ACTIONS}))
    return median_times(backend.present, pygame.display.flip)


def ten_widgets(*, on_display=False, smooth=False, thumb=False):
    screen = pygame.display.get_surface()
    game = screen.copy()
    controls = thumbstick.Controls({"actions": ACTIONS}, platform="phone")
    backend = PygameBackend(controls, surface=None if on_display else game, smooth=smooth or None)
    x, y = controls.touch.widgets["move"].rect.center
    controls.feed.finger_down(0, x, y)
    controls.tick(1 / 60)
    assert controls.touch.visible and len(controls.touch.widgets) == 10
    view = screen.subsurface([round(length) for length in controls.viewport])
    scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
    moves = iter(range(PICTURES))

    def steer_and_present():
        controls.feed.finger_move(0, x + next(moves) % 40, y)
        controls.tick(1 / 60)
        backend.present()

    def bare():
        scale(game, view.size, view)
        pygame.display.flip()

    return median_times(steer_and_present if thumb else backend.present, bare)


def first_menu():
    """The first `present()` with the menu open, in a process that has painted nothing yet.

    It happens only once, so both sides are in CPU time, which other programs disturb less.
    """
    screen = pygame.display.set_mode(SIZE)
    game = pygame.Surface((640, 360))
    controls = thumbstick.Controls({"actions": ACTIONS}, menu=True)
    backend = PygameBackend(controls, surface=game)

    def bare():
        pygame.transform.scale(game, SIZE, screen)
        pygame.display.flip()

    bare_time, _ = median_times(bare, backend.present, count=60, clock=time.process_time)
    controls.menu.open()
    controls.tick(1 / 60)
    start = time.process_time()
    backend.present()
    return (time.process_time() - start) * 1000, bare_time


def first_menus():
    """A process has only one first time, so this is the middle one of several processes."""
    command = [sys.executable, __file__, "first-menu"]
    lines = (subprocess.check_output(command, text=True).splitlines()[-1] for _ in range(7))
    runs = sorted((tuple(map(float, line.split())) for line in lines), key=lambda t: t[0] / t[1])
    return runs[len(runs) // 2]


def real_screen(stack):
    """With no desktop, use the tests' X server: SDL's dummy driver has no flip to compare with."""
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if headless and shutil.which("Xorg"):
        sys.path.append(str(Path(__file__).parent.parent / "tests"))
        from rigs.xorg_touch import xorg_touch

        os.environ["DISPLAY"] = stack.enter_context(xorg_touch()).display
        stack.callback(os.environ.pop, "DISPLAY")
        # Or most of a flip would be OpenGL on the CPU, which would hide our own cost.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def run() -> None:
    with ExitStack() as stack:
        real_screen(stack)
        stack.callback(pygame.quit)
        pygame.display.set_mode(SIZE).fill("skyblue")
        print(f"present() at {SIZE[0]}x{SIZE[1]}, SDL's {pygame.display.get_driver()} driver")
        for name, target, (ours, bare) in (
            ("nothing to paint or scale", 1.1, nothing_to_paint()),
            ("ten widgets", 2.5, ten_widgets()),
            ("ten widgets and a moving thumb, with its tick", 2.5, ten_widgets(thumb=True)),
            ("ten widgets, with `smooth=True`", 2.5, ten_widgets(smooth=True)),
            ("ten widgets, without `surface=`", 2.5, ten_widgets(on_display=True)),
            ("the menu's first `present()`", 20, first_menus()),
        ):
            figure = f"{ours / bare:.2f} ({ours:.2f} ms and {bare:.2f} ms)"
            report(name, figure, f"at most {target}", ours <= bare * target)


if __name__ == "__main__":
    if sys.argv[1:] == ["first-menu"]:
        print(*first_menu())
    else:
        run()
