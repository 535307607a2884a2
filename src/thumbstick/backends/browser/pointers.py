"""The mouse, its wheel and fingers."""

from math import copysign

from thumbstick import Feed
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.keys import Keyboard
from thumbstick.backends.common import TouchEchoes, upright_wheel
from thumbstick.shapes import Point

BUTTON_BITS = {"left": 1, "right": 2, "middle": 4, "back": 8, "forward": 16}
# Left alone, these select, drag, scroll, zoom, go back, open menus and make mouse events of taps.
PREVENTED = (
    "contextmenu selectstart dragstart mousedown mouseup auxclick wheel"
    " touchstart touchmove touchend gesturestart"
)
PIXELS, LINES = 0, 1  # a wheel event's units; the third is pages
RIGHT_BUTTON = 2
NOTCH = 120  # in the units of wheelDeltaX and wheelDeltaY
MAC_NOTCH = 4.000244140625  # the pixels that macOS reports for one slow notch


class Pointers:
    """Feeds the pointer events of `stage`, and keeps the browser's own gestures off it."""

    def __init__(
        self, feed: Feed, stage: dom.Js, listeners: dom.Listeners, keyboard: Keyboard
    ) -> None:
        self._feed = feed
        self._keyboard = keyboard
        self._buttons = 0
        self._echoes = TouchEchoes()
        self._apple = dom.is_apple()
        self._firefox = dom.is_firefox()
        self._windows = dom.window().navigator.platform.startswith("Win")
        # On a tablet a pen stands for a finger, and on a desk for the mouse.
        self._fingers = ("touch", "pen") if dom.is_handheld() else ("touch",)
        listeners.on(stage, PREVENTED, _prevent)
        listeners.on(stage, "pointerdown pointermove pointerup pointercancel", self._point)
        listeners.on(stage, "pointerleave", self._leave)
        listeners.on(stage, "wheel", self._turn)

    def _point(self, event: dom.Js) -> None:
        point, now = (event.clientX, event.clientY), event.timeStamp / 1000
        if event.pointerType in self._fingers:
            self._echoes.touched(event.pointerId, point, now)
            self._touch(event, point)
        elif self._buttons or not self._echoes.is_echo(point, now):
            self._mouse(event, point)

    def _touch(self, event: dom.Js, point: Point) -> None:
        kind, finger = event.type, event.pointerId
        if kind == "pointerdown":
            self._feed.finger_down(finger, *point)
        elif kind == "pointermove":
            self._feed.finger_move(finger, *point)
        elif kind == "pointerup":
            self._feed.finger_up(finger)
        else:
            self._feed.finger_cancel(finger)

    def _mouse(self, event: dom.Js, point: Point) -> None:
        self._keyboard.check_modifiers(event)
        kind, locked = event.type, dom.locked_element()
        if locked:
            self._feed.mouse_move(*point, event.movementX, event.movementY)
        elif kind != "pointercancel":
            self._feed.mouse_move(*point)
        # A second button's down and up come as pointermove, so the bits alone are believed.
        # With no `button` nothing was pressed just now: the mouse came in with one held.
        buttons = event.buttons
        if event.button < 0:
            buttons &= self._buttons
        self._set_buttons(buttons)
        if not locked and self._opens_firefoxs_menu(event):
            self._set_buttons(0)
            self._keyboard.release_all()
        elif kind == "pointerdown" and event.isTrusted and not locked:
            event.target.setPointerCapture(event.pointerId)  # a drag may leave the window

    def _set_buttons(self, buttons: int) -> None:
        for name, bit in BUTTON_BITS.items():
            if (buttons ^ self._buttons) & bit:
                self._feed.mouse_button(name, bool(buttons & bit))
        self._buttons = buttons

    def _opens_firefoxs_menu(self, event: dom.Js) -> bool:
        """Shift with a right click opens it, whatever the page does, and it takes all releases.

        It opens as the button comes up on Windows, and as it goes down elsewhere.
        """
        if not (self._firefox and event.button == RIGHT_BUTTON and event.shiftKey):
            return False
        return bool(event.buttons & BUTTON_BITS["right"]) is not self._windows

    def _leave(self, event: dom.Js) -> None:
        if event.pointerType not in self._fingers:
            self._feed.mouse_leave()

    def _turn(self, event: dom.Js) -> None:
        self._keyboard.check_modifiers(event)
        unit = event.deltaMode  # Firefox gives exact lines only if this is read first
        dx, dy = _notches(event.deltaX, unit), -_notches(event.deltaY, unit)
        # How many lines make a notch is the system's choice: on Linux, 6 down and 2 sideways.
        # These older properties count the notches themselves.
        if unit != PIXELS and event.isTrusted and getattr(event, "wheelDelta", 0):
            dx, dy = -event.wheelDeltaX / NOTCH, event.wheelDeltaY / NOTCH
        self._feed.wheel(*upright_wheel(dx, dy, event.shiftKey, mac=self._apple))


def _prevent(event: dom.Js) -> None:
    if event.cancelable:
        event.preventDefault()


def _notches(delta: float, unit: int) -> float:
    if unit != PIXELS:
        return delta / 3 if unit == LINES else delta
    size = abs(delta)
    if size <= 50 and not (size and size % MAC_NOTCH == 0):
        return delta / 100  # a touchpad
    # A wheel's notch is 120 pixels on some systems and about 100 on others.
    return copysign(size / 120 if size % 120 == 0 else max(round(size / 100), 1), delta)
