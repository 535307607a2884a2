"""The controls of a wrapped game, with no engine: what reaches the game is only listed."""

from dataclasses import replace

import thumbstick
from support.helpers import DT
from thumbstick.controls import core_of


def wrapped(actions, *, in_hand="touch", window=(844, 390), tables=None, **options):
    document = replace(thumbstick.load({"actions": actions, **(tables or {})}), wrapped=True)
    controls = thumbstick.Controls(document, menu=True, **options)
    controls.feed.resize(window, (640, 480))
    if in_hand == "pad":
        controls.feed.pad_added("pad")
    controls.feed.prefer(in_hand)
    controls.tick(DT)
    return controls


def key_changes(controls):
    return core_of(controls).wrapped.take_keys()


def sent(controls):
    """The changes since the last call, such as "+shift+1=!" and "-shift+1"."""
    return [
        "-+"[change.down]
        + "+".join(input.name for input in change.inputs)
        + (f"={change.text}" if change.text else "")
        for change in key_changes(controls)
    ]
