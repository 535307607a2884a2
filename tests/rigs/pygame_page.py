"""A player at the site of a pygame game, in real Chromium."""

import json
import re
import textwrap
from contextlib import contextmanager

from rigs import browser
from support import ROOT
from thumbstick.testing.driver import DOCUMENT

WITHOUT_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
BLANK_GAME = """
import asyncio
import time

import pygame
import thumbstick
from thumbstick.backends.pygame import PygameBackend

pygame.init()
backend = None
await asyncio.Future()
"""


class PygameVisitor(browser.Visitor):
    pyodide_fixture = "pygame_pyodide_dir"

    def settle(self):
        self.pictures(1)
        self.run("for event in pygame.event.get(): backend.handle(event)")

    def start(self, document=DOCUMENT, backend="", **options):
        """Give the blank game a new window, controls and backend, with these arguments."""
        self.frames = []
        self.run(
            "screen = pygame.display.set_mode((640, 480))\n"
            f"controls = thumbstick.Controls({document!r}, **{options!r})\n"
            f"backend = PygameBackend(controls, {backend})\n"
            "backend.present()\n"
            "pygame.event.clear()"
        )

    def begin(self, code):
        """Start code that may block, as a script would. `finish` waits for its end."""
        self.js(
            f"void (window.running = pyodide.runPythonAsync({json.dumps(textwrap.dedent(code))}))"
        )

    def finish(self):
        self.js("running.then(() => {})")

    def events(self, *attributes):
        """The name of each event that the game has waiting, with those attributes that it has."""
        self.pictures(1)
        return self.get(
            "[(pygame.event.event_name(event.type),"
            f" *(event.dict[name] for name in {attributes} if name in event.dict))"
            " for event in pygame.event.get()]"
        )

    @contextmanager
    def instant(self):
        """The fingers move while the game is given no frames, so a slow machine makes no hold."""
        self.js(
            "window.usual = requestAnimationFrame; window.held = [];"
            "window.requestAnimationFrame = (draw) => held.push(draw);"
            "new Promise(usual).then(() => new Promise(usual))"
        )
        try:
            yield
        finally:
            self.js("window.requestAnimationFrame = usual; held.forEach((draw) => usual(draw))")
        self.pictures(3)

    def rest(self):
        """Let so much of the game's time pass that the next tap is no second tap."""
        self.until(f"pygame.time.get_ticks() > {self.get('pygame.time.get_ticks()') + 700}")


class OldBrowserVisitor(PygameVisitor):
    """At a browser that cannot suspend Python, such as Safari on iOS 26."""

    def __init__(self, context, url):
        context.add_init_script(WITHOUT_JSPI)
        super().__init__(context, url)


def write_game(folder, source, **files):
    folder.mkdir(exist_ok=True)
    for name, text in {"game.py": source, **files}.items():
        (folder / name).write_text(textwrap.dedent(text))
    return folder / "game.py"


def write_readme_game(folder):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(import pygame.*?)```", readme, re.DOTALL)[1]
    document = re.search(r"```toml\n(# controls.toml\n.*?)```", readme, re.DOTALL)[1]
    return write_game(folder, source, **{"controls.toml": document})


def visit(request, game, kind=PygameVisitor, **device):
    return browser.visit(request, game, kind=kind, **device)


_DESKS = {}
# No test may depend on the one before it.
_AS_AT_THE_START = """
from thumbstick.runner import session
session.current()._state.position = 0, 0
session.text_input.game.wants_text = None
pygame.init()
"""


@contextmanager
def desk(request):
    """A 640x480 window whose game only waits. It is booted once, and tidied after each use."""
    if request.config not in _DESKS:
        game = write_game(request.getfixturevalue("tmp_path_factory").mktemp("blank"), BLANK_GAME)
        opened = visit(request, game, viewport={"width": 640, "height": 480})
        _DESKS[request.config] = browser.for_the_run(request.config, opened)
    visitor = _DESKS[request.config]
    visitor.errors.clear()
    visitor.run(_AS_AT_THE_START)
    visitor.start(menu=True)
    try:
        yield visitor
        assert not visitor.errors
    finally:
        visitor.run("backend.close()")
        visitor.let_go()
