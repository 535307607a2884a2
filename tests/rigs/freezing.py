"""Makes a program with PyInstaller, as a game's author would."""

import shutil

from rigs import require


def freeze(pyinstaller, script, players_folder, *flags):
    """Return the frozen program, after deleting everything that it was made from."""
    require("objdump")
    cache = str(script.parent / "cache")
    pyinstaller.run(
        "-m", "PyInstaller", script.name, *flags, cwd=script.parent, PYINSTALLER_CONFIG_DIR=cache
    )
    shutil.move(script.parent / "dist" / script.stem, players_folder / "frozen")
    shutil.rmtree(script.parent)
    return players_folder / "frozen" / script.stem
