"""Games that use the usual libraries and layouts, each built and then played in a page."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from rigs import pygame_page
from rigs.pygame_page import OldBrowserVisitor, PygameVisitor, write_game

SOUNDS = Path(pygame.__file__).parent / "examples/data"
PIXEL = "[...canvas.getContext('2d').getImageData({}, {}, 1, 1).data].slice(0, 3)"
RED, GREEN = [255, 0, 0], [0, 255, 0]
LOOP = """
clock, frames = pygame.time.Clock(), 0
while True:
    events = pygame.event.get()
    play(events)
    pygame.display.flip()
    clock.tick(60)
    frames += 1
"""


def save_square(path, *colors):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = pygame.Surface((16 * len(colors), 16))
    for number, color in enumerate(colors):
        image.fill(color, (16 * number, 0, 16, 16))
    pygame.image.save(image, path)


@contextmanager
def playing(request, game, kind=PygameVisitor):
    with pygame_page.visit(request, game, kind, viewport={"width": 400, "height": 300}) as player:
        player.until_js("!notice.hidden || pyodide.globals.get('frames') > 2")
        assert player.js("notice.hidden"), player.notice()
        yield player
        assert not player.errors


def until_shown(player, x, y, color):
    player.until_js(f"String({PIXEL.format(x, y)}) == String({color})")


def click(player, position):
    left, top, width, _ = player.js("Object.values(canvas.getBoundingClientRect().toJSON())")[:4]
    scale = width / player.js("canvas.width")
    player.mouse_move(left + position[0] * scale, top + position[1] * scale)
    for down in (True, False):
        player.until(f"frames > {player.get('frames') + 2}")
        player.mouse_button("left", down)


@pytest.mark.parametrize("kind", [PygameVisitor, OldBrowserVisitor])
def test_a_pygame_zero_game_with_images_and_sound(request, tmp_path, kind):
    source = """
        WIDTH, HEIGHT = 400, 300
        hero, frames = Actor("hero", topleft=(0, 0)), 0
        music.play("tune")

        def draw():
            screen.clear()
            hero.draw()
            screen.draw.text("Score: 0", (100, 100), sysfontname="arial", owidth=1)

        def update():
            global frames
            frames += 1

        def on_key_down(key):
            if key == keys.RIGHT:
                hero.x += 50
                sounds.step.play(-1)
    """
    save_square(tmp_path / "images/hero.png", "red")
    for name, original in (("sounds/step.wav", "boom.wav"), ("music/tune.mp3", "house_lo.mp3")):
        (tmp_path / name).parent.mkdir()
        shutil.copy(SOUNDS / original, tmp_path / name)

    with playing(request, write_game(tmp_path, source), kind) as player:
        until_shown(player, 8, 8, RED)
        player.page.keyboard.press("ArrowRight")

        until_shown(player, 58, 8, RED)
        assert player.get("sounds.step.get_num_channels(), music.is_playing('tune')") == (1, True)
        assert player.get("sounds.step.get_length()") != 1, "which is that of the silence"


@pytest.mark.parametrize("kind", [PygameVisitor, OldBrowserVisitor])
def test_a_pygame_gui_form(request, tmp_path, kind):
    source = """import pygame
import pygame_gui
from pygame_gui.elements import UIButton, UITextBox, UITextEntryLine

pygame.init()
screen = pygame.display.set_mode((400, 300))
manager, sent = pygame_gui.UIManager((400, 300)), []
UITextBox("Your <b>name</b>, <i>please</i>", pygame.Rect(100, 60, 200, 50))
name = UITextEntryLine(pygame.Rect(100, 120, 200, 40))
send = UIButton(pygame.Rect(100, 180, 200, 40), "Send")

def play(events):
    for event in events:
        if event.type == pygame_gui.UI_BUTTON_PRESSED:
            sent.append(name.get_text())
        manager.process_events(event)
    manager.update(1 / 60)
    manager.draw_ui(screen)
"""
    with playing(request, write_game(tmp_path, source + LOOP), kind) as player:
        click(player, (200, 140))
        player.until("name.is_focused")
        player.page.keyboard.type("Ann")
        player.until("name.get_text() == 'Ann'")
        click(player, (200, 200))

        player.until("sent == ['Ann']")


@pytest.mark.parametrize("kind", [PygameVisitor, OldBrowserVisitor])
def test_a_pygame_menu_menu(request, tmp_path, kind):
    source = """import pygame
import pygame_menu

pygame.init()
screen, frames, chosen = pygame.display.set_mode((400, 300)), 0, []
menu = pygame_menu.Menu("Snake", 400, 300)
level = menu.add.selector("Level: ", [("Easy", 1), ("Hard", 2)])
menu.add.button("Play", lambda: chosen.append(level.get_value()[0][0]))

def count():
    global frames
    frames += 1

menu.mainloop(screen, count)
"""
    with playing(request, write_game(tmp_path, source), kind) as player:
        for key in ("ArrowRight", "ArrowDown", "Enter"):
            for down in (player.page.keyboard.down, player.page.keyboard.up):
                down(key)
                player.until(f"frames > {player.get('frames') + 1}")

        player.until("chosen[:1] == ['Hard']")


def test_a_tiled_map(request, tmp_path):
    source = """import pygame
from pytmx.util_pygame import load_pygame

