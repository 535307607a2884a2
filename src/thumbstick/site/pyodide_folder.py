"""Which packages Pyodide has, and which files of a copy of Pyodide a site needs."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.site.pyodide_pin import PYODIDE_VERSION

LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)


@cache
def shipped_packages() -> dict[str, str]:
    """The pinned Pyodide's packages, by the name that each is imported as.

    A site that loads Pyodide from its CDN is made with no lock file at hand, so we keep a list.
    A test compares it with the lock file. Each word is `import=package`, or one name for both.
    """
    words = Path(__file__).with_name("pyodide_packages.txt").read_text(encoding="utf-8").split()
    return {word.partition("=")[0]: word.rpartition("=")[2] for word in words}


def bundled_files(folder: Path, packages: Iterable[str]) -> dict[str, Path]:
    """Pyodide itself, with these packages and all that they depend on."""
    for name in RUNTIME:
        if not (folder / name).is_file():
            raise UsageError(
                f"{folder} has no {name}; `npm install pyodide@{PYODIDE_VERSION}`"
                " puts Pyodide in node_modules/pyodide"
            )
    return {name: folder / name for name in (*RUNTIME, *_package_files(folder, packages))}


def missing_files(folder: Path, package: str) -> list[str]:
    """The files that a package needs and this copy lacks. npm's copy has no packages at all."""
    return [name for name, path in bundled_files(folder, [package]).items() if not path.is_file()]


def _package_files(folder: Path, packages: Iterable[str]) -> list[str]:
    files, waiting = {}, list(packages)
    try:
        lock = json.loads((folder / LOCK).read_bytes())["packages"]
        while waiting:
            # The lock file's own names are normalised, but those under "depends" are not.
            name = waiting.pop().lower().replace("_", "-").replace(".", "-")
            if name not in files:
                files[name] = Path(lock[name]["file_name"]).name
                waiting += lock[name]["depends"]
    except (ValueError, LookupError, TypeError) as error:
        raise UsageError(
            f"{folder / LOCK} is not the lock file of Pyodide {PYODIDE_VERSION}: {error!r}"
        ) from None
    return sorted(files.values())
