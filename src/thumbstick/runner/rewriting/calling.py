"""What twins use as they run: each call finds the twin of what it calls, and awaits it."""

import sys
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from inspect import CO_COROUTINE
from types import CodeType, CoroutineType, FunctionType, MethodType
from typing import Any, NamedTuple, TypeVar

from thumbstick.runner.rewriting.plan import Plan
from thumbstick.runner.rewriting.twins import compile_twin

Twin = TypeVar("Twin", bound=Callable[..., Coroutine[Any, Any, Any]])

plans: list[Plan] = []
# These go by identity, since code objects of different files can be equal.
_compiled: dict[int, tuple[CodeType, CodeType | None]] = {}
_written: dict[int, tuple[object, Callable[..., Any]]] = {}
_to_await: set[int] = set()  # the code of each twin that stands for a function that is not async
_owed: list[Callable[[], Awaitable[object]]] = []


class _Stopped(NamedTuple):
    """A StopIteration, on its way out of a twin."""

    error: BaseException | None


async def call(function: Callable[..., Any], *arguments: object) -> Any:
    """Do what `function(*arguments)` does, and give way wherever it waits."""
    return _unbox(await _finish(_twin(function)(*arguments)))


def twin_of(function: object) -> Callable[[Twin], Twin]:
    """Marks a twin that is written by hand: for a real wait, or for code that is not Python."""

    def register(twin: Twin) -> Twin:
        _written[id(function)] = function, twin
        _to_await.add(id(twin.__code__))
        return twin

    return register


def owe(wait: Callable[[], Awaitable[object]]) -> None:
    """For a wait where there is no twin. The next call or turn of a loop in a twin awaits it."""
    _owed[:] = [wait]


def plan_of(filename: str) -> Plan | None:
    return next((plan for plan in plans if filename in plan.sources), None)


def twin_code(code: CodeType) -> CodeType | None:
    if id(code) not in _compiled:
        plan = plan_of(code.co_filename)
        twin = compile_twin(code, plan) if plan else None
        _compiled[id(code)] = code, twin
        if twin and not code.co_flags & CO_COROUTINE and code.co_name != "<module>":
            _to_await.add(id(twin))
    return _compiled[id(code)][1]


def box() -> _Stopped:
    return _Stopped(sys.exception())


def hide_this_frame() -> None:
    """In an `except` block that ends with `raise`, takes its frame out of the traceback."""
    error = sys.exception()
    assert error and error.__traceback__
    error.__traceback__ = error.__traceback__.tb_next


def _twin(function: Any) -> Any:
    """What to call in the place of `function`, which is itself if it has no twin."""
    kind = type(function)
    if written := _written.get(id(function)):
        return written[1]
    if kind is FunctionType:
        code = twin_code(function.__code__)
        return _with_code(function, code) if code else function
    if kind is MethodType:
        twin = _twin(function.__func__)
        return function if twin is function.__func__ else MethodType(twin, function.__self__)
    if kind is partial:
        return partial(_twin(function.func), *function.args, **function.keywords)
    if type(method := kind.__call__) is FunctionType:
        return _twin(MethodType(method, function))
    if issubclass(kind, type) and type(start := function.__init__) is FunctionType:
        return partial(_make, function) if twin_code(start.__code__) else function
    return function


def _with_code(function: FunctionType, code: CodeType) -> FunctionType:
    """It is made for each call, so closures and decorators need nothing more."""
    closure, names = function.__closure__, function.__code__.co_freevars
    if closure and code.co_freevars != names:
        closure = tuple(closure[names.index(name)] for name in code.co_freevars)
    twin = FunctionType(code, function.__globals__, None, function.__defaults__, closure)
    twin.__kwdefaults__, twin.__qualname__ = function.__kwdefaults__, function.__qualname__
    return twin


def _finish(result: Any) -> Awaitable[Any]:
    """A twin is awaited directly, so that no frame of ours lies between it and its caller."""
    if type(result) is CoroutineType and id(result.cr_code) in _to_await:
        return result
    return _after_debts(result)


async def _after_debts(result: object) -> object:
    while _owed:
        await _owed.pop()()
    return result


def _unbox(result: Any) -> Any:
    if type(result) is not _Stopped:
        return result
    error = result.error
    assert error
    context = error.__context__
    try:
        raise error
    except StopIteration:
        error.__context__ = context
        hide_this_frame()
        raise


@twin_of(type.__call__)
async def _make(kind: Any, /, *arguments: object, **options: object) -> object:
    try:
        made = kind.__new__(kind, *arguments, **options)
        if isinstance(made, kind):
            start = _twin(type(made).__init__)
            _unbox(await _finish(start(made, *arguments, **options)))
    except BaseException as error:
        hide_this_frame()
        if isinstance(error, StopIteration):
            return box()
        raise
    return made


NAMES_FOR_TWINS = {
    "__twin__": _twin,
    "__finish__": _finish,
    "__box__": box,
    "__unbox__": _unbox,
    "__owed__": _owed,
}
