"""Makes the files of a site: the page, the game, its libraries and perhaps Pyodide."""

import html
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import NamedTuple

from thumbstick.guess import DOCUMENT_NAME
from thumbstick.site.dependencies import Dependencies
from thumbstick.site.pyodide_folder import bundled_files
from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from thumbstick.site.writing import zipped

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
CDN_BYTES, PACKAGE_BYTES = 12_000_000, 2_000_000  # about, for the progress bar
NAMELESS = ("main", "__main__", "game", "app", "web")  # such a game is called after its folder


class Wrapping(NamedTuple):
    """For a game that was not written for us: its controls.toml, and how it is started."""

    document: bytes
    needs_pgzrun: bool


def build(
    game: Path,
    files: Mapping[str, Path],
    dependencies: Dependencies,
    pyodide: Path | None,
    title: str | None = None,
    wrapping: Wrapping | None = None,
) -> dict[str, bytes]:
    """The content of each file of the site, by its path there."""
    packages = dependencies.packages
    bundled = bundled_files(pyodide, packages) if pyodide else {}
    site = {
        **{f"pyodide/{name}": path.read_bytes() for name, path in bundled.items()},
        "libraries.zip": _zip(dependencies.files, {}),
        "game.zip": _zip(files, {DOCUMENT_NAME: wrapping.document} if wrapping else {}),
    }
    name = game.resolve().parent.name if game.stem in NAMELESS else game.stem
    download = sum(map(len, site.values()))
    values = {
        "title": name.replace("_", " ").replace("-", " ").capitalize() if title is None else title,
        "name": name,  # tells this game's saved files from those of others at the same address
        "game": game.name,
        "pyodide": "./pyodide/" if pyodide else CDN,
        "packages": " ".join(packages),
        "wrap": DOCUMENT_NAME if wrapping else "",
        "zero": "yes" if wrapping and wrapping.needs_pgzrun else "",
        "bytes": str(download if pyodide else download + CDN_BYTES + PACKAGE_BYTES * len(packages)),
    }
    return {**site, "index.html": _page(values)}


def _zip(files: Mapping[str, Path], made: dict[str, bytes]) -> bytes:
    return zipped({name: path.read_bytes() for name, path in files.items()} | made)


def _page(values: Mapping[str, str]) -> bytes:
    def read(name: str) -> str:
        return (Path(__file__).with_name("page") / name).read_text(encoding="utf-8")

    escaped = {key: html.escape(text) for key, text in values.items()}
    page = Template(read("page.html")).substitute(
        escaped, script=read("saves.js") + read("page.js")
    )
    return page.encode(errors="replace")
