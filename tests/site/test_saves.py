"""A pygame game's saved files, in Chromium: what is kept, and what the player is told."""

import json
import shutil

import pytest

from rigs import browser
from rigs.pygame_page import OldBrowserVisitor, PygameVisitor, visit, write_game
from support import SAMPLES

# It saves at QUIT, a moment after its loop has ended. W ends it with no save.
GAME = """
import atexit, gzip, os, sys
from pathlib import Path
import pygame

def read(name):
    path = Path(name).expanduser()
    return path.read_text() if path.exists() else None

level = int(read("../saves/level") or 1)
pygame.init()
pygame.display.set_mode((64, 48))
clock, running, frames = pygame.time.Clock(), True, 0
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_w:
            sys.exit()
    pygame.display.flip()
    clock.tick(20)
    frames += 1
pygame.time.wait(100)
os.makedirs("../saves", exist_ok=True)
Path("../saves/level").write_text(str(level))
"""
# What it does after QUIT is up to the test.
ENDING_GAME = """
import atexit, time
from pathlib import Path
import js, pygame

def save():
    Path("level").write_text(str(level + 1))

def play(frames):
    for _ in range(frames):
        pygame.display.flip()
        pygame.time.wait(20)

level = int(Path("level").read_text()) if Path("level").exists() else 1
pygame.display.set_mode((64, 48))
while pygame.event.wait().type != pygame.QUIT:
    pass
exec(ending)
"""
# Nothing is stored after this, as when the browser has killed a page that was slow to close.
CUT_OFF = """window.cutOff = () => {
  Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
  IDBObjectStore.prototype.put = () => {};
}"""
CONTROLS = "from thumbstick.runner import session; controls = session.current().controls"
SEED_STORAGE = """async ({ localStorage: items, indexedDB: databases }) => {
  Object.assign(localStorage, items);
  for (const [name, records] of Object.entries(databases)) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      const files = opening.result.createObjectStore("files", { keyPath: "path" });
      for (const each of records) {
        files.put("bytes" in each ? { ...each, bytes: Uint8Array.fromHex(each.bytes) } : each);
      }
    };
    await new Promise((done) => (opening.onsuccess = done));
  }
}"""


def test_what_a_site_with_no_id_stored_opens_whole_and_then_follows_the_game(
    request, tmp_path, pygame_pyodide_dir
):
    stored = json.loads((SAMPLES / "page-1/stored.json").read_text())
    game = shutil.copytree(SAMPLES / "page-1/jumper", tmp_path / "jumper") / "game.py"
    (game.parent / "level.txt").write_text("the author has played since")
    host = tmp_path / "host"
    browser.build_site(game, host / "html/1", pygame_pyodide_dir)
    (host / "html/2").symlink_to("1")
    chromium = browser.headless(request.config)
    with browser.served(host) as url, chromium.new_context(service_workers="block") as context:
        with context.new_page() as page:
            page.goto(url)
            page.evaluate(SEED_STORAGE, stored)
        for address in (stored["address"], "/html/2/"):
            player = PygameVisitor(context, url + address[1:])
            player.until("'files' in globals()")  # a busy browser may have killed the last tab
            assert player.get("files()") == stored["files"]
            player.run(
                f"import thumbstick; {CONTROLS}\n"
                "named = thumbstick.Controls({'actions': {'fire': {'keys': 'f'}}}, app='Moon Hop')"
            )
            assert player.get("controls.settings.deadzone") == 0.3
            assert player.get("controls.settings.bindings('save', 'keys')") == ("x",)
            assert player.get("named.settings.bindings('fire', 'keys')") == ("j",)
            assert not player.errors
            player.page.close()


