"""Real devices, or the nearest thing to them, for tests to drive."""

import shutil

import pytest


def require(program):
    """The path of a program that a test needs. Without it the test is skipped, which fails CI."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")
