"""The Touch page: the settings of the touch widgets, which show, their places and their order."""

from collections.abc import Iterable
from functools import partial

from thumbstick.document.keys import key_label
from thumbstick.document.model import Action
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.fields import field_rows, switch_row, touch_fields
from thumbstick.menu.pages.input_lists import key_groups
from thumbstick.menu.rows import Button, ButtonMap, Page, Row
from thumbstick.settings.collection_fields import MAX_KEYS
from thumbstick.touch import TouchScreen, WidgetArranger
from thumbstick.touch.layout.plan import can_be_hidden


def has_touch_page(menu: MenuContext) -> bool:
    return menu.touch is not None and bool(touch_fields(menu))


def touch_page(menu: MenuContext) -> Page:
    say, touch = menu.say, menu.touch or menu.host.touch
    rows = [*field_rows(menu, touch_fields(menu))]

    def move_widgets() -> None:
        menu.pages.open(partial(_moving_page, menu, touch.arranger()))

    if touch.lies_over and menu.host.screen():
        rows.append(Row(say("Move controls"), move_widgets, "link"))
    if _hideable(menu):
        rows.append(menu.link(say("Show or hide controls"), partial(_hiding_page, menu)))
    if menu.host.document.wrapped:
        rows.append(menu.link(say("Make a button of a key"), partial(_own_keys_page, menu)))
    return Page(say("Touch"), rows + _order_rows(menu, touch))


def _hideable(menu: MenuContext) -> list[Action]:
    return [
        action
        for action in menu.host.document.actions.values()
        if can_be_hidden(action)
        and action.touch.show != "never"
        and not action.touch.drag
        and (action.touch.place or not action.menu)
    ]


def _hiding_page(menu: MenuContext) -> Page:
    settings = menu.seat.settings

    def show(name: str, shown: bool) -> None:
        hidden = settings.touch_hidden
        settings.touch_hidden = hidden - {name} if shown else hidden | {name}

    rows = [
        switch_row(menu.name(name), name not in settings.touch_hidden, partial(show, name))
        for name in (action.name for action in _hideable(menu))
    ]
    return Page(menu.say("Show or hide controls"), rows)


def _own_keys_page(menu: MenuContext) -> Page:
    """The keys that the game reads and the player's own come first, and then lists of all."""
    document = menu.host.document
    first = dict.fromkeys((*document.keys_read, *menu.seat.settings.touch_keys))
    rows = _key_rows(menu, first)
    if rows:
        rows.append(Row(menu.say("All keys"), kind="heading"))
    for title, names in key_groups(menu):
        rows.append(menu.link(title, partial(_key_group_page, menu, title, names)))
    return Page(menu.say("Make a button of a key"), rows)


def _key_group_page(menu: MenuContext, title: str, names: Iterable[str]) -> Page:
    return Page(title, _key_rows(menu, names), menu.say("Make a button of a key"))


def _key_rows(menu: MenuContext, names: Iterable[str]) -> list[Row]:
    settings = menu.seat.settings

    def turn(name: str, on: bool) -> None:
        others = tuple(key for key in settings.touch_keys if key != name)
        if on and len(others) == MAX_KEYS:
            menu.pages.status = menu.say("There is no room for more keys")
        elif on != (name in settings.touch_keys):
            settings.touch_keys = (*others, name) if on else others

    return [
        switch_row(menu.say(key_label(name)), name in settings.touch_keys, partial(turn, name))
        for name in names
    ]


def _moving_page(menu: MenuContext, arranger: WidgetArranger) -> Page:
    say = menu.say
    rows = [Row(say("Undo"), arranger.undo), Row(say("Put all back"), arranger.put_all_back)]
    if arranger.set_count > 1:

        def next_set() -> None:
            arranger.next_set()
            menu.pages.rebuild()

        which = say("{number} of {count}", number=arranger.set_index + 1, count=arranger.set_count)
        rows.append(Row(say("Other controls"), next_set, value=which))
    return Page(
        say("Move controls"),
        rows,
        say("Drag each one into place"),
        personal=False,
        arranger=arranger,
    )


def _order_rows(menu: MenuContext, touch: TouchScreen) -> list[Row]:
    say, actions = menu.say, menu.host.document.actions
    order = touch.buttons()
    listed = [name for name in order if actions[name.partition(".")[0]].rebindable]
    if len(listed) < 2:
        return []

    def move(index: int, step: int) -> None:
        if 0 <= index + step < len(listed):
            swap = {listed[index]: listed[index + step], listed[index + step]: listed[index]}
            menu.seat.settings.touch_order = tuple(swap.get(name, name) for name in order)

    rows = [Row(say("Buttons, nearest the thumb first"), kind="heading")]
    widgets = touch.play_widgets()
    places = [widget.rect for widget in widgets.values() if widget.kind == "button"]
    for index, name in enumerate(listed):
        # Both buttons stay at the ends of the list. If one went, the selection would land on the
        # other, and one press too many would move the row back.
        buttons = (
            Button("↑", say("Move up"), partial(move, index, -1)),
            Button("↓", say("Move down"), partial(move, index, 1)),
        )
        place = ButtonMap(widgets[name].rect, places) if name in widgets and places else None
        rows.append(Row(menu.name(name), value=place, buttons=buttons, key=name))
    return rows
