"""Runs a program plain or rewritten: `rewritten.py plain|rewritten SCRIPT`.

The program may call `wait()`, which says so if it cannot give way.
"""

import asyncio
import builtins
import os
import sys
import traceback
from pathlib import Path

from thumbstick.runner import rewriting

way, script = sys.argv[1], Path(sys.argv[2]).resolve()


def wait():
    print("wait" if way == "plain" else "owed")
    rewriting.owe(pay)


@rewriting.twin_of(wait)
async def give_way():
    await asyncio.sleep(0)
    print("wait")


async def pay():
    await asyncio.sleep(0)
    print("paid")


def show(error):
    """The whole traceback, from the program's first frame."""
    report = traceback.TracebackException.from_exception(error)
    while report.stack and not report.stack[0].filename.startswith(str(script.parent)):
        del report.stack[0]
    print("".join(report.format()))


async def run_rewritten():
    plan = rewriting.Plan(["wait"])
    for path in script.parent.rglob("*.py"):
        plan.add(str(path), path.read_bytes())
    rewriting.follow(plan)
    try:
        await rewriting.call(exec, code, namespace)
    except Exception as error:
        show(error)


builtins.wait, sys.path[0] = wait, str(script.parent)
os.chdir(script.parent)
code = compile(script.read_bytes(), str(script), "exec")
namespace = {"__name__": "__main__", "__file__": str(script)}
if way == "rewritten":
    asyncio.run(run_rewritten())
else:
    try:
        exec(code, namespace)
    except Exception as error:
        show(error)
