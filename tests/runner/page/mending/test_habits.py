"""What games take for granted on their author's computer."""

import os
import random
import shelve
import sqlite3
import sys
from pathlib import Path

import pygame
import pytest

from rigs import in_page as rig


def run_in_the_games_folder(files):
    """Import the last of these modules from where a game's own lie."""
    import importlib

    for name, source in files.items():
        Path("/game", f"{name}.py").write_text(source)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name).result
    finally:
        for name in files:
            sys.modules.pop(name, None)
            Path("/game", f"{name}.py").unlink()


def as_game(desk, source, **modules):
    return rig.call(desk, run_in_the_games_folder, {**modules, "habit": source})


def test_an_idle_import_is_forgiven_but_its_use_names_what_a_page_lacks(desk):
    source = (
        "from turtle import width\nfrom tkinter import font\nfrom tkinter.ttk import Frame\n"
        "from cgi import test\nimport distutils.core\nfrom asyncio.windows_events import NULL\n"
        "from pygame.examples.aliens import SCREENRECT\nimport pygame.midi\n"
        "class Form(Frame): pass\nresult = []\n"
        "for use in (width, Form, font.Font):\n"
        "    try: use()\n    except ImportError as error: result.append(str(error))\n"
        "try:\n    import curses\nexcept ImportError: result.append('another way')"
    )

    assert as_game(desk, source) == [
        "a page has no turtle.width",
        "a page has no tkinter.ttk.Frame",
        "a page has no tkinter.font.Font",
        "another way",
    ]


def test_a_games_own_module_wins_over_one_that_only_a_page_has_built_in(desk):
    source = "import _types, select, math\nresult = _types.MINE, select.MINE, math.pi > 3"
    desk.run("import sys; kept = {name: sys.modules.pop(name) for name in ('_types', 'select')}")
    try:
        assert as_game(desk, source, _types="MINE = 1", select="MINE = 2") == (1, 2, True)
    finally:
        desk.run("sys.modules.update(kept)")


def test_message_boxes_are_the_browsers(desk):
    source = """
import ctypes, pygame, tkinter
from tkinter import messagebox, simpledialog
root = tkinter.Tk()
root.attributes("-topmost", True)
root.withdraw()
result = [
    messagebox.showinfo("You lost", "Score: 3"),
    messagebox.askyesno(message="Again?"),
    simpledialog.askinteger("Level", "Which?"),
    ctypes.windll.user32.MessageBoxW(0, "Quit?", "Snake", 4),
    pygame.display.message_box("Side", buttons=("Black", "White")),
]
root.destroy()
"""
    shown, answers = [], iter(["", "", "many", "7", None, None])

    def answer(dialog):
        shown.append(dialog.message)
        dialog.dismiss() if (text := next(answers)) is None else dialog.accept(text)

    desk.page.on("dialog", answer)
    result = as_game(desk, source)
    desk.page.remove_listener("dialog", answer)

    assert result == ["ok", True, 7, 7, 1]
    assert shown[:3] == ["You lost\n\nScore: 3", "Again?", "Level\n\nWhich?"]


def test_what_a_game_asks_of_windows_is_done_or_passed_over(in_page):
    def ask():
        import ctypes
        import winsound

        ctypes.windll.shcore.SetProcessDpiAwareness(1)
        ctypes.windll.user32.SetForegroundWindow(pygame.display.get_wm_info()["window"])
        os.system("cls")
        Path("name.txt").write_text("Zoë".center(os.get_terminal_size().columns), "ansi")
        os.environ["SDL_AUDIODRIVER"] = "directsound"
        pygame.mixer.quit()
        winsound.Beep(440, 20)
        winsound.PlaySound("SystemExit", winsound.SND_ALIAS)
        width = ctypes.windll.user32.GetSystemMetrics(0)
        width *= 100 / ctypes.windll.shcore.GetScaleFactorForDevice(0)
        width *= 96 / ctypes.windll.user32.GetDpiForSystem()
        return width, os.getlogin(), Path(os.environ["APPDATA"]) == Path.home()

    assert in_page(ask) == (1280, "Player", True)


