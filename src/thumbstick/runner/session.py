"""Gives a gamepad, touch and the menu to a game that reads only pygame's keys and mouse."""

import sys
from typing import Any

from thumbstick import Controls
from thumbstick.errors import UsageError
from thumbstick.runner.sends import Source, wrapped_document

_wrapped: list[Controls] = []


def wrap(source: Source, **options: Any) -> Controls:
    """Do what `thumbstick run` does, from the game's first line, and return its `Controls`.

    `source` is a controls document whose actions have `sends`. `options` are those of `Controls`,
    with `menu=True` by default; give `app="my-game"` to save the player's settings. Call it before
    the game's other imports, and do not tick the controls yourself.
    """
    return start(source, None, options)


def start(source: Source, phone: tuple[int, int] | None, options: dict[str, Any]) -> Controls:
    """`wrap`, where `phone` is the size of a window in which the mouse is a finger."""
    # These are imported late, so that a game that only uses the backend never loads the patches.
    from thumbstick.runner.api import joystick as joysticks
    from thumbstick.runner.game_events import GameEvents

    if _wrapped:
        raise UsageError("this game is wrapped already: call wrap once, and run it with python")
    controls = Controls(wrapped_document(source), **{"menu": True, **options})
    if "pyodide" in sys.modules:
        from thumbstick.runner.page import page

        page.current().filter_events(controls, GameEvents(controls))
    else:
        from thumbstick.runner.desktop.desktop import Desktop

        Desktop(controls, GameEvents(controls), phone).install()
    if not controls.document.run.own_pads:
        joysticks.hide()
    _wrapped.append(controls)
    return controls
