"""`[touch]`: how the touch widgets share the screen with the game."""

from dataclasses import dataclass
from typing import Literal

TouchLayout = Literal["beside", "over"]


@dataclass(frozen=True, slots=True)
class TouchSpec:
    """The `[touch]` table. A player can choose another `layout`."""

    layout: TouchLayout = "beside"
    slide: bool = False
