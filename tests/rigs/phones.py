"""Real browsers as phones, and a Wi-Fi between them and the game that can fail."""

import socket
import threading
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

from rigs import browser
from rigs import webkit as webkit_rig

SIDEWAYS = {"width": 844, "height": 390}
# No motor can be plugged in, so this notes what the page asks for.
MOTOR = "window.vibrations = []; navigator.vibrate = (pattern) => vibrations.push(pattern);"


class WiFi:
    """Passes bytes between a phone and the game. While it is `down` they just vanish."""

    def __init__(self, url):
        link = urlsplit(url)
        assert link.hostname == "127.0.0.1"
        self.down = False
        self._game = link.hostname, link.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{link.path}"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if self.down:
                    phone.close()
                    continue
                game = socket.create_connection(self._game)
                for ends in ((phone, game), (game, phone)):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, target):
        with suppress(OSError), source:
            while data := source.recv(65536):
                if not self.down:
                    target.sendall(data)
            if not self.down:
                target.shutdown(socket.SHUT_WR)


class Phone:
    """What a guest sees. A subclass has `js`, `reload`, `type`, `key`, and a finger's methods."""

    def __init__(self, wifi):
        self.wifi, self._fingers = wifi, {}

    @property
    def says(self):
        """The words of the card that covers the page, or else of its header."""
        return self.js("document.querySelector(card.hidden ? '#player' : 'h1').innerText")

    @property
    def labels(self):
        """Where each label of a widget is painted."""
        texts = self.js("shapes.filter(([kind]) => kind == 'text')")
        return {text: tuple(position) for _, text, position, *_ in texts}

    def tap(self, x, y):
        self.finger_down(9, x, y)
        self.finger_up(9)

    def let_go(self):
        for finger in tuple(self._fingers):
            self.finger_up(finger)


class Chromium(browser.Fingers, Phone):
    """Its touches and keys go in through the DevTools protocol, so the page gets trusted events."""

    def __init__(self, context, wifi):
        super().__init__(wifi)
        self.errors = []
        self.page = page = context.new_page()
        self.cdp = context.new_cdp_session(page)
        page.set_default_timeout(browser.PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.add_init_script(MOTOR)
        page.goto(wifi.url)
        self.js, self.type, self.key = page.evaluate, page.keyboard.type, page.keyboard.press

    def reload(self):
        self.page.reload()


class WebKit(Phone):
    """WebDriver has only a mouse here. That is one finger, and a script makes the second."""

    def __init__(self, browser, wifi):
        super().__init__(wifi)
        self._browser, self.js = browser, browser.js
        browser.resize(SIDEWAYS["width"], SIDEWAYS["height"] + 60)
        browser.open(wifi.url)
        self.js(f"void eval({MOTOR!r})")

    def reload(self):
        self._browser.send("/refresh")

    def type(self, text):
        for char in text:
            # WebDriver can press only the keys that the keyboard's layout has.
            self.js(f"document.execCommand('insertText', false, {char!r})")

    def key(self, name):
        self._browser.press({"Backspace": "\ue003", "Enter": "enter"}[name])

    def finger_down(self, finger, x, y):
        self._point(finger, "down", x, y)

    def finger_move(self, finger, x, y):
        self._point(finger, "move", x, y)

    def finger_up(self, finger):
        self._point(finger, "up", *self._fingers[finger])
        del self._fingers[finger]

    def _point(self, finger, kind, x, y):
        self._fingers[finger] = x, y
        if finger == 2:
            details = f"{{ pointerId: 77, clientX: {x}, clientY: {y}, bubbles: true }}"
            self.js(f"canvas.dispatchEvent(new PointerEvent('pointer{kind}', {details}))")
        else:
            self._browser.mouse(x, y, {"down": True, "move": None, "up": False}[kind])


@contextmanager
def webkit(request, url):
    with closing(WiFi(url)) as wifi, webkit_rig.webkit(request) as browser:
        yield WebKit(browser, wifi)


@contextmanager
def chromium(request, url, **device):
    device = {"viewport": SIDEWAYS, "is_mobile": True, "has_touch": True, **device}
    with (
        closing(WiFi(url)) as wifi,
        browser.headless(request.config).new_context(**device) as context,
    ):
        phone = Chromium(context, wifi)
        yield phone
        assert not phone.errors
