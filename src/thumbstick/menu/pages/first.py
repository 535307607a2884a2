"""The page called Paused, and the pages that a game can open by themselves."""

from functools import partial

from thumbstick.document.field import SETTINGS_PAGE
from thumbstick.document.model import Document
from thumbstick.errors import UsageError, unknown
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.bindings import rows_for_lost_bindings
from thumbstick.menu.pages.controls import controls_page
from thumbstick.menu.pages.fields import choice_row, fields_page, page_names
from thumbstick.menu.pages.reset import reset_link
from thumbstick.menu.pages.wrapped import item_row, keyboard_rows, quit_rows
from thumbstick.menu.rows import Page, QrCode, Row

_CONTROLS_PAGE = "Controls"


def first_page(menu: MenuContext) -> Page:
    say, host = menu.say, menu.host
    # During a replay the game's frames come from the file, so it would never see an item pressed.
    items = [] if host.replaying() else [a for a in host.document.actions.values() if a.menu]
    rows = [
        Row(say("Resume"), partial(menu.close, None)),
        *(item_row(menu, item) for item in items),
        *keyboard_rows(menu),
        *(Row(say(label), press) for label, press in menu.extras.items.values()),
        *([menu.link(say("Add a phone"), partial(_phone_page, menu))] if host.phone_link() else []),
        Row(say("Options"), kind="heading"),
        *_whose_settings(menu),
        *(menu.link(say(name), partial(fields_page, menu, name)) for name in page_names(menu)),
        menu.link(say("Controls"), partial(controls_page, menu)),
        *rows_for_lost_bindings(menu),
        reset_link(menu),
        *quit_rows(menu),
    ]
    lost = say("Phone disconnected") if menu.seat.by_phone else say("Gamepad disconnected")
    return Page(say("Paused"), rows, lost if menu.seat.lost else "")


def single_page(menu: MenuContext, name: str) -> Page:
    """A page with no Paused page behind it. It takes over what the player would miss from there."""
    if name == _CONTROLS_PAGE:
        page, extras = controls_page(menu), [*rows_for_lost_bindings(menu), reset_link(menu)]
    else:
        page, extras = fields_page(menu, name), []
    whose = _whose_settings(menu) if page.personal else []
    return page._replace(rows=[*whose, *page.rows, *extras])


def find_page(document: Document, name: str) -> str:
    """The title of the page that a game asks for, in whatever letter case."""
    titles = [SETTINGS_PAGE, _CONTROLS_PAGE, *(option.page for option in document.options.values())]
    by_case = {title.casefold(): title for title in titles}
    if name in titles:
        return name
    if not isinstance(name, str) or name.casefold() not in by_case:
        raise UsageError(unknown("page", name, by_case))
    return by_case[name.casefold()]


def _phone_page(menu: MenuContext) -> Page:
    say = menu.say
    rows = [Row(say("No phone can join now."), kind="note")]
    if link := menu.host.phone_link():
        url, squares = link
        rows = [
            Row("", kind="picture", value=QrCode(squares)),
            Row(say("Scan this with a phone on the same Wi-Fi."), kind="note"),
            Row(url, kind="note"),
        ]
    return Page(say("Add a phone"), rows, personal=False)


def _whose_settings(menu: MenuContext) -> list[Row]:
    if not menu.several_players:
        return []

    def names() -> list[str]:
        return [menu.player_name(seat.index) for seat in menu.host.seats.all]

    return [
        choice_row(
            menu, lambda: menu.say("Settings for"), names, lambda: menu.player, menu.show_player
        )
    ]
