"""The manual's examples run, and its links lead somewhere."""

import itertools
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pygame
import pytest

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(?P<language>\w*)\n(?P<code>.*?)^\1```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"""(?:\]\(|\b(?:src|href)=")(?![a-z]+:)([^)"\s#]*)(?:#([^)"\s]+))?""")
FILE_NAME = re.compile(r"# ([\w.-]+\.(?:toml|py))\n")
LOOP_LENGTH = 5


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    """Each fenced block's language, its code and the number of lines above that."""
    text = read(page)
    return [
        (
            block["language"],
            textwrap.dedent(block["code"]),
            text.count("\n", 0, block.start("code")),
        )
        for block in BLOCK.finditer(text)
    ]


def write_if_named(code):
    if name := FILE_NAME.match(code):
        Path(name[1]).write_text(code, encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """Someone in an empty folder, with no settings, who closes each window after a few loops."""
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))
    get, calls = pygame.event.get, itertools.count(1)

    def get_then_quit(*args, **kwargs):
        call = next(calls)
        assert call < 200 * LOOP_LENGTH, "a game loop must end on pygame.QUIT"
        if call % LOOP_LENGTH == 0:
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return get(*args, **kwargs)

    monkeypatch.setattr(pygame.event, "get", get_then_quit)
    yield
    pygame.quit()


@each([page for page in PAGES if "```python" in read(page)])
def test_the_examples_of_a_page_run_in_order(page, reader):
    # An example may come before the file that it reads, and a page may show that file again.
    for _, code, _ in reversed(blocks(page)):
        write_if_named(code)
    namespace = {"__name__": "__main__", "__file__": str(Path("game.py").resolve())}
    for language, code, lines_above in blocks(page):
        write_if_named(code)
        if code.startswith("# test_"):
            done = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True, text=True)
            assert done.returncode == 0, done.stdout
        elif language == "python":
            try:
                exec(compile("\n" * lines_above + code, page, "exec"), namespace)
            except SystemExit as stop:
                assert not stop.code


@each(PAGES)
def test_the_links_and_pictures_of_a_page_exist(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", read(page)))
    for path, anchor in LINK.findall(prose):
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name} links to {path}"
        if anchor and target.suffix == ".md":
            assert anchor in anchors(target), f"{page.name} links to {path}#{anchor}"
