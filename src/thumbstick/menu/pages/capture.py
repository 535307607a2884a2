"""Asking the player to press what they want to bind."""

from functools import partial

from thumbstick.binding.grammar import chord_text, shorthands
from thumbstick.menu.context import MenuContext
from thumbstick.menu.pages.rebinding import BindingEditor
from thumbstick.menu.rows import Page, Row
from thumbstick.routing.capture import CaptureSession


def ask_for_input(menu: MenuContext, editor: BindingEditor, heard: tuple[str, ...] = ()) -> None:
    """Capture a button, or the next direction of a stick or an axis after those already `heard`."""
    names = (editor.name,) if editor.kind == "button" else editor.action.parts

    def hear(result: str | None) -> None:
        editor.finish()
        if result is None:
            return
        # The same input twice is a bounce or a slip, so that direction is asked for again.
        so_far = heard if result in heard else (*heard, result)
        if word := _word_for(menu, editor, so_far):
            editor.offer(word)
        elif len(so_far) == len(names):
            editor.offer("/".join(so_far))
        else:
            ask_for_input(menu, editor, so_far)

    session = menu.start_capture(editor.device, hear)
    menu.pages.open(partial(_prompt_page, menu, editor, names[len(heard)], session))


def _word_for(menu: MenuContext, editor: BindingEditor, heard: tuple[str, ...]) -> str | None:
    """The binding such as "wasd" that is meant. For a stick or a wheel, one push is enough."""
    # "ctrl+wheel_up" means "ctrl+wheel".
    held, plus, first = heard[0].rpartition("+")
    # A pedal has only a plus half, so the other direction of an axis needs an input of its own.
    pedals = {f"{a}_plus" for pad in menu.seat.pads for a in pad.raw.rests if pad.raw.is_pedal(a)}
    for binding in shorthands(editor.kind, editor.device):
        parts = tuple(chord_text(chord) for chord in binding.chords if chord)
        one_push = binding.whole and first in parts and first not in pedals
        if one_push or heard == tuple(held + plus + part for part in parts):
            return held + plus + binding.text
    return None


def _prompt_page(
    menu: MenuContext, editor: BindingEditor, name: str, session: CaptureSession
) -> Page:
    say, in_hand = menu.say, menu.steering.in_hand
    prompt = {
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
    rows = [Row(prompt, kind="prompt")]
    if editor.device == "pad" and not menu.seat.pads:
        rows.append(Row(say("No gamepad is connected."), kind="note"))
    countdown = say("{seconds} s", seconds=session.seconds_left)
    rows += [Row(way_out, kind="note"), Row(say("Cancel"), session.cancel, value=countdown)]
    return Page(menu.name(name), rows)
