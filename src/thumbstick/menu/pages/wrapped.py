"""The rows of the page Paused that a wrapped game has: its keyboard, its keys, and Quit."""

from functools import partial

from thumbstick.document.model import Action
from thumbstick.document.sends import keys_of
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Callback, Page, Row


def item_row(menu: MenuContext, item: Action) -> Row:
    """One of the game's own items. One that sends Escape asks first, since many games end on it."""
    document, label = menu.host.document, menu.say(item.label)
    press = partial(menu.close, item.name)
    sent = document.sends.get(item.name) if document.wrapped else None
    if not (sent and any(chord.input.name == "escape" for chord in keys_of(sent))):
        return Row(label, press, key=item.name)
    warning = "This presses Esc, which may end the game."
    page = partial(_asking_page, menu, item.label, warning, "Press Esc", press)
    return menu.link(label, page)._replace(key=item.name)


def keyboard_rows(menu: MenuContext) -> list[Row]:
    """A touch screen has the Keys button in its place."""
    show_keys = menu.host.show_keys
    if not (show_keys and menu.steering.pads) or menu.host.replaying():
        return []

    def press() -> None:
        menu.close(None)
        show_keys(menu.steering.index)

    return [Row(menu.say("Keyboard"), press)]


def quit_rows(menu: MenuContext) -> list[Row]:
    def quit() -> None:
        menu.extras.quit = True
        menu.close(None)

    warning = "What the game has not saved will be lost."
    page = partial(_asking_page, menu, "Quit the game?", warning, "Quit", quit)
    return [menu.link(menu.say("Quit"), page)] if menu.host.document.wrapped else []


def _asking_page(menu: MenuContext, title: str, warning: str, yes: str, press: Callback) -> Page:
    say = menu.say
    rows = [
        Row(say(warning), kind="note"),
        Row(say("Cancel"), menu.back),
        Row(say(yes), press, "danger"),
    ]
    return Page(say(title), rows, personal=False)
