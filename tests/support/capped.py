"""Runs code in a process that dies if it takes much memory or time."""

import subprocess
import sys
import textwrap

import pytest

PREAMBLE = """
import resource, sys, thumbstick
resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
"""


def run_capped(code, *arguments, status=0):
    """The lines that it printed. It has 256 MB and ten seconds of the processor."""
    if sys.platform != "linux":
        pytest.skip("only Linux enforces these limits")
    command = [sys.executable, "-B", "-c", PREAMBLE + textwrap.dedent(code), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == status, done.stderr
    return done.stdout.splitlines()
