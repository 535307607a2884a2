"""Windows by Wine, and Wayland by Weston. Both show their windows on the tests' X server."""

import subprocess
import zipfile
from contextlib import contextmanager

from rigs import pythons, require, wait_for
from thumbstick.testing import SIZE

WINDOWS_PYTHON = "3.11"


@contextmanager
def started(command, **options):
    """A program that runs until the end of the block."""
    with subprocess.Popen(command, **options) as program:
        try:
            yield program
        finally:
            program.terminate()


@contextmanager
def wine(server, wheel, packages, scratch):
    """Python for Windows, with these packages and our wheel."""
    wine, wineserver = require("wine"), require("wineserver")
    python = pythons.conda_python(WINDOWS_PYTHON, "win-64")
    with pythons.kept("windows-packages", *packages) as (site, is_new):
        if is_new:
            pythons.run(
                *(*pythons.PIP, "install", "--target", site, "--no-compile", "--only-binary=:all:"),
                *("--platform", "win_amd64", "--python-version", WINDOWS_PYTHON, *packages),
            )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(scratch)
    variables = {
        "DISPLAY": server.display,
        "WINEPREFIX": str(pythons.FOLDER / "wine"),
        "WINEDEBUG": "-all",
        # Wine would offer to download Mono and Gecko, and add entries to the desktop's menu.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
        "WINEPATH": _windows_path(python / "Library/bin"),
        "PYTHONPATH": f"{_windows_path(scratch)};{_windows_path(site)}",
        "SDL_VIDEODRIVER": "windows",
    }

    def control(*command):
        # Wine's services outlive the command, and would keep a pipe open.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.call(command, env=pythons.environment(**variables), timeout=600, **quiet)

    try:
        with pythons.kept("wine") as (prefix, is_new):
            prefix.mkdir(exist_ok=True)
            control(wineserver, "--persistent")
            assert control(wine, "wineboot") == 0
            if is_new:
                assert control(wine, "winecfg", "-v", "win10") == 0
        yield pythons.Python((wine, python / "python.exe"), variables)
    finally:
        control(wineserver, "--kill")  # only the server of our own prefix


@contextmanager
def weston(server, python, scratch):
    """`python`, with its SDL on a Wayland screen of the scenarios' size."""
    variables = {"XDG_RUNTIME_DIR": str(scratch), "DISPLAY": server.display}
    command = (
        *(require("weston"), "--backend=x11-backend.so", "--use-pixman", "--no-config"),
        *("--shell=kiosk-shell.so", "--socket=wayland", f"--log={scratch / 'log'}"),
        *(f"--width={SIZE[0]}", f"--height={SIZE[1]}"),
    )
    with started(command, env=pythons.environment(**variables)):
        wait_for((scratch / "wayland").exists, "Weston starts")
        # With no DISPLAY, SDL cannot fall back to X11.
        wayland = {"SDL_VIDEODRIVER": "wayland", "WAYLAND_DISPLAY": "wayland", "DISPLAY": ""}
        yield pythons.Python(python.words, variables | wayland)


def _windows_path(path):
    return "Z:" + str(path).replace("/", "\\")
