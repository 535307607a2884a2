"""The Touch page: the settings of the touch widgets, their places, and their order."""

from functools import partial

from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.fields import field_rows, touch_fields
from thumbstick.menu.rows import Button, ButtonMap, Page, Row
from thumbstick.touch import WidgetArranger


def has_touch_page(menu: MenuContext) -> bool:
    """A console has no touch screen, and elsewhere only one player has it."""
    host = menu.host
    has_screen = menu.seat is host.seats.at_keyboard and not host.platform.family
    return has_screen and bool(touch_fields(menu))


def touch_page(menu: MenuContext) -> Page:
    rows, touch = [*field_rows(menu, touch_fields(menu))], menu.host.touch

    def move_widgets() -> None:
        menu.pages.open(partial(_moving_page, menu, touch.arranger()))

    if touch.lies_over and menu.host.screen():
        rows.append(Row(menu.say("Move controls"), move_widgets, "link"))
    return Page(menu.say("Touch"), rows + _order_rows(menu))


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


def _order_rows(menu: MenuContext) -> list[Row]:
    say, touch, actions = menu.say, menu.host.touch, menu.host.document.actions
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
