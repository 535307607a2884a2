"""Other Pythons with other packages, which are installed in .venv when they are first needed."""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

from rigs import require
from support import ROOT

FOLDER = ROOT / ".venv/platforms"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@dataclass
class Python:
    """The words that start an interpreter, and the variables that it needs."""

    words: tuple
    variables: dict = field(default_factory=dict)

    def run(self, *words, cwd, **variables):
        return run(*self.words, *words, cwd=cwd, **self.variables | variables)

    def thumbstick(self, *words, cwd, **variables):
        return self.run("-m", "thumbstick", *words, cwd=cwd, **variables)


def environment(**variables):
    """This process's variables and these, without any path to the checkout's own source."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables


def run(*command, cwd=ROOT, **variables):
    """Run a program that must succeed, and return what it printed."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=environment(**variables),
        input="",
        capture_output=True,
        text=True,
        errors="replace",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def requirements(*extras):
    """What pyproject.toml asks for, with these extras."""
    optional = PROJECT["optional-dependencies"]
    return [*PROJECT["dependencies"], *(each for extra in extras for each in optional[extra])]


def lowest(requirement):
    return requirement.split(",")[0].replace(">=", "==")


def build_wheel(source, out):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", out, source)
    return next(out.glob("*.whl"))


@contextmanager
def kept(name, *recipe):
    """Gives a folder, and whether to fill it. It is filled again only for another recipe."""
    folder, stamp = FOLDER / name, FOLDER / f"{name}.stamp"
    is_new = not (folder.exists() and stamp.exists() and stamp.read_text() == repr(recipe))
    if is_new:
        FOLDER.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
    yield folder, is_new
    stamp.write_text(repr(recipe))


def conda_python(version, system="linux-64"):
    """The folder of conda-forge's Python of this version."""
    if sys.platform != "linux":
        pytest.skip("other Pythons are installed only on Linux")
    with kept(f"python-{version}-{system}") as (folder, is_new):
        if is_new:
            run(
                *(require("micromamba"), "create", "--yes", "--quiet", "--prefix", folder),
                *("--platform", system, "--override-channels", "--channel", "conda-forge"),
                f"python={version}",
            )
    return folder


def virtual(name, wheel, packages, python=sys.executable):
    """A virtual environment with these packages and our wheel."""
    if os.name == "nt":
        pytest.skip("these environments are not made on Windows")
    with kept(name, str(python), *packages) as (folder, is_new):
        # An old pip fails on a new Python, so each Python uses its own.
        install = python, *PIP[1:], "--python", folder, "install", "--no-compile"
        if is_new:
            run(python, "-m", "venv", "--without-pip", folder)
            run(*install, "--only-binary=:all:", *packages)
    run(*install, "--no-deps", "--force-reinstall", wheel)
    return Python((folder / "bin/python",))
