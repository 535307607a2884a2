"""What git would ignore, whether or not git is there."""

import os
import shutil
import subprocess
from pathlib import Path

from pathspec import GitIgnoreSpec

from thumbstick.document.limits import read_text
from thumbstick.errors import UsageError
from thumbstick.files import plain_name

_END = "\1"
_spec = GitIgnoreSpec.from_lines


class _Rules:
    """One file of rules for what is in `top`. As on Windows, capitals do not matter."""

    def __init__(self, file: Path, top: Path, script: Path) -> None:
        try:
            typed = read_text(file).splitlines()
        except ValueError as error:
            raise UsageError(f"{file} {error}") from None
        lines = ["\\".join(map(plain_name, line.rstrip().split("\\"))) for line in typed]
        lines, self._top = list(filter(_is_readable, lines)), top
        # The rules that ignore the script, as in a scratch folder, would leave no game.
        if script.is_relative_to(top) and _spec(lines).match_file(name := self._name(script)):
            lines = [line for line in lines if not _spec([line]).match_file(name)]
        self._files = _spec(_exact(line) for line in lines if not line.endswith("/"))
        self._folders = _spec(_exact(line.removesuffix("/")) for line in lines)

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        spec = self._folders if is_folder else self._files
        return spec.check_file(self._name(path) + _END).include

    def _name(self, path: Path) -> str:
        return plain_name(path.relative_to(self._top).as_posix())


class Ignoring:
    """Reads each .gitignore when it is first needed."""

    def __init__(self, script: Path) -> None:
        self._script = script
        self._rules: dict[Path, list[_Rules]] = {}
        self._covered: set[Path] = set()  # by a rule
        self._tracked: set[Path] = set()  # the files of a repository, with their folders

    def ignores(self, path: Path, is_folder: bool) -> bool:
        """The caller asks about a path's folders first."""
        verdicts = (each.verdict(path, is_folder) for each in self._rules_in(path.parent))
        if next((v for v in verdicts if v is not None), False) or path.parent in self._covered:
            self._covered.add(path)
        return path in self._covered and path not in self._tracked

    def _rules_in(self, folder: Path) -> list[_Rules]:
        """The strongest come first."""
        if folder not in self._rules:
            files, above = [folder / ".gitignore"], []
            if is_top := os.path.lexists(folder / ".git"):
                files += folder / ".git" / "info" / "exclude", _personal_rules(folder)
                for name in map(Path, _git(folder, "ls-files", "-z").split("\0")):
                    self._tracked.update(folder / each for each in (name, *name.parents))
            # A repository within the game, such as one of art, is still under the game's rules.
            if folder != folder.parent and not (is_top and self._script.is_relative_to(folder)):
                above = self._rules_in(folder.parent)
            own = [_Rules(file, folder, self._script) for file in filter(os.path.isfile, files)]
            self._rules[folder] = own + above
        return self._rules[folder]


def _exact(rule: str) -> str:
    """pathspec lets a rule cover all within a folder, but git judges each name by itself."""
    return rule + ("/*" if rule.endswith("/**") else "") + _END


def _is_readable(line: str) -> bool:
    """Git passes over a line that it cannot read."""
    try:
        _spec([line])
    except ValueError:
        return False
    return True


def _personal_rules(repository: Path) -> Path:
    """The file of what the author ignores in every repository."""
    if named := _git(repository, "config", "--path", "core.excludesFile").strip():
        return repository / named
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git", "ignore")


def _git(repository: Path, *arguments: str) -> str:
    """What git prints, which is nothing if it is not installed."""
    if not (git := shutil.which("git")):
        return ""
    done = subprocess.run([git, *arguments], cwd=repository, capture_output=True)
    return os.fsdecode(done.stdout)
