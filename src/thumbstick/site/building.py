"""Makes the files of a site: the page, the game, its libraries and perhaps Pyodide."""

import hashlib
import html
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from string import Template

from thumbstick.site.game import Game
from thumbstick.site.pyodide_folder import bundled_files
from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from thumbstick.site.writing import zipped

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
CDN_BYTES, PACKAGE_BYTES = 12_000_000, 2_000_000  # about, for the progress bar
PAGE, WORKER = "index.html", "worker.js"
# These become one script, in which each may use the names of those before it.
SCRIPTS = (
    *("notices", "terminal", "frames", "device"),
    *("files", "cache", "ownership", "saves", "loading", "page"),
)


def site_files(game: Game, pyodide: Path | None) -> dict[str, bytes]:
    """The content of each file of the site, by its path there. The page comes after its parts."""
    bundled = bundled_files(pyodide, game.packages) if pyodide else {}
    contents = {"libraries.zip": game.libraries, "game.zip": game.files}
    versions = {name: _version(files) for name, files in contents.items()}
    wheels = {f"wheels/{name}": content for name, content in game.wheels.items()}
    site = {
        **{f"pyodide/{name}": path.read_bytes() for name, path in bundled.items()},
        **{name: zipped(files, versions[name].encode()) for name, files in contents.items()},
        **wheels,
        **{f"icon-{side}.png": content for side, content in game.icons.items()},
        "manifest.json": _manifest(game),
    }
    from_cdn = 0 if pyodide else CDN_BYTES + PACKAGE_BYTES * len(game.packages)
    facts = {
        **_facts(game),
        "pyodide": "./pyodide/" if pyodide else CDN,
        "wheels": list(wheels),
        "zips": versions,
        "files": [f"{n}?version={versions[n]}" if n in versions else n for n in site],
        "bytes": sum(map(len, site.values())) + from_cdn,
    }
    version = _version({**site, PAGE: _page(game.title, facts)})
    return {
        **site,
        WORKER: _read(WORKER).encode(),
        PAGE: _page(game.title, {**facts, "version": version}),
        "version.txt": version.encode(),
    }


def _facts(game: Game) -> dict[str, object]:
    """What the page's scripts and runner/page/boot.py know of the game."""
    return {
        "id": game.id,
        "name": game.name,
        "oldName": game.old_name,
        "script": game.script,
        "workingFolder": game.working_folder,
        "importFolders": game.import_folders,
        "leftOut": game.left_out,
        "document": game.wrapping and game.wrapping.document,
        "needsPgzrun": bool(game.wrapping and game.wrapping.needs_pgzrun),
        "packages": game.packages,
        "python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "sitecustomize": _read("sitecustomize.py"),
    }


def _manifest(game: Game) -> bytes:
    """With this, Add to Home Screen gives an icon that opens the game on the whole screen."""
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in game.icons
    ]
    colors = {"background_color": "#000000", "theme_color": "#000000"}
    manifest = {"name": game.title, "start_url": "./", "display": "fullscreen", "icons": icons}
    return json.dumps(manifest | colors, indent=2).encode()


def _page(title: str, facts: Mapping[str, object]) -> bytes:
    page = Template(_read("page.html")).substitute(
        title=html.escape(title),
        facts=json.dumps(facts).replace("<", "\\u003c"),  # so that no name can end the element
        script="\n".join(_read(f"{name}.js") for name in SCRIPTS),
    )
    return page.encode(errors="replace")


def _version(files: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:16]


def _read(name: str) -> str:
    return (Path(__file__).with_name("page") / name).read_text(encoding="utf-8")
