"""Players who work the built-in menu with one device each, seeing only its shapes."""

from itertools import combinations
from math import dist

from support.helpers import DT, game, tap, tap_pad
from thumbstick.drawing.theme import palette_of
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Text

ACTIONS = {
    "move": {"kind": "stick", "keys": ["wasd", "arrows"], "pad": ["left_stick", "dpad"]},
    "jump": {"keys": "space", "pad": "south", "required": True},
    "fire": {"keys": "enter", "mouse": "left", "pad": ["east", "right_trigger"]},
    "dash": {"keys": "left_shift", "mouse": "right", "pad": "west"},
    "zoom": {"kind": "axis", "keys": "q/e", "mouse": "wheel", "touch": {"show": "never"}},
    "look": {
        "kind": "stick",
        "mouse": "aim",
        "pad": "right_stick",
        "camera": True,
        "touch": {"show": "never"},
    },
    "pause": {"keys": "escape", "pad": "start"},
    "restart": {"menu": True},
}
DESKTOP, PHONE = (1280, 720), (390, 844)
_PATIENCE = 80


def paused_game(actions=ACTIONS, layers=None, *, window=DESKTOP, insets=(0, 0, 0, 0), **options):
    controls = game(actions, layers, menu=True, **options)
    controls.feed.resize(window, (640, 360), insets=insets)
    controls.menu.open()
    controls.tick(DT)
    return controls


def bounds(text, measure):
    width = measure(text.text, text.size)
    x = text.position[0] - width * {"left": 0, "center": 0.5, "right": 1}[text.align]
    return Rect(x, text.position[1] - text.size * 0.6, width, text.size * 1.2)


def within(inner, outer, slack=0.01):
    return all(
        outer[n] - slack <= inner[n] and inner[n] + inner[n + 2] <= outer[n] + outer[n + 2] + slack
        for n in (0, 1)
    )


def overlap(a, b):
    return all(min(a[n] + a[n + 2], b[n] + b[n + 2]) - max(a[n], b[n]) > 0.01 for n in (0, 1))


def check_text(shapes, room, measure):
    """No text is small, outside `room`, on other text, or across the edge of a box."""
    texts = [(shape, bounds(shape, measure)) for shape in shapes if isinstance(shape, Text)]
    boxes = [shape.rect for shape in shapes if isinstance(shape, Box)]
    for text, rect in texts:
        assert text.size >= 11, text
        assert within(rect, room), text
        assert not [box for box in boxes if overlap(rect, box) and not within(rect, box)], text
    for (one, a), (other, b) in combinations(texts, 2):
        is_its_edge = one.text == other.text and dist(one.position, other.position) < 3
        assert is_its_edge or not overlap(a, b), (one, other)


class Reader:
    """What is on the screen. `frames` has every play frame that the player caused."""

    def __init__(self, controls):
        self.controls = controls
        self.feed = controls.feed
        self.frames = []

    def tick(self, dt=DT):
        self.frames.append(self.controls.tick(dt))

    def boxes(self, *fills):
        shapes = self.controls.shapes()
        return [shape.rect for shape in shapes if isinstance(shape, Box) and shape.fill in fills]

    @property
    def palette(self):
        return palette_of(self.controls.theme)

    @property
    def panel(self):
        return self.boxes(self.palette.panel.fill)[0]

    @property
    def cards(self):
        return self.boxes(self.palette.row.fill, self.palette.selected.fill)

    @property
    def selection(self):
        selected = self.palette.selected
        boxes = (shape for shape in self.controls.shapes() if isinstance(shape, Box))
        return next(
            box.rect for box in boxes if (box.fill, box.outline) == (selected.fill, selected.mark)
        )

    def texts(self, room=None):
        room = room or self.panel
        shapes = self.controls.shapes()
        return [s for s in shapes if isinstance(s, Text) and room.contains(s.position)]

    def words(self, room=None):
        return [text.text for text in self.texts(room)]

    def reads(self, phrase):
        return phrase in " ".join(self.words())

    @property
    def title(self):
        return min(self.texts(), key=lambda text: (text.size < 20, text.position[1])).text

    @property
    def labels(self):
        return [word for card in self.cards for word in self.words(card) if word != "Back"]

    def card(self, label):
        """The first row in view that has this text."""
        return next((card for card in self.cards if label in self.words(card)), None)

    def beside(self, card):
        """A row's buttons."""
        return [other for other in self.cards if other.y == card.y and other.x > card.x]

    def choose(self, *labels):
        for label in labels:
            self.activate(self.find(label))

    def button(self, label, which):
        """Use a row's button: the one with these words, or the one at this place."""
        buttons = self.beside(self.find(label))
        named = (button for button in buttons if which in self.words(button))
        self.activate(buttons[which] if isinstance(which, int) else next(named))

    def reset(self):
        self.choose("Reset to defaults", "Reset")

    def resume(self):
        while self.title != "Paused":
            self.back()
        self.choose("Resume")


