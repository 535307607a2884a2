"""The small games that `thumbstick init` starts from."""

import re
import secrets
from pathlib import Path

from thumbstick.errors import UsageError

TEMPLATES = ("platformer", "twin-stick", "strategy", "novel", "fighter")
_APP = re.compile(rb'app="my-\w+"')


def write_game(template: str, folder: Path) -> tuple[Path, Path]:
    """Write a controls document and its game, or neither if one is there already."""
    paths = folder / "controls.toml", folder / "game.py"
    for path in paths:
        if path.exists() or path.is_symlink():
            raise UsageError(f"{path} exists already, so nothing was written; name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    source = Path(__file__).with_name(template.replace("-", "_"))
    # Settings are saved under this name, which no other game from the same template may share.
    app = f'app="{template}-{secrets.token_hex(4)}"'.encode()
    for path in paths:
        with path.open("xb") as file:
            file.write(_APP.sub(app, source.with_suffix(path.suffix).read_bytes()))
    return paths
