"""Blits in a page, in Chromium.

It needs the Pyodide with pygame-ce that `python dev.py test` builds, or THUMBSTICK_PYODIDE.
"""

from page import chromium_and_pyodide, cpu_seconds
from timing import report

ROUNDS, BLITS = 5, 20
BY_SDL = "PYGAME_BLEND_ALPHA_SDL2"
# Ours takes the place of SDL's blitter among the module's functions. `swap` changes between them.
SWAPPING = """
const { set } = WebAssembly.Table.prototype;
WebAssembly.Table.prototype.set = function (slot, replacement) {
  let other = this.get(slot);
  const swap = () => {
    const now = this.get(slot);
    set.call(this, slot, other);
    other = now;
  };
  if (other) window.swap = swap;
  set.call(this, slot, replacement);
};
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
    start = cpu_seconds(visitor)
    visitor.run(f"for _ in range({BLITS}): {code}")
    return (cpu_seconds(visitor) - start) / BLITS


def run():
    with chromium_and_pyodide() as (chromium, pyodide, folder):
        from rigs import browser, pygame_page

        game = pygame_page.write_game(folder / "game", pygame_page.BLANK_GAME)
        browser.build_site(game, site := folder / "site", pyodide)
        with browser.served(site) as url, chromium.new_context(service_workers="block") as context:
            context.add_init_script(SWAPPING)
            visitor = pygame_page.PygameVisitor(context, url)
            visitor.until("'backend' in globals()")
            visitor.cdp.send("Performance.enable")
            visitor.run(SETUP)
            for kind in visitor.get("list(images)"):
                measure(visitor, kind)


def measure(visitor, kind):
    blit, costs = f"screen.blit(images[{kind!r}])", []
    for _ in range(2 * ROUNDS):
        costs.append(cost(visitor, blit))
        visitor.js("swap()")
    ours, sdl = min(costs[::2]), min(costs[1::2])
    visitor.run(f"import os; del os.environ[{BY_SDL!r}]; pygame.init()")
    own = cost(visitor, blit)
    visitor.run(f"os.environ[{BY_SDL!r}] = '1'; pygame.init()")
    times = f"{ours * 1000:.1f} ms and {sdl * 1000:.1f} ms; pygame's own takes {own * 1000:.0f} ms"
    what = f"a 1280x720 image with per-pixel alpha, {kind}, over SDL's own blend"
    report(what, f"{ours / sdl:.2f} ({times})", "at most 1.5", ours <= 1.5 * sdl)
