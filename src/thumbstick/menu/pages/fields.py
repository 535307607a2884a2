"""Rows for settings and for the game's options. Each row follows from its field's description."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from thumbstick.document.field import SETTINGS_PAGE, ChoiceField, SliderField
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Page, Radio, Row, Slider
from thumbstick.settings.fields import TOUCH_PAGE
from thumbstick.settings.values import FieldHandle


def fields_page(menu: MenuContext, title: str) -> Page:
    """Settings, or a page that the game's options name."""
    handles = [handle for handle in _outside_touch(menu) if handle.field.page == title]
    rows = list(field_rows(menu, handles))
    if not rows:
        rows = [Row(menu.say("There is nothing to set."), kind="note")]
    personal = not all(handle.is_option for handle in handles)
    return Page(menu.say(title), rows, personal=personal)


def page_names(menu: MenuContext) -> list[str]:
    """The pages that have any field: the game's own in its order, and then Settings."""
    names = dict.fromkeys(handle.field.page for handle in _outside_touch(menu))
    return sorted(names, key=lambda name: name == SETTINGS_PAGE)


def touch_fields(menu: MenuContext) -> list[FieldHandle]:
    return list(filter(_is_for_touch, _offered(menu)))


def field_rows(menu: MenuContext, handles: Sequence[FieldHandle]) -> Iterator[Row]:
    """A row for each field, with a heading wherever a new group begins."""
    heading = ""
    mixed = not all(handle.is_option for handle in handles)
    for handle in handles:
        field = handle.field
        if field.heading and field.heading != heading:
            yield Row(menu.say(field.heading), kind="heading")
        heading = field.heading
        row = _field_row(menu, handle)
        # Beside one player's own settings, those that change for everybody have to say so.
        shared = menu.several_players and mixed and (field.shared or handle.is_option)
        detail = menu.say(field.detail) or (menu.say("For all players") if shared else "")
        yield row._replace(detail="" if isinstance(row.value, Slider) else detail)


def switch_row(label: str, on: bool, turn: Callable[[bool], None]) -> Row:
    return Row(label, partial(turn, not on), value=on, nudge=lambda step: turn(step > 0))


def choice_row(
    menu: MenuContext,
    label: Callable[[], str],
    names: Callable[[], Sequence[str]],
    chosen: Callable[[], int],
    choose: Callable[[int], None],
) -> Row:
    """Left and right go through the choices, and OK lists them on a page of their own.

    It takes functions because the words, or the choice, may change while that page is open.
    """

    def pick(index: int) -> None:
        menu.back()
        choose(index)

    def page() -> Page:
        rows = [
            Row(name, partial(pick, index), value=Radio(index == chosen()))
            for index, name in enumerate(names())
        ]
        return Page(label(), rows, start=chosen(), personal=False)

    return menu.link(label(), page)._replace(
        value=names()[chosen()], nudge=lambda step: choose((chosen() + step) % len(names()))
    )


def _outside_touch(menu: MenuContext) -> Iterable[FieldHandle]:
    return (handle for handle in _offered(menu) if not _is_for_touch(handle))


def _offered(menu: MenuContext) -> list[FieldHandle]:
    touch = menu.touch or menu.host.touch
    return menu.host.profile.offered(
        menu.player,
        game_area_is_fixed=touch.game_area_is_fixed,
        has_game_area=not touch.phone,
        has_only_touch=menu.has_only_touch,
    )


def _is_for_touch(handle: FieldHandle) -> bool:
    """Our touch settings have a page under Controls. A game may have its own page of that name."""
    return handle.field.page == TOUCH_PAGE and not handle.is_option


def _field_row(menu: MenuContext, handle: FieldHandle) -> Row:
    field, assign = handle.field, partial(setattr, handle, "value")
    if isinstance(field, SliderField):
        return _slider_row(menu, handle, field)
    if isinstance(field, ChoiceField):
        values, labels = list(field.choices), field.choices.values()
        return choice_row(
            menu,
            partial(menu.say, field.label),
            lambda: [menu.say(label) for label in labels],
            lambda: values.index(handle.value),
            lambda index: assign(values[index]),
        )
    return switch_row(menu.say(field.label), handle.value, assign)


def _slider_row(menu: MenuContext, handle: FieldHandle, field: SliderField) -> Row:
    ours = "" if handle.is_option else field.name

    def move_to(value: float) -> None:
        if value != handle.value:
            handle.value = value
            if ours == "haptics_strength":
                menu.host.vibrate(menu.seat)

    if field.percent:
        text = menu.say("{number}%", number=f"{round(handle.value * 100, 2):g}")
    else:
        text = f"{handle.value:.10g}"
    slider = Slider(
        field.share(handle.value), text, lambda share: move_to(field.at(share)), ours == "deadzone"
    )
    return Row(
        menu.say(field.label),
        value=slider,
        nudge=lambda way: move_to(field.stepped(handle.value, way)),
    )
