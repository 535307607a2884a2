"""Calls a test's function in a page, so that it can be compared with a call on the desktop."""

import ast
import inspect
import pickle
import textwrap

import pytest

from rigs import pygame_page

_ONLY_HERE = ("pytest", "rigs", "support", "thumbstick")
_CALL = """
import os, pickle, tempfile, traceback
def call(scope={{}}, home=os.getcwd()):
    os.chdir(tempfile.mkdtemp())
    try:
        exec({source!r}, scope)
        return scope[{name!r}](*pickle.loads({arguments!r})), None
    except Exception:
        return None, traceback.format_exc()
    finally:
        os.chdir(home)
returned = call()
"""


def call(visitor, function, *arguments):
    """It runs in an empty folder, may wait, and has the imports of its file and nothing else."""
    nodes = ast.parse(inspect.getsource(inspect.getmodule(function))).body
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    lines = [line for line in imports if not line.split()[1].startswith(_ONLY_HERE)]
    source = "\n".join([*lines, textwrap.dedent(inspect.getsource(function))])
    packed = pickle.dumps(arguments)
    visitor.begin(_CALL.format(source=source, name=function.__name__, arguments=packed))
    visitor.finish()
    result, failure = visitor.get("returned")
    assert not failure, failure
    return result


@pytest.fixture
def desk(request):
    with pygame_page.desk(request) as visitor:
        yield visitor


@pytest.fixture
def in_page(desk):
    return lambda function, *arguments: call(desk, function, *arguments)
