"""Giving a running game its frames from a file."""

from collections.abc import Iterator
from contextlib import closing
from copy import copy
from dataclasses import replace
from typing import Any

from thumbstick.errors import DesyncError, ReplayError
from thumbstick.frame import Frame
from thumbstick.geometry import ZERO
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller
from thumbstick.players import Seats
from thumbstick.pointer import Drag, Pointer
from thumbstick.replay.format import slots_of
from thumbstick.replay.lines import dumps
from thumbstick.replay.reading import Moment, Reel
from thumbstick.routing.router import Router
from thumbstick.routing.stack import OpenLayer
from thumbstick.state import State, Vocabulary


class Projector:
    """Replaces the router's frames, and is its gate, which shuts live input out."""

    seats_devices = False

    def __init__(self, reel: Reel, names: Vocabulary, router: Router, seats: Seats) -> None:
        _check_fit(reel, names, len(seats.all))
        self.meta = reel.meta
        self.consumes = False  # whether a press ends it
        self.moment = reel.start
        self._router = router
        self._seats = seats
        self._rest = State(reel.vocabulary(names.kinds))
        self._moments = reel.moments(self._rest.vocabulary)
        self._checkpoints: Iterator[object] = iter(reel.start.checkpoints)
        self._shown: dict[OpenLayer, tuple[State, ...]] = {}
        self._drags: dict[tuple[OpenLayer, int, str], Drag] = {}
        # One tick ahead, so that the end is known as soon as the last frame is out.
        self._next: Moment | ReplayError | None = next(self._moments, None)

    @property
    def done(self) -> bool:
        return self._next is None

    @property
    def menu_is_next(self) -> bool:
        return isinstance(self._next, Moment) and self._next.in_menu

    def stop(self) -> None:
        self._next = None
        self._moments.close()

    def press(self, controller: Controller, input: Input) -> None:
        if self.consumes:
            self.stop()

    def release(self, controller: Controller, input: Input, cancelled: bool) -> None:
        """Letting go of what was down at the start does not skip."""

    def tick(self, dt: int) -> None:
        """Time comes from the file."""

    def advance(self) -> None:
        moment = self._next
        if not isinstance(moment, Moment):
            self.stop()
            raise moment or ReplayError("the replay is over")
        try:
            self._next = next(self._moments, None)
        except ReplayError as error:
            self._next = error  # the ticks before the damage still play
        self._show(moment)

    def hold(self) -> None:
        """A paused tick of no length, which the recording does not have."""
        states = {
            slot: tuple(map(_standing_still, own)) for slot, own in self.moment.states.items()
        }
        self._show(self.moment._replace(dt=0, paused=True, states=states, checkpoints=()))

    def checkpoint(self, value: object) -> None:
        recorded = next(self._checkpoints, value)
        if dumps(recorded) != dumps(value):
            raise DesyncError(
                f"the game differs from the replay at tick {self.moment.number}: "
                f"its checkpoint is {value!r}, and the recorded one {recorded!r}"
            )

    def finish(self, dt: int) -> None:
        """Add to the live frames the cancelling of all that the replay held."""
        router = self._router
        for seat in self._seats.all:
            seat.replayed = None
        for layer, shown in self._shown.items():
            states = [copy(board.state) for board in layer.boards]
            for player, (state, last) in enumerate(zip(states, shown, strict=True)):
                holds = {name: self.moment.now - began for name, (began, _) in last.held.items()}
                ended = {name: (length + dt, False, True) for name, length in holds.items()}
                state.released = ended | state.released
                drags = (drag for at, drag in self._drags.items() if at[:2] == (layer, player))
                gestures = (replace(drag, phase="cancel", delta=ZERO) for drag in drags)
                state.pointer = replace(
                    state.pointer, gestures=(*gestures, *state.pointer.gestures)
                )
            layer.frames = tuple(Frame(s, router.clock.now, dt, router.paused) for s in states)
        router.stack.stirred = True

    def _show(self, moment: Moment) -> None:
        self.moment, self._checkpoints = moment, iter(moment.checkpoints)
        stack, rest = self._router.stack, (self._rest,) * len(moment.seats)
        for seat, replayed in zip(self._seats.all, moment.seats, strict=True):
            seat.replayed = replayed
        self._shown = dict.fromkeys((layer for layer in stack.live if not layer.built_in), rest)
        for slot, layer in slots_of(stack.live).items():
            self._shown[layer] = moment.states.get(slot, rest)
        for layer, states in self._shown.items():
            layer.frames = tuple(map(moment.frame, states))
            for player, state in enumerate(states):
                self._follow_drags(layer, player, state)
        stack.stirred = True

    def _follow_drags(self, layer: OpenLayer, player: int, state: State) -> None:
        for gesture in state.pointer.gestures:
            if isinstance(gesture, Drag) and gesture.phase in ("start", "move"):
                self._drags[layer, player, gesture.button] = gesture
            elif isinstance(gesture, Drag):
                self._drags.pop((layer, player, gesture.button), None)


def _standing_still(state: State) -> State:
    """Without all that lasts one tick, which would else be seen again."""
    still = state.following()
    still.pointer = Pointer(state.pointer.position, state.pointer.hovering)
    return still


def _check_fit(reel: Reel, names: Vocabulary, players: int) -> None:
    if reel.players != players:
        raise ReplayError(f"{reel.path} has players={reel.players}, and this game {players}")
    if reel.y_up != names.y_up:
        raise ReplayError(f"{reel.path} has y_up={reel.y_up}, and this game {names.y_up}")
    changed = {name for name, kind in reel.kinds.items() if names.kinds.get(name) != kind}
    if not changed:
        return
    # Only an action that the replay uses matters, and it takes a reading to tell.
    with closing(reel.moments(reel.vocabulary())) as moments:
        for states in (states for moment in moments for states in moment.states.values()):
            for name in (name for state in states for name in state.stirred()):
                if (action := name.partition(".")[0]) in changed:
                    now = names.kinds.get(action)
                    fate = f"is now of kind {now!r}" if now else "the document no longer has"
                    raise ReplayError(
                        f"{reel.path} uses the {reel.kinds[action]} {action!r}, which {fate}"
                    )


class Playback:
    """What `controls.replay` returns."""

    __slots__ = ("_projector",)

    def __init__(self, projector: Projector) -> None:
        self._projector = projector

    @property
    def playing(self) -> bool:
        """Whether the next tick comes from the file."""
        return not self._projector.done

    @property
    def meta(self) -> dict[str, Any]:
        """What the game gave to `record`."""
        return self._projector.meta

    def stop(self) -> None:
        """End it. The next tick is live, and shows the replay's holds cancelled."""
        self._projector.stop()
