"""The calls in which a pygame game may wait."""

from collections.abc import Iterator, Mapping

from thumbstick.runner.rewriting.plan import Plan
from thumbstick.runner.rewriting.reading import in_a_loop

_CLOCKS = ("get_ticks", "time", "time_ns", "monotonic", "perf_counter", "now")
WAITS = (
    *("display.flip", "display.update", "flip()", "present"),
    *(f"event.{name}" for name in ("get", "poll", "pump", "peek", "clear")),
    *("tick", "tick_busy_loop", "wait", "delay", "sleep", "get_busy", "pgzrun.go", "mainloop"),
    *map(in_a_loop, _CLOCKS),
)


def stuck_loops(sources: Mapping[str, bytes]) -> Iterator[str]:
    """A warning for each loop in these files of a game that would freeze a page with no JSPI."""
    plan = Plan(WAITS)
    for name, source in sources.items():
        plan.add(name, source)
    for name, line, place in plan.stuck_loops():
        yield (
            f"{name}:{line}: most iPhones cannot run a loop that waits inside {place};"
            " move it to an ordinary function"
        )
