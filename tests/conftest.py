"""Fixtures for the rigs, and the rule that CI skips nothing."""

import ctypes
import os
import runpy
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest

from rigs import require
from rigs.xorg_touch import xorg_touch

ROOT = Path(__file__).parent.parent

# No test opens a window on the developer's own screen. Subprocesses inherit this.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")


@pytest.fixture(autouse=True)
def _own_settings(tmp_path_factory, monkeypatch):
    """No test sees the settings of another, or writes to the developer's own folders."""
    folder = tmp_path_factory.getbasetemp() / "homes" / uuid.uuid4().hex
    for variable in ("XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "WIN_PD_OVERRIDE_APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(scope="session")
def x_server():
    """One real X server for the whole run, with OpenGL, keys, a mouse and a touch screen."""
    for program in ("Xorg", "xdotool", "setxkbmap"):
        require(program)
    with ExitStack() as stack:
        try:
            server = stack.enter_context(xorg_touch())
        except RuntimeError as error:
            pytest.skip(str(error))
        yield server


@pytest.fixture
def x11(x_server, monkeypatch):
    """That server, as the display of this test and its subprocesses, and reset afterwards."""
    monkeypatch.setenv("DISPLAY", x_server.display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    yield x_server
    x_server.reset()


@pytest.fixture
def repeating_keys(x11):
    """The server repeats a key that is held, as a player's does."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    xlib.XAutoRepeatOn(display)
    xlib.XSync(display, False)
    yield
    x11.xdotool("keyup F11 Return Alt_L")
    xlib.XAutoRepeatOff(display)
    xlib.XCloseDisplay(display)


@pytest.fixture(scope="session")
def pyodide_dir():
    """The folder of the pinned Pyodide, which `python dev.py test` installs from npm."""
    version = runpy.run_path(ROOT / "src/thumbstick/site/pyodide_pin.py")["PYODIDE_VERSION"]
    folder = ROOT / f".venv/pyodide-{version}/node_modules/pyodide"
    if not folder.exists():
        pytest.skip(f"Pyodide {version} is not installed; `python dev.py test` gets it with npm")
    return folder


@pytest.fixture(scope="session")
def pygame_pyodide_dir(request):
    """A Pyodide that has pygame-ce: the one that THUMBSTICK_PYODIDE names, or our stand-in."""
    if named := os.environ.get("THUMBSTICK_PYODIDE"):
        return Path(named)
    folder = request.getfixturevalue("pyodide_dir").parents[1] / "with-pygame"
    if not folder.exists():
        pytest.skip(
            "there is no pygame-ce for Pyodide; `python dev.py test` builds one with micromamba"
            " and apt-get, or THUMBSTICK_PYODIDE names a full Pyodide folder"
        )
    return folder


def _fail_a_skip_in_ci():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skips: {report.longrepr}"
    return report


pytest_runtest_makereport = pytest.hookimpl(wrapper=True)(_fail_a_skip_in_ci)
pytest_make_collect_report = pytest_runtest_makereport
