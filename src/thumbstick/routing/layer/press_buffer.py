"""Presses that wait for `layer.take`, as in a jump buffer."""

from collections.abc import Callable, Sequence

from thumbstick.frame.always import frame_that_has
from thumbstick.frame.clock import microseconds
from thumbstick.frame.frame import Frame, state_of


class PressBuffer:
    """Which of the latest presses in one layer are used up.

    It goes only by frames, so it gives the same answers in a replay, and costs a tick nothing.
    """

    __slots__ = ("_used",)

    def __init__(self) -> None:
        # For each player and name: the time of the press, and the frame at which it was used up.
        self._used: dict[tuple[int, str], tuple[int, Frame]] = {}

    def take(self, frames: Sequence[Frame], player: int, name: str, within: float) -> bool:
        """Use up the latest press. False if it is too old, or was used up before."""
        frame = frame_that_has(frames[player], name)
        age = frame.since_press(name)
        if age > 1 or microseconds(age) > microseconds(within):
            return False
        at = state_of(frame).last_press[name]
        used_at, used_in = self._used.get((player, name), (None, None))
        # Two presses have the same time if the tick between them has no length.
        if at == used_at and (frame is used_in or not frame.pressed(name)):
            return False
        self._used[player, name] = at, frame
        return True

    def drop(
        self, frames: Sequence[Frame], only: Callable[[int, str], bool] = lambda *_: True
    ) -> None:
        """Use up the presses that these frames know of, or `only` some, by player and name."""
        for player, frame in enumerate(frames):
            for name, at in state_of(frame).last_press.items():
                if only(player, name):
                    self._used[player, name] = at, frame

    def restart(self, frames: Sequence[Frame]) -> None:
        """Frames come by another clock from these on, so only their own presses can be taken."""
        # The viewer's own actions never change their clock.
        self._used = {
            (player, name): (at, frame)
            for (player, name), (at, frame) in self._used.items()
            if name in state_of(frame).table.always
        }
        self.drop(frames, lambda player, name: name not in state_of(frames[player]).pressed)
