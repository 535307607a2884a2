"""The arcade example, and the examples of the manual's page on pyglet."""

import re
import runpy
import subprocess
import sys

import pytest

import thumbstick
from rigs import drivers
from support import ROOT
from support.helpers import DT

EXAMPLE = ROOT / "examples/platformer/platformer.py"


@pytest.fixture
def view(request):
    controls = thumbstick.Controls(EXAMPLE.with_name("controls.toml"), menu=True, y_up=True)
    with drivers.at_pyglet(request, controls, engine="arcade", size=(800, 450)) as player:
        view = runpy.run_path(EXAMPLE)["Platformer"](controls, player.backend)
        view.player = player
        player.window.show_view(view)
        heights(view, 10)
        yield view


def heights(view, steps):
    """Play on, and return the height of the hero's feet above the ground after each step."""
    view.player.settle()
    found = []
    for _ in range(steps):
        view.window.dispatch_event("on_fixed_update", DT)
        found.append(round(view.hero.bottom - 64))
    return found


def test_a_held_jump_is_high_and_single_and_a_tap_is_a_hop(view):
    view.player.key("space", True)
    held = heights(view, 60)
    view.player.key("space", False)
    view.player.tap("space")
    assert max(held) > 100 > 30 > max(heights(view, 60)) > 5
    assert held[-15:] == [0] * 15


@pytest.mark.parametrize(("height", "jumps"), [(10, True), (120, False)])
def test_a_press_just_before_landing_jumps_and_an_earlier_one_does_not(view, height, jumps):
    view.hero.bottom += height
    view.airborne = 1
    view.player.key("space", True)
    found = heights(view, 40)
    assert (max(found[found.index(0) :]) > 50) == jumps


def test_a_pad_runs_to_a_coin_and_feels_it(view):
    coins = len(view.coins)
    view.player.plug(0)
    view.player.pad_axis(0, "left_x", 1)
    heights(view, 15)
    view.player.pad_button(0, "south", True)
    for _ in range(60):
        heights(view, 1)
        if any(view.player.rumbles(0)):
            break
    assert len(view.coins) == coins - 1 and view.player.rumbles(0) == (False, True)
    assert "A" in [getattr(shape, "text", None) for shape in view.hud()]


def test_the_menu_holds_the_game_still_and_restarts_it(view):
    view.player.key("d", True)
    heights(view, 10)
    view.player.tap("escape")
    heights(view, 3)
    x = view.hero.center_x
    view.player.key("d", False)
    view.player.tap("down")
    heights(view, 10)
    view.on_draw()
    assert view.hero.center_x == x > view.start[0]
    view.player.tap("enter")
    heights(view, 3)
    assert view.hero.center_x == view.start[0]


def test_the_example_runs_in_arcades_own_loop_and_quits_from_its_menu(x11, tmp_path, monkeypatch):
    import arcade
    from pyglet.libs.x11 import xlib

    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    steps = []

    def play(_):
        """Do one thing, and give it a tick of its own however slow the machine is."""
        window = arcade.get_window()
        script = [
            f"windowfocus {window._window}",
            "key Escape",
            "key Down",
            "key Down",
            "key Return",
        ]
        assert len(steps) < len(script) + 5, "Quit did not end the game"
        steps.append(script[len(steps)] if len(steps) < len(script) else "sleep 0")
        x11.xdotool(steps[-1])
        xlib.XSync(window._x_display, False)
        window.dispatch_events()
        window.dispatch_event("on_fixed_update", DT)

    arcade.schedule(play, 0.02)
    try:
        runpy.run_path(EXAMPLE, run_name="__main__")
    finally:
        arcade.unschedule(play)
        arcade.close_window()
    assert "key Return" in steps


def test_the_examples_of_the_manual_run(x11, tmp_path):
    page = (ROOT / "docs/pyglet.md").read_text(encoding="utf-8")
    [document] = re.findall(r"^```toml\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    (tmp_path / "controls.toml").write_text(document)
    blocks = re.findall(r"^```py\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    closer = (
        "import pyglet\n"
        "def draw_and_close(_):\n"
        "    for window in tuple(pyglet.app.windows):\n"
        "        window.draw(0)\n"
        "        print('drawn')\n"
        "    pyglet.app.exit()\n"
        "pyglet.clock.schedule_once(draw_and_close, 0.1)\n"
    )
    for block in blocks:
        command = [sys.executable, "-c", closer + block]
        assert subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60) == "drawn\n"
    assert blocks
