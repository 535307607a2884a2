"""Writing each tick's changes to a file."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from thumbstick.document.limits import check_extent
from thumbstick.document.model import Document
from thumbstick.errors import ReplayError
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.always import without
from thumbstick.frame.clock import SECOND
from thumbstick.frame.frame import state_of
from thumbstick.frame.state import State
from thumbstick.players import Seats
from thumbstick.replay import format
from thumbstick.replay.format import MAX_LAYERS, MAX_QUIET, LayerKey, Line
from thumbstick.replay.lines import LineWriter, dumps
from thumbstick.replay.shorthand import Shorthand
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.router import Router

log = logging.getLogger("thumbstick")


class Recorder:
    """Writes a line for each tick, with only what differs from the tick before."""

    def __init__(
        self,
        path: Path,
        meta: Mapping[str, Any],
        document: Document,
        table: ActionTable,
        router: Router,
        seats: Seats,
    ) -> None:
        self.done = False
        self._path = path
        self._router = router
        self._seats = seats
        self._rest = State(table)
        # Each recorded layer, with the state that was last written for each player.
        self._layers: dict[LayerKey, tuple[OpenLayer, list[State]]] = {}
        self._revision = -1  # of the layer stack, when `_layers` was made
        self._standing: Line = {}  # the last value of each field that stands until it changes
        self._shorthand = Shorthand()
        self._quiet = 0  # ticks with no change, not written yet
        self._flush_in = self._ticks_to_flush = 0
        self._failure: ReplayError | None = None
        # The latest line waits for the checkpoints that follow its tick.
        self._line: Line = {
            "format": format.FORMAT,
            "version": format.VERSION,
            "players": len(seats.all),
            "y_up": table.y_up,
            "tuning": asdict(table.tuning),
            "actions": table.kinds,
            "layers": list(document.layers),
            **({"times": table.times} if table.times else {}),
        }
        try:
            self._line["meta"] = json.loads(dumps(dict(meta)))
            check_extent(self._line)
        except (TypeError, ValueError, RecursionError) as error:
            raise ReplayError(f"meta must be a dict that JSON can hold: {error}") from None
        try:
            self._writer = LineWriter(path)
        except (OSError, ValueError) as error:
            raise ReplayError(f"cannot record to {path}: {error}") from error

    def tick(self, dt: int, in_menu: bool) -> None:
        """A failure ends the recording but not the game, and `stop` raises it."""
        try:
            self._write_line()
            self._flush_in -= dt
            self._ticks_to_flush -= 1
            if self._flush_in < 0 or self._ticks_to_flush < 0:
                self._write_quiet()
                self._writer.flush()
                self._flush_in, self._ticks_to_flush = SECOND - dt, MAX_QUIET - 1
            self._line = self._changes(dt, in_menu)
        except (OSError, ValueError) as error:
            self._fail(error)
            log.warning("%s", self._failure)

    def checkpoint(self, value: object) -> None:
        self._line.setdefault("checkpoints", []).append(value)

    def stop(self) -> None:
        if not self.done:
            try:
                self._write_line()
                self._write_quiet()
                self._writer.close()
            except (OSError, ValueError) as error:
                self._fail(error)
        failure, self._failure, self.done = self._failure, None, True
        if failure:
            raise failure

    def _fail(self, error: Exception) -> None:
        self.done = True
        self._failure = ReplayError(f"the recording to {self._path} ended early: {error}")
        with suppress(OSError, ValueError):
            self._writer.close()

    def _write_line(self) -> None:
        if self._line:
            self._write_quiet()
            self._writer.write(self._shorthand.shorten(self._line))
        else:
            self._quiet += 1

    def _write_quiet(self) -> None:
        if self._quiet:
            self._writer.write(self._quiet)
            self._quiet = 0

    def _changes(self, dt: int, in_menu: bool) -> Line:
        stack = self._router.stack
        if stack.revision != self._revision:
            self._follow_layers()
        standing = {
            "dt": dt,
            "paused": self._router.paused,
            "menu": in_menu,
            "seats": [(seat.joined, seat.lost) for seat in self._seats.all],
            "layers": list(self._layers),
        }
        line: Line = {key: new for key, new in standing.items() if new != self._standing.get(key)}
        self._standing = standing
        now, frames = stack.clock.now, []
        for index, (layer, states) in enumerate(self._layers.values()):
            for player, state in enumerate(map(state_of, layer.frames)):
                if state is not states[player]:
                    old, new = states[player], state
                    if always := state.table.always:
                        old, new = without(old, always), without(new, always)
                    if change := format.changes(old, new, now):
                        frames.append((index, player, change))
                    states[player] = state
        return line | {"frames": frames} if frames else line

    def _follow_layers(self) -> None:
        self._revision = self._router.stack.revision
        layers = format.keys_of(self._router.stack.live)
        if len(layers) > MAX_LAYERS:
            raise ValueError(f"more than {MAX_LAYERS} layers are open")
        written = {key: states for key, (_, states) in self._layers.items()}
        self._layers = {
            key: (layer, written.get(key) or [self._rest] * len(layer.frames))
            for key, layer in layers.items()
        }


class Recording:
    """What `controls.record` returns: a context manager, or call `stop`."""

    __slots__ = ("_recorder",)

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def stop(self) -> None:
        """Finish the file. Raises ReplayError if any of it could not be written."""
        self._recorder.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
