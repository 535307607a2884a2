"""The Controls page, which leads to each device's bindings, and the page of toggles."""

from collections.abc import Sequence
from functools import partial

from thumbstick.binding.conflicts import Entry
from thumbstick.input.names import DEVICES, Device
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.bindings import device_link, rebindable_actions
from thumbstick.menu.pages.fields import switch_row
from thumbstick.menu.pages.touch import has_touch_page, touch_page
from thumbstick.menu.rows import Page, Row


def controls_page(menu: MenuContext) -> Page:
    say = menu.say
    devices = _devices(menu) if rebindable_actions(menu) else []
    # A device on which nothing is bound is tucked away, unless there is no other. So are all of
    # them for a player who has only touch.
    used = [device for device in devices if _has_bindings(menu, device)] or devices
    touch = [menu.link(say("Touch"), partial(touch_page, menu))] if has_touch_page(menu) else []
    if touch and menu.has_only_touch:
        used = []
    rows = [device_link(menu, device) for device in used]
    rows = touch + rows if menu.seat.in_hand == "touch" else rows + touch
    if _toggle_choices(menu):
        rows.append(menu.link(say("Toggles"), partial(_toggles_page, menu)))
    if unused := [device for device in devices if device not in used]:
        rows.append(menu.link(say("Other devices"), partial(_other_devices_page, menu, unused)))
    return Page(say("Controls"), rows or [Row(say("There is nothing to set."), kind="note")])


def _other_devices_page(menu: MenuContext, devices: Sequence[Device]) -> Page:
    note = Row(menu.say("Choose a device to add a binding on it."), kind="note")
    return Page(
        menu.say("Other devices"), [note, *(device_link(menu, device) for device in devices)]
    )


def _devices(menu: MenuContext) -> list[Device]:
    """The devices that this player can have, on this platform."""
    host, player = menu.host, menu.player
    sharing = host.profile.all_bindings.sharing
    at_a_desk = "keys" in host.platform.devices or menu.steering.in_hand == "keys"
    has = {
        "keys": at_a_desk and (not sharing or player in sharing),
        "mouse": at_a_desk and (not sharing or player == 0),
        "pad": True,
    }
    return [device for device in DEVICES if has[device]]


def _has_bindings(menu: MenuContext, device: Device) -> bool:
    """Defaults count too, or a device's page would vanish when its last binding is cleared."""
    bindings = menu.host.profile.all_bindings
    return any(
        entries.get(Entry(menu.player, action.name, device))
        for entries in (bindings.current, bindings.defaults)
        for action in rebindable_actions(menu)
    )


def _toggle_choices(menu: MenuContext) -> list[str]:
    # As a toggle, the pause action would open the menu only on every other press.
    return [
        action.name
        for action in rebindable_actions(menu)
        if action.name in menu.seat.settings.toggles
        or (
            action.kind == "button"
            and action.play
            and not action.menu
            and not action.pauses
            and not _is_only_a_combo(menu, action.name)
        )
    ]


def _is_only_a_combo(menu: MenuContext, name: str) -> bool:
    """A toggle changes what an action's own bindings and widget do, and never a combo's steps."""
    document, bindings = menu.host.document, menu.host.profile.bindings(menu.player)
    is_bound = any(bindings.get((name, device)) for device in DEVICES)
    return name in document.combos and not is_bound and document.actions[name].touch.show == "never"


def _toggles_page(menu: MenuContext) -> Page:
    say, settings = menu.say, menu.seat.settings

    def turn(name: str, on: bool) -> None:
        settings.toggles = settings.toggles | {name} if on else settings.toggles - {name}

    rows = [Row(say("With a toggle, one press holds and the next lets go."), kind="note")]
    rows += [
        switch_row(menu.name(name), name in settings.toggles, partial(turn, name))
        for name in _toggle_choices(menu)
    ]
    return Page(say("Toggles"), rows)
