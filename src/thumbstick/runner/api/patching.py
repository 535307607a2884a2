"""Puts a function or a class of ours in the place of one of pygame's."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

import pygame

_originals: dict[ModuleType, dict[str, object]] = {}


def replace(module: ModuleType, **replacements: object) -> None:
    """Set attributes of `module`, and their second names, such as `pygame.Clock`."""
    for name, replacement in replacements.items():
        original = getattr(module, name, None)
        # The clocks stay ours throughout, or a game's other thread could see time leap.
        if original and module.__name__.startswith("pygame.") and module is not pygame.time:
            _originals.setdefault(module, {}).setdefault(name, original)
        if vars(pygame).get(name, replacement) is original:
            setattr(pygame, name, replacement)
        setattr(module, name, replacement)


@contextmanager
def originals() -> Iterator[None]:
    """pygame's window and devices are the real ones in this block, as `PygameBackend` needs."""
    ours = []
    for module, replaced in _originals.items():
        attributes = vars(module)
        ours.append((attributes, {name: attributes[name] for name in replaced}))
        attributes.update(replaced)
    try:
        yield
    finally:
        for attributes, replacements in ours:
            attributes.update(replacements)
