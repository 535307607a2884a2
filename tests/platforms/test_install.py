"""A stranger's install, outside the checkout and with nothing but the declared dependencies."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pygame
import pytest

from rigs import require
from support import ROOT

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
ENGINES = {"pygame", "pyglet", "arcade", "js", "pyodide"}


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(source):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    return next(source.glob("dist/*.whl")).as_uri()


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


def test_importing_the_package_or_its_games_imports_no_engine(scripts, tmp_path):
    code = """
import sys, thumbstick, thumbstick.ui, thumbstick.demos.arena, thumbstick.demos.tactics
print(thumbstick.__file__, *sys.modules, sep="\\n")
"""
    place, *modules = run(scripts / "python", "-c", code, cwd=tmp_path).splitlines()

    assert Path(place).resolve().is_relative_to(scripts.parent.resolve())
    assert not ENGINES & set(modules)
