"""The twins of what runs other code: `import`, `exec` and `asyncio.run`."""

import asyncio
import builtins
import importlib
import sys
from collections.abc import Awaitable, Sequence
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec, resolve_name
from inspect import CO_COROUTINE
from itertools import count
from types import CodeType, ModuleType
from typing import Any

from thumbstick.runner.rewriting import calling
from thumbstick.runner.rewriting.calling import hide_this_frame, plan_of, twin_code, twin_of
from thumbstick.runner.rewriting.plan import Plan
from thumbstick.runner.rewriting.reading import MODULE
from thumbstick.runner.rewriting.twins import compile_module

_strings = count(1)


def follow(plan: Plan) -> None:
    """From now on, the functions of the plan's files have twins. Call it in the event loop."""
    calling.plans.append(plan)
    vars(builtins).update(calling.NAMES_FOR_TWINS, __load__=_load_for_statement)
    twin_of(asyncio.run)(_run)
    twin_of(type(asyncio.get_running_loop()).run_until_complete)(_run_until_complete)


async def _run(main: Awaitable[object], **options: object) -> object:
    """The loop is running already, so a game that would start its own just awaits."""
    try:
        return await main
    except BaseException:
        hide_this_frame()
        raise


async def _run_until_complete(loop: object, main: Awaitable[object]) -> object:
    return await main


@twin_of(exec)
async def _exec(source: Any, globals: Any = None, locals: Any = None, **options: Any) -> None:
    caller = sys._getframe(1)
    if globals is None:
        globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
    try:
        twin = _twin_of_source(source, plan_of(caller.f_code.co_filename))
        if twin and twin.co_flags & CO_COROUTINE:
            await eval(twin, globals, locals)
        else:
            exec(twin or source, globals, locals, **options)
    except BaseException:
        hide_this_frame()
        raise


def _twin_of_source(source: Any, plan: Plan | None) -> CodeType | None:
    if isinstance(source, CodeType):
        return twin_code(source) if source.co_name == MODULE[1] else None
    if plan is None or not isinstance(source, str | bytes):
        return None
    # Twins are found by the name of their file, so each text needs a name of its own.
    known = (name for name, text in plan.sources.items() if name[0] == "<" and text == source)
    if not (filename := next(known, None)):
        plan.add(filename := f"<string {next(_strings)}>", source)
    return compile_module(filename, plan) if filename in plan.sources else None


@twin_of(importlib.import_module)
async def _import_module(name: str, package: str | None = None) -> ModuleType:
    try:
        await _load(resolve_name(name, package))
        return importlib.import_module(name, package)
    except BaseException:
        hide_this_frame()
        raise


@twin_of(builtins.__import__)
async def _import(name: str, *arguments: Any, **options: Any) -> ModuleType:
    try:
        await _load(name)
        return __import__(name, *arguments, **options)
    except BaseException:
        hide_this_frame()
        raise


@twin_of(importlib.reload)
async def _reload(module: ModuleType) -> ModuleType:
    try:
        if not (twin := _twin_of_module(module.__spec__)):
            return importlib.reload(module)
        await eval(twin, vars(module))
    except BaseException:
        hide_this_frame()
        raise
    return module


async def _load_for_statement(name: str, names: Sequence[str]) -> None:
    package = sys._getframe(1).f_globals.get("__package__")
    if name.startswith(".") and not package:
        return
    try:
        module = await _load(name := resolve_name(name, package))
        for each in names:
            if hasattr(module, "__path__") and not hasattr(module, each):
                await _load(f"{name}.{each}")
    except BaseException:
        hide_this_frame()
        raise


async def _load(name: str) -> ModuleType | None:
    """Import a module and its packages. One that is missing is left for the real import to tell."""
    parent_name, _, last = name.rpartition(".")
    try:
        parent = await _load(parent_name) if parent_name else None
        if name in sys.modules or (parent_name and not hasattr(parent, "__path__")):
            return sys.modules.get(name)
        spec = find_spec(name)
        if spec and (twin := _twin_of_module(spec)):
            sys.modules[name] = module = module_from_spec(spec)
            vars(spec)["_initializing"] = True  # for Python's message about a circular import
            try:
                await eval(twin, vars(module))
            except BaseException:
                sys.modules.pop(name, None)
                raise
            finally:
                vars(spec)["_initializing"] = False
            if parent:
                setattr(parent, last, sys.modules[name])
        elif spec:
            __import__(name)
    except BaseException:
        hide_this_frame()
        raise
    return sys.modules.get(name)


def _twin_of_module(spec: ModuleSpec | None) -> CodeType | None:
    filename = (spec and spec.origin) or ""
    plan = plan_of(filename)
    if plan is None or not plan.includes(plan.readings[filename].calls[MODULE]):
        return None
    twin = compile_module(filename, plan)
    return twin if twin.co_flags & CO_COROUTINE else None
