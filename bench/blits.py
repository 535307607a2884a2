"""Blits in a page, in Chromium.

It needs the Pyodide with pygame-ce that `python dev.py test` builds, or THUMBSTICK_PYODIDE.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from timing import report

ROOT = Path(__file__).parent.parent
ROUNDS, BLITS = 5, 20
# The peer is SDL's own blend, in a page of its own where ours is never installed.
WITHOUT_OURS = """
const usualEval = eval;
window.eval = (code) => usualEval(code.includes("sdlBlit") ? "() => () => false" : code);
"""
SETUP = """
screen = pygame.display.set_mode((1280, 720))
images = {}
kinds = {"opaque": [255], "translucent": [150], "cut out": [255] * 40 + [128] + [0] * 40}
for name, alphas in kinds.items():
    images[name] = pygame.Surface((1280, 720)).convert_alpha()
    for x in range(1280):
        images[name].fill((x % 256, 90, 200, alphas[x % len(alphas)]), (x, 0, 1, 720))
"""


def cost(visitor, code):
    def cpu_seconds():
        metrics = visitor.cdp.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    start = cpu_seconds()
    visitor.run(f"for _ in range({BLITS}): {code}")
    return (cpu_seconds() - start) / BLITS


def run():
    sys.path.append(str(ROOT / "tests"))
    from rigs import browser, pygame_page

    built = ROOT / f".venv/pyodide-{PYODIDE_VERSION}/with-pygame"
    pyodide = Path(os.environ.get("THUMBSTICK_PYODIDE", built))
    if not (pyodide.exists() and (path := shutil.which("chromium"))):
        print("  skipped: run `python dev.py test` first, which sets up Chromium and pygame-ce")
        return
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        site = Path(name, "site")
        game = pygame_page.write_game(Path(name, "game"), pygame_page.BLANK_GAME)
        browser.build_site(game, site, pyodide)
        chromium = playwright.chromium.launch(executable_path=path, args=browser.FLAGS)
        with browser.served(site) as url:
            contexts = [chromium.new_context(service_workers="block") for _ in range(2)]
            contexts[1].add_init_script(WITHOUT_OURS)
            ours, peer = (pygame_page.PygameVisitor(context, url) for context in contexts)
            for visitor in (ours, peer):
                visitor.until("'backend' in globals()")
                visitor.cdp.send("Performance.enable")
                visitor.run(SETUP)
            assert not peer.get("'PYGAME_BLEND_ALPHA_SDL2' in __import__('os').environ")
            for kind in ours.get("list(images)"):
                measure(ours, peer, kind)


def measure(ours, peer, kind):
    blit = f"screen.blit(images[{kind!r}], special_flags={{}})"
    contenders = (ours, blit.format(0)), (peer, blit.format("pygame.BLEND_ALPHA_SDL2"))
    rounds = [[cost(*each) for each in contenders] for _ in range(ROUNDS)]
    new, sdl = map(min, zip(*rounds, strict=True))
    pygames = cost(peer, blit.format(0))
    times = (
        f"{new * 1000:.1f} ms and {sdl * 1000:.1f} ms; pygame's own takes {pygames * 1000:.0f} ms"
    )
    what = f"a 1280x720 image with per-pixel alpha, {kind}, over SDL's own blend"
    report(what, f"{new / sdl:.2f} ({times})", "at most 1.5", new <= 1.5 * sdl)
