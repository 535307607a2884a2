"""Makes the files of a site: the page, the game, its libraries and perhaps Pyodide."""

import html
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from thumbstick.cli.pyodide_pin import PYODIDE_VERSION
from thumbstick.cli.site.dependencies import Dependencies
from thumbstick.cli.site.pyodide_folder import bundled_files
from thumbstick.cli.site.writing import zipped

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
NAMELESS = ("main", "__main__", "game", "app", "web")  # such a game is called after its folder


def build(
    game: Path,
    files: Mapping[str, Path],
    dependencies: Dependencies,
    pyodide: Path | None,
    title: str | None = None,
) -> dict[str, bytes]:
    """The content of each file of the site, by its path there."""
    packages = dependencies.packages
    bundled = bundled_files(pyodide, packages) if pyodide else {}
    return {
        **{f"pyodide/{name}": path.read_bytes() for name, path in bundled.items()},
        "libraries.zip": _zip(dependencies.files),
        "game.zip": _zip(files),
        "index.html": _page(game, title, "./pyodide/" if pyodide else CDN, packages),
    }


def _zip(files: Mapping[str, Path]) -> bytes:
    return zipped({name: path.read_bytes() for name, path in files.items()})


def _page(game: Path, title: str | None, pyodide: str, packages: Iterable[str]) -> bytes:
    if title is None:
        name = game.resolve().parent.name if game.stem in NAMELESS else game.stem
        title = name.replace("_", " ").replace("-", " ").capitalize()
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    values = {"title": title, "game": game.name, "pyodide": pyodide}
    values["packages"] = " ".join(packages)
    page = template.substitute({key: html.escape(text) for key, text in values.items()})
    return page.encode(errors="replace")
