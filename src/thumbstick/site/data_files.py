"""The names of other files that a data file holds, as a Tiled map names its tilesets."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from thumbstick.site import kinds

_MAX_BYTES = 20 * 2**20
_PLAIN = {".txt", ".csv", ".tsv", ".ini", ".cfg", ".conf", ".toml", ".yaml", ".yml", ".fnt", ".dat"}
_LOOKS_LIKE_A_PATH = re.compile(r"[^\0\n]{0,250}[\w)\]}](?:\.[A-Za-z]\w{0,7}|[/\\][\w -]*)")


def names_in(path: Path) -> set[str]:
    if kinds.suffix(path) in kinds.MEDIA | kinds.CODE or path.stat().st_size > _MAX_BYTES:
        return set()
    texts = {text.strip() for text in _texts(path)}
    return {text for text in texts if _LOOKS_LIKE_A_PATH.fullmatch(text)}


def _texts(path: Path) -> list[str]:
    content = path.read_bytes()
    with suppress(ValueError, RecursionError):
        return list(_strings_of(json.loads(content)))
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        elements = ElementTree.fromstring(content).iter()
        return [text for each in elements for text in (*each.attrib.values(), each.text or "")]
    if kinds.suffix(path) not in {*_PLAIN, *kinds.MAPS, ".json", ".xml", ""}:
        return []
    fields = re.split(r"""[\r\n\t,;=|"']|: |- """, content.decode("utf-8-sig", "replace"))
    return [*fields, *(word for field in fields for word in field.split())]


def _strings_of(data: object) -> Iterator[str]:
    waiting = [data]
    while waiting:
        match waiting.pop():
            case str(text):
                yield text
            case list(items):
                waiting += items
            case dict(table):
                waiting += [*table, *table.values()]
