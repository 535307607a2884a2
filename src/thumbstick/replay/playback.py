"""Giving a running game its frames from a file."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from thumbstick.errors import DesyncError, ReplayError
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.always import ViewersFrame
from thumbstick.frame.frame import Frame
from thumbstick.frame.pointer import Drag, Pointer
from thumbstick.frame.state import State
from thumbstick.geometry import ZERO
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller
from thumbstick.players import Seats
from thumbstick.replay.format import keys_of
from thumbstick.replay.lines import dumps
from thumbstick.replay.reading import RecordedTick, ReplayReader
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.router import Router


class ReplayPlayer:
    """Replaces the router's frames, and is its interceptor, which shuts live input out."""

    seats_devices = False
    passes_always = True

    def __init__(
        self, reader: ReplayReader, table: ActionTable, router: Router, seats: Seats
    ) -> None:
        _check_fit(reader, table, len(seats.all))
        self.meta = reader.meta
        self.consumes = False  # whether a press ends it
        self.recorded = reader.start
        self._was_paused = False  # in the recording, which leaves out the viewer's own pauses
        self._router = router
        self._seats = seats
        self._rest = State(reader.table(table.kinds))
        self._recorded_ticks = reader.recorded_ticks(self._rest.table)
        self._checkpoints: Iterator[object] = iter(reader.start.checkpoints)
        self._shown: dict[OpenLayer, tuple[State, ...]] = {}
        self._drags: dict[tuple[OpenLayer, int, str], Drag] = {}
        # One tick ahead, so that the end is known as soon as the last frame is out.
        self._next: RecordedTick | ReplayError | None = next(self._recorded_ticks, None)

    @property
    def done(self) -> bool:
        return self._next is None

    @property
    def menu_is_next(self) -> bool:
        return isinstance(self._next, RecordedTick) and self._next.in_menu

    def allow_skipping(self) -> None:
        """From now on a press ends it."""
        self.consumes = True

    def stop(self) -> None:
        self._next = None
        self._recorded_ticks.close()

    def press(self, controller: Controller, input: Input) -> None:
        if self.consumes:
            self.stop()

    def release(self, controller: Controller, input: Input, cancelled: bool) -> None:
        """Letting go of what was down at the start does not skip."""

    def tick(self, dt: int) -> None:
        """Time comes from the file."""

    def advance(self) -> None:
        recorded = self._next
        if not isinstance(recorded, RecordedTick):
            self.stop()
            raise recorded or ReplayError("the replay is over")
        try:
            self._next = next(self._recorded_ticks, None)
        except ReplayError as error:
            self._next = error  # the ticks before the damage still play
        self._show(recorded)
        if recorded.number == 1:
            self._router.stack.change_clock(replayed=True)
        elif recorded.paused and not self._was_paused:
            self._router.stack.drop_presses(before_this_tick=True)
        self._was_paused = recorded.paused

    def stand_still(self) -> None:
        """A paused tick of no length, which the recording does not have."""
        states = {
            key: tuple(map(_standing_still, own)) for key, own in self.recorded.states.items()
        }
        self._show(self.recorded._replace(dt=0, paused=True, states=states, checkpoints=()))

    def checkpoint(self, value: object) -> None:
        stored = next(self._checkpoints, value)
        if dumps(stored) != dumps(value):
            raise DesyncError(
                f"the game differs from the replay at tick {self.recorded.number}: "
                f"its checkpoint is {value!r}, and the recorded one {stored!r}"
            )

    def finish(self, dt: int) -> None:
        """Add to the live frames the cancelling of all that the replay held."""
        stack, paused, frames = self._router.stack, self._router.paused, {}
        self._seats.show_replayed(None)
        for layer, shown in self._shown.items():
            states = [copy(builder.state) for builder in layer.builders]
            for player, (state, last) in enumerate(zip(states, shown, strict=True)):
                holds = {name: self.recorded.now - began for name, (began, _) in last.held.items()}
                ended = {name: (length + dt, False, True) for name, length in holds.items()}
                state.released = ended | state.released
                state.edges = [*(("cancel", name) for name in sorted(ended)), *state.edges]
                drags = (drag for at, drag in self._drags.items() if at[:2] == (layer, player))
                gestures = (replace(drag, phase="cancel", delta=ZERO) for drag in drags)
                state.pointer = replace(
                    state.pointer, gestures=(*gestures, *state.pointer.gestures)
                )
            frames[layer] = tuple(Frame(state, stack.clock.now, dt, paused) for state in states)
        stack.replace_frames(frames)
        stack.change_clock(replayed=False)

    def _show(self, recorded: RecordedTick) -> None:
        self.recorded, self._checkpoints = recorded, iter(recorded.checkpoints)
        stack, rest = self._router.stack, (self._rest,) * len(recorded.seats)
        self._seats.show_replayed(recorded.seats)
        self._shown = dict.fromkeys((layer for layer in stack.live if not layer.built_in), rest)
        for key, layer in keys_of(stack.live).items():
            self._shown[layer] = recorded.states.get(key, rest)
        for layer, states in self._shown.items():
            for player, state in enumerate(states):
                self._follow_drags(layer, player, state)
        frames = {layer: tuple(map(recorded.frame, own)) for layer, own in self._shown.items()}
        if stack.always:
            frames[stack.play] = tuple(map(ViewersFrame, frames[stack.play], stack.play.frames))
        stack.replace_frames(frames)

    def _follow_drags(self, layer: OpenLayer, player: int, state: State) -> None:
        for gesture in state.pointer.gestures:
            if isinstance(gesture, Drag) and gesture.phase in ("start", "move"):
                self._drags[layer, player, gesture.button] = gesture
            elif isinstance(gesture, Drag):
                self._drags.pop((layer, player, gesture.button), None)


def _standing_still(state: State) -> State:
    """Without all that lasts one tick, which would otherwise be seen again."""
    still = state.following()
    still.pointer = Pointer(state.pointer.position, state.pointer.hovering)
    return still


def _check_fit(reader: ReplayReader, table: ActionTable, players: int) -> None:
    if reader.players != players:
        raise ReplayError(f"{reader.path} has players={reader.players}, and this game {players}")
    if reader.y_up != table.y_up:
        raise ReplayError(f"{reader.path} has y_up={reader.y_up}, and this game {table.y_up}")
    changed = {name for name, kind in reader.kinds.items() if table.kinds.get(name) != kind}
    if action := reader.first_used(changed):
        now = table.kinds.get(action)
        fate = f"is now of kind {now!r}" if now else "the document no longer has"
        raise ReplayError(f"{reader.path} uses the {reader.kinds[action]} {action!r}, which {fate}")


class Playback:
    """What `controls.replay` returns."""

    __slots__ = ("_replay_player",)

    def __init__(self, replay_player: ReplayPlayer) -> None:
        self._replay_player = replay_player

    @property
    def playing(self) -> bool:
        """Whether the next tick comes from the file."""
        return not self._replay_player.done

    @property
    def meta(self) -> dict[str, Any]:
        """What the game gave to `record`."""
        return self._replay_player.meta

    def stop(self) -> None:
        """End it. The next tick is live, and shows the replay's holds cancelled."""
        self._replay_player.stop()
