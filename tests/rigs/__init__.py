"""Real devices, or the nearest thing to them, for tests to drive."""

import shutil
import time

import pytest


def require(program):
    """The path of a program that a test needs. Without it the test is skipped, which fails CI."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def wait_for(condition, what, seconds=120):
    """Return the first result of `condition` that is true. `what` names it if there is none."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"never came true: {what}"
        time.sleep(0.03)
    return answer
