"""The manual's tables of fields and settings are true and complete."""

import json
import re

import thumbstick
from support import ROOT
from support.helpers import game
from thumbstick.document.validate import SCHEMA_FILE

DOCS = ROOT / "docs"
CODE = re.compile(r"`` (`) ``|`([^`]+)`")


def rows(page, heading=None):
    """The cells of each table row that starts with code."""
    text = (DOCS / page).read_text(encoding="utf-8")
    if heading:
        text = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| `")]


def words(cell):
    return ["".join(groups) for groups in CODE.findall(cell)]


def test_the_page_of_the_document_has_every_field_and_platform():
    schema = json.loads(SCHEMA_FILE.read_bytes())
    top, inner = schema["properties"], schema["definitions"]
    sections = {
        "Actions": inner["action"],
        "Touch": inner["action"]["properties"]["touch"],
        "Touch layout": top["touch"],
        "Menu": top["menu"],
        "Run": top["run"],
        "Theme": top["theme"],
        "Layers": inner["layer"],
        "Tuning": top["tuning"],
        "Haptics": inner["pattern"],
        "Platforms and players": top["platforms"],
    }
    for heading, table in sections.items():
        cells = {name: row[1] for row in rows("document.md", heading) for name in words(row[0])}
        for name, field in table["properties"].items():
            assert name in cells
            if "default" in field:
                assert json.loads(cells[name].strip(" `")) == field["default"], name


def test_the_page_of_options_has_every_field():
    option = json.loads(SCHEMA_FILE.read_bytes())["definitions"]["option"]
    listed = [name for row in rows("options.md", "Declaring one") for name in words(row[0])]
    assert listed == list(option["properties"])


def test_the_page_of_settings_has_every_field_and_range():
    table = {words(row[0])[0]: row[2].strip() for row in rows("settings.md", "Fields")}
    assert list(table) == re.findall(r"(\w+)=", repr(game({}).settings))
    for field, (low, high) in thumbstick.Settings.RANGES.items():
        assert table[field].partition(",")[0] == f"{low:g} to {high:g}"
