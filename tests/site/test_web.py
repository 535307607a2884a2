"""`thumbstick web`: what goes in a site, what it leaves alone, and the page that it makes."""

import os
import re
import shlex
import signal
import subprocess
import sys
import zipfile
from http.client import HTTPConnection
from pathlib import Path

import pytest

from rigs import browser, require
from support import ROOT
from thumbstick import UsageError
from thumbstick.cli import main
from thumbstick.site import gathering, serving
from thumbstick.site.pyodide_pin import PYODIDE_VERSION

POSIX = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and signals")
MARKUP = "</title><img src=x onerror=alert(1)>\"'&amp; $game"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("game/play.py")


def write(*names, text="pass\n"):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def web(*options, game="game/play.py", out="site"):
    return main(["web", game, "--out", out, *options])


def packed(*options, out="site"):
    assert web(*options, out=out) == 0
    with zipfile.ZipFile(f"{out}/game.zip") as archive:
        return set(archive.namelist()) - {"play.py"}


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_site_has_the_game_s_code_data_and_media_and_lists_them(capsys):
    files = {"controls.toml", "rules/__init__.py", "art/Hero.PNG", "art/token.png", "é 1.json"}
    write(*(f"game/{name}" for name in files))
    assert packed() == files
    assert set(re.findall(r"packed +(.*)", capsys.readouterr().out)) == {"play.py", *files}


def test_a_site_has_our_libraries_with_their_licences():
    web()
    with zipfile.ZipFile("site/libraries.zip") as archive:
        names = archive.namelist()
    for library in ("thumbstick", "fastjsonschema", "platformdirs"):
        assert {f"{library}/__init__.py", f"{library}/LICENSE"} <= set(names)
    assert not [name for name in names if name.endswith(".pyc")]


def test_by_default_the_page_names_the_pinned_pyodide_on_its_cdn():
    web()
    assert f"jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/" in Path("site/index.html").read_text(
        "utf-8"
    )
    assert not Path("site/pyodide").exists()


def test_secrets_environments_and_tools_are_left_out_with_the_reason(capsys):
    write(
        *("game/.env", "game/.aws/config.json", "game/id_rsa", "game/server.pem", "game/users.db"),
        *("game/secrets.toml", "game/API_KEY.txt", "game/credentials/itch.json"),
        *("game/py311/pyvenv.cfg", "game/py311/lib/a.py", "game/c/conda-meta/a.json"),
        *("game/node_modules/a/a.json", "game/__pycache__/a.pyc", "game/dist/a.py"),
    )
    write("game/deploy.json", text='{"key": "-----BEGIN RSA PRIVATE KEY-----"}')
    assert packed() == set()
    out = capsys.readouterr().out
    assert "secrets.toml (named like a secret)" in out and "py311 (a virtual environment)" in out


def test_a_game_s_tokens_and_secret_rooms_are_packed_but_real_tokens_are_not():
    fit = {
        "tokens.py",
        "secret_room.json",
        "secret_levels/1.json",
        "password_screen.py",
        "envoy.py",
    }
    secret = {"token.json", "bot_token.txt", "client_secret_123456-a.json", "secrets/itch.toml"}
    write(*(f"game/{name}" for name in (*fit, *secret, "secret_key.py", "env.prod.json")))
    assert packed() == fit


def test_the_command_that_is_printed_quotes_a_folder_with_a_space(capsys):
    assert web(out="my site") == 0
    assert shlex.split(capsys.readouterr().out.splitlines()[-1])[-2:] == ["-d", "my site"]


def test_a_zip_holds_the_same_site_with_the_page_at_its_top_and_can_be_made_again():
    assert web(out="game/Game.ZIP", game="game/play.py") == web() == 0
    with zipfile.ZipFile("game/Game.ZIP") as archive:
        archive.extractall("unpacked")
    site = {path.name: content for path, content in contents("site").items()}
    del site[".thumbstick-site"]
    assert {path.name: content for path, content in contents("unpacked").items()} == site
    assert web("--title", "New", out="game/Game.ZIP") == 0


@pytest.mark.parametrize("made_before", [False, True])
def test_a_zip_that_someone_else_made_or_changed_is_never_replaced(made_before, capsys):
    if made_before:
        web(out="game.zip")
    with zipfile.ZipFile("game.zip", "a") as archive:
        archive.writestr("mine.txt", "mine")
    before = contents(".")
    assert web(out="game.zip") == 1
    assert contents(".") == before and "another name" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["", "--out site --host 127.0.0.1", "--serve --port 99999"])
def test_a_call_with_nowhere_to_put_the_site_or_a_stray_address_is_wrong(words):
    assert main(["web", "game/play.py", *words.split()]) == 2


@POSIX
def test_links_and_pipes_are_not_followed():
    write("private/diary.txt")
    Path("game/notes.txt").symlink_to("../private/diary.txt")
    Path("game/more").symlink_to("../private")
    Path("game/loop").symlink_to("loop")
    os.mkfifo("game/pipe.txt")
    assert packed() == set()


def test_what_git_ignores_is_left_out_unless_that_is_the_whole_game():
    subprocess.run([require("git"), "init", "--quiet"], check=True)
    write("game/mine.toml", "game/level.toml")
    write(".gitignore", text="mine.*")
    submodule = f"160000,{'1' * 40},game/art"
    subprocess.run(["git", "update-index", "--add", "--cacheinfo", submodule], check=True)
    write("game/art/mine.png", "game/a/mine.json")
    assert packed() == {"level.toml"}
    write(".gitignore", text="game/")
    assert packed() == {"level.toml", "mine.toml", "art/mine.png", "a/mine.json"}


