"""Presses that wait for `layer.take`, as in a jump buffer."""

from collections.abc import Callable

from thumbstick.frame.clock import microseconds
from thumbstick.frame.frame import Frame, state_of


class PressBuffer:
    """Which of one player's latest presses in one layer are used up.

    It goes only by frames, so it gives the same answers in a replay, and costs a tick nothing.
    """

    __slots__ = ("_used",)

    def __init__(self) -> None:
        # For each name: the time of the press, and the frame at which it was used up.
        self._used: dict[str, tuple[int, Frame]] = {}

    def take(self, frame: Frame, name: str, within: float) -> bool:
        """Use up the latest press. False if it is too old, or was used up before."""
        age = frame.since_press(name)
        if age > 1 or microseconds(age) > microseconds(within):
            return False
        at = state_of(frame).last_press[name]
        used_at, used_in = self._used.get(name, (None, None))
        # Two presses have the same time if the tick between them has no length.
        if at == used_at and (frame is used_in or not frame.pressed(name)):
            return False
        self._used[name] = at, frame
        return True

    def drop(self, frame: Frame, is_dropped: Callable[[str], bool] = lambda _: True) -> None:
        """Use up the latest presses that this frame knows of."""
        for name, at in state_of(frame).last_press.items():
            if is_dropped(name):
                self._used[name] = at, frame

    def restart(self, frame: Frame) -> None:
        """Frames come by another clock from this one on. Only its own presses can be taken."""
        self._used.clear()
        self.drop(frame, lambda name: name not in state_of(frame).pressed)
