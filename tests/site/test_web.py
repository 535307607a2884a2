"""`thumbstick web`: how it writes a site, what it leaves alone, and the page that it makes."""

import os
import re
import shlex
import sys
import zipfile
from pathlib import Path

import pytest

from rigs import browser
from rigs.sites import contents, packed, unzipped, web, write
from support import ROOT
from thumbstick.cli import main
from thumbstick.site.pyodide_pin import PYODIDE_VERSION

MARKUP = "</title><img src=x onerror=alert(1)>\"'&amp; $game"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("game/play.py")


def test_a_site_has_our_libraries_with_their_licences():
    web()
    with zipfile.ZipFile("site/libraries.zip") as archive:
        names = archive.namelist()
    for library in ("thumbstick", "fastjsonschema", "platformdirs"):
        assert {f"{library}/__init__.py", f"{library}/LICENSE"} <= set(names)
    assert not [name for name in names if name.endswith(".pyc")]


@pytest.mark.parametrize("engine", ["pygame", "js"])
def test_a_site_has_no_part_of_ours_that_a_page_does_not_need_and_all_that_it_imports(engine):
    write("game/play.py", text=f"import {engine}")
    web()
    ours = unzipped("libraries.zip")
    parts = {"/".join(name.split("/")[:depth]) for name in ours for depth in (1, 2, 3)}
    unneeded = "cli site source guess demos remote templates backends/pyglet backends/panda3d"
    assert ("thumbstick/backends/pygame" in parts) == (engine == "pygame")
    assert not parts & {f"thumbstick/{part}" for part in unneeded.split()}
    assert {name.partition("/")[0] for name in ours} == {
        "thumbstick",
        "fastjsonschema",
        "platformdirs",
        "unused-packages.txt",
    }
    source = b"\n".join(content for name, content in ours.items() if name.endswith(".py")).decode()
    for module in set(re.findall(r"^from (thumbstick[\w.]*) import", source, re.MULTILINE)):
        path = module.replace(".", "/")
        assert f"{path}.py" in ours or f"{path}/__init__.py" in ours

    packed("import thumbstick.demos.arena")
    assert "thumbstick/demos/arena/controls.toml" in unzipped("libraries.zip")


def test_by_default_the_page_names_the_pinned_pyodide_on_its_cdn():
    web()
    assert f"jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/" in Path("site/index.html").read_text(
        "utf-8"
    )
    assert not Path("site/pyodide").exists()


def test_the_command_that_is_printed_quotes_a_folder_with_a_space(capsys):
    assert web(out="my site") == 0
    assert shlex.split(capsys.readouterr().out.splitlines()[-1])[-2:] == ["-d", "my site"]


def test_a_zip_holds_the_same_site_with_the_page_at_its_top_and_can_be_made_again():
    assert web() == web(out="game/Game.ZIP") == 0
    with zipfile.ZipFile("game/Game.ZIP") as archive:
        archive.extractall("unpacked")
    site = {path.name: content for path, content in contents("site").items()}
    del site[".thumbstick-site"]
    assert {path.name: content for path, content in contents("unpacked").items()} == site
    assert web("--title", "New", out="game/Game.ZIP") == 0


@pytest.mark.parametrize("made_before", [False, True])
def test_a_zip_that_someone_else_made_or_changed_is_never_replaced(made_before, capsys):
    web(out="game.zip" if made_before else "other.zip")
    with zipfile.ZipFile("game.zip", "a") as archive:
        archive.writestr("mine.txt", "mine")
    before = contents(".")
    assert web(out="game.zip") == 1
    assert contents(".") == before and "another name" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["", "--out site --host 127.0.0.1", "--serve --port 99999"])
def test_a_call_with_nowhere_to_put_the_site_or_a_stray_address_is_wrong(words):
    assert main(["web", "game/play.py", *words.split()]) == 2


def test_making_a_site_again_updates_it_and_keeps_other_files():
    write("site/CNAME", "site/pyodide/mine.txt")
    assert packed() == set()
    write("game/level.json")
    assert packed("open('level.json')", "--title", "New") == {"level.json"}
    assert Path("site/CNAME").exists() and Path("site/pyodide/mine.txt").exists()


