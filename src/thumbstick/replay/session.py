"""The one recording or playback that a game has running."""

import json
from collections.abc import Mapping
from typing import Any

from thumbstick.document.model import Document
from thumbstick.errors import ReplayError, UsageError
from thumbstick.frame.action_table import ActionTable
from thumbstick.players import Seats
from thumbstick.replay.lines import checked_path
from thumbstick.replay.playback import Playback, ReplayPlayer
from thumbstick.replay.reading import ReplayReader
from thumbstick.replay.recording import Recorder, Recording
from thumbstick.routing.router import Router


class ReplaySession:
    """Runs the router's tick, and then writes its frames to a file or replaces them from one."""

    def __init__(
        self, document: Document, table: ActionTable, router: Router, seats: Seats
    ) -> None:
        self.busy = False  # ticks have to go through `tick`
        self._document = document
        self._table = table
        self._router = router
        self._seats = seats
        self._recorder: Recorder | None = None
        self._replay_player: ReplayPlayer | None = None

    @property
    def playing(self) -> bool:
        return self._replay_player is not None and not self._replay_player.done

    @property
    def menu_is_next(self) -> bool:
        return self._replay_player is not None and self._replay_player.menu_is_next

    @property
    def showing_a_pause(self) -> bool:
        return self._replay_player is not None and self._replay_player.recorded.paused

    def record(self, path: object, meta: Mapping[str, Any]) -> Recording:
        self._check_not_recording()
        if self.playing:
            raise ReplayError("a replay is playing; stop it before recording")
        parts = self._document, self._table, self._router, self._seats
        self._recorder, self.busy = Recorder(checked_path(path), meta, *parts), True
        self._router.stack.drop_presses()  # a replay could not know which of them were taken
        return Recording(self._recorder)

    def load(self, path: object) -> ReplayPlayer:
        """Raises before anything has changed."""
        self._check_not_recording()
        return ReplayPlayer(
            ReplayReader(checked_path(path)), self._table, self._router, self._seats
        )

    def play(self, replay_player: ReplayPlayer, skippable: bool) -> Playback:
        """Live holds are cancelled here and now, since an extra tick would desync the game."""
        self._router.intercept(replay_player)
        self._router.tick(0)
        if self._replay_player:
            self._replay_player.stop()
            self._replay_player.finish(0)
        self._router.stack.drop_presses()
        if skippable:
            replay_player.allow_skipping()
        self._replay_player, self.busy = replay_player, True
        return Playback(replay_player)

    def tick(self, dt: int, in_menu: bool) -> None:
        router, replay_player = self._router, self._replay_player
        # A menu that the viewer opens needs live input, as does a capture.
        if replay_player and (
            router.interceptor in (None, replay_player) or router.interceptor.done
        ):
            router.intercept(None if in_menu or replay_player.done else replay_player)
        router.tick(dt)
        if replay_player and replay_player.done:
            replay_player.finish(dt)
            self._replay_player = None
        elif replay_player and in_menu:
            replay_player.stand_still()
        elif replay_player:
            replay_player.advance()
        if self._recorder and self._recorder.done:
            self._recorder = None
        elif self._recorder:
            self._recorder.tick(dt, in_menu)
        self.busy = bool(self._recorder or self._replay_player)

    def checkpoint(self, value: object) -> None:
        if not self.busy:
            return
        try:
            plain = json.loads(json.dumps(value, sort_keys=True, default=bytes.hex))
        except (TypeError, ValueError, RecursionError):
            kind = type(value).__name__
            raise UsageError(
                f"a checkpoint is bytes or what JSON can hold, not this {kind}"
            ) from None
        if self._recorder and not self._recorder.done:
            self._recorder.checkpoint(plain)
        elif self._replay_player:
            self._replay_player.checkpoint(plain)

    def _check_not_recording(self) -> None:
        if self._recorder and not self._recorder.done:
            raise ReplayError("a recording is running; stop it first")
