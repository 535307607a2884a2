"""Backends say which key "primary" is."""

import sys

import pygame
import pytest

from support.helpers import game
from thumbstick.backends.common import HeldKeys
from thumbstick.backends.pygame import PygameBackend

SAVE = {"save": {"keys": "primary+s"}}


@pytest.mark.parametrize(("mac", "hint"), [(True, "Cmd+S"), (False, "Ctrl+S")])
def test_those_that_use_held_keys_follow_the_system(mac, hint):
    controls = game(SAVE)
    HeldKeys(controls.feed, mac=mac)
    assert controls.hint("save").text == hint


def test_pygame_has_command_on_macos(monkeypatch):
    controls = game(SAVE)
    pygame.init()
    try:
        pygame.display.set_mode((320, 240))
        monkeypatch.setattr(sys, "platform", "darwin")
        PygameBackend(controls).close()
    finally:
        pygame.quit()
    assert controls.hint("save").text == "Cmd+S"
