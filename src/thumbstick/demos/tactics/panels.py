"""The HUD, the popup, the dialogue and the name field. Each reads only its own layer.

Their rectangles are the same on every screen, so a click in a replay lands where it first did.
"""

from collections.abc import Iterable

from thumbstick import Click, Controls, Drag, Frame, Rect
from thumbstick.demos.tactics.battle import Unit
from thumbstick.ui import Focus, ListCursor, TextField

BAR = Rect(0, 0, 960, 96)
PARTY = {
    "Knight": Rect(12, 12, 116, 72),
    "Archer": Rect(136, 12, 116, 72),
    "Scout": Rect(260, 12, 116, 72),
}
BUTTONS = {
    "Move": Rect(408, 12, 112, 72),
    "Inspect": Rect(528, 12, 136, 72),
    "End turn": Rect(672, 12, 156, 72),
    "Menu": Rect(836, 12, 112, 72),
}
POPUP = Rect(500, 116, 440, 524)
POPUP_ROWS = Rect(500, 204, 440, 372)
POPUP_NAME = Rect(500, 576, 220, 64)
ROW_HEIGHT = 48
SCROLL_SPEED = 600  # pixels a second
DIALOGUE = Rect(160, 116, 640, 524)
CHOICES = [Rect(184, 308 + 106 * index, 592, 96) for index in range(3)]
# It lies in the upper half, which an on-screen keyboard leaves free.
NAMING = Rect(160, 108, 640, 232)
NAME_BOX = Rect(184, 168, 592, 72)
NAMING_BUTTONS = {"Cancel": Rect(184, 252, 290, 72), "OK": Rect(486, 252, 290, 72)}
LONGEST_NAME = 12


def clicks(frame: Frame) -> list[Click]:
    return [g for g in frame.pointer.gestures if isinstance(g, Click) and g.button == "left"]


class Hud:
    """The bar along the top, with the heroes and the buttons."""

    def __init__(self, controls: Controls) -> None:
        self.layer = controls.open("hud")
        self.layer.region = BAR
        self.focus = Focus(PARTY, BUTTONS)
        self.focused = controls.open("hud_focus")
        self.focused.close()

    @property
    def lit(self) -> str | None:
        pointer = self.layer.frame.pointer
        if self.focused.is_open:
            return self.focus.current
        return self.focus.at(pointer.position) if pointer.hovering else None

    def move_focus(self, forward: bool) -> None:
        if not self.focused.is_open:
            self.focused.is_open = True
        elif forward:
            self.focus.next()
        else:
            self.focus.previous()

    def update(self) -> str | None:
        """Returns the hero or the button that was chosen."""
        frame = self.focused.frame
        self.focus.move(frame.step("cursor"))
        chosen = self.focus.current if frame.pressed("confirm") else None
        for click in clicks(self.layer.frame):
            chosen = self.focus.at(click.position)
        if chosen or frame.pressed("cancel"):
            self.focused.close()
        return chosen


class Popup:
    """A report that scrolls. For a hero it also offers to give them a name."""

    def __init__(
        self, controls: Controls, title: str, rows: Iterable[tuple[str, str]], hero: Unit | None
    ) -> None:
        self.hero = hero
        self.wants_name = False
        self.layer = controls.open("popup")
        self.title = title
        self.rows = list(rows)
        self.scroll = 0.0
        self.overflow = max(len(self.rows) * ROW_HEIGHT - POPUP_ROWS.h, 0)

    def update(self) -> bool:
        """Returns whether it is still open."""
        frame = self.layer.frame
        self.scroll += frame.vector("cursor")[1] * SCROLL_SPEED * frame.dt
        self.scroll -= frame.pointer.wheel[1] * ROW_HEIGHT
        for gesture in frame.pointer.gestures:
            match gesture:
                case Drag(delta=(_, dy)):
                    self.scroll -= dy
                case Click(position=position) if self.hero and POPUP_NAME.contains(position):
                    self.wants_name = True
                case Click(position=position) if not POPUP_ROWS.contains(position):
                    self.layer.close()
        self.scroll = min(max(self.scroll, 0), self.overflow)
        self.wants_name |= bool(self.hero) and frame.pressed("rename")
        if self.wants_name or any(map(frame.pressed, ("confirm", "cancel", "inspect"))):
            self.layer.close()
        return self.layer.is_open


class Dialogue:
    """A question, with a few answers to choose from."""

    def __init__(self, controls: Controls, title: str, words: str, choices: Iterable[str]) -> None:
        self.layer = controls.open("dialogue")
        self.title = title
        self.words = words
        self.cursor = ListCursor(choices)
        self.rects = dict(zip(self.cursor.keys, CHOICES, strict=False))

    def update(self) -> str | None:
        """Returns the answer, once there is one."""
        frame = self.layer.frame
        self.cursor.move(frame.step("cursor")[1])
        answer = self.cursor.current if frame.pressed("confirm") else None
        for choice, rect in self.rects.items():
            if _moved_over(frame, rect):
                self.cursor.select(choice)
            if any(rect.contains(click.position) for click in clicks(frame)):
                answer = choice
        if answer:
            self.layer.close()
        return answer


class Naming:
    """Asks for a hero's name. The same code serves keys, a gamepad and a finger."""

    def __init__(self, controls: Controls, hero: Unit) -> None:
        self.layer = controls.open("naming")
        self.hero = hero
        self.field = TextField(
            hero.given_name, limit=LONGEST_NAME, left="caret.minus", right="caret.plus"
        )

    def update(self) -> bool:
        """Returns whether it is still open."""
        frame = self.layer.frame
        self.field.update(frame)
        clicked = {
            label
            for label, rect in NAMING_BUTTONS.items()
            if any(rect.contains(click.position) for click in clicks(frame))
        }
        if frame.pressed("done") or "OK" in clicked:
            self.hero.given_name = self.field.text.strip()
            self.layer.close()
        elif frame.pressed("keep_name") or clicked:
            self.layer.close()
        return self.layer.is_open


def _moved_over(frame: Frame, rect: Rect) -> bool:
    """A mouse at rest must not pull the cursor back from where the keys put it."""
    pointer = frame.pointer
    return bool(any(pointer.delta) and pointer.position and rect.contains(pointer.position))
