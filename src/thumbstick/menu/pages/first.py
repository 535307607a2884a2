"""The first page, and those of the plain settings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from thumbstick.menu.navigation import MenuContext
from thumbstick.menu.pages.bindings import device_names, device_page, devices
from thumbstick.menu.rows import Button, ButtonMap, Page, Radio, Row, Slider
from thumbstick.settings import Settings
from thumbstick.settings.fields import HINT_STYLES

_STEPS = {"deadzone": 0.02, "sensitivity": 0.1, "haptics_strength": 0.1, "touch_scale": 0.05}


class _Choice(NamedTuple):
    label: str
    names: Sequence[str]
    chosen: int
    choose: Callable[[int], None]


def first_page(menu: MenuContext) -> Page:
    say, core = menu.say, menu.core
    items = (action for action in core.document.actions.values() if action.menu)
    rows = [
        Row(say("Resume"), menu.close),
        *(Row(say(item.label), partial(menu.close, item.name)) for item in items),
        Row(say("Options"), kind="heading"),
    ]
    if len(core.seats.all) > 1:
        rows.append(_choice(menu, _whose))
    rows += [
        menu.link(say("Settings"), partial(_settings_page, menu)),
        menu.link(say("Controls"), partial(_controls_page, menu)),
        menu.link(say("Reset to defaults"), partial(_reset_page, menu)),
    ]
    return Page(say("Paused"), rows)


def _settings_page(menu: MenuContext) -> Page:
    say = menu.say
    shared = say("For all players") if len(menu.core.seats.all) > 1 else ""
    rows = [
        Row(say("Camera"), kind="heading"),
        _slider(menu, say("Sensitivity"), "sensitivity"),
        _switch(menu, say("Invert up and down"), "invert_y"),
        Row(say("Gamepad"), kind="heading"),
        _switch(menu, say("Use gamepad"), "pad_enabled", say("It still works in this menu")),
        _slider(menu, say("Stick deadzone"), "deadzone"),
        _choice(menu, _prompts),
        Row(say("Feedback"), kind="heading"),
        _switch(menu, say("Vibration"), "haptics", shared),
        _slider(menu, say("Vibration strength"), "haptics_strength"),
    ]
    return Page(say("Settings"), rows)


def _controls_page(menu: MenuContext) -> Page:
    say, names = menu.say, device_names(menu)
    rows = [menu.link(names[name], partial(device_page, menu, name)) for name in devices(menu)]
    # A console has no touch screen, and elsewhere only one player has it.
    if menu.seat is menu.core.seats.at_keyboard and not menu.core.platform.family:
        rows.append(menu.link(say("Touch"), partial(_touch_page, menu)))
    if _toggle_choices(menu):
        rows.append(menu.link(say("Toggles"), partial(_toggles_page, menu)))
    return Page(say("Controls"), rows)


def _touch_page(menu: MenuContext) -> Page:
    say, order = menu.say, menu.core.touch.buttons()

    def move(index: int, step: int) -> None:
        moved = list(order)
        moved.insert(index + step, moved.pop(index))
        menu.seat.settings.touch_order = tuple(moved)

    rows = [
        _slider(menu, say("Size"), "touch_scale"),
        _switch(menu, say("Swap sides"), "touch_mirror", say("For left-handed play")),
    ]
    if len(order) > 1:
        rows.append(Row(say("Buttons, nearest the thumb first"), kind="heading"))
        widgets = menu.core.touch.play_widgets()
        places = [widget.rect for widget in widgets.values() if widget.kind == "button"]
        for index, name in enumerate(order):
            # Neither is taken away at an end, or one press too many would turn the row back.
            buttons = (
                Button("↑", say("Move up"), partial(move, index, -1 if index else 0)),
                Button("↓", say("Move down"), partial(move, index, 1)),
            )
            place = ButtonMap(widgets[name].rect, places) if name in widgets and places else None
            rows.append(Row(menu.name(name), value=place, buttons=buttons, key=name))
    return Page(say("Touch"), rows)


def _toggle_choices(menu: MenuContext) -> list[str]:
    # As a toggle, pause would open the menu only on every other press.
    return [
        action.name
        for action in menu.core.document.actions.values()
        if action.name in menu.seat.settings.toggles
        or (action.kind == "button" and action.play and not action.menu and not action.pauses)
    ]


def _toggles_page(menu: MenuContext) -> Page:
    say, settings = menu.say, menu.seat.settings

    def turn(name: str, on: bool) -> None:
        settings.toggles = settings.toggles | {name} if on else settings.toggles - {name}

    rows = [Row(say("With a toggle, one press holds and the next lets go."), kind="note")]
    rows += [
        _on_off(menu.name(name), name in settings.toggles, partial(turn, name))
        for name in _toggle_choices(menu)
    ]
    return Page(say("Toggles"), rows)


def _reset_page(menu: MenuContext) -> Page:
    say = menu.say

    def reset() -> None:
        menu.seat.settings.reset()
        menu.return_to(1, say("Defaults restored"))

    rows = [
        Row(say("Every setting and binding goes back to how it began."), kind="note"),
        Row(say("Cancel"), menu.back),
        Row(say("Reset"), reset, "danger"),
    ]
    return Page(say("Reset everything?"), rows)


def _switch(menu: MenuContext, label: str, field: str, detail: str = "") -> Row:
    settings = menu.seat.settings
    return _on_off(label, getattr(settings, field), partial(setattr, settings, field), detail)


def _on_off(label: str, on: bool, turn: Callable[[bool], None], detail: str = "") -> Row:
    return Row(
        label, partial(turn, not on), detail=detail, value=on, nudge=lambda step: turn(step > 0)
    )


def _slider(menu: MenuContext, label: str, field: str) -> Row:
    settings, step = menu.seat.settings, _STEPS[field]
    value = getattr(settings, field)
    low, high = Settings.RANGES[field]

    def snap(to: float) -> None:
        before = getattr(settings, field)
        setattr(settings, field, round(round(to / step) * step, 2))
        if field == "haptics_strength" and settings.haptics_strength != before:
            menu.core.mixer.play("hit", menu.seat, 1.0)  # a sample of the new strength

    slider = Slider(
        (value - low) / (high - low),
        menu.say("{number}%", number=round(value * 100)),
        lambda share: snap(low + share * (high - low)),
        shows_sticks=field == "deadzone",
    )
    return Row(label, value=slider, nudge=lambda way: snap(value + way * step))


def _whose(menu: MenuContext) -> _Choice:
    names = [menu.player_name(seat.index) for seat in menu.core.seats.all]
    choose = partial(setattr, menu, "player")
    return _Choice(menu.say("Settings for"), names, menu.player, choose)


def _prompts(menu: MenuContext) -> _Choice:
    say, settings = menu.say, menu.seat.settings
    styles = {
        "auto": say("Automatic"),
        "keys": say("Keyboard"),
        "xbox": say("Xbox"),
        "playstation": say("PlayStation"),
        "nintendo": say("Nintendo"),
        "steam_deck": say("Steam Deck"),
        "gamecube": say("GameCube"),
        "psp": say("PSP"),
    }
    return _Choice(
        say("Button prompts"),
        [styles[style] for style in HINT_STYLES],
        HINT_STYLES.index(settings.hint_style),
        lambda index: setattr(settings, "hint_style", HINT_STYLES[index]),
    )


def _choice(menu: MenuContext, describe: Callable[[MenuContext], _Choice]) -> Row:
    """Left and right go through the choices, and OK lists them."""
    label, names, chosen, choose = describe(menu)

    def pick(index: int) -> None:
        choose(index)
        menu.back()

    def page() -> Page:
        now = describe(menu)
        rows = [
            Row(name, partial(pick, index), value=Radio(index == now.chosen))
            for index, name in enumerate(now.names)
        ]
        return Page(now.label, rows, start=now.chosen)

    return menu.link(label, page)._replace(
        value=names[chosen], nudge=lambda step: choose((chosen + step) % len(names))
    )
