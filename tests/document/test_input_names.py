"""The manual lists every input, and every name and alias works."""

import re

import pytest

from support import ROOT
from support.helpers import game
from thumbstick.binding.aliases import ALIASES, NAMED
from thumbstick.binding.grammar import SHORTHANDS, parse_binding

PAGE = (ROOT / "docs/inputs.md").read_text(encoding="utf-8")
DEVICES = pytest.mark.parametrize("device", ["keys", "mouse", "pad"])


def section(device):
    return PAGE.split(f"\n## {device.title()}\n")[1].split("\n## ")[0]


def names_in(text):
    """With each range, such as `f1` to `f24`, spelled out."""
    names = set(re.findall(r"`(\w+)`", text))
    for stem, first, last in re.findall(r"`(\w*?)(\d+)` to `\1(\d+)`", text):
        names.update(f"{stem}{number}" for number in range(int(first), int(last) + 1))
    for first, last in re.findall(r"`([a-z])` to `([a-z])`", text):
        names.update(map(chr, range(ord(first), ord(last) + 1)))
    return names


def whole_kinds(device):
    return {b.text: kind for (kind, on), some in SHORTHANDS.items() if on == device for b in some}


@DEVICES
def test_the_page_lists_every_name_under_its_kind(device):
    listed = {}
    for group, names in re.findall(r"^\| (.*?) \| (`.*) \|$", section(device), re.MULTILINE):
        kind = group.removeprefix("a whole ") if group.startswith("a whole") else "button"
        listed |= dict.fromkeys(names_in(names), kind)
    assert listed == dict.fromkeys(NAMED[device], "button") | whole_kinds(device)
    for name, kind in listed.items():
        assert parse_binding(name, kind, device).text == name


@DEVICES
def test_every_alias_works_and_the_page_names_only_real_ones(device):
    known = set()
    for name, aliases in ALIASES[device].items():
        settings = game({"act": {"kind": whole_kinds(device).get(name, "button")}}).settings
        for alias in aliases.split():
            settings.rebind("act", device, alias)
            assert settings.bindings("act", device) == (name,)
            known.add(alias)
    assert names_in(re.search(r"Aliases include (.*?)\.\s", section(device), re.DOTALL)[1]) < known
