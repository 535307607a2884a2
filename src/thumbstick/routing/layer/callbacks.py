"""A layer's `on_press` and `on_release` callbacks, in the order of `frame.events`."""

from collections.abc import Iterable

from thumbstick.routing.layer.open_layer import OpenLayer

_EDGE_OF = {"press": "press", "release": "release", "cancel": "release"}


def run_callbacks(layers: Iterable[OpenLayer]) -> None:
    """Call what `on_press` and `on_release` asked for, by this tick's frames."""
    # The list is made first, so a callback that opens a layer or adds a listener cannot add to it.
    due = [
        (layer.listeners, token, player)
        for layer in layers
        if layer.listeners
        for player, frame in enumerate(layer.frames)
        for event in frame.events
        for token, (action, edge, _) in layer.listeners.items()
        if action == event.action and edge == _EDGE_OF.get(event.kind)
    ]
    for listeners, token, player in due:
        if token in listeners:  # an earlier callback may have stopped this one
            listeners[token][2](player)
