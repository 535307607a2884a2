"""Threads, which a page lacks. Each is a task, and they take turns wherever one of them waits."""

import _thread
import asyncio
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from math import inf
from threading import Event, Thread, Timer
from typing import Any

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.frames import Frames
from thumbstick.runner.page.mending import imports

_frames: Frames
_main = threading.main_thread()
_current = ContextVar("current", default=_main)
_alive: dict[Thread, asyncio.Future[None]] = {}
_not_begun: list[Thread] = []


def install(frames: Frames) -> None:
    global _frames
    _frames = frames
    for function in (start, join, is_alive):
        setattr(Thread, function.__name__, function)
    Event.wait = wait  # type: ignore[method-assign]
    # Conditions, queues and futures all wait on these locks.
    replace(threading, Lock=Lock, _allocate_lock=Lock, current_thread=_current.get)
    replace(queue, SimpleQueue=vars(queue)["_PySimpleQueue"])
    replace(_thread, start_new_thread=start_new_thread)
    imports.after_import("pygame_gui.core.resource_loaders", _load_without_threads)


def start(self: Thread) -> None:
    started: Event = vars(self)["_started"]
    if started.is_set():
        raise RuntimeError("threads can only be started once")
    started.set()
    vars(self)["_ident"] = id(self)
    _not_begun.append(self)
    _alive[self] = asyncio.ensure_future(_live(self))


def start_new_thread(function: Any, args: tuple[Any, ...], kwargs: Any = None) -> int:
    thread = Thread(target=function, args=args, kwargs=kwargs, daemon=True)
    thread.start()
    return id(thread)


def is_alive(self: Thread) -> bool:
    _frames.busy()
    return self in _alive or self is _main


def join(self: Thread, timeout: float | None = None) -> None:
    _wait_until(lambda: self not in _alive, timeout)


def wait(self: Event, timeout: float | None = None) -> bool:
    return _wait_until(self.is_set, timeout)


class Lock:
    """Gives way to the other threads while it waits, where a real one would freeze the page."""

    def __init__(self) -> None:
        self._is_locked = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        longest = None if timeout < 0 else timeout
        if self._is_locked and not (blocking and _wait_until(lambda: not self._is_locked, longest)):
            return False
        self._is_locked = True
        return True

    def release(self) -> None:
        if not self._is_locked:
            raise RuntimeError("release unlocked lock")
        self._is_locked = False

    def locked(self) -> bool:
        return self._is_locked

    __enter__ = acquire
    _at_fork_reinit = __init__  # the library asks each lock for this

    def __exit__(self, *exception: object) -> None:
        self.release()


def _wait_until(condition: Callable[[], bool], timeout: float | None) -> bool:
    due = inf if timeout is None else time.monotonic() + timeout
    while not condition():
        if time.monotonic() >= due:
            return False
        if _frames.wait_for_frame():
            continue
        if _not_begun:  # without JSPI, the library's code cannot give way
            _run(_not_begun.pop(0))
        elif timeout is None:
            raise RuntimeError("this browser cannot wait here for another thread")
        else:
            return False
    return True


async def _live(thread: Thread) -> None:
    if isinstance(thread, Timer):
        interval, thread.interval = thread.interval, 0
        await asyncio.sleep(interval)
    if thread in _not_begun:
        _not_begun.remove(thread)
        if _frames.has_jspi:
            _run(thread)
        else:
            from thumbstick.runner import rewriting  # other browsers never load it

            with _running(thread):
                await rewriting.call(_work_of(thread))


def _work_of(thread: Thread) -> Callable[[], object]:
    """What `run` would call. The library's own has no twin, so no wait can pass through it."""
    own = vars(thread)
    if type(thread).run is Thread.run and own["_target"]:
        return partial(own["_target"], *own["_args"], **own["_kwargs"])
    if type(thread).run is Timer.run and not own["finished"].is_set():
        return partial(own["function"], *own["args"], **own["kwargs"])
    return thread.run


def _run(thread: Thread) -> None:
    with _running(thread):
        thread.run()


@contextmanager
def _running(thread: Thread) -> Iterator[None]:
    before = _current.set(thread)
    try:
        yield
    except (Exception, SystemExit):
        threading.excepthook(threading.ExceptHookArgs([*sys.exc_info(), thread]))
    finally:
        _current.reset(before)
        del _alive[thread]


def _load_without_threads(loaders: Any) -> None:
    """pygame_gui's threads wait on queues, which not every browser can do."""

    def load(self: object, count: int, function: Any, waiting: Any, done: Any, errors: Any) -> None:
        waiting.close()
        loaders.StoppableOutputWorker(function, waiting, done, errors).run()

    loaders.ThreadedLoader._start_output_threads = load
