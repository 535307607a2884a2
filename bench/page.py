"""A pygame game in a page, in Chromium as a phone.

It needs the Pyodide with pygame-ce that `python dev.py test` builds, or THUMBSTICK_PYODIDE.
"""

import gzip
import os
import shutil
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from timing import report

ROOT = Path(__file__).parent.parent
ROUNDS, FRAMES = 5, 30
VISITS = int(os.environ.get("THUMBSTICK_VISITS", 3))
# The peer calls SDL's own flip, and waits for the browser with nothing of ours in between.
ONLY_FLIPS = f"""
import js, pyodide.ffi
from thumbstick.backends.pygame import real

flip, next_frame = real.display.flip, js.thumbstickPage.nextFrame
for _ in range({FRAMES}):
    flip()
    pyodide.ffi.run_sync(next_frame())
"""
BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><canvas id="canvas"></canvas>
<script type="module">
const { loadPyodide } = await import("./pyodide/pyodide.mjs");
const python = await loadPyodide({ packages: ["pygame-ce"] });
python.canvas.setCanvas2D(canvas);
python.runPython("import pygame; pygame.init(); pygame.display.set_mode((640, 360))");
python.runPython("pygame.display.flip()");
</script>"""
# At the first picture the page gets no more frames, so that only its start is measured.
# If the last visit's tab was killed as it closed, a notice of that must not hold the game.
FIRST_PICTURE = """
for (const key in localStorage) if (key.includes("unfinished")) localStorage.removeItem(key);
const { putImageData } = CanvasRenderingContext2D.prototype;
window.firstPicture = new Promise((shown) => {
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    putImageData.apply(this, values);
    window.requestAnimationFrame = () => {};
    shown();
  };
});
"""
SLOW_GAME = """
import pygame

pygame.init()
screen, clock = pygame.display.set_mode((640, 360)), pygame.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    screen.fill("gold" if pygame.key.get_pressed()[pygame.K_SPACE] else "navy")
    pygame.display.flip()
    clock.tick(5)
"""


def cpu_seconds(player, whose="ThreadTime"):
    """The CPU time of the page's main thread, or with "ProcessTime" of its whole process."""
    metrics = player.cdp.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == whose)


def frame_cost(phone, code):
    start = cpu_seconds(phone)
    phone.begin(code)
    phone.finish()
    return (cpu_seconds(phone) - start) / FRAMES


@contextmanager
def chromium_and_pyodide():
    """Those, and a folder for sites. The rigs of the tests can be imported in this block."""
    sys.path.append(str(ROOT / "tests"))
    from rigs import browser

    built = ROOT / f".venv/pyodide-{PYODIDE_VERSION}/with-pygame"
    pyodide = Path(os.environ.get("THUMBSTICK_PYODIDE", built))
    if not (pyodide.exists() and (path := shutil.which("chromium"))):
        sys.exit("Run `python dev.py test` first, which sets up Chromium and pygame-ce.")
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=browser.FLAGS)
        yield chromium, pyodide, Path(name)


def run():
    with chromium_and_pyodide() as (chromium, pyodide, folder):
        from rigs import browser, pygame_page

        readme = pygame_page.write_readme_game(folder / "readme")
        setup, loop = readme.read_text().split("while running:")
        # A late clock would run two frames for one of the browser's, which would flatter us.
        loop = loop.replace("clock.tick(60)", "clock.tick()")
        waiting = pygame_page.write_readme_game(folder / "waiting")
        waiting.write_text(setup + "await __import__('asyncio').Future()")
        slow = pygame_page.write_game(folder / "slow", SLOW_GAME)
        hop = shutil.copytree(ROOT / "examples/web", folder / "hop") / "hop.py"
        games = {"canvas": hop, "pygame": readme, "waiting": waiting, "slow": slow}
        for kind, game in games.items():
            browser.build_site(game, folder / "sites" / kind, pyodide)
        for kind in ("canvas", "pygame"):
            report_size(kind, folder / "sites" / kind)
        (folder / "sites/slow/bare.html").write_text(BARE_PAGE)
        with browser.served(folder / "sites") as url:
            measure_starts(chromium, url + "slow/", pygame_page.WITHOUT_JSPI)
            for kind, measure in {
                "slow": measure_idling,
                "waiting": partial(measure_frames, loop=f"for _ in range({FRAMES}):{loop}"),
            }.items():
                with chromium.new_context(**browser.PHONE, service_workers="block") as context:
                    phone = pygame_page.PygameVisitor(context, f"{url}{kind}/")
                    phone.cdp.send("Performance.enable")
                    measure(phone)