@pytest.mark.parametrize("made_before", [False, True])
@pytest.mark.parametrize("name", ["index.html", "game.zip", "game.zip/inside"])
def test_a_file_that_someone_else_wrote_or_changed_is_never_replaced(name, made_before, capsys):
    if made_before:
        web()
        Path("site/game.zip").unlink()
    write(f"site/{name}", text="mine")
    before = contents("site")
    assert web("--title", "New") == 1
    assert contents("site") == before and "another folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("typo.py --out site", "no file typo.py"),
        ("game --out site", "not a Python file"),
        ("game/broken.py --out site", "not valid Python"),
        ("game/desktop.py --out site", "desktop.py:1: pyglet"),
        ("game/play.py --out game", "holds the game itself"),
        ("game/play.py --out .", "holds the game itself"),
        ("game/play.py --out game/broken.py", "not a folder"),
        ("game/play.py --out site --pyodide game", "npm install pyodide@"),
        ("game/play.py --out site --include /*", "starts in"),
        ("game/play.py --out site --include typo", "matches no file"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(arguments, complaint, capsys):
    write("game/broken.py", text="def")
    write("game/desktop.py", text="from pyglet.window import key")
    before = contents(".")
    assert main(["web", *arguments.split()]) == 1
    assert complaint in capsys.readouterr().err and contents(".") == before


def test_markup_in_a_title_a_file_name_a_label_or_an_error_stays_text(request):
    game = 'game/a"<b>.py' if os.name == "posix" else "game/a&amp;.py"
    write("game/rules.py", text="LABEL = '<i>Hi</i>'")
    code = f"""{browser.BLANK_GAME}
import asyncio, rules
await asyncio.sleep(0)
controls = thumbstick.Controls({{"actions": {{"jump": {{"label": rules.LABEL}}}}}})
controls.translate = lambda words: words.replace("Tap", "<u>Tap</u>")
backend = BrowserBackend(controls, canvas)
def update(dt):
    if controls.tick(dt).pressed("jump"):
        raise ValueError({MARKUP!r})
backend.run(update)
"""
    write(game, text=code)
    with browser.visit(request, game, "--title", MARKUP, **browser.PHONE) as player:
        player.until("backend")
        assert player.js("document.title") == MARKUP
        assert player.js("document.body.innerText").startswith(f"{MARKUP}\n<u>Tap</u> to play")
        player.touch(100, 100)
        assert "<i>Hi</i>" in [text["words"] for text in player.texts()]
        assert not player.errors

        player.touch(*player.get("controls.touch.widgets['jump'].rect.center"))
        shown = player.js("notice.innerText")
        assert "The game has stopped" in shown and f"ValueError: {MARKUP}" in shown
        assert player.js("notice.hidden") is False and len(player.errors) == 1
        assert player.js("document.querySelectorAll('img, b, i, u').length") == 0


def test_a_page_that_cannot_load_its_files_says_so(request, pyodide_dir):
    web("--pyodide", str(pyodide_dir))
    Path("site/pyodide/pyodide.mjs").unlink()
    with browser.served("site") as url, browser.headless(request.config).new_page() as page:
        page.goto(url)
        page.get_by_text("could not be loaded").wait_for(timeout=browser.PATIENCE)
        assert "pyodide.mjs" in page.inner_text("pre")


def test_the_example_and_the_manual_s_code_play(request):
    manual = (ROOT / "docs/browser.md").read_text(encoding="utf-8")
    with browser.visit(request, ROOT / "examples/web/hop.py") as player:
        player.key("d", True)
        player.until("ball.x > 330")
        player.key("d", False)
        player.run("backend.close()")

        player.run(f"open('hero.png', 'wb').write({player.page.screenshot()!r})")
        code = "\n".join(re.findall(r"^```py\n(.*?)^```", manual, re.MULTILINE | re.DOTALL))
        player.js(f"pyodide.runPythonAsync({code!r}).then(() => {{}})")
        player.key("d", True)
        player.until("x > 330")
        assert player.get("hero.width") == 1280 and not player.errors


def test_a_module_that_needs_the_page_s_newer_python_is_packed_with_a_warning(capsys):
    write("game/play.py", text="import shapes\n")
    write("game/shapes.py", text='greeting = t"hello"\n')
    assert "shapes.py" in packed()
    assert ("shapes.py:1" in capsys.readouterr().err) == (sys.version_info < (3, 14))
