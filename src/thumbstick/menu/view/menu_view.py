"""Keeps the layout and the shapes of the open page, and makes them again only when they change."""

from thumbstick.document.built_in import BACK
from thumbstick.drawing.text import is_right_to_left
from thumbstick.geometry import Rect
from thumbstick.menu.context import MenuContext
from thumbstick.menu.view.appearance import Appearance, appearance_of
from thumbstick.menu.view.layout import Layout
from thumbstick.menu.view.panel import draw
from thumbstick.shapes import Shape

_UNSIZED = Rect(0, 0, 640, 480)  # used until a backend tells the window's size
_SMALL_PANEL = 300, 260  # This leaves the edges of the screen to the widgets that are being moved.


class MenuView:
    """The open page as it is on the screen: where its parts lie, and their shapes."""

    def __init__(self, menu: MenuContext) -> None:
        self._menu = menu
        self._arranged: tuple[object, Layout] | None = None
        self._drawn: tuple[Appearance, tuple[Shape, ...]] | None = None
        self._with_widgets: tuple[Shape, ...] = ()

    @property
    def layout(self) -> Layout:
        """The layout of the page, whose rows are first brought up to date."""
        menu, host = self._menu, self._menu.host
        menu.refresh()
        cursor, touch = menu.pages.top, host.touch
        room = touch.free if host.screen() else _UNSIZED
        if cursor.page.arranger:
            room = _middle(room)
        # A finger needs no hints, since its widgets bear their names.
        hints = not menu.capture and menu.steering.in_hand != "touch" and not cursor.page.arranger
        has_back_widget = touch.visible and BACK in touch.widgets
        back = not (menu.back_resumes or menu.capture or has_back_widget)
        basis = id(cursor.page), room, hints, back
        if not self._arranged or self._arranged[0] != basis:
            layout = Layout(
                cursor.page,
                room,
                host.lettering,
                hints=hints,
                back=menu.say("Back") if back else "",
                right_to_left=is_right_to_left(menu.say("Back") + menu.say("Resume")),
            )
            self._arranged = basis, layout
            cursor.fit_scroll(layout)
        return self._arranged[1]

    def shapes(self, over_back: bool) -> tuple[Shape, ...]:
        """The very same tuple for as long as the menu looks the same."""
        menu = self._menu
        appearance = appearance_of(menu, self.layout, over_back)
        if not self._drawn or self._drawn[0] != appearance:
            self._drawn = appearance, draw(appearance, menu.host.lettering, menu.hint)
        arranger = menu.pages.top.page.arranger
        if arranger is None:
            return self._drawn[1]
        if (shapes := self._drawn[1] + arranger.shapes()) != self._with_widgets:
            self._with_widgets = shapes
        return self._with_widgets


def _middle(room: Rect) -> Rect:
    (x, y), w, h = room.center, min(_SMALL_PANEL[0], room.w), min(_SMALL_PANEL[1], room.h)
    return Rect(x - w / 2, y - h / 2, w, h)
