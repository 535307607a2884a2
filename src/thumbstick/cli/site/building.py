"""Writes a site, without harming what else is in its folder."""

import ast
import hashlib
import html
import io
import os
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from string import Template

from thumbstick.cli.pyodide_pin import PYODIDE_VERSION
from thumbstick.cli.site.gathering import STAMP
from thumbstick.errors import UsageError

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
LIBRARIES = ("thumbstick", "fastjsonschema", "platformdirs")
DESKTOP_ENGINES = ("pygame", "pyglet", "arcade")
NAMELESS = ("main", "__main__", "game", "app", "web")  # such a game is called after its folder


def build(
    game: Path, files: Mapping[str, Path], out: Path, pyodide: Path | None, title: str | None = None
) -> None:
    _check(game)
    site = {
        **(_bundle(pyodide) if pyodide else {}),
        "libraries.zip": _zip(dict(_libraries())),
        "game.zip": _zip(files),
        "index.html": _page(game, title, "./pyodide/" if pyodide else CDN),
    }
    _write(site, out)


def _check(game: Path) -> None:
    try:
        statements = ast.parse(game.read_bytes(), game).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise UsageError(f"{game} is not valid Python: {error}") from None
    for statement in statements:
        if isinstance(statement, ast.Import):
            modules = [alias.name for alias in statement.names]
        else:
            modules = [statement.module or ""] if isinstance(statement, ast.ImportFrom) else []
        for engine in (module.partition(".")[0] for module in modules):
            if engine in DESKTOP_ENGINES:
                raise UsageError(
                    f"{game} imports {engine}, which the page does not have;"
                    " a web game draws on a canvas and uses thumbstick.backends.browser"
                )


def _bundle(pyodide: Path) -> dict[str, bytes]:
    for name in PYODIDE_FILES:
        if not (pyodide / name).is_file():
            raise UsageError(
                f"{pyodide} has no {name}; `npm install pyodide@{PYODIDE_VERSION}`"
                " puts all that is needed in node_modules/pyodide"
            )
    return {f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES}


def _libraries() -> Iterator[tuple[str, Path]]:
    """The installed copies, which are pure Python, with their licences."""
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        for path in folder.rglob("*"):
            name = path.relative_to(folder.parent)
            if path.is_file() and not {"__pycache__", "cli"} & set(name.parts):
                yield name.as_posix(), path
        for file in distribution(library).files or ():
            if file.name.startswith("LICENSE"):
                yield f"{library}/{file.name}", Path(file.locate())


def _zip(files: Mapping[str, Path]) -> bytes:
    """With no dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in sorted(files.items()):
            if not name.isprintable():
                raise UsageError(f"cannot pack {name!r}; rename it")
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _page(game: Path, title: str | None, pyodide: str) -> bytes:
    if title is None:
        name = game.resolve().parent.name if game.stem in NAMELESS else game.stem
        title = name.replace("_", " ").replace("-", " ").capitalize()
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    values = {"title": title, "game": game.name, "pyodide": pyodide}
    page = template.substitute({key: html.escape(text) for key, text in values.items()})
    return page.encode(errors="replace")


def _write(site: Mapping[str, bytes], out: Path) -> None:
    """The stamp lists all that we ever wrote here, so we know what may be replaced."""
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is not a folder")
    stamp = out / STAMP
    ours = set(stamp.read_bytes().split()) if stamp.exists() else set()
    ours |= {_digest(content) for content in site.values()}
    for path in (out / name for name in site):
        if os.path.lexists(path) and not (path.is_file() and _digest(path.read_bytes()) in ours):
            raise UsageError(
                f"{path} was not written by this command, or has been changed since;"
                " move it, or give --out another folder"
            )
    for name, content in {STAMP: b"\n".join(sorted(ours)), **site}.items():
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
