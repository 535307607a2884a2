"""What `thumbstick web` learns from a game's source: its packages, and what a page cannot do."""

import json
import os
import re
import socket
import zipfile
from pathlib import Path

import pytest

from rigs import browser, pygame_page
from rigs.sites import unzipped
from thumbstick.cli import main
from thumbstick.site import wheels
from thumbstick.site.pyodide_folder import RUNTIME, shipped_packages

COMPILED = ("__init__.py", "core.cp311-win_amd64.pyd")
OUR_IMPORTS = "import os, thumbstick; from pathlib import Path; from thumbstick import Controls"
JUMP = '[actions]\njump = { keys = "space" }\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("installed").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "installed")
    # pip sees no index but a folder of the test's own.
    Path("index").mkdir()
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "index").as_uri())
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")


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


def publish(name, version, *requirements):
    """Put a wheel for WebAssembly in the index."""
    wheel, about = (
        f"{name}-{version}-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        f"{name}-{version}.dist-info",
    )
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    with zipfile.ZipFile(f"index/{wheel}", "w") as archive:
        archive.writestr(f"{name}/__init__.py", "")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\n")
        archive.writestr(
            f"{about}/METADATA",
            "\n".join(lines + [f"Requires-Dist: {each}" for each in requirements]),
        )
    return wheel


def web(code, *options):
    write("game/play.py", code)
    return main(["web", "game/play.py", "--out", "site", *options])


def loaded():
    return browser.site_facts("site")["packages"]


def test_our_list_of_pyodide_s_packages_is_that_of_its_lock_file(pyodide_dir):
    about, lock = map(
        json.loads((pyodide_dir / "pyodide-lock.json").read_bytes()).get, ("info", "packages")
    )
    assert (about["python"], about["abi_version"]) == (wheels.PYTHON, wheels.ABI)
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
        assert player.js("Object.keys(pyodide.loadedPackages)") == []


def test_a_copy_of_pyodide_gives_just_the_packages_that_are_needed(pyodide_dir, capsys):
    for name in RUNTIME:
        write(f"copy/{name}")
    lock = (pyodide_dir / "pyodide-lock.json").read_text("utf-8")
    write("copy/pyodide-lock.json", lock)
    files = {name: each["file_name"] for name, each in json.loads(lock)["packages"].items()}
    for name in ("shapely", "pygame-ce"):
        write(f"copy/{files[name]}")
    assert web("import shapely", "--pyodide", "copy") == 1
    assert re.search(r"play.py:1: shapely needs .*numpy.*lacks", capsys.readouterr().err)
    write(f"copy/{files['numpy']}")
    assert web("import shapely", "--pyodide", "copy") == 0
    bundled = {path.name for path in Path("site/pyodide").glob("*.whl")}
    assert bundled == {files["shapely"], files["numpy"]}


def test_a_requirement_counts_if_its_marker_holds_in_a_page():
    markers = {"new": "python_version >= '3.13'", "windows": "sys_platform == 'win32'"}
    markers |= {"old": "python_version < '3.12'", "extra": "extra == 'test'"}
    for name in markers:
        install(f"for_{name}")
    install(
        "tiles",
        "Pygame (>=2)",
        "PyYAML",
        *(f"for-{name}; {each}" for name, each in markers.items()),
    )
    assert web("import tiles") == 0 and loaded() == ["pygame-ce", "pyyaml"]
    assert [name for name in unzipped("libraries.zip") if re.match(r"for_\w+/", name)] == [
        "for_new/__init__.py"
    ]


def test_a_compiled_package_gets_its_own_version_s_wheel_and_then_needs_no_index(capsys):
    install("fast_physics", files=COMPILED)
    wheel = publish("fast_physics", "1.2", "cffi; platform_system == 'Emscripten'")
    publish("fast_physics", "2.0")
    for _ in range(2):
        assert web("import fast_physics") == 0 and loaded() == ["cffi"]
        assert [path.name for path in Path("site/wheels").iterdir()] == [wheel]
        Path("index", wheel).unlink(missing_ok=True)
    assert capsys.readouterr().err == ""


def test_a_wheel_of_another_version_is_taken_with_a_warning(capsys):
    install("fast_physics", files=COMPILED)
    wheel = publish("fast_physics", "2.0")
    assert web("import fast_physics") == 0 and Path("site/wheels", wheel).exists()
    assert "the page gets fast-physics 2.0, since 1.2 has no" in capsys.readouterr().err


def test_a_compiled_package_with_no_wheel_stops_the_build_if_the_game_needs_it(capsys):
    install("fast_physics", files=COMPILED)
    install("ragdolls", "fast-physics")
    assert web("import ragdolls\nif False: import fast_physics") == 1
    assert capsys.readouterr().err == (
        "play.py:1: ragdolls requires fast_physics, which is a compiled package, and has no"
        " WebAssembly wheel that pip can find\n"
    )


