"""The one recording or playback that a game has running."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from thumbstick.document.model import Document
from thumbstick.errors import ReplayError, UsageError
from thumbstick.players import Seats
from thumbstick.replay.playback import Playback, Projector
from thumbstick.replay.reading import Reel
from thumbstick.replay.recording import Recorder, Recording
from thumbstick.routing.router import Router
from thumbstick.state import Vocabulary


class Deck:
    def __init__(self, document: Document, names: Vocabulary, router: Router, seats: Seats) -> None:
        self.busy = False  # ticks have to go through `tick`
        self._document = document
        self._vocabulary = names
        self._router = router
        self._seats = seats
        self._recorder: Recorder | None = None
        self._projector: Projector | None = None

    @property
    def playing(self) -> bool:
        return self._projector is not None and not self._projector.done

    @property
    def menu_is_next(self) -> bool:
        return self._projector is not None and self._projector.menu_is_next

    @property
    def showing_a_pause(self) -> bool:
        return self._projector is not None and self._projector.moment.paused

    def record(self, path: Path, meta: Mapping[str, Any]) -> Recording:
        self._check_not_recording()
        if self.playing:
            raise ReplayError("a replay is playing; stop it before recording")
        parts = self._document, self._vocabulary, self._router, self._seats
        self._recorder, self.busy = Recorder(path, meta, *parts), True
        return Recording(self._recorder)

    def load(self, path: Path) -> Projector:
        """Raises before anything has changed."""
        self._check_not_recording()
        return Projector(Reel(path), self._vocabulary, self._router, self._seats)

    def play(self, projector: Projector, skippable: bool) -> Playback:
        """Live holds are cancelled here and now, since an extra tick would desync the game."""
        self._router.set_gate(projector)
        self._router.tick(0)
        if self._projector:
            self._projector.stop()
            self._projector.finish(0)
        projector.consumes = skippable
        self._router.stale = True
        self._projector, self.busy = projector, True
        return Playback(projector)

    def tick(self, dt: int, in_menu: bool) -> None:
        router, projector = self._router, self._projector
        # A menu that the viewer opens needs live input, as does a capture.
        if projector and (router.gate in (None, projector) or router.gate.done):
            router.set_gate(None if in_menu or projector.done else projector)
        router.tick(dt)
        if projector and projector.done:
            projector.finish(dt)
            self._projector = None
        elif projector and in_menu:
            projector.hold()
        elif projector:
            projector.advance()
        if self._recorder and self._recorder.done:
            self._recorder = None
        elif self._recorder:
            self._recorder.tick(dt, in_menu)
        self.busy = bool(self._recorder or self._projector)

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
        elif self._projector:
            self._projector.checkpoint(plain)

    def _check_not_recording(self) -> None:
        if self._recorder and not self._recorder.done:
            raise ReplayError("a recording is running; stop it first")
