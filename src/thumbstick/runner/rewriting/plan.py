"""Works out which functions may wait."""

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import PurePath
from types import CodeType

from thumbstick.runner.rewriting.reading import ANY_VALUE, MODULE, Reading, read

# Whatever these run may wait.
_RUNNING = ("exec", "import_module", "__import__", "reload", "asyncio.run", "run_until_complete")


class Plan:
    """The files whose functions get twins, if they may reach a call that is named in `waits`.

    Bare names err on the safe side: a function that is wrongly taken to wait is only slower.
    """

    def __init__(self, waits: Iterable[str]) -> None:
        self.waiting = {*waits, *_RUNNING}
        self.sources: dict[str, str | bytes] = {}
        self.readings: dict[str, Reading] = {}
        self._callers: dict[str, set[str]] = defaultdict(set)

    def add(self, filename: str, source: str | bytes, reading: Reading | None = None) -> None:
        """A file that Python cannot read is left out, for Python to tell of when it is run."""
        path = PurePath(filename)
        try:
            module = path.parent.name if path.stem == "__init__" else path.stem
            reading = reading or read(parse(source), module)
        except (SyntaxError, ValueError):
            return
        self.sources[filename], self.readings[filename] = source, reading
        found = []
        for name, leads in reading.leads.items():
            if name == ANY_VALUE and path.match("pygame/sprite.py"):
                continue  # it uses `getattr` only on rectangles
            for lead in leads:
                self._callers[lead].add(name)
            if self.includes(leads):
                found.append(name)
        while found:
            if (name := found.pop()) not in self.waiting:
                self.waiting.add(name)
                found += self._callers[name]

    def includes(self, names: Iterable[str]) -> bool:
        """Whether a call by any of these names may wait."""
        return not self.waiting.isdisjoint(names)

    def may_wait(self, code: CodeType) -> bool:
        key = MODULE if code.co_name == MODULE[1] else (code.co_firstlineno, code.co_name)
        return self.includes(self.readings[code.co_filename].calls.get(key, ()))

    def stuck_loops(self) -> Iterator[tuple[str, int, str]]:
        """Each loop that waits where no twin is possible: its file, line, and what it lies in."""
        for filename, reading in self.readings.items():
            for line, place, calls in sorted(reading.stuck):
                if self.includes(calls - {ANY_VALUE}):
                    yield filename, line, place


# Trees that are kept make each collection of garbage slow.
@lru_cache(maxsize=4)
def parse(source: str | bytes) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # Python warns when it reads the file itself
        return ast.parse(source)
