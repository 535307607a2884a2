"""The examples for Panda3D and Ursina, and those of the manual's page, played for real."""

import re
from contextlib import ExitStack

import pytest

from rigs import panda, remote
from support import ROOT

PAGE = (ROOT / "docs/panda3d.md").read_text(encoding="utf-8")
[DOCUMENT] = re.findall(r"^```toml\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
PANDA3D, URSINA, FIRST_PERSON = re.findall(r"^```py\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.fixture
def play(x11, tmp_path):
    with ExitStack() as stack:

        def play(script):
            stack.enter_context(panda.usual_key_codes(x11))
            game = stack.enter_context(remote.process(cwd=tmp_path))
            game.run(
                f"prepare_panda3d((800, 450)); __file__ = {str(script)!r}\n"
                "exec(open(__file__, encoding='utf-8').read())"
            )
            return stack.enter_context(panda.player(game, x11))

        yield play


def until(player, condition):
    player.settle()
    player.run(f"step_until(lambda: {condition})")


def test_the_panda3d_example_walks_looks_and_jumps(play, x11):
    player = play(ROOT / "examples/panda3d/walk.py")

    player.key("w", True)
    until(player, "body.get_y() > 0.1")
    x11.xdotool("mousemove_relative 100 0")
    until(player, "body.get_h() < -10")
    player.plug(0)
    player.pad_button(0, "south", True)
    until(player, "body.get_z() > 0")
    player.tap("escape")
    until(player, "controls.menu.is_open")


def test_the_ursina_example_plays_and_its_menu_has_the_mouse(play, x11):
    player = play(ROOT / "examples/ursina/cubes.py")
    player.run("heard = []; Entity(input=heard.append, ignore_paused=True)")

    player.tap("space")
    until(player, "len(cubes) == 1 and 'space' in heard")
    player.run("facing = hero.rotation_y")
    x11.xdotool("mousemove_relative 100 0")
    until(player, "hero.rotation_y > facing + 10")
    player.key("w", True)
    until(player, "hero.z > 2")
    player.key("w", False)
    player.mouse_button("right", True)
    player.tap("escape")
    until(player, "application.paused and not app.win.get_properties().cursor_hidden")
    x, y = player.run(
        "result = next(s.position for s in controls.shapes() if getattr(s, 'text', 0) == 'Resume')"
    )
    player.run("facing = hero.rotation_y")
    player.mouse_button("right", False)
    player.mouse_move(int(x), int(y))
    player.settle()
    player.mouse_button("left", True)
    player.mouse_button("left", False)
    until(player, "not application.paused and app.win.get_properties().cursor_hidden")

    assert player.run("result = len(cubes), 'left mouse down' in heard") == (1, False)
    assert player.run("step(); step(); result = hero.rotation_y - facing, mouse.right") == (
        0,
        False,
    )


def play_from_the_manual(play, folder, code):
    (folder / "controls.toml").write_text(DOCUMENT)
    (folder / "game.py").write_text(code)
    return play(folder / "game.py")


@pytest.mark.parametrize("code", [PANDA3D, URSINA], ids=["panda3d", "ursina"])
def test_the_games_of_the_manual_move(play, tmp_path, code):
    player = play_from_the_manual(play, tmp_path, code)

    player.key("d", True)

    until(player, "hero.get_x() > 0.1")


def test_the_manual_s_first_person_controller_walks_and_turns_by_gamepad(play, tmp_path):
    code = URSINA.replace("app.run()", FIRST_PERSON + "app.run()")
    player = play_from_the_manual(play, tmp_path, code)
    player.plug(0)

    player.pad_axis(0, "left_y", -1)
    until(player, "isinstance(hero, Player) and hero.z > 0.1")
    player.pad_axis(0, "right_y", 1)
    until(player, "hero.camera_pivot.rotation_x > 30")
