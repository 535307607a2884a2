"""Fetches a compiled package's WebAssembly wheel with pip, so that pip's configuration counts."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from thumbstick.files import replace_file

# These go with the pinned Pyodide, whose lock file a test compares them with.
PYTHON, ABI = "3.14.2", "2026_0"
_UNREACHABLE = re.compile(r"Retrying|Connection|ProxyError|SSLError|timed out")
_PATIENCE = 600  # seconds


class NoWheel(Exception):
    """Its words can follow "a compiled package, and"."""


def fetch(name: str, version: str | None) -> Path:
    """The wheel of this version, or else the newest. It is kept, for builds with no network."""
    kept = platformdirs.user_cache_path("thumbstick", appauthor=False) / "wheels" / ABI
    kept /= f"{name}-{version}"
    if wheel := next(kept.glob("*.whl"), None):
        return wheel
    with TemporaryDirectory() as folder:
        for requirement in [*([f"{name}=={version}"] if version else []), name]:
            _download(requirement, folder)
            for wheel in Path(folder).glob("*.whl"):
                replace_file(kept / wheel.name, wheel.read_bytes())
                return kept / wheel.name
    raise NoWheel("has no WebAssembly wheel that pip can find")


def _download(requirement: str, folder: str) -> None:
    """Leaves the folder empty if the index has no such wheel."""
    command = [
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *("--no-input", "--disable-pip-version-check", "--retries", "1", "--dest", folder),
        *("--python-version", PYTHON, "--platform", f"pyemscripten_{ABI}_wasm32"),
        *("--platform", f"pyodide_{ABI}_wasm32", "--", requirement),
    ]
    try:
        # In a folder of its own, where no file of the game's can pass for a module or a package.
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise NoWheel("its WebAssembly wheel took too long to download; try again") from None
    if not done.returncode:
        return
    if "No module named pip" in done.stderr:
        raise NoWheel("its WebAssembly wheel is fetched with pip; run: python -m ensurepip")
    if _UNREACHABLE.search(done.stderr):
        raise NoWheel("pip could not reach the network for its WebAssembly wheel; connect once")
    if "No matching distribution" not in done.stderr:
        last = done.stderr.strip().rpartition("\n")[2]
        raise NoWheel(f"pip could not fetch its WebAssembly wheel: {last}")
