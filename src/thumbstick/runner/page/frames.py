"""Gives way to the browser, which draws and hears input only while Python is not running."""

from collections.abc import Callable, Iterator
from math import inf

from thumbstick.backends.browser import dom
from thumbstick.runner.api import mixer
from thumbstick.runner.game_time import GameTime

# All of these are seconds.
EARLY = 0.003  # a wait may end this early, so that it does not miss its frame by a hair
LONGEST_RUN = 0.012  # a game that has run for this long gives way at its next wait or flip
LONGEST_BUSY = 0.25  # and after this long, when it merely asks the time
LONGEST_GAP = 0.25  # a longer gap between frames is a hidden page or a sleeping phone
USUAL_GAP = 1 / 60
HELD_GAP = 0.1  # between two looks at a game that stands still, unless input comes
# Where no wait can give way, a loop is stuck after so many waits and seconds.
STUCK_WAITS, STUCK_SECONDS = 200, 5.0


class StuckLoop(BaseException):
    """A loop has no twin, and this browser cannot suspend Python."""


class Frames:
    """The `Waiter` of a page: each wait ends at one of the browser's animation frames.

    JSPI suspends a call that waits. Without it, `await_frame` is the twin of `wait_for_frame`.
    `show` is called before each frame, and the game is held for as long as `is_held` says.
    """

    catch_up = 2 * USUAL_GAP

    def __init__(
        self, game_time: GameTime, show: Callable[[], None], is_held: Callable[[], bool]
    ) -> None:
        self._time, self._show, self._is_held = game_time, show, is_held
        self._ffi = dom.ffi()
        self.has_jspi = bool(self._ffi.can_run_sync())
        self.put_off: Callable[[float], None] = lambda due: None  # a wait that cannot give way
        self._resumed = game_time.now()
        self._next_frame = dom.window().thumbstickPage.nextFrame
        self._frames = 0
        self._due: float | None = None  # the end of the game's last wait since it last awaited
        self._flipped = False  # with no wait since
        self._refused = 0

    def wait_until(self, due: float) -> None:
        self._due, self._flipped = max(due, self._due or -inf), False
        while self._must_wait(due):
            if not self.wait_for_frame(due):
                return self._count_a_refusal()
        return None

    def busy(self) -> None:
        if self._has_run_for(LONGEST_BUSY):
            self.wait_for_frame()

    def keep_alive(self) -> None:
        """Give way if it is time, so that a loop that never waits cannot freeze the page."""
        if self._has_run_for(LONGEST_RUN) and not self.wait_for_frame():
            self._count_a_refusal()

    def flipped(self) -> None:
        """A game that flips again with no wait in between is held to the screen's rate."""
        if self._flipped:
            self.wait_for_frame()
        self.keep_alive()
        self._flipped = True

    async def sleep(self, delay: float, result: object = None) -> object:
        """`asyncio.sleep`. With no delay it waits for the game's clock, or else for one frame."""
        due, self._due, self._flipped = self._due, None, False
        self._time.rounds.waited()
        if delay > 0 or due is None or self._must_wait(due):
            await self.await_until(
                max(self._time.now() + delay if delay > 0 else -inf, due or -inf)
            )
        return result

    def wait_for_frame(self, due: float = -inf) -> bool:
        """Block until the next frame or, if `due` is far off, until one that is just before it or
        has input. False if that was not possible: in a listener, or with no JSPI and no twin."""
        if not self._ffi.can_run_sync():
            self.put_off(due)
            return False
        for promise in self._pass_frame(due):
            self._ffi.run_sync(promise)
        return True

    async def await_frame(self, due: float = -inf) -> bool:
        for promise in self._pass_frame(due):
            await promise
        return True

    async def await_until(self, due: float) -> None:
        """Give way for at least one frame, and until it is about `due`."""
        await self.await_frame(due)
        while self._must_wait(due):
            await self.await_frame(due)

    def _must_wait(self, due: float) -> bool:
        return due > self._resumed + EARLY or self._has_run_for(LONGEST_RUN)

    def _has_run_for(self, seconds: float) -> bool:
        return self._time.now() > self._resumed + seconds

    def _count_a_refusal(self) -> None:
        self._refused += 1
        if self._refused > STUCK_WAITS and self._has_run_for(STUCK_SECONDS):
            self._refused = 0
            raise StuckLoop(
                "this browser cannot run a loop inside a generator, a property or the body of a"
                " class; `thumbstick web` names such loops"
            )

    def _pass_frame(self, due: float) -> Iterator[dom.Js]:
        """The promises to wait for, one after another, before the game goes on."""
        self._resumed = self._time.now()  # or what we call here would give way in its turn
        self._show()
        if self._is_held():
            with self._time.stopped(), mixer.paused():
                while self._is_held():
                    yield self._next_frame(HELD_GAP)
        start, number = self._time.now(), self._frames
        # Frames that would only be waited through cost a phone's battery.
        sleep = max(due - start - USUAL_GAP, 0)
        yield self._next_frame(sleep)
        if number == self._frames:  # several tasks may have waited, and a gap counts once
            if (gap := self._time.now() - start - sleep) > LONGEST_GAP:
                self._time.skip(gap - USUAL_GAP)
            self._frames, self._resumed, self._refused = number + 1, self._time.now(), 0
