"""The Pythons on which these tests run. Each has Thumbstick installed from a fresh wheel."""

import pytest

from rigs import pythons, systems
from rigs.pythons import lowest, requirements, virtual
from support import ROOT

NEWEST_PYTHON = "3.15"
FOR_THE_SUITE = "pytest>=9", "pillow"


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return pythons.build_wheel(ROOT, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def original_pygame(wheel):
    return virtual("original-pygame", wheel, [*requirements(), "pygame==2.6.1", *FOR_THE_SUITE])


@pytest.fixture(scope="session")
def lowest_versions(wheel):
    declared = requirements("pygame", "pyglet", "panda3d")
    return virtual("lowest-versions", wheel, [*map(lowest, declared), *FOR_THE_SUITE])


@pytest.fixture(scope="session")
def newest_python(wheel):
    python = pythons.conda_python(NEWEST_PYTHON) / "bin/python"
    packages = [*requirements("pygame", "pyglet"), *FOR_THE_SUITE]
    return virtual("newest-python", wheel, packages, python)


@pytest.fixture(scope="session")
def pyinstaller(wheel):
    return virtual("pyinstaller", wheel, [*requirements("pygame"), "pyinstaller"])


@pytest.fixture(scope="session")
def windows(x_server, wheel, tmp_path_factory):
    packages = requirements("pygame", "pyglet", "panda3d")
    with systems.wine(x_server, wheel, packages, tmp_path_factory.mktemp("windows")) as python:
        yield python


@pytest.fixture
def wayland(x11, newest_python, tmp_path_factory):
    with systems.weston(x11, newest_python, tmp_path_factory.mktemp("wayland")) as python:
        yield python
