"""Loading from a file object, which pygame's build for a page refuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import NamedTemporaryFile
from typing import Any

import pygame
from pygame import Surface

from thumbstick.runner.api.patching import replace

_load = pygame.image.load
_load_sized_svg = pygame.image.load_sized_svg


def install() -> None:
    replace(pygame.image, load=load, load_extended=load, load_sized_svg=load_sized_svg)


@contextmanager
def as_path(source: Any) -> Iterator[Any]:
    """For a file object, the path of a copy. SDL can read on from that after the block."""
    if not hasattr(source, "read"):
        yield source
        return
    with NamedTemporaryFile(dir="/tmp") as copy:  # /tmp is never among the saved files
        copy.write(source.read())
        copy.flush()
        yield copy.name


def load(file: Any, namehint: str = "") -> Surface:
    # Only its name tells a TGA file, so the copy needs that of the original.
    hint = namehint or getattr(file, "name", "")
    with as_path(file) as path:
        return _load(path, hint) if hint and isinstance(hint, str) else _load(path)


def load_sized_svg(file: Any, size: Any) -> Surface:
    with as_path(file) as path:
        return _load_sized_svg(path, size)
