"""Real Chromium at a site made by `thumbstick web`, with Pyodide served from this computer.

Keys, the mouse and fingers go in through the DevTools protocol, so the page gets trusted events.
Pads and motors are stand-ins, since a browser offers no way to plug one in.
"""

import base64
import json
import pickle
import re
import shutil
import threading
import time
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO, StringIO
from pathlib import Path

import pygame
from playwright.sync_api import Error, sync_playwright

from rigs import require
from rigs.chromium import FLAGS
from thumbstick import testing
from thumbstick.cli import main
from thumbstick.geometry import Rect
from thumbstick.testing.driver import DOCUMENT

ABILITIES = frozenset(
    ("keys", "text", "mouse", "wheel", "focus", "pad", "hotplug", "rumble", "touch")
)
PATIENCE = 180_000  # milliseconds
EVERYTHING = "*"
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
CODES = {
    **{arrow: f"Arrow{arrow.title()}" for arrow in ("up", "left", "down", "right")},
    **{"left_shift": "ShiftLeft", "left_ctrl": "ControlLeft", "left_meta": "MetaLeft"},
}
# As the Gamepad specification numbers them.
BUTTONS = {
    "south": 0, "east": 1, "west": 2, "north": 3, "left_shoulder": 4, "right_shoulder": 5,
    "left_trigger": 6, "right_trigger": 7, "select": 8, "start": 9, "left_stick_press": 10,
    "right_stick_press": 11, "dpad_up": 12, "dpad_down": 13, "dpad_left": 14, "dpad_right": 15,
    "guide": 16,
}  # fmt: skip
AXES = {"left_x": 0, "left_y": 1, "right_x": 2, "right_y": 3}
XBOX = "Xbox 360 Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)"
STAND_INS = """
window.pads = [null, null, null, null];
navigator.getGamepads = () => pads;
window.plug = (index, id, mapping, axes) => {
  const motors = {
    playEffect: async (type, effect) => { motors.effect = { type, ...effect }; },
    reset: async () => { motors.effect = null; },
  };
  const buttons = Array.from({ length: 18 }, () => ({ pressed: false, value: 0 }));
  pads[index] = { index, id, mapping, axes, buttons, connected: true, vibrationActuator: motors };
};
let pretended = {};
window.pretend = (facts) => {
  for (const name in pretended) delete navigator[name];
  pretended = facts;
  for (const name in facts) {
    Object.defineProperty(navigator, name, { value: facts[name], configurable: true });
  }
};
const askForPicture = requestAnimationFrame;
let then = 0, lost = 0;
window.requestAnimationFrame = (draw) => askForPicture((now) => {
  if (window.timeStandsStill) lost += now - then;
  then = now;
  draw(now - lost);
});
addEventListener("pointerup", (event) => (window.lifted = event.timeStamp), true);
window.vibrations = [];
const vibrate = navigator.vibrate.bind(navigator);
navigator.vibrate = (pattern) => vibrations.push([pattern, vibrate(pattern)]);
"""
# Notes where each text lands, on each canvas since it was last wiped.
TEXT_SPY = """
const drawing = CanvasRenderingContext2D.prototype;
const { fillText, clearRect } = drawing;
drawing.clearRect = function (...area) {
  this.canvas.texts = [];
  clearRect.apply(this, area);
};
drawing.fillText = function (words, x, y) {
  const ink = this.measureText(words);
  const corner = (x, y) => this.getTransform().transformPoint({ x, y });
  this.canvas.texts?.push({
    words,
    size: parseFloat(this.font) * this.getTransform().d,
    from: corner(x - ink.actualBoundingBoxLeft, y - ink.actualBoundingBoxAscent),
    to: corner(x + ink.actualBoundingBoxRight, y + ink.actualBoundingBoxDescent),
  });
  fillText.call(this, words, x, y);
};
window.textsOn = (canvas) => {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / canvas.width;
  return canvas.hidden ? [] : canvas.texts.map(({ words, size, from, to }) => ({
    words,
    size: size * scale,
    rect: [left / scale + from.x, top / scale + from.y, to.x - from.x, to.y - from.y]
      .map((length) => length * scale),
  }));
};
// The game paints over its last picture, so its list is emptied for one picture alone.
window.gameTexts = async () => {
  await new Promise(requestAnimationFrame);
  game.texts = [];
  await new Promise(requestAnimationFrame);
  const texts = textsOn(game);
  game.texts = null;
  return texts;
};
"""
IS_STORED = """(name) => new Promise((done) => {
  indexedDB.open("thumbstick-files " + thumbstickPage.id).onsuccess = ({ target }) => {
    const asking = target.result.transaction("files").objectStore("files").get("/game/" + name);
    asking.onsuccess = () => done(`${asking.result?.bytes}` === `${pyodide.FS.readFile(name)}`);
  };
})"""
BLANK_GAME = """
import js
import thumbstick
from thumbstick.backends.browser import BrowserBackend, paint

canvas = js.document.getElementById("game")
backend = None
"""


