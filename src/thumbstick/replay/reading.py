"""From a replay's lines to its ticks."""

import json
import re
from collections.abc import Collection, Generator, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from thumbstick.binding.model import PARTS, Kind
from thumbstick.document.limits import check_extent
from thumbstick.document.model import Tuning
from thumbstick.document.tuning import TIMES
from thumbstick.errors import ReplayError, UsageError, unknown
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import SECOND
from thumbstick.frame.frame import Frame
from thumbstick.frame.state import State
from thumbstick.players import MAX_PLAYERS
from thumbstick.replay import format
from thumbstick.replay.format import MAX_LAYERS, MAX_QUIET, LayerKey, Line, count, number, typed
from thumbstick.replay.lines import checked_path, read_lines, search_lines
from thumbstick.replay.shorthand import Shorthand

MAX_ACTIONS = 1024


class RecordedTick(NamedTuple):
    """All that a replay has of one tick."""

    number: int = 0
    now: int = 0
    dt: int = 0
    paused: bool = False
    in_menu: bool = False
    seats: tuple[tuple[bool, bool], ...] = ()  # joined and lost
    states: Mapping[LayerKey, tuple[State, ...]] = MappingProxyType({})
    checkpoints: tuple[object, ...] = ()

    def frame(self, state: State) -> Frame:
        return Frame(state, self.now, self.dt, self.paused)


class ReplayReader:
    """A replay file whose first line has been read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with closing(read_lines(path)) as lines:
            header = next(lines, None)
        if header is None:
            raise ReplayError(f"{path} is empty, or was cut before its first tick")
        if not isinstance(header, dict) or header.get("format") != format.FORMAT:
            raise ReplayError(f"{path} is not a replay")
        with self._reading(1):
            if (version := count(header["version"])) != format.VERSION:
                raise ReplayError(
                    f"{path} is a version {version} replay, and this Thumbstick reads "
                    f"version {format.VERSION}; upgrade it"
                )
            check_extent(header)
            self.meta: dict[str, Any] = typed(header["meta"], dict)
            self.players = count(typed(header["players"], int) - 1, MAX_PLAYERS - 1) + 1
            self.y_up = typed(header["y_up"], bool)
            self.layers = [typed(name, str) for name in header["layers"]]
            self.kinds: dict[str, Kind] = typed(header["actions"], dict)
            if len(self.kinds) > MAX_ACTIONS or not PARTS.keys() >= set(self.kinds.values()):
                raise ValueError("its actions are not those of any document")
            times = (field.name for field in fields(Tuning))
            self.tuning = Tuning(*(number(header["tuning"][name]) for name in times))
            self.times = {
                action: {name: number(own[name]) for name in TIMES if name in typed(own, dict)}
                for action, own in typed(header.get("times", {}), dict).items()
            }
            seats = ((False, False),) * self.players
            self.start = RecordedTick(seats=seats, checkpoints=tuple(header.get("checkpoints", ())))

    def table(self, kinds: Mapping[str, Kind] | None = None) -> ActionTable:
        """With the recorded timing, so that frames read as they did."""
        kinds = self.kinds if kinds is None else kinds
        return ActionTable(kinds, self.tuning, self.y_up, self.times)

    def first_used(self, actions: Collection[str]) -> str | None:
        """One of these actions that some tick uses, found without playing the ticks."""
        if not actions:
            return None
        # An action or its part is a key whose value is a list or a number. The format's own keys,
        # such as "move", may be spelled alike, so each line that matches is looked into.
        names = "|".join(re.escape(json.dumps(action)[1:-1]) for action in actions)
        pattern = re.compile(rf'"(?:{names})(?:\.[a-z.]+)?": ?[\[\d]'.encode())
        for line in search_lines(self.path, pattern):
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                for _, _, change in json.loads(line)["frames"]:
                    for name in format.names_in(change):
                        if (action := name.partition(".")[0]) in actions:
                            return action
        return None

    def recorded_ticks(self, table: ActionTable) -> Generator[RecordedTick, None, None]:
        recorded, rest = self.start, (State(table),) * self.players
        shorthand = Shorthand()
        with closing(read_lines(self.path)) as lines:
            next(lines, None)
            for line_number, line in enumerate(lines, 2):
                with self._reading(line_number):
                    if isinstance(line, dict | list):
                        ticks = [shorthand.expand(line)]
                    else:
                        ticks = [{}] * (count(line - 1, MAX_QUIET - 1) + 1)
                    for tick in ticks:
                        recorded = self._next(recorded, tick, rest)
                        yield recorded

    def _next(self, last: RecordedTick, line: Line, rest: tuple[State, ...]) -> RecordedTick:
        dt = count(line["dt"]) if "dt" in line else last.dt
        now, seats, keys = last.now + dt, last.seats, list(last.states)
        if "seats" in line:
            pairs = zip(line["seats"], seats, strict=True)
            seats = tuple((typed(joined, bool), typed(lost, bool)) for (joined, lost), _ in pairs)
        if "layers" in line:
            count(len(line["layers"]), MAX_LAYERS)
            keys = [self._key(*key) for key in line["layers"]]
        states = [[state.later() for state in last.states.get(key, rest)] for key in keys]
        for index, player, change in line.get("frames", ()):
            own = states[count(index)]
            own[player] = format.changed(own[count(player)], typed(change, dict), now)
        return RecordedTick(
            last.number + 1,
            now,
            dt,
            typed(line.get("paused", last.paused), bool),
            typed(line.get("menu", last.in_menu), bool),
            seats,
            dict(zip(keys, map(tuple, states), strict=True)),
            tuple(line.get("checkpoints", ())),
        )

    def _key(self, name: object, player: object, ordinal: object) -> LayerKey:
        owner = None if player is None else count(player, self.players - 1)
        return LayerKey(typed(name, str), owner, format.whole(ordinal))

    @contextmanager
    def _reading(self, line: int) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise ReplayError(f"{self.path} is damaged at line {line}: {cause}") from None


@dataclass(frozen=True, slots=True)
class Tick:
    """One recorded tick. `layers` has each open layer's name and its frame for each player."""

    number: int
    """Its place in the replay, from 1."""
    dt: float
    """Its length in seconds."""
    paused: bool
    """Whether the game was paused."""
    layers: tuple[tuple[str, tuple[Frame, ...]], ...]
    checkpoints: tuple[object, ...]
    """The values that the game gave to `controls.checkpoint` in this tick."""


