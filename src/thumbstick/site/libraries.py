"""The files of installed packages that a site copies: our own, and those that a game imports."""

from collections.abc import Iterator
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

from thumbstick.source import ANY, Program, Value

OURS = ("thumbstick", "fastjsonschema", "platformdirs")
# A site has these parts of Thumbstick only if the game imports them.
_NOT_FOR_A_PAGE = (
    *("__main__", "cli", "checking", "preview", "monitor", "templates", "demos", "testing"),
    *("site", "source", "guess", "remote", "freezing", "runner/desktop"),
    *("backends/pyglet", "backends/panda3d"),
)
# A game that draws on a canvas needs, of all that runs pygame, only what starts and ends it.
_FOR_PYGAME = ("thumbstick/backends/pygame/", "thumbstick/runner/")
_FOR_EVERY_GAME = {
    f"thumbstick/runner/{name}.py"
    for name in ("__init__", "page/__init__", "page/boot", "page/failures", "page/open_files")
}
# These fonts are 37 of pygame_gui's 44 MB, and it opens each only for its language.
_GUI_FONTS = {"ja": "NotoSansJP", "ko": "NotoSansKR", "zh": "NotoSansSC"}


def our_files(program: Program, has_pygame: bool) -> dict[str, Path]:
    parts = (f"thumbstick/{part}" for part in _NOT_FOR_A_PAGE)
    unused = [part for part in parts if not program.uses(part.replace("/", "."))]
    starts = tuple(part + ending for part in unused for ending in ("/", ".py"))
    starts += () if has_pygame else _FOR_PYGAME
    files = {name: path for library in OURS for name, path in package_files(library)}
    for library in OURS:
        licences = (path for _, path in metadata_files(library) if path.name.startswith("LICENSE"))
        files |= {f"{library}/{path.name}": path for path in licences}
    return {
        name: path
        for name, path in files.items()
        if name in _FOR_EVERY_GAME or not name.startswith(starts)
    }


def unused_data(program: Program) -> tuple[str, ...]:
    """The start of the name of each large file that a package has and this game never opens."""
    chosen = [call.argument(0) for call in program.calls if call.name.endswith(".set_locale")]
    chosen += [call.keywords.get("starting_language", Value()) for call in program.calls]
    languages = {each for value in chosen for each in value.options}
    if not all(isinstance(each, str) and ANY not in each for each in languages):
        return ()
    return tuple(f"pygame_gui/data/{_GUI_FONTS[code]}" for code in _GUI_FONTS.keys() - languages)


def package_files(package: str) -> Iterator[tuple[str, Path]]:
    if not (spec := find_spec(package)):
        return
    if spec.submodule_search_locations is None and spec.origin:
        yield Path(spec.origin).name, Path(spec.origin)
    for folder in map(Path, spec.submodule_search_locations or ()):
        for path in folder.rglob("*"):
            name = path.relative_to(folder)
            if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in name.parts):
                yield f"{package}/{name.as_posix()}", path


def metadata_files(owner: str) -> Iterator[tuple[str, Path]]:
    """A package's licences, and the file from which it may read its own version."""
    for distribution in distributions(name=owner):
        for file in distribution.files or ():
            wanted = file.name.upper().startswith(("METADATA", "LICEN", "COPYING", "NOTICE"))
            if wanted and file.parts[0].endswith(".dist-info"):
                yield file.as_posix(), Path(str(file.locate()))