pygame.init()
screen, level, left = pygame.display.set_mode((400, 300)), load_pygame("maps/first.tmx"), 0

def play(events):
    global left
    left += 100 * any(getattr(event, "key", 0) == pygame.K_RIGHT for event in events) * (not left)
    for x, y, image in level.layers[0].tiles():
        screen.blit(image, (left + 16 * x, 16 * y))
"""
    save_square(tmp_path / "art/tiles.png", "red", "green")
    (tmp_path / "maps").mkdir()
    files = {
        "maps/first.tmx": """<map version="1.10" orientation="orthogonal" width="2" height="1"
            tilewidth="16" tileheight="16"><tileset firstgid="1" source="ground.tsx"/>
            <layer id="1" name="ground" width="2" height="1"><data encoding="csv">2,1</data></layer>
            </map>""",
        "maps/ground.tsx": """<tileset name="ground" tilewidth="16" tileheight="16" tilecount="2"
            columns="2"><image source="../Art/tiles.png" width="32" height="16"/></tileset>""",
    }
    with playing(request, write_game(tmp_path, source + LOOP, **files)) as player:
        player.page.keyboard.press("ArrowRight")

        until_shown(player, 108, 8, GREEN)
        until_shown(player, 124, 8, RED)


def test_pictures_that_pillow_opens_by_windows_paths(request, tmp_path):
    source = r"""import pygame
from PIL import Image, ImageDraw

pygame.init()
screen = pygame.display.set_mode((400, 300))
for x, name in ((0, "Art\\Hero.png"), (100, "art\\sky.JPG")):
    picture = Image.open(name).convert("RGB").point(lambda level: 255 * (level > 128))
    ImageDraw.Draw(picture).text((12, 0), "!")
    screen.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"), (x, 0))

def play(events): pass
"""
    save_square(tmp_path / "art/hero.png", "red")
    save_square(tmp_path / "art/sky.jpg", "green")
    with playing(request, write_game(tmp_path, source + LOOP)) as player:
        until_shown(player, 4, 8, RED)
        until_shown(player, 104, 8, GREEN)


def test_a_pymunk_scene_that_was_written_for_pymunk_6(
    request, tmp_path, monkeypatch, pygame_pyodide_dir
):
    source = """import pygame
import pymunk
import pymunk.pygame_util

pygame.init()
screen, space, hits = pygame.display.set_mode((400, 300)), pymunk.Space(), []
space.gravity = 0, 900
ball = pymunk.Body(1, 10)
ball.position = 200, 100
shapes = [pymunk.Circle(ball, 10)]
shapes += [pymunk.Segment(space.static_body, (0, y), (400, y), 5) for y in (150, 200)]
for kind, shape in enumerate(shapes):
    shape.collision_type, shape.color = kind, (255, 0, 0, 255)
space.add(ball, *shapes)
space.add_collision_handler(0, 1).begin = lambda *_: hits.append("cloud") or False
space.add_collision_handler(0, 2).begin = lambda *_: hits.append("ground") or True

def play(events):
    if pygame.key.get_pressed()[pygame.K_SPACE]:
        space.step(1 / 60)
    screen.fill("white")
    space.debug_draw(pymunk.pygame_util.DrawOptions(screen))
"""
    if (wheels := pygame_pyodide_dir / "pypi").exists():
        monkeypatch.setenv("PIP_NO_INDEX", "1")
        monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")

    with playing(request, write_game(tmp_path / "game", source + LOOP)) as player:
        player.key("space", True)

        player.until("hits[:2] == ['cloud', 'ground'] and abs(ball.position.y - 185) < 1")
        until_shown(player, 196, 181, RED)


def test_a_game_in_src_with_windows_paths_and_a_thread_plays_without_jspi(request, tmp_path):
    source = r"""import os, pathlib, sys
import threading
import time

import pygame
sys.path.append(pathlib.Path("lib"))  # Python passes over what is no string
import _types
import wave

pygame.init()
screen, stop, ticks = pygame.display.set_mode((400, 300)), threading.Event(), []
walk = [pygame.image.load(f"..\\Assets\\walk\\{name}") for name in os.listdir("..\\assets\\Walk")]
pygame.mixer.music.load(os.path.dirname(os.path.dirname(__file__)) + "\\assets\\Tune.MP3")
pygame.mixer.music.play(-1)

def count():
    while not stop.is_set():
        ticks.append(frames)
        time.sleep(0.05)

threading.Thread(target=count, daemon=True).start()

def play(events):
    screen.blit(walk[pygame.key.get_pressed()[pygame.K_RIGHT]], (_types.LEFT, wave.TOP))
"""
    save_square(tmp_path / "assets/walk/a.png", "red")
    save_square(tmp_path / "assets/walk/B.png", "green")
    shutil.copy(SOUNDS / "house_lo.mp3", tmp_path / "assets/tune.mp3")
    modules = {"_types.py": "LEFT = 100", "wave.py": "TOP = 50"}
    game = write_game(tmp_path / "src", source + LOOP, **modules)

    with playing(request, game, OldBrowserVisitor) as player:
        until_shown(player, 108, 58, RED)
        player.key("right", True)

        until_shown(player, 108, 58, GREEN)
        player.until("len(set(ticks)) > 3 and pygame.mixer.music.get_busy()")