class Replay:
    """Reads the replay file at `path`, with no game. Each reading streams it from the start."""

    __slots__ = ("_reader",)

    def __init__(self, path: str | PathLike[str]) -> None:
        self._reader = ReplayReader(checked_path(path))

    @property
    def meta(self) -> dict[str, Any]:
        """What the game gave to `record`."""
        return self._reader.meta

    @property
    def players(self) -> int:
        """How many players the game had."""
        return self._reader.players

    @property
    def actions(self) -> Mapping[str, Kind]:
        """The kind of each action that the document had."""
        return MappingProxyType(self._reader.kinds)

    def frames(self, player: int = 0, layer: str = "play") -> Iterator[Frame]:
        """The frame of `player` in `layer` for every tick. It is at rest while that is closed."""
        reader = self._reader
        if not isinstance(player, int) or not 0 <= player < reader.players:
            raise UsageError(f"no player {player!r}: they are numbered 0 to {reader.players - 1}")
        if layer not in reader.layers:
            raise UsageError(unknown("layer", layer, reader.layers))
        table = reader.table()
        rest = State(table)

        def frame(recorded: RecordedTick) -> Frame:
            mine = [s for s in recorded.states if s.name == layer and s.player in (None, player)]
            newest = max(mine, key=lambda key: key.ordinal, default=None)
            return recorded.frame(recorded.states[newest][player] if newest else rest)

        return map(frame, reader.recorded_ticks(table))

    def ticks(self) -> Iterator[Tick]:
        """Every tick, with all its layers and players."""
        for recorded in self._reader.recorded_ticks(self._reader.table()):
            layers = tuple(
                (key.name, tuple(map(recorded.frame, states)))
                for key, states in recorded.states.items()
            )
            yield Tick(
                recorded.number, recorded.dt / SECOND, recorded.paused, layers, recorded.checkpoints
            )
