"""A replay in words, for `thumbstick replay`."""

import json
from collections import Counter
from collections.abc import Iterator

from thumbstick.frame import Click, Drag, Frame, LongPress
from thumbstick.replay.reading import Replay, Tick


def summary(replay: Replay) -> Iterator[str]:
    ticks = checkpoints = 0
    seconds = paused = 0.0
    layers: dict[str, None] = {}
    presses: list[Counter[str]] = [Counter() for _ in range(replay.players)]
    for tick in replay.ticks():
        ticks, seconds = tick.number, seconds + tick.dt
        paused += tick.dt * tick.paused
        checkpoints += len(tick.checkpoints)
        for layer, player, frame in _frames(tick):
            layers[layer] = None
            for action in frame.pressed_actions:
                presses[player][action] += 1
    yield f"length       {_clock(seconds)} in {ticks:,} ticks, {_clock(paused)} of it paused"
    yield f"meta         {json.dumps(replay.meta, ensure_ascii=False)}"
    yield f"layers       {', '.join(layers)}"
    yield f"checkpoints  {checkpoints:,}"
    for player, counts in enumerate(presses):
        listed = ", ".join(f"{action} {count:,}" for action, count in counts.most_common())
        yield f"player {player + 1:<6}{listed or 'no presses'}"


def timeline(replay: Replay) -> Iterator[str]:
    row = "{:>10}  {:>7}  {:>6}  {:<12}  {}".format
    yield row("time", "tick", "player", "layer", "input")
    seconds = 0.0
    for tick in replay.ticks():
        seconds += tick.dt
        for layer, player, frame in _frames(tick):
            for words in (*frame.pressed_actions, *_gestures(frame)):
                yield row(_clock(seconds), tick.number, player + 1, layer, words)


def _frames(tick: Tick) -> Iterator[tuple[str, int, Frame]]:
    for layer, frames in tick.layers:
        for player, frame in enumerate(frames):
            yield layer, player, frame


def _gestures(frame: Frame) -> Iterator[str]:
    for gesture in frame.pointer.gestures:
        place = "({:.0f}, {:.0f})".format(*gesture.position)
        match gesture:
            case Click(button=button):
                yield f"{button} click at {place}"
            case Drag(button=button, phase="start"):
                yield f"{button} drag at {place}"
            case LongPress():
                yield f"long press at {place}"


def _clock(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes}:{milliseconds / 1000:06.3f}"
