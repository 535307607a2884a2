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
from thumbstick.menu.rows import Page, Row

_CONTROLS_PAGE = "Controls"


def first_page(menu: MenuContext) -> Page:
    say, host = menu.say, menu.host
    # During a replay the game's frames come from the file, so it would never see an item pressed.
    items = [] if host.replaying() else [a for a in host.document.actions.values() if a.menu]
    rows = [
        Row(say("Resume"), partial(menu.close, None)),
        *(Row(say(item.label), partial(menu.close, item.name), key=item.name) for item in items),
        Row(say("Options"), kind="heading"),
        *_whose_settings(menu),
        *(menu.link(say(name), partial(fields_page, menu, name)) for name in page_names(menu)),
        menu.link(say("Controls"), partial(controls_page, menu)),
        *rows_for_lost_bindings(menu),
        reset_link(menu),
    ]
    return Page(say("Paused"), rows, say("Gamepad disconnected") if menu.lacks_pad else "")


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
