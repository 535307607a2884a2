"""What a page says when its game fails."""

import posixpath
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from thumbstick.runner.page import TOP

# The frames of a traceback before the game's first are Pyodide's and ours.
_NOT_THE_GAMES = re.compile(r'(?m)(^Traceback.*\n)(?: .*\n)*?(?= {2}File "/game/)')
# How code fails when a later Python has removed or tightened what it uses.
_OF_VERSIONS = (TypeError, AttributeError, ImportError, SyntaxError, ValueError)


def traceback_of(error: BaseException) -> str:
    return _NOT_THE_GAMES.sub(r"\1", "".join(traceback.format_exception(error))).rstrip()


def advice(error: BaseException, missed: list[str], left_out: list[str], built_on: str) -> str:
    """What may have caused this in a page, and not on the author's computer.

    `missed` has the paths that the game looked for in vain, and `left_out` the digests of those
    that the build left out. `built_on` is the author's Python, such as "3.11".
    """
    if isinstance(error, ModuleNotFoundError) and error.name:
        module = error.name.replace(".", "/")
        missed = [f"{folder}/{module}{end}" for folder in sys.path for end in ("", ".py")]
    if names := list(dict.fromkeys(_left_out(missed, set(left_out)))):
        return "\n".join(
            f"{name} was left out of this site. To add it, build with --include." for name in names
        )
    running = sys.version_info[:2]
    may_be_of_versions = isinstance(error, _OF_VERSIONS) and not isinstance(error, OSError)
    if may_be_of_versions and running > tuple(map(int, built_on.split("."))):
        return (
            f"This page runs Python {running[0]}.{running[1]}, which is newer than the Python"
            f" {built_on} that built it, and its packages may be newer too. If the game works on"
            " your computer, that may be the cause."
        )
    return ""


def _left_out(paths: Iterable[str], digests: set[str]) -> Iterator[str]:
    from thumbstick.files import name_digest

    for path in paths:
        name = PurePosixPath(posixpath.relpath(path.replace("\\", "/"), TOP))
        if any(name_digest(str(each)) in digests for each in (name, *name.parents)):
            yield str(name)
