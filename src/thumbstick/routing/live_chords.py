"""Chords that end in a word, such as "left_shoulder+right_stick" or "shift+wasd".

Any other chord is settled when its last input goes down. These hold just while their modifiers
are down, so a stick that is already pushed passes from one action to another. The wheel and mouse
motion need nothing here, because they find their owner anew each time.
"""

from collections.abc import Mapping

from thumbstick.input.pad import Pad
from thumbstick.routing.devices import Devices
from thumbstick.routing.routes import whole
from thumbstick.routing.sticks import StickReader


def follow_modifiers(devices: Devices, readers: Mapping[Pad, StickReader]) -> None:
    """Pass what is held to the chords that are complete now. That carries, and never presses."""
    tables, changed = devices.owners.routes.tables, []
    for controller, device in devices.real.items():
        for active in device.active.values():
            input, before = whole(active.press.input), active.press.modifiers
            names = input, *controller.twins.get(input, ())
            live = {m for p in controller.players for n in names for m in tables[p].live.get(n, ())}
            if (now := (before - live) | (device.modifiers & live)) != before:
                changed.append((device, active, now))
    if changed:
        # Write the presses that are held back first, or they would arrive as holds with no press.
        devices.updates.finish()
        for device, active, now in changed:
            device.change_modifiers(active, now)
        for reader in readers.values():
            reader.refresh()
        devices.updates.flush("owner")
