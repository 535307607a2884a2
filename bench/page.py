"""A pygame game in a page, in Chromium as a phone.

It needs the Pyodide with pygame-ce that `python dev.py test` builds, or THUMBSTICK_PYODIDE.
"""

import gzip
import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from timing import report

ROOT = Path(__file__).parent.parent
ROUNDS, FRAMES = 5, 30
# The peer calls SDL's own flip, and waits for the browser with nothing of ours in between.
ONLY_FLIPS = f"""
import js, pyodide.ffi
from thumbstick.backends.pygame import real

flip, next_frame = real.display.flip, js.thumbstickPage.nextFrame
for _ in range({FRAMES}):
    flip()
    pyodide.ffi.run_sync(next_frame())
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


def run():
    sys.path.append(str(ROOT / "tests"))
    from rigs import browser, pygame_page

    built = ROOT / f".venv/pyodide-{PYODIDE_VERSION}/with-pygame"
    pyodide = Path(os.environ.get("THUMBSTICK_PYODIDE", built))
    if not (pyodide.exists() and (path := shutil.which("chromium"))):
        print("  skipped: run `python dev.py test` first, which sets up Chromium and pygame-ce")
        return
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        chromium = playwright.chromium.launch(executable_path=path, args=browser.FLAGS)
        readme = pygame_page.write_readme_game(folder / "readme")
        setup, loop = readme.read_text().split("while running:")
        # A late clock would run two frames for one of the browser's, which would flatter us.
        loop = loop.replace("clock.tick(60)", "clock.tick()")
        waiting = pygame_page.write_readme_game(folder / "waiting")
        waiting.write_text(setup + "await __import__('asyncio').Future()")
        games = {"canvas": ROOT / "examples/web/hop.py", "pygame": readme, "waiting": waiting}
        for kind, game in games.items():
            site = folder / f"{kind}-site"
            browser.build_site(game, site, pyodide)
            with browser.served(site) as url, chromium.new_context(**browser.PHONE) as context:
                phone = pygame_page.PygameVisitor(context, url)
                phone.cdp.send("Performance.enable")
                if kind == "waiting":
                    measure_frames(phone, f"for _ in range({FRAMES}):{loop}")
                else:
                    report_site(kind, site, cpu_seconds(phone, "ProcessTime"))


def report_site(kind, site, seconds):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    size, packed = sum(map(len, files)), sum(len(gzip.compress(data, 6)) for data in files)
    report(f"a {kind} game's site", f"{size / 1e6:.1f} MB, {packed / 1e6:.1f} MB with gzip")
    report(f"a {kind} game's CPU time until it first shows", f"{seconds:.1f} s")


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
