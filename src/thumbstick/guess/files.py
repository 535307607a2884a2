"""Which controls file is a script's own, in a folder that may hold several games."""

import re
from pathlib import Path

from thumbstick.document.limits import read_text

DOCUMENT_NAME = "controls.toml"
HEADING = "# The controls of {}, guessed from its source. Edit them as you like."
_OWNER = re.compile(r"# The controls of (.+?\.pyw?),", re.IGNORECASE)


def document_beside(script: Path) -> Path:
    """Where a script's controls are, or would be. As on Windows, capitals do not matter."""
    files = {path.name.lower(): path for path in sorted(script.parent.iterdir())}
    own = script.with_name(f"{script.stem}.{DOCUMENT_NAME}")
    if own.name.lower() in files:
        return files[own.name.lower()]
    if DOCUMENT_NAME not in files:
        return script.with_name(DOCUMENT_NAME)
    shared = files[DOCUMENT_NAME]
    owner = _OWNER.match(read_text(shared)) if shared.is_file() else None
    # A script that has been renamed keeps its controls.
    is_another_s = owner and owner[1].lower() in files.keys() - {script.name.lower()}
    return own if is_another_s else shared
