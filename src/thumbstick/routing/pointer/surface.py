"""What routing needs from the touch screen."""

from collections.abc import Callable, Hashable
from typing import Protocol

from thumbstick.geometry import Point, Space

WidgetNames = Callable[[Point], str | None]


class Surface(Protocol):
    """The window, with its game area, or a phone. Its widgets get each finger first."""

    @property
    def space(self) -> Space:
        """Where game pixels lie in the window."""

    @property
    def next_tap(self) -> str | None:
        """The action that a finger on the game area would now hold, in place of a click."""

    def take_next_tap(self) -> str | None:
        """The same, as such a finger lands. That uses up a single tap on the action's widget."""

    def widget_names(self) -> WidgetNames:
        """Tells which widget lies at any point now, and still says so after the widgets change."""

    def may_drag_from(self, point: Point) -> bool:
        """Whether the widgets have no use for the motion of a finger that they take here."""

    def on_dpad(self, point: Point) -> bool: ...
    def land(self, finger: Hashable, point: Point) -> bool:
        """True if the widgets take this finger. They then get its `slide` and `lift` too."""

    def slide(self, finger: Hashable, point: Point) -> None: ...
    def lift(self, finger: Hashable, cancelled: bool) -> None: ...
    def settle(self) -> None:
        """Cancel what fingers hold on widgets that have gone."""
