"""The first page, and those of the plain settings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from thumbstick.menu.binding_pages import device_names, device_page, devices
from thumbstick.menu.rows import Button, Map, Page, Radio, Row, Slider
from thumbstick.menu.trail import Trail
from thumbstick.settings import Settings
from thumbstick.settings.fields import HINT_STYLES

_STEPS = {"deadzone": 0.02, "sensitivity": 0.1, "haptics_strength": 0.1, "touch_scale": 0.05}


class _Choice(NamedTuple):
    label: str
    names: Sequence[str]
    chosen: int
    choose: Callable[[int], None]


def first_page(trail: Trail) -> Page:
    say, core = trail.say, trail.core
    items = (action for action in core.document.actions.values() if action.menu)
    rows = [
        Row(say("Resume"), trail.close),
        *(Row(say(item.label), partial(trail.close, item.name)) for item in items),
        Row(say("Options"), kind="heading"),
    ]
    if len(core.seats.all) > 1:
        rows.append(_choice(trail, _whose))
    rows += [
        trail.link(say("Settings"), partial(_settings_page, trail)),
        trail.link(say("Controls"), partial(_controls_page, trail)),
        trail.link(say("Reset to defaults"), partial(_reset_page, trail)),
    ]
    return Page(say("Paused"), rows)


def _settings_page(trail: Trail) -> Page:
    say = trail.say
    shared = say("For all players") if len(trail.core.seats.all) > 1 else ""
    rows = [
        Row(say("Camera"), kind="heading"),
        _slider(trail, say("Sensitivity"), "sensitivity"),
        _switch(trail, say("Invert up and down"), "invert_y"),
        Row(say("Gamepad"), kind="heading"),
        _switch(trail, say("Use gamepad"), "pad_enabled", say("It still works in this menu")),
        _slider(trail, say("Stick deadzone"), "deadzone"),
        _choice(trail, _prompts),
        Row(say("Feedback"), kind="heading"),
        _switch(trail, say("Vibration"), "haptics", shared),
        _slider(trail, say("Vibration strength"), "haptics_strength"),
    ]
    return Page(say("Settings"), rows)


def _controls_page(trail: Trail) -> Page:
    say, names = trail.say, device_names(trail)
    rows = [trail.link(names[name], partial(device_page, trail, name)) for name in devices(trail)]
    # A console has no touch screen, and elsewhere only one player has it.
    if trail.seat is trail.core.seats.at_keyboard and not trail.core.platform.family:
        rows.append(trail.link(say("Touch"), partial(_touch_page, trail)))
    if _toggle_choices(trail):
        rows.append(trail.link(say("Toggles"), partial(_toggles_page, trail)))
    return Page(say("Controls"), rows)


def _touch_page(trail: Trail) -> Page:
    say, order = trail.say, trail.core.touch.buttons()

    def move(index: int, step: int) -> None:
        moved = list(order)
        moved.insert(index + step, moved.pop(index))
        trail.seat.settings.touch_order = tuple(moved)

    rows = [
        _slider(trail, say("Size"), "touch_scale"),
        _switch(trail, say("Swap sides"), "touch_mirror", say("For left-handed play")),
    ]
    if len(order) > 1:
        rows.append(Row(say("Buttons, nearest the thumb first"), kind="heading"))
        widgets = trail.core.touch.play_widgets()
        places = [widget.rect for widget in widgets.values() if widget.kind == "button"]
        for index, name in enumerate(order):
            # Neither is taken away at an end, or one press too many would turn the row back.
            buttons = (
                Button("↑", say("Move up"), partial(move, index, -1 if index else 0)),
                Button("↓", say("Move down"), partial(move, index, 1)),
            )
            place = Map(widgets[name].rect, places) if name in widgets and places else None
            rows.append(Row(trail.name(name), value=place, buttons=buttons, key=name))
    return Page(say("Touch"), rows)


def _toggle_choices(trail: Trail) -> list[str]:
    # As a toggle, pause would open the menu only on every other press.
    return [
        action.name
        for action in trail.core.document.actions.values()
        if action.name in trail.seat.settings.toggles
        or (action.kind == "button" and action.play and not action.menu and not action.pauses)
    ]


def _toggles_page(trail: Trail) -> Page:
    say, settings = trail.say, trail.seat.settings

    def turn(name: str, on: bool) -> None:
        settings.toggles = settings.toggles | {name} if on else settings.toggles - {name}

    rows = [Row(say("With a toggle, one press holds and the next lets go."), kind="note")]
    rows += [
        _on_off(trail.name(name), name in settings.toggles, partial(turn, name))
        for name in _toggle_choices(trail)
    ]
    return Page(say("Toggles"), rows)


def _reset_page(trail: Trail) -> Page:
    say = trail.say

    def reset() -> None:
        trail.seat.settings.reset()
        trail.return_to(1, say("Defaults restored"))

    rows = [
        Row(say("Every setting and binding goes back to how it began."), kind="note"),
        Row(say("Cancel"), trail.back),
        Row(say("Reset"), reset, "danger"),
    ]
    return Page(say("Reset everything?"), rows)


def _switch(trail: Trail, label: str, field: str, detail: str = "") -> Row:
    settings = trail.seat.settings
    return _on_off(label, getattr(settings, field), partial(setattr, settings, field), detail)


def _on_off(label: str, on: bool, turn: Callable[[bool], None], detail: str = "") -> Row:
    return Row(
        label, partial(turn, not on), detail=detail, value=on, nudge=lambda step: turn(step > 0)
    )


def _slider(trail: Trail, label: str, field: str) -> Row:
    settings, step = trail.seat.settings, _STEPS[field]
    value = getattr(settings, field)
    low, high = Settings.RANGES[field]

    def snap(to: float) -> None:
        before = getattr(settings, field)
        setattr(settings, field, round(round(to / step) * step, 2))
        if field == "haptics_strength" and settings.haptics_strength != before:
            trail.core.mixer.play("hit", trail.seat, 1.0)  # a sample of the new strength

    slider = Slider(
        (value - low) / (high - low),
        trail.say("{number}%", number=round(value * 100)),
        lambda share: snap(low + share * (high - low)),
        shows_sticks=field == "deadzone",
    )
    return Row(label, value=slider, nudge=lambda way: snap(value + way * step))


def _whose(trail: Trail) -> _Choice:
    names = [trail.player_name(seat.index) for seat in trail.core.seats.all]
    choose = partial(setattr, trail, "player")
    return _Choice(trail.say("Settings for"), names, trail.player, choose)


def _prompts(trail: Trail) -> _Choice:
    say, settings = trail.say, trail.seat.settings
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


def _choice(trail: Trail, describe: Callable[[Trail], _Choice]) -> Row:
    """Left and right go through the choices, and OK lists them."""
    label, names, chosen, choose = describe(trail)

    def pick(index: int) -> None:
        choose(index)
        trail.back()

    def page() -> Page:
        now = describe(trail)
        rows = [
            Row(name, partial(pick, index), value=Radio(index == now.chosen))
            for index, name in enumerate(now.names)
        ]
        return Page(now.label, rows, start=now.chosen)

    return trail.link(label, page)._replace(
        value=names[chosen], nudge=lambda step: choose((chosen + step) % len(names))
    )
