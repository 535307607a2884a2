"""Which cell of a map the mouse is over."""

from collections.abc import Callable
from typing import Generic, TypeVar

from thumbstick.frame import Pointer
from thumbstick.geometry import Point

Cell = TypeVar("Cell")


class GridHover(Generic[Cell]):
    """Tracks which cell of a map the mouse is over.

    `cell_at` is your function from a position in game pixels to a cell, or to None off the map.
    """

    __slots__ = ("_cell", "_cell_at")

    def __init__(self, cell_at: Callable[[Point], Cell | None]) -> None:
        self._cell_at = cell_at
        self._cell: Cell | None = None

    @property
    def cell(self) -> Cell | None:
        """None while the mouse is off the map, out of the window, or another layer's."""
        return self._cell

    def update(self, pointer: Pointer) -> bool:
        """Call this with `pointer` on every tick, after the camera has moved.

        `pointer` is `frame.pointer`. It returns True if `cell` changed.
        """
        before, position = self._cell, pointer.position
        self._cell = self._cell_at(position) if pointer.hovering and position else None
        return self._cell != before
