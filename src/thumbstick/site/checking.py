"""Finds what would go wrong in a page though it works on the author's computer."""

import ast
import posixpath
from collections.abc import Iterator, Mapping

from thumbstick.document import load
from thumbstick.errors import UsageError
from thumbstick.site.gathering import UNKNOWN_KIND, Files
from thumbstick.source.program import Module, Program, last_name

_NO_THREADS = "cannot start in a page, which has no threads or other processes"
_STARTERS = {
    "threading": ("Thread", "Timer"),
    "_thread": ("start_new_thread",),
    "concurrent": ("ThreadPoolExecutor", "ProcessPoolExecutor"),
    "multiprocessing": ("Process", "Pool", "ThreadPool"),
    "subprocess": ("Popen", "check_output", "check_call"),
}
_PYGAME_LACKS = {
    "OPENGL": "a page has no OpenGL",
    "freetype": "pygame.freetype does not work in a page; use pygame.font",
    "midi": "a page has no pygame.midi",
    "scrap": "a page has no pygame.scrap",
}
MAX_LOOKUPS = 5  # from a variable to its value, as in a path that is made of other paths


def check_documents(program: Program, files: Files) -> None:
    """Load each controls document that the game names. A faulty or missing one is an error."""
    for module in program.modules:
        values = _assigned_once(module)
        guarded = _inside_try_or_if(module)
        for call in _calls_with_a_document(module):
            parts = list(_strings(call.args[0], values))
            if not parts or not parts[-1].lower().endswith((".toml", ".json")):
                continue
            # The rest of the path may be worked out as the game runs, so its end must do.
            ending = posixpath.normpath("/" + parts[-1]).lstrip("/")
            found = [name for name in files.packed if f"/{name}".endswith(f"/{ending}")]
            if found:
                exact = posixpath.normpath("/".join(parts)).lstrip("/")
                beside = posixpath.join(posixpath.dirname(module.name), exact)
                likely = [name for name in (exact, beside) if name in found]
                if likely or len(found) == 1:
                    load(files.packed[(likely or found)[0]])
            elif call not in guarded:
                problem = _why_missing(parts[-1], files) or "is not in the game's folder"
                raise UsageError(f"{module.place(call)}: the document {parts[-1]!r} {problem}")


def warnings(program: Program, files: Files) -> list[str]:
    """Each with its file and line. The game may never reach them, so they stop nothing."""
    found = list(program.unreadable)
    starters = {name for each, names in _STARTERS.items() if program.uses(each) for name in names}
    for each in program.imports:
        if each.package == "pygame" and (part := [*each.name.split("."), ""][1]) in _PYGAME_LACKS:
            found.append(f"{each.place}: {_PYGAME_LACKS[part]}")
    for module in program.modules:
        if problem := _why_missing(module.name, files):
            found.append(f"the game imports {module.name}, which {problem}")
    # A path is often joined from parts, as in os.path.join("levels", "first").
    data_files = {
        posixpath.basename(name): name
        for name, reason in files.left_out.items()
        if reason == UNKNOWN_KIND
    }
    plain_names = {_plain(name) for name in (*files.left_out, *files.packed)}
    for module in program.modules:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Call | ast.ClassDef):
                used = [node.func] if isinstance(node, ast.Call) else node.bases
                names = starters.intersection(map(last_name, used))
                found += [f"{module.place(node)}: a {name} {_NO_THREADS}" for name in names]
            elif isinstance(node, ast.Name | ast.Attribute):
                name, owner = last_name(node), last_name(getattr(node, "value", node))
                in_pygame = name == "OPENGL" or (
                    owner in ("pygame", "pg") and name in _PYGAME_LACKS
                )
                if in_pygame and program.uses("pygame"):
                    found.append(f"{module.place(node)}: {_PYGAME_LACKS[name]}")
            elif isinstance(node, ast.Constant) and isinstance(text := node.value, str):
                is_file = "." in text[1:] and _plain(text) in plain_names
                if is_file and (problem := _why_missing(text, files)):
                    found.append(f"{module.place(node)}: {text!r} {problem}")
                elif name := data_files.get(text, ""):
                    found.append(f"{module.place(node)}: {name!r} {_why_missing(name, files)}")
    return list(dict.fromkeys(found))


def _plain(name: str) -> str:
    """A path as Windows compares them."""
    return posixpath.normpath(name.replace("\\", "/")).lower()


def _why_missing(name: str, files: Files) -> str | None:
    """Why a page will not find a file that the game's folder has."""
    if posixpath.normpath(name) in files.packed:
        return None
    for other in files.packed:
        if _plain(other) == _plain(name):
            return f"must be spelled {other!r} in a page, where capitals and slashes matter"
    for other, reason in files.left_out.items():
        if f"{_plain(name)}/".startswith(f"{_plain(other)}/"):
            return f"was left out ({reason}); name it with --include"
    return None


def _calls_with_a_document(module: Module) -> Iterator[ast.Call]:
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Call) and node.args:
            called = ast.unparse(node.func) if last_name(node.func) == "load" else ""
            if last_name(node.func) in ("Controls", "wrap") or called == "thumbstick.load":
                yield node


def _inside_try_or_if(module: Module) -> set[ast.AST]:
    """Code that may expect a file to be missing. `if __name__ == "__main__"` does not count."""
    guards = (
        node
        for node in ast.walk(module.tree)
        if isinstance(node, ast.Try)
        or (isinstance(node, ast.If) and last_name(getattr(node.test, "left", node)) != "__name__")
    )
    return {inner for node in guards for inner in ast.walk(node)}


def _assigned_once(module: Module) -> dict[str, ast.expr | None]:
    values: dict[str, ast.expr | None] = {}
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            for name in map(last_name, getattr(node, "targets", None) or [node.target]):  # type: ignore[union-attr]
                values[name] = None if name in values else node.value
    return values


def _strings(
    node: ast.AST, values: Mapping[str, ast.expr | None], lookups: int = MAX_LOOKUPS
) -> Iterator[str]:
    """The strings that a path is made of, in order, as in `HERE / "data" / "controls.toml"`."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Name):
        if lookups and (value := values.get(node.id)):
            yield from _strings(value, values, lookups - 1)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
        yield from (*_strings(node.left, values, lookups), *_strings(node.right, values, lookups))
    elif isinstance(node, ast.Call) and last_name(node.func) != "with_suffix":
        for argument in node.args:
            yield from _strings(argument, values, lookups)
