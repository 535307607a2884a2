"""Frames for a wrapped game: one for each round of its loop, however many ticks that took."""

from dataclasses import replace

from thumbstick.controls import Controls, core_of
from thumbstick.frame import SECOND, Frame
from thumbstick.frame.frame import state_of
from thumbstick.frame.state import State
from thumbstick.geometry import Point
from thumbstick.routing.layer import OpenLayer

_Frames = tuple[Frame, ...]


class RoundFrames:
    """Ticks `controls`. The frames of the game's layers then wait, and add up, until `show`."""

    def __init__(self, controls: Controls) -> None:
        self._controls, self._stack = controls, core_of(controls).stack
        self._sums: dict[OpenLayer, _Frames] = {}
        self._ticked: dict[OpenLayer, _Frames] = {}  # each layer's own, from the last tick
        self._shown: dict[OpenLayer, tuple[_Frames, _Frames]] = {}  # with those before them

    def tick(self, dt: float) -> None:
        """Afterwards each layer has the frames of this very tick, until `show`."""
        for layer, frames in self._ticked.items():
            layer.frames = frames
        self._controls.tick(dt)
        self._ticked = {layer: layer.frames for layer in self._stack.live if not layer.built_in}
        now = self._stack.clock.now
        for layer, frames in self._ticked.items():
            if earlier := self._sums.get(layer):
                frames = tuple(_sum(a, b, now) for a, b in zip(earlier, frames, strict=True))
            self._sums[layer] = frames

    def show(self, *, news: bool) -> None:
        """Give the game its frames: with `news` the sums, and else those that it had."""
        if news:
            self._shown = {
                layer: (frames, self._shown.get(layer, (layer.previous,))[0])
                for layer, frames in self._sums.items()
            }
            self._sums = {}
        for layer, (frames, previous) in self._shown.items():
            layer.frames, layer.previous = frames, previous


def _sum(first: Frame, second: Frame, now: int) -> Frame:
    """One frame with all that happened in two. Time under the menu does not count."""
    dt = sum(round(frame.dt * SECOND) for frame in (first, second) if not frame.paused)
    before, after = state_of(first), state_of(second)
    state = after if before is after and not after.edges else _joined(before, after)
    for name in (before.levels.keys() | after.levels.keys()) - {*before.held, *after.held}:
        if state is not after and dt:  # motion is a rate, and adds up as one
            (ax, ay), (bx, by) = first.vector(name), second.vector(name)
            share = min(second.dt * SECOND / dt, 1)
            state.levels[name] = ax + (bx - ax) * share, ay + (by - ay) * share
    return Frame(state, now, dt, second.paused)


def _joined(before: State, after: State) -> State:
    state = after.following()
    state.edges, state.text = before.edges + after.edges, before.text + after.text
    state.released, state.pressed = before.released | after.released, dict(before.pressed)
    for name, (count, double) in after.pressed.items():
        earlier, was_double = before.pressed.get(name, (0, False))
        state.pressed[name] = earlier + count, was_double or double
    old, new = before.pointer, after.pointer
    if old.gestures or any(old.delta) or any(old.wheel):
        delta, wheel = _added(old.delta, new.delta), _added(old.wheel, new.wheel)
        state.pointer = replace(new, delta=delta, wheel=wheel, gestures=old.gestures + new.gestures)
    return state


def _added(one: Point, other: Point) -> Point:
    return one[0] + other[0], one[1] + other[1]
