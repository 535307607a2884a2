"""Makes the files of a site: the page, the game, its libraries and perhaps Pyodide."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that a site is made from. A path is one of `files`, with / between its parts."""

    id: str  # keys the saved files and settings; two scripts of one folder have two
    title: str
    icon: bytes  # a square PNG
    source: Path  # the script on this computer
    script: str  # its path in the site
    cwd: str = ""  # the working folder, or "" for the top
    files: Mapping[str, bytes]  # the game's own
    left_out: Sequence[str] = ()  # files and folders; the site has only digests of these names
    libraries: Mapping[str, bytes]  # ours and other pure Python, by path in site-packages
    packages: Sequence[str] = ()  # that the page loads from Pyodide
    wheels: Sequence[Path] = ()  # compiled for WebAssembly
    document: str = ""  # the controls to wrap a game in, if it was not written for us
    needs_pgzrun: bool = False


def site_files(game: Game, pyodide: Path | None) -> dict[str, bytes]:
    """The content of each file of the site, by its path there."""
    bundled = bundled_files(pyodide, game.packages) if pyodide else {}
    site = {
        **{f"pyodide/{name}": path.read_bytes() for name, path in bundled.items()},
        "libraries.zip": zipped(game.libraries),
        "game.zip": zipped(game.files),
    }
    source, download = game.source, sum(map(len, site.values()))
    values = {
        "title": game.title,
        "name": source.resolve().parent.name if source.stem in NAMELESS else source.stem,
        "game": game.script,
        "pyodide": "./pyodide/" if pyodide else CDN,
        "packages": " ".join(game.packages),
        "wrap": game.document,
        "zero": "yes" if game.needs_pgzrun else "",
        "bytes": str(download if pyodide else download + CDN_BYTES),
    }
    return {**site, "index.html": _page(values)}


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
