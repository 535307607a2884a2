"""The rows of the page Paused that a wrapped game has: its keyboard, its keys, and Quit."""

from functools import partial

from thumbstick.document.model import Action
from thumbstick.document.sends import keys_of
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Page, Row


def item_row(menu: MenuContext, item: Action) -> Row:
    """One of the game's own items. One that sends Escape asks first, since many games end on it."""
    document, say = menu.host.document, menu.say
    press = partial(menu.close, item.name)
    sent = document.sends.get(item.name) if document.wrapped else None
    if not (sent and any(chord.input.name == "escape" for chord in keys_of(sent))):
        return Row(say(item.label), press, key=item.name)

    def page() -> Page:
        warning = say("This presses Esc, which may end the game.")
        return _asking_page(menu, say(item.label), warning, Row(say("Press Esc"), press, "danger"))

    return menu.link(say(item.label), page)._replace(key=item.name)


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
    say = menu.say

    def quit() -> None:
        menu.extras.quit = True
        menu.close(None)

    def page() -> Page:
        warning = say("What the game has not saved will be lost.")
        return _asking_page(menu, say("Quit the game?"), warning, Row(say("Quit"), quit, "danger"))

    return [menu.link(say("Quit"), page)] if menu.host.document.wrapped else []


def _asking_page(menu: MenuContext, title: str, warning: str, yes: Row) -> Page:
    rows = [Row(warning, kind="note"), Row(menu.say("Cancel"), menu.back), yes]
    return Page(title, rows, personal=False)
