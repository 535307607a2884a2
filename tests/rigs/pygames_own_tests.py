"""Runs the tests that come with pygame, alone or under `wrap`, each time in a process of its own.

This file is also that process's script.
"""

import json
import os
import subprocess
import sys
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

# Those of each module that we patch, and of those that are built on them.
MODULES = (
    *("base", "display", "event", "key", "mouse", "time", "joystick", "controller", "touch"),
    *("cursors", "window", "video", "render", "mixer", "mixer_music", "sprite", "surface"),
)

# These write in pygame's own folder, which other processes are reading.
LEFT_OUT = ("test_sound_unicode", "test_load_unicode")


def compare(python, folder):
    """How many tests pass alone, and the error of each of those that fails under `wrap`."""

    def run(way):
        out = Path(folder, way, "errors.json")
        out.parent.mkdir(exist_ok=True)
        env = os.environ | {"TMPDIR": str(out.parent)}  # some of them write files of fixed names
        command = [*python, __file__, way, out]
        subprocess.run(command, cwd=out.parent, env=env, timeout=600, check=True)
        return json.loads(out.read_text())

    with ThreadPoolExecutor() as pool:
        alone, wrapped = pool.map(run, ("alone", "wrapped"))
    passing = [name for name, error in alone.items() if error is None]
    errors = {name: wrapped.get(name, "it did not run") for name in passing}
    return len(passing), {name: error for name, error in errors.items() if error}


def _tests(suite):
    for each in suite:
        yield from _tests(each) if isinstance(each, unittest.TestSuite) else [each]


def _is_wanted(test):
    """Some need a person. Others need a machine with no load, and run with WITH_TIMING=1."""
    unwanted = {"interactive"} if os.environ.get("WITH_TIMING") else {"interactive", "timing"}
    return unwanted.isdisjoint(getattr(test, "__tags__", ())) and not test.id().endswith(LEFT_OUT)


def _run(way, out):
    sys.path.pop(0)
    if way == "wrapped":
        from thumbstick.backends.pygame import wrap

        wrap({"actions": {"jump": {"sends": "space"}}}, app=False)
    import pygame

    warnings.simplefilter("ignore")
    errors = {}
    for name in filter(find_spec, (f"pygame.tests.{each}_test" for each in MODULES)):
        loaded = unittest.defaultTestLoader.loadTestsFromModule(import_module(name))
        tests, result = list(filter(_is_wanted, _tests(loaded))), unittest.TestResult()
        errors |= {test.id(): None for test in tests}
        unittest.TestSuite(tests).run(result)
        for test, error in result.errors + result.failures + result.skipped:
            errors[getattr(test, "test_case", test).id()] = error or "skipped"
        pygame.quit()
    short = {name.removeprefix("pygame.tests."): error for name, error in errors.items()}
    Path(out).write_text(json.dumps(short))


if __name__ == "__main__":
    _run(*sys.argv[1:])
