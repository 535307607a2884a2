"""Asking the player to press what they want to bind."""

import math
from functools import partial

from thumbstick.document.grammar import SHORTHANDS, chord_text
from thumbstick.input.names import EITHER_SIDE, Input
from thumbstick.input.pad import Controller
from thumbstick.menu.navigation import MenuContext, PendingCapture
from thumbstick.menu.pages.rebinding import BindingEditor
from thumbstick.menu.rows import Page, Row
from thumbstick.routing.capture import Listener
from thumbstick.state import SECOND


class _Interruptible(Listener):
    """Any other device cancels it, for the player who has no Escape to press."""

    def press(self, controller: Controller, input: Input) -> None:
        device = "mouse" if input.device == "wheel" else input.device
        modifies_mouse = self._device == "mouse" and input.name in EITHER_SIDE
        if device != self._device and not modifies_mouse:
            self.cancel()
        super().press(controller, input)


def seconds_left(listener: Listener) -> int:
    return math.ceil(listener.left / SECOND)


def listen(menu: MenuContext, editor: BindingEditor, heard: tuple[str, ...] = ()) -> None:
    """Capture a button, or the next direction of a whole stick or axis."""
    names = (editor.name,) if editor.kind == "button" else editor.action.parts
    listener = menu.core.capture(editor.device, menu.player, _Interruptible)

    def hear(result: str | None) -> None:
        editor.finish()
        if result is None:
            return
        # One input twice is a bounce or a slip, so that direction is asked for again.
        so_far = heard if result in heard else (*heard, result)
        if word := _word_for(editor, so_far):
            editor.offer(word)
        elif len(so_far) == len(names):
            editor.offer("/".join(so_far))
        else:
            listen(menu, editor, so_far)

    menu.listening = PendingCapture(listener, editor.device, hear)
    menu.open(partial(_prompt_page, menu, editor, names[len(heard)], listener))


def _word_for(editor: BindingEditor, heard: tuple[str, ...]) -> str | None:
    """The one-word binding that is meant. One push of a stick or notch of a wheel is enough."""
    for binding in SHORTHANDS.get((editor.kind, editor.device), ()):
        parts = tuple(chord_text(chord) for chord in binding.chords if chord)
        if heard == parts or (binding.whole and heard[0] in parts):
            return binding.text
    return None


def _prompt_page(menu: MenuContext, editor: BindingEditor, name: str, listener: Listener) -> Page:
    say, in_hand = menu.say, menu.steering.in_hand
    call = {
        "keys": say("Press a key"),
        "mouse": say("Click or turn the wheel"),
        "pad": say("Press a button or push a stick"),
    }[editor.device]
    way_out = {
        "keys": say("Esc cancels."),
        "pad": say("Wait to cancel.")
        if editor.device == "pad"
        else say("Any gamepad button cancels."),
        "touch": say("Tap anywhere to cancel."),
    }[in_hand]
    rows = [Row(call, kind="call")]
    if editor.device == "pad" and not menu.seat.pads:
        rows.append(Row(say("No gamepad is connected."), kind="note"))
    countdown = say("{seconds} s", seconds=seconds_left(listener))
    rows += [Row(way_out, kind="note"), Row(say("Cancel"), listener.cancel, value=countdown)]
    return Page(menu.name(name), rows)
