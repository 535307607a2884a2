"""Runs test modules of the standard library with every function rewritten, and prints what fails
only then: `rewritten_tests.py MODULE...`."""

import asyncio
import importlib
import json
import sys
import unittest
from pathlib import Path

from thumbstick.runner import rewriting


class Everything(rewriting.Plan):
    def includes(self, names):
        return True


def cases(suite):
    for each in suite:
        yield from cases(each) if isinstance(each, unittest.TestSuite) else [each]


async def passes(case, call):
    try:
        for step in (case.setUp, getattr(case, case._testMethodName), case.tearDown):
            await call(step)
    except Exception:
        return False
    finally:
        case.doCleanups()
    return True


async def call_plainly(function):
    function()


async def main():
    plan, passed, failed = Everything([]), 0, []
    rewriting.follow(plan)
    for module in map(importlib.import_module, sys.argv[1:]):
        plan.add(module.__file__, Path(module.__file__).read_bytes())
        for case in cases(unittest.defaultTestLoader.loadTestsFromModule(module)):
            if type(case).__module__ == module.__name__ and await passes(case, call_plainly):
                if await passes(case, rewriting.call):
                    passed += 1
                else:
                    failed.append(case.id())
    print(json.dumps({"passed": passed, "failed": failed}))


asyncio.run(main())
