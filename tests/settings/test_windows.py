"""Saving as on Windows, whose refusals are acted out here."""

import os
import sys
from pathlib import Path

import platformdirs
import pytest

from support.helpers import game
from thumbstick import SettingsError


@pytest.fixture
def start(tmp_path, monkeypatch):
    game({})  # Libraries must be imported before they could believe that this is Windows.
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("time.sleep", lambda _: None)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda app, **_: tmp_path / app)
    return lambda app="Hop": game({}, app=app)


def refuse(monkeypatch, owner, name, times):
    real, refusals = getattr(owner, name), [PermissionError(13, "Access is denied")] * times

    def call(*arguments, **keywords):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, call)


@pytest.mark.parametrize(("owner", "name"), [(os, "replace"), (Path, "open")])
def test_a_save_waits_for_a_program_that_has_the_file_open(start, monkeypatch, owner, name):
    one, two = start(), start()
    one.settings.invert_y = True
    one.save_settings()
    two.settings.deadzone = 0.3
    refuse(monkeypatch, owner, name, 3)
    two.save_settings()
    assert (start().settings.invert_y, start().settings.deadzone) == (True, 0.3)


def test_a_file_that_stays_locked_is_an_error_and_leaves_no_draft(start, monkeypatch, tmp_path):
    refuse(monkeypatch, os, "replace", 1000)
    with pytest.raises(SettingsError, match="Access is denied"):
        start().save_settings()
    assert list((tmp_path / "Hop").iterdir()) == []


@pytest.mark.parametrize(
    ("app", "folder"),
    [("What?", "What%3F"), ("Hop: 2 ", "Hop%3A 2%20"), ("Con", "_Con"), ("Conquest", "Conquest")],
)
def test_any_title_gives_a_folder_that_windows_allows(start, tmp_path, app, folder):
    start(app).save_settings()
    assert (tmp_path / folder / "controls.json").exists()
