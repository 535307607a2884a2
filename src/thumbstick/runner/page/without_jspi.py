"""Gives twins to the game and to our patches, in a browser that cannot suspend Python."""

import marshal
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.util import source_hash
from pathlib import Path

import pygame

import thumbstick
from thumbstick.runner import rewriting
from thumbstick.runner.page.frames import Frames
from thumbstick.runner.rewriting import reading
from thumbstick.runner.rewriting.pygame_waits import WAITS

_OURS = Path(thumbstick.__file__).parent
_PATCHES = (
    "runner/script.py",
    "runner/api/*.py",
    *(f"runner/page/{name}.py" for name in ("page", "frames", "display", "stage", "window")),
    "backends/pygame/backend.py",
)
# For a game that uses one of these modules: our patches of it, and its calls that wait.
_SELDOM_USED = {
    b"threading": ("runner/page/mending/threads.py", ("join", "acquire", "is_alive")),
    b"_sdl2": ("runner/page/mending/sdl2.py", ()),
    b"winsound": ("runner/page/mending/stand_ins/winsound.py", ("Beep", "PlaySound")),
}
_KEPT = Path("/cache/readings")  # the page keeps this folder for the next visit


def install(frames: Frames, game: Path) -> None:
    """Our patches have a plan of their own, or our `get` would make every `get` a wait."""
    rewriting.twin_of(Frames.wait_for_frame)(Frames.await_frame)
    frames.put_off = lambda due: rewriting.owe(partial(frames.await_until, due))
    kept = marshal.loads(_KEPT.read_bytes()) if _KEPT.exists() else {}
    # A new reader may read the same file in another way.
    reader, read = Path(reading.__file__).read_bytes(), {}

    def follow(waits: Iterable[str], files: Iterable[Path]) -> None:
        plan = rewriting.Plan(waits)
        for path in files:
            name, source = str(path), path.read_bytes()
            stamp = source_hash(reader + name.encode() + source)
            plan.add(name, source, reading.Reading(*kept[stamp]) if stamp in kept else None)
            if name in plan.readings:
                read[stamp] = tuple(plan.readings[name])
        rewriting.follow(plan)

    files = list(game.rglob("*.py"))
    text = b"".join(map(Path.read_bytes, files))
    used = [needs for module, needs in _SELDOM_USED.items() if module in text]
    patches = (*_PATCHES, *(file for file, _ in used))
    ours = (path for pattern in patches for path in _OURS.glob(pattern))
    follow(["wait_for_frame", "go"], ours)  # script.py starts Pygame Zero's loop with `go`
    follow([*WAITS, *(name for _, names in used for name in names)], [*files, *_libraries()])
    if read.keys() != kept.keys():
        _KEPT.parent.mkdir(exist_ok=True)
        _KEPT.write_bytes(marshal.dumps(read))


def _libraries() -> Iterator[Path]:
    """Those that call the game's code and may lie on its way to a wait, or that have a loop."""
    yield Path(pygame.__file__).with_name("sprite.py")
    yield from _OURS.glob("demos/**/*.py")
    for library in _OURS.parent.iterdir():
        if library.name == "pgzrun.py":
            yield library
        elif library.name not in sys.modules and library.name != "numpy":
            files = list(library.rglob("*.py"))
            if any(b"display.flip" in path.read_bytes() for path in files):
                yield from files
