"""Threads in a page take turns wherever they wait."""

import queue
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pygame


def test_a_thread_runs_beside_the_games_loop(in_page):
    def game():
        stop, counts, names = threading.Event(), [], []

        def count():
            names.append(threading.current_thread().name)
            while not stop.is_set():
                counts.append(frames)
                time.sleep(0.02)

        frames, clock = 0, pygame.Clock()
        thread = threading.Thread(target=count, name="counter", daemon=True)
        thread.start()
        while len(set(counts)) < 3:
            frames += 1
            clock.tick(60)
        was_alive = thread.is_alive()
        stop.set()
        thread.join()
        return names, threading.current_thread().name, was_alive, thread.is_alive()

    assert in_page(game) == (["counter"], "MainThread", True, False)


def test_locks_queues_timers_and_pools_work(in_page):
    def game():
        lock, said = threading.Lock(), queue.Queue()

        def speak(name):
            with lock:
                said.put(f"{name} in")
                time.sleep(0.03)
                said.put(f"{name} out")

        for name in "ab":
            threading.Thread(target=speak, args=(name,)).start()
        heard = [said.get() for _ in range(4)]
        cancelled = threading.Timer(0.01, said.put, ["never"])
        cancelled.start()
        cancelled.cancel()
        threading.Timer(0.05, said.put, ["late"]).start()
        with ThreadPoolExecutor(2) as pool:
            return heard, said.get(), list(pool.map(abs, [-1, -2, -3]))

    assert in_page(game) == (["a in", "a out", "b in", "b out"], "late", [1, 2, 3])


def test_an_error_in_a_thread_is_reported_and_the_game_goes_on(in_page):
    def game():
        errors, usual = [], threading.excepthook
        threading.excepthook = lambda report: errors.append(report.exc_type)
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start()
        thread.join()
        threading.excepthook = usual
        return errors

    assert in_page(game) == [ZeroDivisionError]