def report_size(kind, site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    size, packed = sum(map(len, files)), sum(len(gzip.compress(data, 6)) for data in files)
    report(f"a {kind} game's site", f"{size / 1e6:.1f} MB, {packed / 1e6:.1f} MB with gzip")


def two_visits(chromium, url, script):
    """The CPU seconds until the first picture, in a new browser and then in the same again."""
    seconds = []
    with chromium.new_context(service_workers="block") as context:
        context.add_init_script(FIRST_PICTURE + script)
        for _ in range(2):
            with context.new_page() as page:
                player = SimpleNamespace(cdp=context.new_cdp_session(page))
                page.goto(url, timeout=0)
                player.cdp.send("Performance.enable")
                page.evaluate("firstPicture")
                seconds.append(cpu_seconds(player, "ProcessTime"))
                page.wait_for_timeout(4000)  # a player stays at least as long
    return seconds


def measure_starts(chromium, url, without_jspi):
    """A wrapped game, against a page that only starts Pyodide, imports pygame and flips."""
    pages = (url + "bare.html", ""), (url, ""), (url, without_jspi)
    rounds = [[two_visits(chromium, *page) for page in pages] for _ in range(VISITS)]
    for number, (visit, target) in enumerate({"a first visit": 1.3, "a later visit": 1.15}.items()):
        bare, ours, rewritten = (median(each[n][number] for each in rounds) for n in range(3))
        for what, seconds, peer, most in (
            (f"{visit}, over a bare page", ours, bare, target),
            (f"{visit} without JSPI, over one with it", rewritten, ours, 1.15),
        ):
            figure = f"{seconds / peer:.2f} ({seconds:.1f} s and {peer:.1f} s)"
            report(what, figure, f"at most {most}", seconds <= most * peer)


def measure_idling(phone):
    def report_share(what):
        phone.page.wait_for_timeout(1000)
        start, then = cpu_seconds(phone), time.monotonic()
        phone.page.wait_for_timeout(5000)
        share = (cpu_seconds(phone) - start) / (time.monotonic() - then)
        report(f"the main thread, {what}", f"{share:.1%} busy", "at most 5%", share <= 0.05)

    phone.touch(100, 400)
    report_share("at 5 frames a second")
    phone.page.keyboard.press("Escape")
    phone.until_js("document.querySelector('.thumbstick-menu')")
    report_share("under the menu")


def measure_frames(phone, loop):
    phone.touch(100, 400)
    phone.begin(loop)
    phone.finish()
    x, y = phone.widgets()["move"].center
    phone.run(f"controls.feed.finger_down('thumb', {x}, {y})")
    thumbs = {
        "a thumb that is still": "",
        "a thumb that moves": f"    controls.feed.finger_move('thumb', {x} + _ % 40, {y})\n",
    }
    for name, thumb in thumbs.items():
        contenders = loop + thumb, ONLY_FLIPS
        rounds = [[frame_cost(phone, code) for code in contenders] for _ in range(ROUNDS)]
        game, flips = (median(costs) for costs in zip(*rounds, strict=True))
        figure = f"{game / flips:.2f} ({game * 1000:.1f} ms and {flips * 1000:.1f} ms)"
        report(f"the README's game, with {name}", figure, "at most 2", game <= 2 * flips)
