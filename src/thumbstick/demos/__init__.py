"""The games of `thumbstick demo`.

Each is a package that imports no engine. It has `make_controls(**options)` and a `Game`, and its
`tour` module has the script that is played when there is no display.
"""

from typing import Protocol

from thumbstick.frame import Frame
from thumbstick.shapes import Shape

NAMES = ("arena", "tactics")


class Game(Protocol):
    """What a runner needs of a demo, which it makes as `Game(controls, seed)`."""

    @property
    def SIZE(self) -> tuple[int, int]:
        """The picture's size in game pixels."""

    @property
    def running(self) -> bool:
        """False once the player has chosen to quit."""

    def update(self, frame: Frame) -> None:
        """Called after each tick, a paused one too. The game makes its own checkpoints."""

    def shapes(self) -> tuple[Shape, ...]:
        """The whole picture, background included, in game pixels."""

    def state_hash(self) -> str:
        """The same for the same seed and frames, on every machine."""
