"""What git would ignore, whether or not git is there."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from pathspec import GitIgnoreSpec

from thumbstick.document.limits import read_text
from thumbstick.errors import UsageError
from thumbstick.files import plain_name

_Rules = list[tuple[Path, GitIgnoreSpec]]  # each with the folder that it speaks of, weakest first


class Ignoring:
    """Reads each .gitignore when it is first needed. As on Windows, capitals do not matter."""

    def __init__(self, script: Path) -> None:
        self._script = script
        self._rules: dict[Path, _Rules] = {}

    def ignores(self, path: Path, is_folder: bool) -> bool:
        """Whether a rule names this path itself. The caller asks about its folders first."""
        verdicts = (
            spec.check_file(plain_name(path.relative_to(top).as_posix()) + "/" * is_folder).include
            for top, spec in reversed(self._rules_in(path.parent))
        )
        return next((verdict for verdict in verdicts if verdict is not None), False)

    def _rules_in(self, folder: Path) -> _Rules:
        if folder not in self._rules:
            files, above = [folder / ".gitignore"], []
            is_top = os.path.lexists(folder / ".git")
            if is_top:
                files[:0] = _personal_rules(folder), folder / ".git" / "info" / "exclude"
            # A repository within the game, such as one of art, is still under the game's rules.
            if folder != folder.parent and not (is_top and self._script.is_relative_to(folder)):
                above = self._rules_in(folder.parent)
            specs = [self._read(file, folder) for file in files if os.path.isfile(file)]  # noqa: PTH113 - never raises
            self._rules[folder] = above + [(folder, spec) for spec in specs]
        return self._rules[folder]

    def _read(self, file: Path, folder: Path) -> GitIgnoreSpec:
        try:
            lines = read_text(file).splitlines()
        except ValueError as error:
            raise UsageError(f"{file} {error}") from None
        spec = GitIgnoreSpec([])
        inside = self._script.is_relative_to(folder)
        script = plain_name(self._script.relative_to(folder).as_posix()) if inside else ""
        for line in lines:
            with suppress(ValueError):  # git too passes over a line that it cannot read
                rule = GitIgnoreSpec.from_lines(["\\".join(map(plain_name, line.split("\\")))])
                # A rule that covers the script, as in a scratch folder, would leave no game.
                if not (script and rule.match_file(script)):
                    spec += rule
        return spec


def _personal_rules(repository: Path) -> Path:
    """The file of what the author ignores in every repository."""
    if git := shutil.which("git"):
        command = [git, "config", "--path", "core.excludesFile"]
        if named := subprocess.run(command, cwd=repository, capture_output=True).stdout.strip():
            return repository / os.fsdecode(named)
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git", "ignore")
