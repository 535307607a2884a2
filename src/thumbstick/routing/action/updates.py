"""Updates of actions that are put off, so that several inputs can change as one."""

from collections.abc import Iterable

from thumbstick.routing.action.state import ActionState, Reason


class PendingUpdates:
    """If left and right were cancelled one by one, right would hold the stick for a moment."""

    __slots__ = ("_changed", "held_back")

    def __init__(self) -> None:
        self.held_back: dict[ActionState, None] = {}  # each has a press that waits for `finish`
        self._changed: dict[ActionState, None] = {}

    def add(self, states: Iterable[ActionState]) -> None:
        """These actions' inputs have changed."""
        for state in states:
            self._changed[state] = None

    def hold_back(self, state: ActionState) -> None:
        self.held_back[state] = None

    def flush(self, reason: Reason) -> None:
        """Update every action that was added."""
        for state in self._changed:
            if state.update(reason):
                self.hold_back(state)
        self._changed.clear()

    def finish(self) -> None:
        """Make the presses that releases held back."""
        for state in self.held_back:
            state.update("press")
        self.held_back.clear()
