"""Phones as gamepads: how soon a tick has a phone's message, and what a crowd costs a tick.

The phones are real connections on this computer. They live in another process, so that the CPU
time here is the game's own: its ticks, and the thread that serves the phones.
"""

import cmath
import io
import json
import multiprocessing
import time
from contextlib import ExitStack, redirect_stdout
from urllib.parse import urlsplit

from websockets.sync.client import connect

import thumbstick
import ticks
from thumbstick.remote import RemotePads, server
from timing import best_of, report

PHONES, TICKS, TRIALS = 16, 600, 300
DT = 1 / 60
DOCUMENT = {"actions": {**ticks.STICKS, "fire": {}, "dash": {}}}
STICK = 130 + 270j  # on a phone of 844 by 390


def guests(url, pipe):
    """Sends each list that comes down the pipe, one message for each phone, and then answers."""
    link = urlsplit(url)
    with ExitStack() as stack:
        phones = [
            stack.enter_context(
                connect(
                    f"ws://{link.netloc}{link.path}?{number:024x}",
                    origin=f"http://{link.netloc}",
                    proxy=None,
                    max_queue=None,
                )
            )
            for number in range(PHONES)
        ]
        while messages := pipe.recv():
            for phone, events in zip(phones, messages, strict=False):
                phone.send(json.dumps(events))
            pipe.send(None)


def at(name, finger, point):
    return [name, finger, round(point.real), round(point.imag)]


def measure(controls, send):
    """The share of messages that the next tick had, and the CPU seconds of a tick and of it all."""

    def settle():
        for _ in range(30):
            time.sleep(DT)
            controls.tick(DT * 2)

    for events in (
        [["size", 844, 390, [52, 0, 0, 0]]],
        [at("down", 0, 400 + 60j), ["up", 0]],
        [at("down", 1, STICK)],
    ):
        send([events] * PHONES)
        settle()

    in_time = 0
    for trial in range(TRIALS):
        way = 1 if trial % 2 else -1
        send([[at("move", 1, STICK + 90 * way)]])
        time.sleep(DT / 4)  # the rest of a frame, which a game spends waiting
        controls.tick(DT)
        in_time += any(frame.vector("move")[0] * way > 0.9 for frame in controls.play.frames)

    ticking, began = 0.0, time.process_time()
    for tick in range(TICKS):
        thumb = STICK + cmath.rect(60, tick / 60 * cmath.tau)
        send([[at("move", 1, thumb)]] * PHONES)
        time.sleep(DT)
        start = time.thread_time()
        controls.tick(DT)
        ticking += time.thread_time() - start
    whole = time.process_time() - began
    assert all(any(frame.vector("move")) for frame in controls.play.frames)
    return in_time / TRIALS, ticking / TICKS, whole / TICKS


def run():
    server.SILENT_BEATS = 600  # these phones speak only when they are told to
    controls = thumbstick.Controls(DOCUMENT, players=PHONES)
    with redirect_stdout(io.StringIO()):
        pads = RemotePads(controls, host="127.0.0.1")
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=guests, args=(pads.url, theirs), daemon=True)
    process.start()
    with pads:
        share, tick, whole = measure(controls, lambda each: (ours.send(each), ours.recv()))
        ours.send(None)
        process.join()

    arcade = best_of({"arcade": ticks.arcades(ticks.LOADS["typical"])})["arcade"] / ticks.TICKS
    report(
        "from a remote phone's message to the tick that has it",
        f"the next tick, for {share:.0%} of those sent 4 ms before it",
        "the next tick",
        share >= 0.99,
    )
    report(
        "a tick with 16 remote phones that all steer, in typical ticks of arcade",
        f"{tick / arcade:.0f} ({tick * 1e6:.0f} µs; {whole * 1e6:.0f} µs with the server's thread)",
        "at most 100",
        tick / arcade <= 100,
    )


if __name__ == "__main__":
    run()