def test_a_package_that_an_editor_imported_by_itself_is_not_needed(request):
    install("fast_physics", files=COMPILED)
    imports = "import pygame\nfrom fast_physics.bodies import speed\n"
    for use in ("speed()", "class Ball(speed): pass", "from fast_physics import *"):
        assert web(imports + use) == 1

    write("game/play.py", imports + "if True: import fast_physics.joints\nprint('It plays.')")
    with pygame_page.visit(request, "game/play.py") as player:
        assert "It plays." in player.notice()


def test_fetching_a_wheel_with_no_network_says_so(monkeypatch, capsys):
    install("fast_physics", files=COMPILED)
    with socket.socket() as deaf:  # it has a port, and does not listen there
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert web("try: import fast_physics\nexcept ImportError: pass") == 0
    assert "pip could not reach the network" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "needed", "unneeded"),
    [
        ("import pygame_gui", "pygame_gui/data/default_theme.json", "NotoSansJP"),
        (
            "import pygame_gui\npygame_gui.UIManager(size, starting_language='ja')",
            "pygame_gui/data/NotoSansJP-Bold.otf",
            "NotoSansKR",
        ),
        ("import pygame_menu", "pygame_menu/resources/fonts/munro.ttf", "sphinx"),
        ("import pytmx", "pytmx/util_pygame.py", "pyglet/"),
        ("def draw(): screen.clear()", "pgzero/data/icon.png", "numpy/"),
    ],
)
def test_pygame_s_usual_companions_are_packed_with_their_data(code, needed, unneeded, capsys):
    assert web(code) == 0
    with zipfile.ZipFile("site/libraries.zip") as archive:
        assert needed in archive.namelist() and unneeded not in " ".join(archive.namelist())
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("code", "status", "message"),
    [
        ("from OpenGL.GL import *", 1, "OpenGL needs OpenGL"),
        ("from thumbstick.remote import RemotePads", 1, "thumbstick.remote needs a network"),
        ("import no_such_package", 0, "no_such_package is not installed"),
        ("from subprocess import run; run('ls')", 0, "subprocess starts another program"),
        ("import os; os.system('python level2.py')", 0, "os.system starts another program"),
        ("import os; os.execv(sys.executable, sys.argv)", 0, "os.execv starts another program"),
        ("import tkinter as tk; tk.Label(root)", 0, "tkinter.Label needs a desktop"),
        ("import pygame as pg; pg.display.set_mode(size, pg.OPENGL)", 0, "pygame.OPENGL needs"),
        (r"load('Art\\Hero.png')", 0, r"'Art\\Hero.png' must be spelled 'art/hero.png'"),
    ],
)
def test_what_cannot_run_in_a_page_is_named_with_its_file_and_line(code, status, message, capsys):
    write("game/art/hero.png")
    write("game/rules.py", f"\n\n{code}")
    assert web("import rules") == status
    assert f"rules.py:3: {message}" in capsys.readouterr().err
    assert Path("site").exists() == (status == 0)


def test_a_loop_that_most_iphones_cannot_run_is_a_warning(capsys):
    assert (
        web("import pygame\nclass Title:\n while not pygame.event.get(): pygame.display.flip()")
        == 0
    )
    assert "play.py:3: most iPhones cannot run a loop" in capsys.readouterr().err


def test_what_a_page_forgives_brings_no_warning(capsys):
    write("game/art/hero.png")
    code = r"""
import pygame, pygame.freetype, shelve, threading, tkinter, turtle, winsound
from tkinter import messagebox
threading.Thread(target=print).start(), pygame.freetype.Font(None), messagebox.showinfo("Hi")
pygame.image.load("Art\\Hero.png")
import os; os.system("cls")
"""
    assert web(code) == 0 and capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "code",
    [
        "thumbstick.Controls('data/pad.toml', menu=True)",
        "Controls(Path(__file__).parent / 'data' / 'pad.toml')",
        "FILE = os.path.join(HERE, 'data', 'pad.toml')\nif __name__ == '__main__': Controls(FILE)",
        "def at(name): return os.path.join(BASE, name)\nthumbstick.load(at('./data/pad.toml'))",
        "from thumbstick.backends.pygame import wrap; wrap('data/pad.toml')",
    ],
)
def test_a_document_that_is_missing_or_has_a_typo_stops_the_command(code, capsys):
    code = f"{OUR_IMPORTS}\n{code}"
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
    assert web(f"{OUR_IMPORTS}; Controls('controls.toml')", "--exclude", "*.toml") == 1
    assert "was left out (excluded)" in capsys.readouterr().err
    assert web(f"{OUR_IMPORTS}\ntry: Controls('mine.toml')\nexcept OSError: pass") == 0
