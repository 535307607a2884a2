"""Puts a function or a class of ours in the place of one of pygame's."""

from types import ModuleType

import pygame


def replace(module: ModuleType, **replacements: object) -> None:
    """Set attributes of `module`, and their second names, such as `pygame.Clock`."""
    for name, replacement in replacements.items():
        if vars(pygame).get(name, replacement) is getattr(module, name, None):
            setattr(pygame, name, replacement)
        setattr(module, name, replacement)
