"""The one reading of a game: which modules it reaches, and what it knows of their values."""

import ast
import gc
from pathlib import Path

import pytest

from thumbstick.guess import prepare
from thumbstick.source import ANY, read_program


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(code, script="game.py", **others):
    """Each of `others` is a module, with __ for a slash."""
    files = {script: code} | {
        f"{name.replace('__', '/')}.py": text for name, text in others.items()
    }
    for name, text in files.items():
        path = Path(name.replace("INIT", "__init__"))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return read_program(Path(script))


def opened(code, **others):
    program = read("import os, sys\nfrom pathlib import Path\n" + code, **others)
    texts = {text for call in program.calls_to("open") for text in call.texts(0, "file")}
    return {text.replace(ANY, "*").replace(Path.cwd().as_posix(), "HERE") for text in texts}


def names(program):
    return {module.name for module in program.modules}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("open(file='a.txt')", {"a.txt"}),
        ("open(f'art/{input()}.png')", {"art/*.png"}),
        ("open('art\\\\' + name + '.png')", {"art\\*.png"}),
        ("open('%s/%02d.png' % ('art', 3))", {"art/*.png"}),
        ("open('{1}/{0}.{end}'.format('a', 'b', end=x))", {"b/a.*"}),
        ("open(os.path.join(os.path.dirname(__file__), 'a', 'b.txt'))", {"HERE/a/b.txt"}),
        ("open(Path(__file__).resolve().parent / 'a' / 'b.txt')", {"HERE/a/b.txt"}),
        ("open(Path(__file__).parents[0].joinpath('b').with_suffix('.txt'))", {"HERE/b.txt"}),
        ("here = os.path.split(os.path.abspath(sys.argv[0]))[0]\nopen(here + '/a')", {"HERE/a"}),
        ("open(os.path.join(os.path.dirname(os.getcwd()), 'a'))", {"./../a"}),
        ("open(Path.home() / 'a')", {"~/a"}),
        ("for n in range(2): open(f'{n}.map')", {"0.map", "1.map"}),
        ("n = 1\nn += 1\nopen(f'{n}.map')", {"1.map", "2.map", "*.map"}),
        ("for a, b in {'x': 'y'}.items(): open(a + b)", {"xy"}),
        ("FILES = {'a': 'a.txt', 'b': 'b.txt'}\nopen(FILES['b'])", {"b.txt"}),
        ("def load(name, end='.png'): open(name + end)\nload('a'); load('b')", {"a.png", "b.png"}),
        ("def at(*p): return os.path.join('d', *p)\nopen(at('a', 'b')); at('c')", {"d/a/b"}),
        ("base = getattr(sys, '_MEIPASS', '.')\nopen(base + '/a')", {"./a", "*/a"}),
        ("def f():\n global p\n p = 'a'\ndef g(): open(p)", {"a"}),
        ("class A:\n def __init__(self, p): self.p = p\n def f(self): open(self.p)\nA('a')", {"a"}),
        ("class A:\n def __init__(s, p=0): pass\nclass Set:\n FILE = 'a'\nopen(Set.FILE)", {"a"}),
        ("open(__file__[:-len('game.py')] + 'a')", {"HERE/a"}),
        ("a = b\nb = a\nopen(a + '.txt')", {"*.txt"}),
    ],
)
def test_a_path_is_known_as_far_as_the_code_tells(code, expected):
    assert opened(code) == expected


def test_constants_come_through_aliases_packages_and_star_imports():
    code = "from parts import *\nimport parts.paths as p\nopen(SAVE); open(p.ART + '/a')"
    modules = {"parts__INIT": "from .paths import *", "parts__paths": "SAVE = 's'\nART = 'art'"}
    assert opened(code, **modules) == {"s", "art/a"}


def test_outside_names_are_the_same_however_they_are_imported():
    program = read(
        "import pygame as pg\nfrom pygame.locals import *\nfrom os.path import *\n"
        "from threading import Thread as T\nfrom shared import *\nload = pg.image.load\n"
        "load(join('a', 'b')); T(); OPENGL; pygame.mixer.Sound('c')\nclass Mine(T): pass",
        shared="import pygame",
    )
    called = [call.name for call in program.calls]
    assert called == [
        *("pygame.image.load", "os.path.join", "threading.Thread"),
        *("pygame.mixer.Sound", "threading.Thread"),
    ]
    assert ("pygame.OPENGL", "game.py:7") in [each[:2] for each in program.names]


