"""Timing contenders side by side, and saying whether a target was met."""

import gc
import time


def best_of(contenders, rounds=40):
    """The least CPU seconds that each function took. They take turns, to share any noise."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(rounds):
        for name, function in contenders.items():
            gc.collect(0)
            start = time.process_time()
            function()
            best[name] = min(best[name], time.process_time() - start)
    return best


def report(what, figure, target=None, met=None):
    verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"  {what:<44}{figure:<40}{verdict}".rstrip())
