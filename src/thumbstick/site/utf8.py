"""Converts the text files that the author's Python reads and a page's cannot."""

import locale
from contextlib import suppress
from pathlib import Path

from thumbstick.site.lookup import Lookup
from thumbstick.source import Call, Program, Value

_NO_MODE = 99
# The positions of each one's mode and encoding.
_OPENERS = {
    **dict.fromkeys(("open", "io.open"), (1, 3)),
    "?.open": (0, 2),
    "?.read_text": (_NO_MODE, 0),
    "configparser.ConfigParser().read": (_NO_MODE, 1),
}


def converted(content: bytes) -> bytes:
    """With no `encoding`, Windows reads a file in that of its own language, and a page in UTF-8."""
    if b"\0" in content:  # a pattern such as f"data/{name}" also fits pictures
        return content
    for encoding in ("utf-8", locale.getencoding()):
        with suppress(UnicodeDecodeError):
            return content.decode(encoding).encode()
    return content


def read_with_no_encoding(program: Program, lookup: Lookup) -> set[Path]:
    """The files that the game opens only as text, and with no `encoding`."""
    plain: set[Path] = set()
    others: set[Path] = set()
    for call in program.calls_to(*_OPENERS):
        names = call.receiver.texts if call.name[0] == "?" else call.texts(0, "file")
        (plain if _is_plain(call) else others).update(*map(lookup.find, names))
    return plain - others


def _is_plain(call: Call) -> bool:
    mode, encoding = map(call.argument, _OPENERS[call.name], ("mode", "encoding"))
    is_text = all(isinstance(each, str) and "b" not in each for each in mode.options)
    return is_text and encoding == Value()
