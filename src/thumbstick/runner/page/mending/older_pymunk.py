"""Only pymunk 7 has a wheel for a page, and most games were written for pymunk 6."""

from collections.abc import Callable
from functools import partial
from typing import Any

from thumbstick.runner.page.mending import imports

_DECIDING = ("begin", "pre_solve")  # these returned whether the shapes are to collide


def install() -> None:
    imports.after_import("pymunk", _mend)


def _mend(pymunk: Any) -> None:
    space = pymunk.Space
    if hasattr(space, "add_collision_handler"):
        return
    for name in ("add", "add_wildcard", "add_default"):
        setattr(space, f"{name}_collision_handler", _add_handler)
    # These were copies, so a game could remove what it was going through.
    for name in ("bodies", "shapes", "constraints"):
        setattr(space, name, property(partial(_as_list, getattr(space, name).fget)))


def _as_list(view: Callable[[Any], Any], space: Any) -> list[Any]:
    return list(view(space))


def _add_handler(space: Any, *kinds: int, **named_kinds: int) -> "CollisionHandler":
    return CollisionHandler(partial(space.on_collision, *kinds, *named_kinds.values()))


class CollisionHandler:
    """Hands each callback that a game sets on it to `Space.on_collision`."""

    def __init__(self, on_collision: Callable[..., None]) -> None:
        vars(self).update(data={}, _on_collision=on_collision)

    def __setattr__(self, phase: str, callback: Callable[..., object]) -> None:
        def call(arbiter: Any, space: Any, data: object) -> None:
            if callback(arbiter, space, vars(self)["data"]) is False and phase in _DECIDING:
                arbiter.process_collision = False

        vars(self)[phase] = callback
        vars(self)["_on_collision"](**{phase: call})