def test_files_outlast_an_end_and_any_build_and_can_be_cleared_after_a_crash(
    request, tmp_path, pygame_pyodide_dir
):
    packed = {"map.txt": "first", "hint.txt": "jump"}
    source = f"{GAME}\nFILES = {list(packed)}"
    game = write_game(tmp_path / "jumper", source, **packed)
    with visit(request, game) as player:
        player.run(
            """
os.makedirs("draft/inner")
Path("draft/inner/best.txt").write_text("9000")
os.rename("draft", "scores")
Path("map.txt").write_text("edited")
os.utime("map.txt", (1000, 1000))
os.remove("hint.txt")
Path("world.bin").write_bytes(b"x" * 40 * 2**20)
atexit.register(Path("~/.name").expanduser().write_text, "Ada")
never_closed, packed = open("score.txt", "w"), gzip.open("log.gz", "wt")
print(12, end="", file=never_closed), packed.write("log")
"""
        )
        player.page.keyboard.press("w")
        assert "Thanks for playing" in player.notice() and "Clear" not in player.notice()
        player.wait_until_stored("log.gz")

        for name in packed:
            (game.parent / name).write_text("the author's")
        browser.build_site(game, player.site, pygame_pyodide_dir)
        player.load()
        names = "scores/inner/best.txt", "~/.name", "map.txt", "hint.txt", "score.txt"
        assert player.get(f"[*map(read, {names})]") == ["9000", "Ada", "edited", None, "12"]
        assert player.get("os.path.exists('draft'), os.path.getmtime('map.txt')") == (False, 1000)
        assert player.get("os.path.getsize('world.bin')") == 40 * 2**20
        assert player.get("gzip.open('log.gz').read()") == b"log"

        player.run("os.remove('world.bin'); level = 'not a number'")
        player.run("only_emptied = open('score.txt', 'w')")
        player.load()
        assert "ValueError" in player.notice()
        assert player.get("read('score.txt')") == "12"
        player.press_button("Clear saved files")
        player.press_button("Keep them")
        assert "ValueError" in player.notice()
        player.press_button("Clear saved files")
        with player.page.expect_navigation():
            player.press_button("Delete them")
        player.wait_for_start()
        assert player.get("level, read('map.txt'), read('score.txt')") == (1, "the author's", None)


@pytest.mark.parametrize("kind", [PygameVisitor, OldBrowserVisitor], ids=["JSPI", "no JSPI"])
def test_a_game_gets_quit_as_its_page_closes_even_under_the_menu(request, tmp_path, kind):
    with visit(request, write_game(tmp_path / "game", GAME), kind) as player:
        player.run("level = 20; diary = open('diary.txt', 'a'); diary.write('so far')")
        player.load()
        assert player.get("level, read('diary.txt')") == (20, "so far")

        player.run(f"{CONTROLS}; level = 21; controls.menu.open()")
        player.pictures(10)
        player.load()
        assert player.get("level") == 21 and not player.errors


@pytest.fixture(scope="module")
def closing(request, tmp_path_factory):
    """Has the game do something at QUIT, and tells how many levels that saved."""
    with visit(request, write_game(tmp_path_factory.mktemp("game"), ENDING_GAME)) as player:

        def close(ending):
            level = player.get("level")
            if not player.js("notice.hidden"):
                player.press_button("Carry on")
            player.js(CUT_OFF)
            player.run(f"ending = {ending!r}")
            player.load()
            player.until("'level' in globals()")  # a notice comes before the game's first line
            return player.get("level") - level, player.js("notice.hidden ? '' : notice.innerText")

        yield close


def test_a_save_at_quit_outlasts_slow_work_a_long_wait_and_a_page_that_is_then_killed(closing):
    work = "end = js.Date.now() + 1100\nwhile js.Date.now() < end: pass"
    saved, _ = closing(f"atexit.register(js.cutOff)\n{work}\ntime.sleep(3); save()")
    assert saved == 1


def test_a_page_that_is_killed_before_its_game_has_saved_says_so_at_the_next_visit(closing):
    saved, words = closing("play(1); js.cutOff(); save()")
    assert saved == 0 and "last save may be missing" in words


def test_a_game_that_plays_on_after_quit_has_its_open_files_kept_and_nothing_is_said(closing):
    write = "file = open('level', 'w'); file.write(str(level + 1))"
    assert closing(f"{write}; play(15); js.cutOff(); play(10**9)") == (1, "")