class Stepper(Reader):
    """Has four directions, OK and Back."""

    def find(self, label):
        for _ in range(_PATIENCE):
            row = self.selection._replace(x=self.panel.x, w=self.panel.w)
            if label in self.words(row):
                return next(card for card in self.cards if card.y == row.y)
            self.press("down")
        raise AssertionError(f"no row says {label!r}; there is {self.words()}")

    def activate(self, card):
        for _ in range(2):
            if card != self.selection:
                self.press("right" if card.x > self.selection.x else "left")
        assert card == self.selection
        self.press("ok")

    def slide_to_end(self, label):
        self.find(label)
        for _ in range(30):
            self.press("right")

    def back(self):
        self.press("back")


class Keys(Stepper):
    def press(self, name):
        self.frames.append(tap(self.controls, {"ok": "enter", "back": "escape"}.get(name, name)))


class Pad(Stepper):
    pad = "pad"

    def press(self, name):
        button = {"ok": "south", "back": "east"}.get(name, f"dpad_{name}")
        self.frames.append(tap_pad(self.controls, button, self.pad))


class Pointer(Reader):
    """Can click, drag and scroll."""

    recent = ()

    def find(self, label):
        for way in (1, -1):
            for _ in range(_PATIENCE):
                if card := self.card(label):
                    return card
                before = self.cards, self.words()
                self.scroll(way)
                if before == (self.cards, self.words()):
                    break
        raise AssertionError(f"no row says {label!r}; there is {self.words()}")

    def activate(self, card):
        self.click(card.center)

    def slide_to_end(self, label):
        card = self.find(label)
        if card.h < 66:  # its name is in view, but not yet its track
            self.scroll(1 if card.y > self.panel.center[1] else -1)
            card = self.card(label)
        y = card.y + card.h - 20
        self.drag((card.x + 30, y), (card.x + card.w, y))

    def click(self, point):
        self.drag(point)

    def drag(self, start, *path):
        """It rests before it presses the same place again, or that would be a double tap."""
        if any(dist(start, point) <= 24 for point in self.recent):
            self.tick(0.55)
            self.recent = ()
        self.recent += (start,)
        self.drag_along(start, path)

    def back(self):
        widget = self.controls.touch.visible and self.controls.touch.widgets.get("@back")
        self.click(widget.rect.center if widget else self.card("Back").center)


class Mouse(Pointer):
    def drag_along(self, start, path):
        self.feed.mouse_move(*start)
        self.feed.mouse_button("left", True)
        self.tick()
        for point in path:
            self.feed.mouse_move(*point)
            self.tick()
        self.feed.mouse_button("left", False)
        self.tick()

    def scroll(self, notches):
        self.feed.mouse_move(*self.panel.center)
        self.feed.wheel(0, -notches)
        self.tick()


class Finger(Pointer):
    def __init__(self, controls):
        super().__init__(controls)
        self.feed.prefer("touch")
        self.tick()

    def drag_along(self, start, path):
        self.feed.finger_down(1, *start)
        self.tick()
        for point in path:
            self.feed.finger_move(1, *point)
            self.tick()
        self.feed.finger_up(1)
        self.tick()

    def scroll(self, rows):
        x, y = self.panel.center
        self.drag((x, y), (x, y - 40 * rows))


PLAYERS = (Keys, Pad, Mouse, Finger)
