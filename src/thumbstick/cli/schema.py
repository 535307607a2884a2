"""Print the JSON Schema of a controls document, so that an editor can suggest its fields."""

import argparse

from thumbstick.document.validate import SCHEMA_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: thumbstick schema > controls.schema.json"


def run(args: argparse.Namespace) -> int:
    print(SCHEMA_FILE.read_text(encoding="utf-8"), end="")
    return 0
