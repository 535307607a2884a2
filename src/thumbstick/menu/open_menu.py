"""One opening of the menu: it turns each tick's frames into choices, and saves what they change."""

from collections.abc import Callable
from functools import partial

from thumbstick.document.built_in import BACK, NAVIGATE, OK
from thumbstick.frame import Frame, Pointer
from thumbstick.input.names import WAYS
from thumbstick.menu.context import MenuContext, PendingCapture
from thumbstick.menu.host import Extras, MenuHost
from thumbstick.menu.navigation import PageStack
from thumbstick.menu.pages.first import first_page, single_page
from thumbstick.menu.pointer import MenuPointer
from thumbstick.menu.rows import Slider
from thumbstick.menu.view.menu_view import MenuView
from thumbstick.shapes import Shape

_DIRECTION_OF = {way: direction for direction, way in WAYS.items()}
_LONG_LIST = 3  # In a list of more screens than this, left and right move a screen at a time.


class OpenMenu:
    """The menu from its opening to its closing.

    It shows the settings of `player`, and starts on the page called `page`, or else on Paused.
    It calls `changed` whenever a row is chosen, and whenever its page or its rows change.
    """

    def __init__(
        self,
        host: MenuHost,
        extras: Extras,
        player: int,
        page: str | None,
        close: Callable[[str | None], None],
        changed: Callable[[], None],
    ) -> None:
        pages = PageStack(changed)
        self._menu = menu = MenuContext(
            host, extras, player, pages, close, single_page=page is not None
        )
        pages.open(partial(first_page, menu) if page is None else partial(single_page, menu, page))
        self._view = MenuView(menu)
        self._pointer = MenuPointer(menu, self._view, self._choose)
        self._changed = changed
        self._saved = host.revision(), pages.depth

    def tick(self, frames: tuple[Frame, ...]) -> None:
        """Act on this tick's frames of the menu's layer, one for each player."""
        menu = self._menu
        if menu.capture:
            self._follow_capture(menu.capture, frames[menu.host.seats.at_keyboard.index].pointer)
        else:
            for player, frame in enumerate(frames):
                self._read(frame, player)
        if not menu.pages.closed:
            menu.refresh()
            menu.host.touch.hide_menu_widgets(menu.pages.top.page.arranger is not None)
            self._save_what_is_complete(frames)

    def end(self) -> None:
        """The menu has closed, perhaps in the middle of a tick."""
        self._menu.pages.close()
        self._menu.host.touch.hide_menu_widgets(False)

    def shapes(self) -> tuple[Shape, ...]:
        return self._view.shapes(self._pointer.over_back)

    def _read(self, frame: Frame, player: int) -> None:
        menu, way, pointer = self._menu, frame.step(NAVIGATE), frame.pointer
        if any(way) or frame.pressed_actions or pointer.gestures:
            menu.steer(player)
        if any(way) and menu.takes_choices:
            self._step(*way, fresh=frame.pressed(f"{NAVIGATE}.{_DIRECTION_OF[way]}"))
        for action in frame.pressed_actions:
            if action == OK and menu.takes_choices:
                self._choose()
            elif action == BACK and menu.takes_choices:
                menu.back()
        if pointer.position and menu.takes_choices:
            self._pointer.update(pointer, pointer.position)

    def _save_what_is_complete(self, frames: tuple[Frame, ...]) -> None:
        """The window may close at any moment, so only a slider that is still held has to wait."""
        host, pages = self._menu.host, self._menu.pages
        # Going to another page counts too, so that a save that failed is tried again.
        state = host.revision(), pages.depth
        if state == self._saved:
            return
        held = self._pointer.dragging or any(frame.vector(NAVIGATE)[0] for frame in frames)
        if not (held and isinstance(pages.top.row.value, Slider)):
            self._saved = state
            host.profile.save_changes()

    def _follow_capture(self, capture: PendingCapture, pointer: Pointer) -> None:
        session, scroll = capture.session, self._menu.pages.top.scroll
        if session.done:
            on_cancel = pointer.position and self._view.layout.cell_at(pointer.position, scroll)
            # Cancel is the prompt's only button, and a click on it is not meant as a binding.
            cancelled = on_cancel and (capture.device, session.result) == ("mouse", "left")
            self._menu.end_capture(None if cancelled else session.result)

    def _step(self, across: int, down: int, *, fresh: bool) -> None:
        """One step of the arrow keys, the d-pad or the stick. `fresh` is false for a repeat."""
        layout, cursor = self._view.layout, self._menu.pages.top
        if layout.right_to_left:
            across = -across
        if down:
            # A held direction stops at the end, and only a new press goes round.
            cursor.step_down(down, wrap=fresh)
        elif cursor.row.nudge:
            cursor.row.nudge(across)
        elif cursor.row.buttons:
            cursor.step_across(across)
        elif layout.length > _LONG_LIST * layout.list.h:
            cursor.select(cursor.index + across * max(len(layout.in_view(cursor.scroll)) - 1, 1))
        cursor.reveal(layout)

    def _choose(self) -> None:
        layout, cursor = self._view.layout, self._menu.pages.top
        scroll = cursor.scroll
        if not layout.legible(cursor.index, scroll):
            cursor.reveal(layout)
        # A row that was out of sight only comes into view, so that nobody chooses blindly.
        if cursor.scroll == scroll and (press := cursor.row.presses[cursor.column]):
            press()
            self._changed()  # The second half of a double tap would turn a switch back.
