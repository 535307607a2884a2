"""Timing contenders side by side, and reporting each figure as a row of the manual."""

import gc
import time
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs/contributing/speed.md"
_rows = {}  # those that were reported, by their first cell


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
    verdict = f"{target}: {'met' if met else '**missed**'}" if target else "none"
    _rows[what] = f"| {what} | {figure} | {verdict} |"
    print(_rows[what], flush=True)


def save():
    """Put each row that was reported in the place of the page's row with the same first cell."""
    lines = PAGE.read_text(encoding="utf-8").splitlines()
    places = {line.split("|")[1].strip(): n for n, line in enumerate(lines) if line.startswith("|")}
    for what, row in _rows.items():
        if what in places:
            lines[places[what]] = row
        else:
            print(f"{PAGE.name} has no row for {what!r}, so add it by hand")
    PAGE.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