def for_the_run(config, manager):
    """Enter a context until the last test has ended."""
    stack = ExitStack()
    entered = stack.enter_context(manager)
    config.add_cleanup(stack.close)
    return entered


@cache
def playwright(config):
    return for_the_run(config, sync_playwright())


def launch(config, *flags, **options):
    path = require("chromium")
    return playwright(config).chromium.launch(
        executable_path=path, args=[*FLAGS, *flags], timeout=PATIENCE, **options
    )


@cache
def headless(config):
    return for_the_run(config, launch(config))


class StaticHost(SimpleHTTPRequestHandler):
    """Serves a folder as a plain host does, which leaves it to the browser what to cache."""

    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript"}  # noqa: RUF012
    extensions_map[".wasm"] = "application/wasm"

    def handle(self):
        with suppress(ConnectionError):  # the page was closed while it loaded
            super().handle()

    def send_head(self):
        # File times are whole seconds, so a build could pass for the one before it.
        modified = Path(self.translate_path(self.path))
        if "pyodide" not in modified.parent.name:
            del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


def cutting(names):
    """A host that sends only half of each file in `names`, or with EVERYTHING there no answer."""

    class Cutting(StaticHost):
        def do_GET(self):
            if EVERYTHING not in names:
                super().do_GET()

        def copyfile(self, source, target):
            content = source.read()
            is_cut = Path(source.name).name in names
            target.write(content[: len(content) // 2] if is_cut else content)

    return Cutting


@contextmanager
def served(folder, host=StaticHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


def build_site(game, out, pyodide, *options):
    with redirect_stdout(StringIO()):
        assert main(["web", str(game), "--out", str(out), "--pyodide", str(pyodide), *options]) == 0


def site_facts(folder):
    """What a site's page has been told of its game."""
    page = (Path(folder) / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'<script id="site".*?>(.*?)</script>', page)[1])


@contextmanager
def visit(request, game, *options, chromium=None, kind=None, **device):
    """Make a game's site and open it, as a `Visitor` or the subclass `kind`.

    `device` has the options of a Playwright context.
    """
    kind = kind or Visitor
    out = request.getfixturevalue("tmp_path_factory").mktemp("site")
    build_site(game, out, request.getfixturevalue(kind.pyodide_fixture), *options)
    chromium = chromium or headless(request.config)
    device.setdefault("service_workers", "block")  # which would download the site again
    with served(out) as url, chromium.new_context(**device) as context:
        visitor = kind(context, url)
        visitor.site = out
        yield visitor
    shutil.rmtree(out)


def blank(request, **options):
    """Visit a page that has imported what a game would, and waits for `start`."""
    game = request.getfixturevalue("tmp_path_factory").mktemp("blank") / "blank.py"
    game.write_text(BLANK_GAME)
    return visit(request, game, **options)


class Fingers:
    """Touches by the DevTools protocol, for a player who has `cdp` and `_fingers`."""

    def finger_down(self, finger, x, y):
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._touch("touchStart", self._fingers.values())

    def finger_move(self, finger, x, y):
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._touch("touchMove", self._fingers.values())

    def finger_up(self, finger):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def _touch(self, kind, points):
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


class Visitor(Fingers, testing.Driver):
    """A player at a page. `errors` has all that the page logged as an error."""

    has = ABILITIES
    pyodide_fixture = "pyodide_dir"
    expects_failure = False

    def __init__(self, context, url):
        super().__init__()
        self.errors = []
        self.page = page = context.new_page()
        self.cdp = context.new_cdp_session(page)
        self._fingers = {}
        self._held = set()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("crash", self._close_crashed)
        page.add_init_script(STAND_INS + TEXT_SPY)
        self.load(url)

    def load(self, url=None):
        self.page.goto(url or self.page.url)
        self.wait_for_start()

    def wait_for_start(self):
        """Until the game runs or has ended. It outlasts a reload of the page's own."""
        deadline = time.monotonic() + PATIENCE / 1000
        while True:
            with suppress(Error, AssertionError):  # the page is being replaced
                if self.js("notice.hidden || notice.querySelector('progress').hidden"):
                    break
            assert time.monotonic() < deadline, self.errors
            self.page.wait_for_timeout(100)
        words = self.js("notice.innerText")
        assert self.expects_failure or "could not be loaded" not in words, (words, self.errors)

    def js(self, expression):
        """Unlike Playwright's `evaluate`, this does not count as a user's gesture."""
        options = {"expression": expression, "returnByValue": True, "awaitPromise": True}
        answer = self.cdp.send("Runtime.evaluate", options)
        assert "exceptionDetails" not in answer, answer["result"].get("description")
        return answer["result"].get("value")

    def run(self, code):
        pack = "__import__('base64').b64encode(__import__('pickle').dumps(result)).decode()"
        program = f"result = None\nexec({code!r}, globals())\n{pack}"
        packed = self.js(f"pyodide.runPython({json.dumps(program)})")
        return pickle.loads(base64.b64decode(packed))

    def screenshot(self):
        return pygame.image.load(BytesIO(self.page.screenshot()))

    def texts(self, *, game=False):
        """The words, size and ink, in points, of what was really drawn by us or by the game."""
        overlay = "textsOn(document.querySelector('.thumbstick-overlay'))"
        found = self.js("gameTexts()" if game else overlay)
        return [{**text, "rect": Rect(*text["rect"])} for text in found]

    def get(self, expression):
        return self.run(f"result = {expression}")

    def pictures(self, count=2):
        for _ in range(count):
            self.js("new Promise(requestAnimationFrame)")

    def until(self, expression):
        self._until(self.get, f"bool({expression})")

    def until_js(self, expression):
        self._until(self.js, f"Boolean({expression})")

    def _until(self, evaluate, expression):
        deadline = time.monotonic() + PATIENCE / 3000
        while time.monotonic() < deadline:
            if evaluate(expression):
                return
            self.pictures(2)
        raise AssertionError(f"never came true: {expression}; {self.errors}")

    def wait_until_stored(self, name):
        """Until the browser has the content of this file, which lies beside the script."""
        self.until_promised(f"({IS_STORED})({name!r})")

    def until_promised(self, expression):
        self._until(self.js, expression)

    def notice(self):
        """Wait until the page has something to say, and return it."""
        self.until_js("!notice.hidden")
        return self.js("notice.innerText")

    def press_button(self, label):
        """One of a notice's, as soon as it can be pressed."""
        self.page.get_by_role("button", name=label).click()

    def settle(self):
        self.pictures(1)
        self.run("backend.poll()")

    def tick(self, layer="controls.play"):
        frame = super().tick(layer)
        self.run("backend.present()")
        return frame

    def key(self, name, down):
        if len(name) == 1:
            code = f"Digit{name}" if name.isdigit() else f"Key{name.upper()}"
        else:
            code = CODES.get(name, name.title().replace("_", ""))
        self._hold(self.page.keyboard, code, down)

    def raw_key(self, code, key, down=True, **details):
        """One key event as a given system would send it. It keeps no track of modifiers."""
        kind = ("keyDown" if "text" in details else "rawKeyDown") if down else "keyUp"
        self.cdp.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key, **details})

    def mouse_move(self, x, y):
        self.page.mouse.move(x, y)

    def mouse_button(self, name, down):
        self._hold(self.page.mouse, name, down)

    def wheel(self, dx, dy):
        self.page.mouse.wheel(100 * dx, -100 * dy)
        self.pictures()

    def focus(self, focused):
        """The focus really goes, to another frame, and keys go with it."""
        if focused:
            self.js("window.focus(); document.querySelector('iframe')?.remove()")
        else:
            self.js(
                "document.body.appendChild(document.createElement('iframe')).contentWindow.focus()"
            )

    def plug(self, pad, id=XBOX, mapping="standard", axes=(0, 0, 0, 0)):
        self.js(f"plug({pad}, {id!r}, {mapping!r}, {list(axes)})")

    def unplug(self, pad):
        self.js(f"pads[{pad}] = null")

    def pad_button(self, pad, name, value):
        state = f"{{ pressed: {float(value)} > 0.1, value: {float(value)} }}"
        self.js(f"pads[{pad}].buttons[{BUTTONS.get(name, name)}] = {state}")

    def pad_axis(self, pad, name, value):
        if name in BUTTONS:
            self.pad_button(pad, name, value)
        else:
            self.js(f"pads[{pad}].axes[{AXES.get(name, name)}] = {value}")

    def rumbles(self, pad):
        effect = self.js(f"pads[{pad}].vibrationActuator.effect") or {}
        return bool(effect.get("strongMagnitude")), bool(effect.get("weakMagnitude"))

    def turn(self, screen):
        """Hold a phone so that it has this `Screen`'s size and safe area."""
        width, height = screen.window
        upright = width < height
        way = {
            "type": "portraitPrimary" if upright else "landscapePrimary",
            "angle": 90 * (not upright),
        }
        metrics = {"width": width, "height": height, "deviceScaleFactor": 3, "mobile": True}
        self.cdp.send("Emulation.setDeviceMetricsOverride", {**metrics, "screenOrientation": way})
        insets = dict(zip(("top", "right", "bottom", "left"), screen.insets, strict=True))
        self.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self.until_js(
            f"document.body.clientWidth == {width} && document.body.clientHeight == {height}"
        )
        self.pictures(3)

    def widgets(self):
        return self.get("{name: widget.rect for name, widget in controls.touch.widgets.items()}")

    def words(self, **whose):
        return [text["words"] for text in self.texts(**whose)]

    def choose(self, label):
        """Tap a row of the menu, after dragging the list up until it is in view."""
        for _ in range(20):
            if found := [text["rect"] for text in self.texts() if text["words"] == label]:
                return self.touch(*found[0].center)
            x, y = self.get("controls.viewport.center")
            with self.instant():
                self.finger_down(1, x, y)
                self.finger_move(1, x, y - 60)
                self.finger_up(1)
        raise AssertionError(f"no row says {label}: {self.words()}")

    def cancel_fingers(self):
        if self._fingers:
            self._fingers.clear()
            self._touch("touchCancel", [])

    @contextmanager
    def instant(self):
        """The game ticks on, but no time passes in it, so a slow machine makes no tap a hold."""
        self.js("window.timeStandsStill = true")
        try:
            yield
            self.pictures()
        finally:
            self.js("window.timeStandsStill = false")

    def touch(self, x, y):
        """Tap, and let the game see it."""
        with self.instant():
            self.finger_down(9, x, y)
            self.finger_up(9)

    def let_go(self):
        """Leave every device as it was when the page opened."""
        self.focus(True)
        self.cancel_fingers()
        for device, name in tuple(self._held):
            self._hold(device, name, False)
        self.page.mouse.move(-1, -1)
        self.js("pads.fill(null); vibrations.length = 0; localStorage.clear(); pretend({})")
        self.pictures(1)

    def start(self, document=DOCUMENT, size=None, **options):
        """Replace the blank game's controls and backend."""
        self.run("backend and backend.close()")
        self.frames = []
        self.run(
            "canvas.width, canvas.height = 640, 480\n"
            f"controls = thumbstick.Controls({document!r}, **{options!r})\n"
            f"backend = BrowserBackend(controls, canvas, size={size})\n"
            "backend.present()"
        )

    def _close_crashed(self, page):
        """A DevTools call to a crashed page waits for its answer until the page is closed."""
        print("The page crashed.")
        page.close()

    def _hold(self, device, name, down):
        (self._held.add if down else self._held.discard)((device, name))
        action = device.down if down else device.up
        action(name) if device is self.page.keyboard else action(button=name)


_DESKS = {}


@contextmanager
def desk(request):
    """A 640x480 window with no game yet. It is booted once, and tidied after each use."""
    if request.config not in _DESKS:
        viewport = dict(zip(("width", "height"), testing.SIZE, strict=True))
        _DESKS[request.config] = for_the_run(request.config, blank(request, viewport=viewport))
    visitor = _DESKS[request.config]
    visitor.errors.clear()
    try:
        yield visitor
        assert not visitor.errors
    finally:
        visitor.run("backend and backend.close()")
        visitor.let_go()


@contextmanager
def driver(request):
    with desk(request) as visitor:
        visitor.start(menu=True)
        yield visitor
