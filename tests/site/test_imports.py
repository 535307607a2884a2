"""What `thumbstick web` learns from a game's source: its packages, and what a page cannot do."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from rigs import browser
from thumbstick.cli import main
from thumbstick.site.pyodide_folder import RUNTIME, shipped_packages

JUMP = '[actions]\njump = { keys = "space" }\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("installed").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "installed")


def write(name, text=""):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def install(name, *requirements, files=("__init__.py",), text=""):
    """Lay a package out as pip would."""
    record = [f"{name}/{file}" for file in files]
    for path in record:
        write(f"installed/{path}", text)
    about = f"{name}-1.2.dist-info"
    lines = [f"Name: {name}", "Version: 1.2", *(f"Requires-Dist: {each}" for each in requirements)]
    write(f"installed/{about}/METADATA", "\n".join(lines))
    write(f"installed/{about}/RECORD", ",,\n".join([*record, f"{about}/METADATA", ""]))


def web(code, *options):
    write("game/play.py", code)
    return main(["web", "game/play.py", "--out", "site", *options])


def loaded():
    return re.search(r'data-packages="(.*?)"', Path("site/index.html").read_text("utf-8"))[
        1
    ].split()


def test_our_list_of_pyodide_s_packages_is_that_of_its_lock_file(pyodide_dir):
    lock = json.loads((pyodide_dir / "pyodide-lock.json").read_bytes())["packages"]
    names = {name: package for package in lock for name in lock[package]["imports"]}
    assert shipped_packages() == {name: names[name] for name in names if name.isidentifier()}


@pytest.mark.parametrize(
    ("code", "packages"),
    [
        ("import json, js, thumbstick", []),
        ("from pygame.locals import *", ["pygame-ce"]),
        ("from parts import hero", ["numpy", "pillow"]),
        ("def later():\n import yaml", ["pyyaml"]),
        ("if TYPE_CHECKING:\n import numpy", []),
        ("if web:\n import thumbstick.backends.browser\nelse:\n import pygame", []),
        ("import pygame\nframes = pygame.surfarray.array3d(screen)", ["numpy", "pygame-ce"]),
    ],
)
def test_the_page_loads_what_the_game_and_its_modules_import_from_pyodide(code, packages):
    write("game/parts/hero.py", "import numpy\nfrom .art import sheet")
    write("game/parts/art.py", "from PIL import Image")
    write("game/unused.py", "import scipy")
    assert web(code) == 0 and loaded() == packages


def test_an_installed_package_is_packed_with_what_it_requires_and_works_in_the_page(request):
    version = "import importlib.metadata as m, tile_math\nVERSION = m.version('tile_maps')"
    install("tile_maps", "Tile-Math>=1", "pytest; extra == 'test'", text=version)
    install("tile_math", "tile_maps")
    write("game/play.py", "import tile_maps")
    with browser.visit(request, "game/play.py") as player:
        assert player.get("tile_maps.VERSION") == "1.2"
        assert player.js("document.body.dataset.packages") == ""


def test_a_copy_of_pyodide_gives_just_the_packages_that_are_needed(pyodide_dir, capsys):
    for name in RUNTIME:
        write(f"copy/{name}")
    lock = (pyodide_dir / "pyodide-lock.json").read_text("utf-8")
    write("copy/pyodide-lock.json", lock)
    wheels = {name: each["file_name"] for name, each in json.loads(lock)["packages"].items()}
    for name in ("shapely", "pygame-ce"):
        write(f"copy/{wheels[name]}")
    assert web("import shapely", "--pyodide", "copy") == 1
    assert re.search(r"play.py:1: shapely needs .*numpy.*lacks", capsys.readouterr().err)
    write(f"copy/{wheels['numpy']}")
    assert web("import shapely", "--pyodide", "copy") == 0
    bundled = {path.name for path in Path("site/pyodide").glob("*.whl")}
    assert bundled == {wheels["shapely"], wheels["numpy"]}


@pytest.mark.parametrize(
    ("code", "status", "message"),
    [
        ("from OpenGL.GL import *", 1, "OpenGL needs OpenGL"),
        ("import fast_physics", 1, "fast_physics is a compiled package"),
        ("import ragdolls", 1, "ragdolls requires fast_physics, which is a compiled package"),
        ("try: import fast_physics\nexcept ImportError: pass", 0, "fast_physics is a compiled"),
        ("import no_such_package", 0, "no_such_package is not installed"),
        ("import threading; threading.Thread(target=print).start()", 0, "a Thread cannot start"),
        ("class Loader(Thread): from threading import Thread", 0, "a Thread cannot start"),
        ("from pygame import freetype", 0, "pygame.freetype does not work"),
        ("import pygame as pg; pg.freetype.Font(None)", 0, "pygame.freetype does not work"),
        ("import pygame; pygame.display.set_mode(size, pygame.OPENGL)", 0, "a page has no OpenGL"),
        (r"load('Art\\Hero.png')", 0, r"'Art\\Hero.png' must be spelled 'art/hero.png'"),
        ("open(join('maps', 'first'))", 0, "'maps/first' was left out"),
        ("open('level.bin')", 0, "'level.bin' was left out"),
    ],
)
def test_what_cannot_run_in_a_page_is_named_with_its_file_and_line(code, status, message, capsys):
    install("fast_physics", files=("__init__.py", "core.cp311-win_amd64.pyd"))
    install("ragdolls", "fast-physics")
    write("game/art/hero.png")
    write("game/level.bin")
    write("game/maps/first")
    write("game/rules.py", f"\n\n{code}")
    assert web("import rules") == status
    assert f"rules.py:3: {message}" in capsys.readouterr().err
    assert Path("site").exists() == (status == 0)


def test_a_lock_or_a_timer_of_the_game_s_own_brings_no_warning(capsys):
    assert web("import pygame\nfrom threading import Lock\nLock(), Thread") == 0
    assert web("class Timer: pass\nTimer()") == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "code",
    [
        "thumbstick.Controls('data/pad.toml', menu=True)",
        "Controls(Path(__file__).parent / 'data' / 'pad.toml')",
        "FILE = os.path.join(HERE, 'data', 'pad.toml')\nif __name__ == '__main__': Controls(FILE)",
        "thumbstick.load(resource('./data/pad.toml'))",
        "wrap('data/pad.toml')",
    ],
)
def test_a_document_that_is_missing_or_has_a_typo_stops_the_command(code, capsys):
    assert web(code) == 1
    assert re.search(r"play.py:\d: the document .*pad.toml' is not in", capsys.readouterr().err)
    write("game/data/pad.toml", JUMP.replace("space", "spcae"))
    assert web(code) == 1
    assert "pad.toml: actions.jump.keys: unknown key 'spcae'" in capsys.readouterr().err
    assert not Path("site").exists()
    write("game/data/pad.toml", JUMP)
    assert web(code) == 0
    with zipfile.ZipFile("site/game.zip") as archive:
        assert "data/pad.toml" in archive.namelist()


def test_a_document_that_the_page_would_not_find_is_explained(capsys):
    write("game/controls.toml", JUMP)
    assert web("Controls('Controls.toml')") == 1
    assert "must be spelled 'controls.toml'" in capsys.readouterr().err
    assert web("Controls('controls.toml')", "--exclude", "*.toml") == 1
    assert "was left out (excluded)" in capsys.readouterr().err
    assert web("try: Controls('mine.toml')\nexcept DocumentError: Controls('controls.toml')") == 0