def test_the_folders_that_every_windows_user_has_are_there_to_save_in(in_page):
    def save():
        (Path.home() / "Documents/save.txt").write_text("1")
        (Path.home() / "AppData\\Roaming\\Snake").mkdir()
        return (Path.home() / "documents/save.txt").read_text(), (Path.home() / "Saves").exists()

    assert in_page(save) == ("1", False)


def test_what_older_versions_allow_still_works(in_page):
    def old():
        class Tile(pygame.Surface):
            def __init__(self):
                super().__init__((4, 4))
                self.width = 9

        for font in (pygame.font.Font(None, 20), pygame.font.SysFont("arial", 20)):
            assert font.render(" ", True, "red", background="blue").get_at((0, 0)) == (0, 0, 255)
        try:
            random.randrange(2.5)
        except (TypeError, ValueError):
            return (
                random.randrange(10 / 2) < 5,
                random.randint(8 / 2, 4),
                Tile().width,
                Tile().height,
            )

    assert in_page(old) == (True, 4, 9, 4)


def test_any_key_can_be_asked_for_and_a_vector_made_from_an_angle(desk, in_page):
    def ask():
        pygame.event.get()
        keys, old = pygame.key.get_pressed(), pygame.Vector2()
        old.from_polar((3, 0))
        return sum(keys), keys[pygame.K_UP], old.x, pygame.Vector2.from_polar((2, 0)).x

    assert in_page(ask) == (0, False, 3, 2)
    desk.key("up", True)
    desk.pictures()
    assert in_page(ask) == (1, True, 3, 2)


def test_a_sprite_keeps_the_image_and_rect_that_it_had_before_its_init(in_page):
    def make():
        class Coin(pygame.sprite.Sprite):
            def __init__(self):
                self.image, self.rect = "gold", pygame.Rect(1, 2, 3, 4)
                super().__init__()

        saved = pygame.sprite.Sprite()
        vars(saved)["_Sprite__rect"] = "as pygame-ce pickles it"
        return Coin().image, Coin().rect.x, saved.image, saved.rect

    assert in_page(make) == ("gold", 1, None, "as pygame-ce pickles it")


@pytest.mark.parametrize("kind", ["new", "dumb", "sqlite"])
def test_a_shelf_opens_as_the_authors_python_wrote_it(in_page, tmp_path, kind):
    def play(files):
        for name, content in files.items():
            Path(name).write_bytes(content)
        shelf = shelve.open("scores")  # noqa: SIM115  It is never closed.
        shelf["zoë"] = [*shelf.get("zoë", []), 2]
        with shelve.open("Scores", "r") as again:
            return dict(again)

    first = {} if kind == "new" else {"zoë": [1], "bo": 5}
    if kind == "dumb":
        import dbm.dumb

        with shelve.Shelf(dbm.dumb.open(tmp_path / "scores")) as shelf:
            shelf.update(first)
    elif kind == "sqlite":
        shelve.Shelf(rows := {}).update(first)
        with sqlite3.connect(tmp_path / "scores") as database:
            database.execute("CREATE TABLE Dict (key BLOB UNIQUE NOT NULL, value BLOB NOT NULL)")
            database.executemany("INSERT INTO Dict VALUES (?, ?)", rows.items())
        database.close()
    files = {path.name: path.read_bytes() for path in tmp_path.glob("scores*")}

    assert in_page(play, files) == {**first, "zoë": [*first.get("zoë", []), 2]}


def test_a_game_that_was_made_for_pygbag_finds_the_window(desk, in_page):
    def ported():
        import platform

        platform.window.canvas.style.imageRendering = "pixelated"
        storage = platform.window.localStorage
        storage.clear()
        before = storage.getItem("best")
        storage.setItem("best", 12)
        return before, storage.getItem("best"), platform.document.body.tagName

    desk.js("localStorage.setItem('best', 'that of another game of this host')")

    assert in_page(ported) == (None, "12", "BODY")
    assert desk.js("document.querySelector('canvas').style.imageRendering") == "pixelated"


def test_the_clipboard_keeps_text(in_page):
    def copy():
        pygame.scrap.init()
        pygame.scrap.put_text("héllo")
        return pygame.scrap.get_text(), pygame.scrap.get(pygame.SCRAP_TEXT)

    assert in_page(copy) == ("héllo", "héllo".encode())
