"""Runs two tasks in each of Panda3D's frames: one feeds the controls, and one paints."""

from collections.abc import Iterable
from os import PathLike
from typing import Any

from panda3d.core import ButtonEvent, GraphicsWindow

from thumbstick import Controls, Rect, UsageError
from thumbstick.backends.common import Connection, HiddenPresses, MenuCursor
from thumbstick.backends.panda3d.keyboard import Keyboard
from thumbstick.backends.panda3d.mouse import Mouse
from thumbstick.backends.panda3d.pads import Pads
from thumbstick.backends.panda3d.painter import Painter
from thumbstick.backends.panda3d.viewport import GameArea
from thumbstick.shapes import Shape, Size

# ShowBase hands input to the game in a task of sort -50, and renders in one of sort 50.
_BEFORE_INPUT, _BEFORE_RENDERING = -52, 49
_FEED_TASK = "thumbstick-feed"
# Each kind of event that may go on to the game, with the device's method that sends it again.
_PRESSES = {
    ButtonEvent.T_down: "button_down",
    ButtonEvent.T_resume_down: "button_resume_down",
    ButtonEvent.T_raw_down: "raw_button_down",
}
_RELEASES = {ButtonEvent.T_up: "button_up", ButtonEvent.T_raw_up: "raw_button_up"}
_RAW = (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up)


class Panda3DBackend:
    """Feeds `controls` from a Panda3D or Ursina window, and paints the menu over it.

    `app` is the game's `ShowBase` or `Ursina`, whose window must be open. The game calls
    `controls.tick` once in each frame, and the backend does the rest by itself.

    `size` is the game's width and height in its own pixels. With it the game keeps that shape
    between black bars, and without it the game follows the window. `font` is a font file for the
    menu, since Panda3D's own has only Latin letters.
    """

    def __init__(
        self,
        controls: Controls,
        app: Any,
        *,
        size: Size | None = None,
        font: str | PathLike[str] | None = None,
    ) -> None:
        if size is not None and not (len(size) == 2 and all(length > 0 for length in size)):
            raise UsageError(f"size is a width and a height above zero, not {size!r}")
        if not isinstance(getattr(app, "win", None), GraphicsWindow):
            raise UsageError("app must be a ShowBase or an Ursina that has a window on the screen")
        if app.task_mgr.hasTaskNamed(_FEED_TASK):
            raise UsageError("this app has a backend already; close that one first")
        self._controls = controls
        self._window = window = app.win
        self._painter = Painter(window, font)
        self._area = GameArea(controls, app, size)
        self._keyboard = Keyboard(controls.feed, window)
        self._mouse = Mouse(controls.feed, window)
        self._pads = Pads(controls.feed, app.devices)
        self._hidden = HiddenPresses(controls)
        self._cursor = MenuCursor(controls, self._mouse.free)
        self._focused: bool | None = None  # None until the new window first gets the focus
        self._game_shapes: list[Shape] = []
        self._connection = Connection(
            controls, motors=self._pads, measure_text=self._painter.measure
        )
        self._tasks = (
            app.task_mgr.add(self._feed, _FEED_TASK, sort=_BEFORE_INPUT),
            app.task_mgr.add(self._draw, "thumbstick-draw", sort=_BEFORE_RENDERING),
        )

    def paint(self, shapes: Iterable[Shape]) -> None:
        """Paint the game's own `shapes`, such as key caps, over the scene in this frame only.

        They are in game pixels, with the origin at the top left of the game area.
        """
        if self._connection.is_open:
            self._game_shapes += shapes

    def close(self) -> None:
        """Let go of the window and the gamepads, and cancel every hold. Twice is harmless."""
        if self._connection.is_open:
            self._connection.close()
            for task in self._tasks:
                task.remove()
            self._pads.close()
            self._cursor.restore()
            self._area.restore()
            self._painter.close()

    def _feed(self, task: Any) -> Any:
        if self._window.is_closed():
            return task.cont
        self._area.measure()
        focused = self._window.get_properties().foreground
        if focused and not self._focused:
            self._set_focus(True)
        # Taking the window's events before ShowBase does lets us keep some from the game.
        device = self._window.get_input_device(0)
        queue = device.get_button_events()  # its events are valid only while it is referred to
        events = list(queue.events)
        self._mouse.move(self._area.zoom)
        for index, event in enumerate(events):
            if not self._mouse.hear(event, shift=self._keyboard.has_shift):
                self._keyboard.hear(event, events[index + 1 :])
            self._pass_on(device, event)
        self._keyboard.release_lost_keys(events)
        if self._focused and not focused:
            self._set_focus(False)
        self._pads.poll()
        return task.cont

    def _set_focus(self, focused: bool) -> None:
        self._focused = focused
        self._controls.feed.focus(focused)
        self._keyboard.focus(focused)

    def _pass_on(self, device: Any, event: Any) -> None:
        """Give an event back to the window, unless the menu or a capture has it."""
        input = event.button.name, event.type in _RAW
        hides = self._hidden.click if input[0].startswith("mouse") else self._hidden.press
        if event.type in _PRESSES and not hides(input):
            getattr(device, _PRESSES[event.type])(event.button, event.time)
        elif event.type in _RELEASES and not self._hidden.release(input):
            getattr(device, _RELEASES[event.type])(event.button, event.time)
        elif event.type == ButtonEvent.T_keystroke and not self._controls.takes_input():
            device.keystroke(event.keycode, event.time)

    def _draw(self, task: Any) -> Any:
        game_shapes, self._game_shapes = self._game_shapes, []
        if self._window.is_closed():
            return task.cont
        self._mouse.recentre()
        self._cursor.update()
        area = self._area
        area.fit_cameras()
        whole = Rect(0, 0, *self._window.size)
        self._painter.show(
            (tuple(game_shapes), area.pixels(), area.game_scale()),
            (area.bars(), whole, 1),
            (self._controls.shapes(), whole, area.zoom),
        )
        return task.cont
