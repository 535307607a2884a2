"""Report a controls document's faults, and warn of likely mistakes.

It warns of:
  - an action that a player has no way to press
  - two actions on one input
  - a chord such as start+select, whose first button also presses an action
  - a combo that can never complete
  - a keyboard or gamepad that cannot open the menu
  - a stick that has no room on a touch screen, or a label that will be cut
  - a `sends` that is never sent, or two sticks that follow one drag
  - text that the theme makes hard to read
"""

import argparse
import sys

from thumbstick.checking import all_findings
from thumbstick.cli import arguments
from thumbstick.document import load
from thumbstick.document.faults import spell
from thumbstick.document.platforms import PLATFORMS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_document(parser)
    parser.add_argument(
        "--platform",
        action="append",
        choices=PLATFORMS,
        help="a platform to check; can be given several times (default: desktop, and each "
        "platform that the document has a table for)",
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    document = load(args.file).as_played()
    platforms = list(dict.fromkeys(args.platform or ("desktop", *document.platforms)))
    findings = all_findings(document, platforms)
    for path, problem, is_fault in findings:
        grade = "" if is_fault else "warning: "
        print(f"{args.file}: {spell(path)}: {grade}{problem}", file=sys.stderr)
    faults = sum(finding.is_fault for finding in findings)
    counts = f"{_count(faults, 'fault')} and {_count(len(findings) - faults, 'warning')}"
    print(f"{args.file}: {counts} on {', '.join(platforms)}")
    return 1 if faults or (findings and args.strict) else 0


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
