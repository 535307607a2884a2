"""Tells PyInstaller about the data files, since by itself it only follows imports."""

from pathlib import Path
from typing import Any

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("thumbstick", excludes=["demos", "site", "templates"])


def hook(api: Any) -> None:
    """Also pack the controls file that lies beside the game's script."""
    for script in map(Path, api.analysis.inputs):
        for document in script.with_name("controls.toml"), script.with_suffix(".controls.toml"):
            if document.is_file():
                api.add_datas([(str(document), ".")])