def test_modules_are_found_by_added_folders_by_name_and_above_src():
    program = read(
        "import sys, os, importlib\nsys.path.insert(0, os.path.dirname(__file__) + '/../lib')\n"
        "import tools\nfrom src.parts import hero\nimportlib.import_module('extra')\n"
        "importlib.import_module(f'levels.level{n}')\nexec(open('intro.py').read())",
        "src/main.py",
        **dict.fromkeys(["lib__tools", "src__parts__hero", "src__extra", "src__intro"], ""),
        **dict.fromkeys(["src__levels__level1", "src__levels__notes", "src__deploy"], ""),
    )
    assert names(program) == {
        *("main.py", "../lib/tools.py", "parts/hero.py"),
        *("extra.py", "levels/level1.py", "intro.py"),
    }
    assert set(program.folders) == {Path.cwd(), Path.cwd() / "lib"}


def test_an_import_is_certain_only_if_nothing_can_skip_it():
    code = "import a1, own\ntry: import a2\nexcept ImportError: pass\ndef f(): import late\n"
    code += "if TYPE_CHECKING: import a5\n__import__('a6')"
    program = read(code, own="from a3 import b", late="import a4")
    assert {each.name: each.certain for each in program.imports} == {
        **{"a1": True, "a2": False, "a3.b": True, "a4": False, "a6": True}
    }


def test_what_is_written_and_the_window_s_caption_and_icon_are_known():
    program = read(
        "import pygame, os, shelve, pathlib\ndef at(name): return 'data/' + name\n"
        "open(at('read')); open(at('a'), 'w'); open('b', mode='r+b'); shelve.open('c')\n"
        "pathlib.Path('d').write_text(''); os.chdir('..'); NAME = 'Snake'\n"
        "pygame.display.set_caption(f'{fps}'); pygame.display.set_caption(NAME)\n"
        "icon = pygame.image.load(at('i.png')).convert()\npygame.display.set_icon(icon)"
    )
    assert [each.text for each in program.written] == ["data/a", "b", "c", "d"]
    assert [each.text for each in program.chdirs] == [".."]
    assert (program.caption, program.icon) == ("Snake", "data/i.png")


def test_strings_are_the_literals_and_what_is_built_of_them():
    program = read("'''Notes.'''\nimport os\nos.path.join('a', 'b')\nx = f'c{y}'")
    found = {(each.text, each.is_part) for each in program.strings}
    assert found == {("a/b", False), ("a", True), ("b", True), (f"c{ANY}", False)}


@pytest.mark.parametrize(
    "code",
    [
        "if x == 0: pass\n" + "".join(f"elif x == {n}: pass\n" for n in range(1000)),
        "x = " + " + ".join(["'a'"] * 900),
        "x = y" + ".a()" * 400,
        "v0 = 'a'\n" + "".join(f"v{n + 1} = v{n} + v{n}\n" for n in range(2000)),
        "".join(f"def f{n}(a): return f{n + 1}(a + 'x') + f{n + 1}(a)\n" for n in range(80)),
    ],
    ids=["elifs", "sum", "methods", "variables", "functions"],
)
def test_code_of_any_depth_is_read(code):
    assert opened(code + "\nopen('last')") == {"last"}


def test_a_star_import_takes_the_modules_that_a_package_lists():
    listed = {"a__INIT": "__all__ = ['one']", "a__one": "", "a__two": ""}
    computed = {"b__INIT": "__all__ = find()", "b__one": ""}
    program = read("from a import *\nfrom b import *", **listed, **computed)
    assert names(program) == {"game.py", "a/__init__.py", "a/one.py", "b/__init__.py", "b/one.py"}


def test_no_syntax_tree_is_kept():
    def is_kept():
        nodes = (each for each in gc.get_objects() if isinstance(each, ast.Name))
        return any(node.id == "only_here" for node in nodes)

    program = read("import pygame\nif held[pygame.K_a]: only_here()")
    gc.collect()
    assert program.calls and not is_kept()
    assert prepare(Path("game.py")) and not is_kept()


def test_a_folder_with_no_init_is_a_package_before_it_is_a_place_to_look_in():
    program = read("from helpers.counter import X", helpers__counter="", helpers__helpers="")
    assert names(program) == {"game.py", "helpers/counter.py"} and not program.folders


def test_a_game_that_is_installed_where_it_lies_is_still_its_own(monkeypatch):
    Path("src").mkdir()
    monkeypatch.syspath_prepend(Path("src").absolute())
    program = read(
        "import racer.cars", "src/racer/main.py", src__racer__INIT="", src__racer__cars=""
    )
    assert names(program) == {"main.py", "__init__.py", "cars.py"}


def test_a_folder_that_is_called_pygame_is_not_pygame():
    assert read("import pygame", "pygame/game.py").is_pygame


def test_a_plug_in_that_nothing_names_can_be_read_too():
    read("", mods__extra="import tools, elsewhere", tools="")
    program = read_program(Path("game.py"), [Path("mods/extra.py")])
    assert names(program) == {"game.py", "mods/extra.py", "tools.py"}
    assert [(each.name, each.certain) for each in program.imports] == [("elsewhere", False)]
