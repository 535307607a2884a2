"""The reference lists exactly what is public."""

import importlib
import inspect
import pkgutil

import pytest

import thumbstick
import thumbstick.backends
from support.helpers import game
from support.reference import SECTIONS, entries

# Their other fields are the loader's business.
PARTLY_PUBLIC = ("Document", "Action")


def written(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return name + str(inspect.Signature(bare)).replace("'", '"')


@pytest.fixture
def examples(tmp_path):
    """An object of each class that is not imported, or that has attributes of its own."""
    controls = game({"jump": {}})
    with controls.record(tmp_path / "run") as recording:
        controls.tick(1)
    parts = controls.feed, controls.touch, controls.haptics, controls.menu, controls.settings
    tick = next(thumbstick.Replay(tmp_path / "run").ticks())
    made = recording, controls.capture("keys"), controls.replay(tmp_path / "run"), tick
    others = controls, controls.document.actions["jump"], thumbstick.DocumentError()
    return {type(each).__name__: each for each in (*parts, *made, *others)}


def test_every_backend_has_a_section():
    backends = {each.name for each in pkgutil.iter_modules(thumbstick.backends.__path__)}
    assert {f"thumbstick.backends.{name}" for name in backends} < SECTIONS.keys()


@pytest.mark.parametrize("module_name", SECTIONS)
def test_a_section_has_the_exported_names_with_their_members_and_arguments(module_name, examples):
    module, listed = importlib.import_module(module_name), entries(SECTIONS[module_name])
    assert {name for name, (_, imported, _) in listed.items() if imported} == set(module.__all__)
    for name, (head, imported, members) in listed.items():
        value = getattr(module, name) if imported else type(examples[name])
        if "(" in head:
            assert head == written(name, value)
        if inspect.isclass(value):
            holder = examples.get(name, value)
            inherited = dir(Exception) + dir(tuple) * issubclass(value, tuple)
            actual = {
                written(each, method)
                if inspect.isfunction(method := getattr(value, each, 0))
                else each
                for each in dir(holder)
                if each[0] != "_" and each not in inherited
            }
            assert set(members) == actual or (name in PARTLY_PUBLIC and set(members) < actual), name
