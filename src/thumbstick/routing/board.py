"""One layer's state for one player, and the edges that are written on it during a tick."""

from collections.abc import Container

from thumbstick.state import PRESS_MEMORY, State, Vocabulary


class Clock:
    """The sum of all ticks, in microseconds."""

    __slots__ = ("now",)

    def __init__(self) -> None:
        self.now = 0


class Board:
    __slots__ = ("_clock", "_forget_at", "editing", "fleeting", "state")

    def __init__(self, vocabulary: Vocabulary, clock: Clock) -> None:
        self.state = State(vocabulary)
        self.editing = False  # the state is this tick's own, and no frame has it yet
        self.fleeting = False  # the state has the last tick's edges in it
        self._clock = clock
        self._forget_at = 0

    def edit(self) -> State:
        if not self.editing:
            self.editing = True
            self.state = State(self.state.vocabulary, self.state)
        return self.state

    def finish(self) -> bool:
        """Make the state fit for this tick's frame. True if it has edges."""
        state = self.edit()
        self.editing = False
        self.fleeting = bool(state.pressed or state.released or state.text)
        return self.fleeting

    def tap(self, name: str) -> None:
        """Press a button and let go of it, with no input behind that."""
        if name not in self.edit().held:
            self.state.order.append(name)
            self.press(name)
            self.release(name, cancelled=False)

    # These three are for a caller that has already called `edit`.

    def press(self, name: str) -> None:
        state, now = self.state, self._clock.now
        last = state.last_press.get(name)
        double = last is not None and now - last <= state.vocabulary.double_press
        state.pressed[name] = state.pressed[name][0] + 1 if name in state.pressed else 1, double
        state.held[name] = now, True
        state.last_press[name] = now
        if now >= self._forget_at:
            self._forget_old_presses()

    def carry(self, name: str) -> None:
        self.state.held[name] = self._clock.now, False

    def release(self, name: str, cancelled: bool) -> None:
        state = self.state
        began, fresh = state.held.pop(name)
        length = self._clock.now - began
        tapped = fresh and not cancelled and length <= state.vocabulary.tap
        state.released[name] = length, tapped, cancelled

    def keep_only(self, actions: Container[str]) -> None:
        """An action that the layer no longer reads is at rest, so has no recent press."""
        presses = self.state.last_press
        kept = {name: at for name, at in presses.items() if name.partition(".")[0] in actions}
        if len(kept) < len(presses):
            self.edit().last_press = kept

    def _forget_old_presses(self) -> None:
        state, now = self.state, self._clock.now
        memory = max(PRESS_MEMORY, state.vocabulary.double_press)
        state.last_press = {name: at for name, at in state.last_press.items() if now - at <= memory}
        self._forget_at = now + memory
