"""Finds the keys of a game that keeps its controls in a JSON, TOML or INI file."""

import configparser
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from thumbstick.guess import key_names
from thumbstick.guess.meaning import Effect, verb_in, words
from thumbstick.guess.uses import Use
from thumbstick.input.names import DIRECTIONS
from thumbstick.source.facts import ANY, Block, Program, Spot, Step

MAX_FILES = 32
MAX_BYTES = 256 * 2**10
_SUFFIXES = (".json", ".toml", ".ini", ".cfg", ".conf", ".txt", ".yaml", ".yml")
_OF_KEYS = re.compile(r"key|control(?!ler)|bind|input", re.IGNORECASE)
_USUAL_CODES = (13, 32, *range(ord("a"), ord("z") + 1))
_OF_OTHERS = re.compile(r"joy|pad\b|controller|mouse", re.IGNORECASE)


def named_files(program: Program) -> list[Path]:
    """The small data files that the code names, from the script's folder or the one above."""
    given = (value for call in program.calls for value in (call.receiver, *call.args))
    texts = {text.replace("\\", "/") for value in given for text in value.texts}
    names = sorted(text.lstrip(ANY + "/") if ANY in text else text for text in texts)
    names = [name for name in names if name.lower().endswith(_SUFFIXES) and ANY not in name]
    folder = program.modules[0].path.parent
    paths = (base / name for name in names if len(name) < 250 for base in (folder, folder.parent))
    found = (path for path in paths if path.is_file() and path.stat().st_size <= MAX_BYTES)
    return [*dict.fromkeys(found)][:MAX_FILES]


def keys_in(path: Path) -> Iterator[Use]:
    block = Block((path.name,))
    waiting: list[tuple[object, tuple[str, ...], str]] = [(_parse(path), (), "")]
    while waiting:
        value, labels, group = waiting.pop()
        if isinstance(value, dict | list):
            pairs = [*value.items()] if isinstance(value, dict) else [("", each) for each in value]
            inner = f"{path.name}:{id(value)}"
            waiting += [
                (each, (name, *labels) if name else labels, inner) for name, each in pairs[::-1]
            ]
        elif labels and (key := _key(value, labels, path.stem)):
            spot = Spot(block, Step("", "=", ""))
            yield Use(key, path.name, "named", Effect(spot, labels[:4]), group=group)


def _key(value: object, labels: tuple[str, ...], file: str) -> str | None:
    if any(map(_OF_OTHERS.search, labels)) or not isinstance(value, str | int):
        return None
    text = str(value).strip("\"' ")
    is_listed = any(map(_OF_KEYS.search, (*labels, file)))
    is_action = verb_in(labels[0]) or set(words(labels[0])) & set(DIRECTIONS)
    if text.isdecimal() and len(text) > 1:
        # Among other settings, a small number is more likely a size or a speed.
        code = int(text[:12])
        is_usual = code > key_names.NO_CHARACTER or (is_action and code in _USUAL_CODES)
        return key_names.by_code(code) if is_listed or is_usual else None
    is_name = isinstance(value, str) and (is_listed or (is_action and not text.isdecimal()))
    return key_names.by_symbol(text) or (key_names.by_name(text) if is_name else None)


def _parse(path: Path) -> object:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if path.suffix.lower() == ".toml":
            return tomllib.loads(text)
        if text.lstrip().startswith("{") or path.suffix.lower() == ".json":
            return json.loads(text)
        # This also reads plain lines of `name = value` or `name: value`.
        ini = configparser.ConfigParser(
            interpolation=None,
            strict=False,
            allow_no_value=True,
            inline_comment_prefixes=("#", ";"),
        )
        ini.read_string("[top]\n" + "\n".join(line.strip() for line in text.splitlines()))
        return {name: dict(section) for name, section in ini.items()}
    except (OSError, ValueError, RecursionError, configparser.Error):
        return None  # the game will say so itself, if it matters
