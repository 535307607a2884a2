"""`[touch]`: how the touch widgets share the screen with the game."""

from dataclasses import dataclass
from typing import Literal

TouchLayout = Literal["beside", "over"]


@dataclass(frozen=True, slots=True)
class TouchSpec:
    """The `[touch]` table. With no `layout`, widgets lie beside the game and players get no say."""

    layout: TouchLayout | None = None
    slide: bool = False
