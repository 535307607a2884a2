"""Gives way to the browser, which draws and hears input only while Python is not running."""

from collections.abc import Callable, Iterator
from math import inf

from thumbstick.backends.browser import dom
from thumbstick.runner.api import sound
from thumbstick.runner.api.clocks import GameTime

# All of these are seconds.
EARLY = 0.003  # a wait may end this early, so that it does not miss its frame by a hair
LONGEST_RUN = 0.012  # a game that has run for this long gives way at its next wait or flip
LONGEST_BUSY = 0.25  # and after this long, when it merely asks the time
LONGEST_GAP = 0.25  # a longer gap between frames is a hidden page or a sleeping phone
USUAL_GAP = 1 / 60
# Where Python cannot be suspended, a game is taken to block after so many waits in a row. An async
# game may have a loading screen or a fade that does not await, so it also gets some seconds.
WAITS_OF_A_BLOCKING_LOOP = 200
ASYNC_GRACE = 5.0


class CannotWait(BaseException):
    """The game has a blocking loop, and this browser cannot suspend Python."""


class Frames:
    """The `Waiter` of a page: each wait ends at one of the browser's animation frames.

    A blocking call is suspended by JSPI. Without that it returns at once, and the game's next
    `await asyncio.sleep(0)` waits in its place. `show` is called before each frame, and the game
    is held for as long as `is_held` says.
    """

    catch_up = 2 * USUAL_GAP

    def __init__(
        self, game_time: GameTime, show: Callable[[], None], is_held: Callable[[], bool]
    ) -> None:
        self._time, self._show, self._is_held = game_time, show, is_held
        self._ffi = dom.ffi()
        self.can_suspend = bool(self._ffi.can_run_sync())
        self._resumed = game_time.now()
        self._next_frame = dom.window().thumbstickPage.nextFrame
        self._frames = 0
        self._due: float | None = None  # the end of the game's last wait since it last awaited
        self._flipped = False  # with no wait since
        self._is_async = False
        self._refused = 0

    def wait_until(self, due: float) -> None:
        self._due, self._flipped = max(due, self._due or -inf), False
        while self._must_wait(due) and self.wait_for_frame():
            pass

    def busy(self) -> None:
        self._give_way_after(LONGEST_BUSY)

    def keep_alive(self) -> None:
        """Give way if it is time, so that a loop that never waits cannot freeze the page."""
        self._give_way_after(LONGEST_RUN)

    def flipped(self) -> None:
        """A game that flips again with no wait in between is held to the screen's rate."""
        self._give_way_after(-inf if self._flipped else LONGEST_RUN)
        self._flipped = True

    async def sleep(self, delay: float, result: object = None) -> object:
        """`asyncio.sleep`. With no delay it waits for the game's clock, or else for one frame."""
        due, self._due = self._due, None
        self._is_async, self._flipped = True, False
        if delay > 0 or due is None:
            due = max(self._time.now() + delay, due or -inf)
            await self._frame()
        while self._must_wait(due):
            await self._frame()
        return result

    def _must_wait(self, due: float) -> bool:
        return due > self._resumed + EARLY or self._time.now() > self._resumed + LONGEST_RUN

    def _give_way_after(self, seconds: float) -> None:
        if self._time.now() > self._resumed + seconds:
            self.wait_for_frame()

    def wait_for_frame(self) -> bool:
        """Block until the next frame, and tell whether that was possible. It never is without
        JSPI, nor in a listener."""
        if self._ffi.can_run_sync():
            for promise in self._pass_frame():
                self._ffi.run_sync(promise)
            return True
        if not self.can_suspend:
            self._refused += 1
            patient = self._is_async and self._time.now() < self._resumed + ASYNC_GRACE
            if self._refused > WAITS_OF_A_BLOCKING_LOOP and not patient:
                raise CannotWait
        return False

    async def _frame(self) -> None:
        for promise in self._pass_frame():
            await promise

    def _pass_frame(self) -> Iterator[dom.Js]:
        """The promises to wait for, one after another, before the game goes on."""
        self._resumed = self._time.now()  # or what we call here would give way in its turn
        self._show()
        if self._is_held():
            with self._time.stopped(), sound.paused():
                while self._is_held():
                    yield self._next_frame()
        start, number = self._time.now(), self._frames
        yield self._next_frame()
        if number == self._frames:  # several tasks may have waited, and a gap counts once
            if (gap := self._time.now() - start) > LONGEST_GAP:
                self._time.skip(gap - USUAL_GAP)
            self._frames, self._resumed, self._refused = number + 1, self._time.now(), 0