def test_a_forgotten_tab_is_told_of_a_newer_save_and_does_not_write_over_it(request, tmp_path):
    with visit(request, write_game(tmp_path / "game", GAME)) as old:
        old.page.keyboard.press("a")
        old.run("level = 3")
        new = PygameVisitor(old.page.context, old.page.url)
        new.page.keyboard.press("a")
        new.run("os.mkdir('../saves'); Path('../saves/level').write_text('20'); level = 20")

        assert "another tab" in old.notice()
        frames = old.get("frames")
        old.pictures(20)
        assert old.get("frames") <= frames + 1, "it stands still"
        with old.page.expect_navigation():
            old.press_button("Load that save")
        old.wait_for_start()
        assert old.get("level") == 20

        old.page.keyboard.press("a")
        old.run("Path('../saves/level').write_text('25')")
        new.press_button("Carry on here")
        new.until_js("notice.hidden")
        assert new.get("read('../saves/level')") == "25", "the tabs share their files"
        new.run("Path('../saves/level').write_text('30')")
        assert "another tab" in old.notice()


def test_a_save_that_fails_is_told_and_tried_again(request, tmp_path):
    with visit(request, write_game(tmp_path / "game", GAME)) as player:
        # Chromium's own quota can be lowered only before a site first stores anything.
        player.js(
            "window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => {"
            "throw new DOMException('', 'QuotaExceededError') }; 0"
        )
        player.run("Path('best.txt').write_text('9000')")
        assert "could not be saved" in player.notice() and "no room" in player.notice()

        player.js("void (IDBObjectStore.prototype.put = put)")
        player.press_button("Carry on")
        player.until(f"frames > {player.get('frames')}")
        player.wait_until_stored("best.txt")


def test_a_page_that_is_hidden_keeps_a_save_which_its_database_never_gets(request, tmp_path):
    source = "import js; from pathlib import Path; SAVE = Path('best.txt')"
    with browser.visit(request, write_game(tmp_path / "game", source)) as player:
        player.js(
            "IDBDatabase.prototype.transaction = () =>"
            " ({ objectStore: () => ({ transaction: {}, put() {} }) });"
            "Object.defineProperty(document, 'hidden', { value: true }); 0"
        )
        player.run("file = SAVE.open('w'); file.write('9000')")
        player.js("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
        player.js(f"({CUT_OFF})()")
        player.load()
        assert player.get("SAVE.exists() and SAVE.read_text()") == "9000"


def test_a_big_save_as_the_page_closes_is_kept_or_told_and_so_is_forbidden_storage(
    request, tmp_path
):
    source = """
    import js
    from pathlib import Path
    from pyodide.ffi import create_proxy

    sizes = {"small": 2_000_000, "big": 40_000_000}
    found = {name: Path(name).stat().st_size for name in sizes if Path(name).exists()}
    save = lambda event: [Path(name).write_bytes(b"x" * size) for name, size in sizes.items()]
    js.addEventListener("pagehide", create_proxy(save))
    """
    with browser.visit(request, write_game(tmp_path / "game", source)) as player:
        player.js("void (IDBObjectStore.prototype.put = () => {})")  # as if it came too late
        player.load()
        player.until("'save' in globals()")  # the notice comes before the game's first line
        assert player.get("found") == {"small": 2_000_000}
        assert "before it could finish saving" in player.notice()

        player.page.add_init_script("indexedDB.open = () => { throw Error() }")
        player.run("sizes.clear()")
        player.load()
        assert "could not be opened" in player.js("notice.hidden ? '' : notice.innerText")

        player.until("'save' in globals()")
        player.run("sizes.clear(); js.localStorage.clear()")
        player.load()
        assert player.js("notice.hidden"), "a game that has saved nothing is not interrupted"
        player.run("Path('best.txt').write_text('1')")
        assert "could not be saved" in player.notice() and "private" in player.notice()
