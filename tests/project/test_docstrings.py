"""An editor has something to show for every public name."""

import ast
import importlib
import inspect
import re
from itertools import pairwise

import pytest

from support import ROOT
from support.reference import SECTIONS, entries

SOURCE = ROOT / "src/thumbstick"


def definitions(body):
    """Each name that a module's or a class's body defines, with the docstring that editors show.

    A variable's is the string on the line after it, which Python itself does not keep.
    """
    found = {}
    for node, after in pairwise([*body, None]):
        match node, after:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name), _:
                found.setdefault(name, ast.get_docstring(node))  # a getter comes before its setter
                if name == "__init__":
                    found = definitions(node.body) | found
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target), ast.Expr(
                value=ast.Constant(value=str(text))
            ):
                found[ast.unparse(target).removeprefix("self.")] = text
    return found


def source_of(thing):
    return ast.parse(inspect.getsource(thing)).body


def explains(text, name):
    return re.search(rf"`\**{name}\b", text or "")


def faults_of_a_call(name, text, function):
    if not text:
        return [f"{name} has no docstring"]
    arguments = [each for each in inspect.signature(function).parameters if each != "self"]
    return [f"{name} does not explain `{each}`" for each in arguments if not explains(text, each)]


def faults_of_a_class(cls, head, members):
    texts = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("thumbstick"):
            texts |= definitions(source_of(base)[0].body)
    faults = []
    if "(" in head:  # a game makes one by itself
        fields = " ".join(f"`{name}`" for name, text in texts.items() if text)
        text = f"{cls.__doc__} {texts.get('__init__')} {fields}"
        faults += faults_of_a_call(cls.__name__, text, cls)
    for member in members:
        name = member.partition("(")[0]
        if "(" in member:
            faults += faults_of_a_call(f"{cls.__name__}.{name}", texts[name], getattr(cls, name))
        elif not texts.get(name) and (name in texts or not explains(cls.__doc__, name)):
            faults.append(f"{cls.__name__}.{name} has no docstring")
    return faults


@pytest.fixture(scope="module")
def modules():
    paths = sorted(SOURCE.rglob("*.py"))
    return {path.relative_to(SOURCE): ast.parse(path.read_bytes()) for path in paths}


@pytest.mark.parametrize("module_name", SECTIONS)
def test_a_public_name_has_a_docstring_that_names_each_argument(module_name, modules):
    module, faults = importlib.import_module(module_name), []
    for name, (head, _, members) in entries(SECTIONS[module_name]).items():
        value = getattr(module, name)
        if inspect.isclass(value):
            faults += faults_of_a_class(value, head, members)
        elif inspect.isfunction(value):
            faults += faults_of_a_call(name, value.__doc__, value)
        elif not any(definitions(tree.body).get(name) for tree in modules.values()):
            faults.append(f"{name} has no docstring on the line after it")
    assert not faults, "\n".join(faults)
