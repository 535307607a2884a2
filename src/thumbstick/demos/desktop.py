"""Runs a demo under pygame: in a window, or off screen for a picture."""

import os
import random
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from importlib import import_module
from itertools import repeat, takewhile
from pathlib import Path

import pygame

from thumbstick import Controls, Replay
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.demos import NAMES, Game, tour_player
from thumbstick.errors import ReplayError, UsageError

RATE = 60
TOUR_SEED = 7
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


def run(
    name: str | None,
    *,
    shot: Path | None = None,
    phone: tuple[int, int] | None = None,
    record: Path | None = None,
    replay: Path | None = None,
    remote: tuple[str, int] | None = None,
) -> None:
    """With `shot`, or with no display, the replay or else the tour plays off screen.

    `remote` is the host and the port on which phones can join.
    """
    name, seed = _recorded_run(replay, name) if replay else (name or NAMES[0], None)
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        if not shot and not _has_display():
            if remote:
                raise UsageError("there is no display, so phones would have no game to look at")
            shot = Path(f"{name}.png")
            print(f"There is no display, so {'the replay' if replay else 'a tour'} plays unseen.")
        if shot:
            pygame.display.quit()
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        if seed is None:
            seed = TOUR_SEED if shot else random.getrandbits(32)

        demo = import_module(f"thumbstick.demos.{name}")
        # A tour presses the default keys, so it must not load the player's own.
        controls: Controls = demo.make_controls(app=None if shot else f"thumbstick-{name}")
        game: Game = demo.Game(controls, seed)
        if remote:
            from thumbstick.remote import RemotePads

            stack.enter_context(RemotePads(controls, host=remote[0], port=remote[1]))
        window = Window(controls, game, f"Thumbstick {name}", phone)

        ticks: Iterable[None] = repeat(None)
        if record:
            stack.enter_context(controls.record(record, meta={"demo": name, "seed": seed}))
        if replay:
            playback = controls.replay(replay)
            stack.callback(playback.stop)
            ticks = takewhile(lambda _: playback.playing, ticks)
        elif shot:
            steps = import_module(f"thumbstick.demos.{name}.tour").tour(game)
            ticks = tour_player.play(steps, controls, game.SIZE)

        if shot:
            window.run_unseen(ticks)
            window.save(shot)
            print(f"Saved {shot}")
        else:
            window.run(ticks)
        if record or replay:
            print(f"{'Recorded' if record else 'Replayed'} to the state {game.state_hash()}")


class Window:
    """A demo's window and loop. With `phone`, it has that size and the mouse is a finger."""

    def __init__(
        self, controls: Controls, game: Game, title: str, phone: tuple[int, int] | None
    ) -> None:
        pygame.display.init()
        pygame.display.set_caption(title)
        self.display = pygame.display.set_mode(phone or game.SIZE, pygame.RESIZABLE)
        self.canvas = pygame.Surface(game.SIZE)
        self.backend = PygameBackend(
            controls, surface=self.canvas, smooth=True, text_input="layers"
        )
        self.controls, self.game, self.is_phone = controls, game, phone is not None
        if phone:
            controls.feed.prefer("touch")

    def run(self, ticks: Iterable[None]) -> None:
        clock = pygame.time.Clock()
        for _ in self._until_quit(ticks, mouse_is_finger=self.is_phone):
            self.game.update(self.controls.tick(clock.tick(RATE) / 1000))
            self._draw()

    def run_unseen(self, ticks: Iterable[None]) -> None:
        """As fast as it will go, and with nothing drawn."""
        for _ in self._until_quit(ticks, mouse_is_finger=False):
            self.game.update(self.controls.tick(1 / RATE))

    def save(self, path: Path) -> None:
        if self.is_phone:
            self.controls.feed.prefer("touch")  # the tour's keys have put the widgets away
        self._draw()
        with path.open("wb") as file:
            pygame.image.save(self.display, file, path.name)

    def _until_quit(self, ticks: Iterable[None], *, mouse_is_finger: bool) -> Iterator[None]:
        """Hand the backend its events before each tick."""
        for _ in ticks:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                if mouse_is_finger and event.type in MOUSE_EVENTS:
                    self._feed_as_finger(event)
                else:
                    self.backend.handle(event)
            yield
            if not self.game.running:
                return

    def _feed_as_finger(self, event: pygame.event.Event) -> None:
        feed = self.controls.feed
        if event.touch:
            return  # made up from a real finger, which has events of its own
        if event.type == pygame.MOUSEMOTION:
            feed.finger_move("mouse", *event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            feed.finger_down("mouse", *event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            feed.finger_up("mouse")

    def _draw(self) -> None:
        paint(self.canvas, self.game.shapes())
        self.backend.present()


def _has_display() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


def _recorded_run(path: Path, wanted: str | None) -> tuple[str, int]:
    """The demo and the seed that a replay was recorded with."""
    match Replay(path).meta:
        case {"demo": str(name), "seed": int(seed)} if name in NAMES:
            if wanted not in (None, name):
                raise ReplayError(f"{path} is a replay of {name}, not of {wanted}")
            return name, seed
    raise ReplayError(f"{path} was not recorded by `thumbstick demo --record`")
