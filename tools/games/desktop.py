"""Plays one game with no window and no network, and writes what happened.

Usage: desktop.py OUT SECONDS SEED SCRIPT [run]
"""

import json
import os
import runpy
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from time import monotonic, process_time, sleep

import pygame
from moves import HOLD, SETTLE, moves, rates

# `thumbstick run` replaces these later, and the input must come from below it.
post, get_surface = pygame.event.post, pygame.display.get_surface
out, seconds, seed, script, *under_run = sys.argv[1:]
flips, pictures = [], {}
began = threading.Event()
finishing = threading.Lock()
report = {"started": False, "problem": ""}


def counting(flip):
    def counted(*rectangles):
        flip(*rectangles)
        if not flips or monotonic() > pictures["when"] + 0.3:
            pictures.update(when=monotonic(), last=get_surface().copy())
        flips.append(monotonic())
        began.set()

    return counted


def refuse_the_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.bind"):
        raise OSError("a game is played with no network")


def make(move):
    if move.key:
        name, scancode, character, _ = move.key
        kinds = pygame.KEYDOWN, pygame.KEYUP
        facts = {"key": getattr(pygame, name), "scancode": scancode, "unicode": character, "mod": 0}
    else:
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        width, height = pictures["last"].get_size()
        place = int(move.place[0] * width), int(move.place[1] * height)
        facts = {"pos": place, "button": 1, "touch": False}
        pygame_event(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0), touch=False)
    pygame_event(kinds[0], **facts)
    sleep(HOLD)
    pygame_event(kinds[1], **facts)


def pygame_event(kind, **facts):
    with suppress(pygame.error):  # the game has closed its window
        post(pygame.event.Event(kind, window=None, **facts))


def play():
    began.wait()
    sleep(SETTLE)
    pictures["first"] = pictures["last"]
    start, cpu, before = monotonic(), process_time(), len(flips)
    for move in moves(float(seconds), int(seed)):
        make(move)
    report.update(rates(flips[before:], monotonic() - start, process_time() - cpu))
    finish("")


def finish(problem):
    finishing.acquire()
    report.update(started=bool(flips), problem=problem or ("" if flips else "it showed nothing"))
    if flips:
        pygame.image.save(pictures.get("first", pictures["last"]), f"{out}-first.png")
    Path(f"{out}.json").write_text(json.dumps(report), encoding="utf-8")
    os._exit(0)


def note(kind, error, _):
    report["problem"] = traceback.format_exception_only(error)[-1].strip()
    traceback.print_exception(error)


pygame.display.flip = counting(pygame.display.flip)
pygame.display.update = counting(pygame.display.update)
sys.addaudithook(refuse_the_network)
sys.excepthook = note
del sys.modules["moves"]
threading.Thread(target=play, daemon=True).start()
try:
    if under_run:
        sys.argv[1:] = "run", script
        runpy.run_module("thumbstick", run_name="__main__")
    else:
        sys.argv[:], sys.path[0] = [script], str(Path(script).resolve().parent)
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__file__ = str(Path(script).resolve())
        exec(compile(Path(script).read_bytes(), main.__file__, "exec"), vars(main))
except SystemExit as stop:
    finish(report["problem"] or (f"it ended with status {stop.code}" if stop.code else ""))
except Exception as error:
    note(type(error), error, None)
finish(report["problem"])
