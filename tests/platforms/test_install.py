"""A stranger's install, outside the checkout and with nothing but the declared dependencies."""

import os
import shutil
import venv
from pathlib import Path

import pygame
import pytest

from rigs import browser, onlooker, pygame_page, require
from rigs.pythons import PIP, build_wheel, run
from support import ROOT

ENGINES = {"pygame", "pyglet", "arcade", "panda3d", "js", "pyodide"}


def wheel(source):
    return build_wheel(source, source / "dist").as_uri()


def git_url(source):
    git = (require("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for words in ("init", "add .", "commit --no-gpg-sign --no-verify -m Everything"):
        run(*git, *words.split(), cwd=source)
    return source.as_uri().replace("file://", "git+file://localhost")  # older pips need a host


@pytest.fixture(scope="module", params=[wheel, git_url], ids=["wheel", "git"])
def scripts(request, tmp_path_factory):
    """The scripts folder of a new environment, whose source is gone."""
    source, home = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("environment")
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    venv.create(home, symlinks=os.name != "nt")
    wanted = f"thumbstick[pygame] @ {request.param(source)}"
    run(*PIP, "--python", home, "install", "--no-compile", wanted, cwd=home)
    shutil.rmtree(source / "src")
    return home / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize(("words", "picture"), [((), "arena.png"), (("tactics",), "tactics.png")])
def test_an_installed_demo_runs(scripts, tmp_path, words, picture):
    output = run(scripts / "thumbstick", "demo", *words, cwd=tmp_path)

    assert "no display" in output
    assert pygame.image.load(tmp_path / picture).get_width() > 500


def test_an_installed_command_makes_a_site_that_plays(
    scripts, request, pygame_pyodide_dir, tmp_path
):
    game = pygame_page.write_readme_game(tmp_path / "game")
    options = "--out", "site", "--pyodide", pygame_pyodide_dir

    run(scripts / "thumbstick", "web", game, *options, cwd=tmp_path)

    chromium = browser.headless(request.config)
    with browser.served(tmp_path / "site") as url, chromium.new_context() as context:
        player = pygame_page.PygameVisitor(context, url)
        player.key("d", True)
        player.until("hero.x > 330")
        assert not player.errors


def test_an_installed_command_runs_an_old_game(scripts, x11, tmp_path):
    command = scripts / "thumbstick", "run", onlooker.write_old_game(tmp_path)

    onlooker.play(x11, command, tmp_path, XDG_CONFIG_HOME=str(tmp_path))


def test_importing_the_package_or_its_games_imports_no_engine(scripts, tmp_path):
    code = """
import sys, thumbstick, thumbstick.ui, thumbstick.demos.arena, thumbstick.demos.tactics
print(thumbstick.__file__, *sys.modules, sep="\\n")
"""
    place, *modules = run(scripts / "python", "-c", code, cwd=tmp_path).splitlines()

    assert Path(place).resolve().is_relative_to(scripts.parent.resolve())
    assert not ENGINES & set(modules)
