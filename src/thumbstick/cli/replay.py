"""Summarise a replay, or print its presses as a timeline.

This reads only the file. To watch a replay, the game that recorded it must play it.
"""

import argparse

from thumbstick.replay import Replay
from thumbstick.replay.describing import summary, timeline


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a file written by controls.record")
    parser.add_argument(
        "--timeline", action="store_true", help="print each press, click and drag, with its time"
    )


def run(args: argparse.Namespace) -> int:
    replay = Replay(args.file)
    for line in timeline(replay) if args.timeline else summary(replay):
        # Names come from the file, and must not steer the terminal.
        print("".join(char if char.isprintable() else ascii(char)[1:-1] for char in line))
    return 0