def test_include_and_exclude_have_the_last_word():
    write("game/secret.json", "game/maps/1.bin", "game/tests/a.py", "game/todo.txt")
    options = "--include secret* --include maps/*.bin --exclude tests/ --exclude *.txt"
    assert packed(*options.split()) == {"secret.json", "maps/1.bin"}


def test_including_a_folder_takes_its_files_but_a_wildcard_takes_nothing_hidden():
    write("game/build/a/1.bin", "game/build/.env", "game/.data")
    assert packed("--include", "build") == packed("--include", "**/*") == {"build/a/1.bin"}
    assert packed("--include", ".data") == {".data"}


def test_a_site_holds_neither_itself_nor_an_earlier_one(pyodide_dir):
    write("game/new/credits.txt")
    assert web("--pyodide", str(pyodide_dir), out="game/old") == 0
    assert packed(out="game/new") == set()
    first = contents("game/new")
    assert packed(out="game/new") == set() and contents("game/new") == first


def test_making_a_site_again_updates_it_and_keeps_other_files():
    write("site/CNAME", "site/pyodide/mine.txt")
    assert packed() == set()
    write("game/level.json")
    assert packed("--title", "New") == {"level.json"}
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
        ("game/play.py --out site --include ../*", "within"),
        ("game/play.py --out site --include typo", "matches no file"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(arguments, complaint, capsys):
    write("game/broken.py", text="def")
    write("game/desktop.py", text="from pyglet.window import key")
    before = contents(".")
    assert main(["web", *arguments.split()]) == 1
    assert complaint in capsys.readouterr().err and contents(".") == before


def test_a_folder_with_too_much_in_it_is_refused(monkeypatch, capsys):
    with Path("game/film.mp4").open("wb") as file:
        file.truncate(gathering.MAX_BYTES + 1)
    assert web() == 1 and "200 MB" in capsys.readouterr().err
    monkeypatch.setattr(gathering, "MAX_FILES", 1)
    assert web() == 1 and "1 files" in capsys.readouterr().err


@POSIX
@pytest.mark.parametrize("words", ["demo --web", "web game/play.py --serve --host 127.0.0.1"])
def test_a_game_is_served_at_the_printed_address_until_interrupted(words, pyodide_dir):
    Path("temp").mkdir()
    # A test run in the background would hand down a SIGINT that is ignored.
    code = "import signal, runpy; signal.signal(signal.SIGINT, signal.default_int_handler);"
    code += "runpy.run_module('thumbstick', run_name='__main__')"
    command = [sys.executable, "-c", code, *words.split(), "--port", "0", "--pyodide", pyodide_dir]
    options = {"stdout": subprocess.PIPE, "text": True, "env": {**os.environ, "TMPDIR": "temp"}}
    with subprocess.Popen(command, **options) as server:
        try:
            line = next(line for line in server.stdout if line.startswith("Open"))
            address = re.search(r"http://(127.0.0.1:\d+)/", line)[1]
            answers = []
            for path in ("/", "/pyodide/pyodide.mjs", "/pyodide/pyodide.asm.wasm"):
                connection = HTTPConnection(address)
                connection.request("HEAD", path)
                answers.append(connection.getresponse().headers["Content-Type"])
                connection.close()
        finally:
            server.send_signal(signal.SIGINT)
    assert answers == ["text/html", "text/javascript", "application/wasm"]
    assert server.returncode == 0 and not list(Path("temp").iterdir())


def test_a_port_that_is_taken_is_a_clear_error():
    with serving.server(Path(), "127.0.0.1", 0) as first, pytest.raises(UsageError, match="port"):
        serving.server(Path(), "127.0.0.1", first.server_address[1])


def test_serving_on_every_address_gives_a_link_that_a_phone_can_open(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "desk.example")
    assert serving.links("0.0.0.0", 80) == ["http://127.0.0.1:80/", "http://desk.local:80/"]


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
        assert player.js("document.body.innerText") == f"{MARKUP}\n<u>Tap</u> to play"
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


def test_a_pygame_games_data_of_any_kind_is_packed_if_its_code_names_it():
    named = {"best.dat", "circuits/classic", "people/dwarf/about", "maps/1.lvl"}
    others = ("LICENSE", "notes/plan", "maps/draft.xcf", "users.db", "circuits/password")
    write(*(f"game/{name}" for name in (*named, *others)))
    write("game/circuits/deploy", text="-----BEGIN OPENSSH PRIVATE KEY-----")
    code = r"""
open("best.dat"), listdir("./circuits/"), join(HERE, "people"), f"maps\\{n}.lvl", "users.db"
"""
    write("game/play.py", text=code)
    assert packed() == set()
    write("game/play.py", text="import pygame" + code)
    assert packed() == named


def test_the_image_that_preview_wrote_is_left_out_whatever_its_name(capsys):
    write("game/preview.png")
    write("game/controls.toml", text="[actions]\njump = {}")
    assert main(["preview", "game/controls.toml", "--out", "game/phones.png"]) == 0

    assert packed() == {"controls.toml", "preview.png"}
    assert "phones.png (made by thumbstick preview)" in capsys.readouterr().out
