"""One layer's state for one player, and the edges that are written on it during a tick."""

from collections.abc import Container

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import Clock
from thumbstick.frame.state import State
from thumbstick.frame.taps import PRESS_MEMORY


class FrameBuilder:
    __slots__ = ("_clock", "_forget_at", "_timing", "editing", "fleeting", "state")

    def __init__(self, table: ActionTable, clock: Clock) -> None:
        self.state = State(table)
        self.editing = False  # the state is this tick's own, and no frame has it yet
        self.fleeting = False  # the state has the last tick's edges in it, so cannot serve again
        self._clock = clock
        self._timing = table.timing
        self._forget_at = 0

    def edit(self) -> State:
        if not self.editing:
            self.editing = True
            self.state = self.state.following()
        return self.state

    def press(self, name: str) -> State:
        if not self.editing:
            self.editing, self.state = True, self.state.following()
        state, now = self.state, self._clock.now
        if now >= self._forget_at:
            self._forget_old_presses()
        pressed, last_press = state.pressed, state.last_press
        double = name in last_press and self._timing.is_double(now - last_press[name])
        pressed[name] = pressed[name][0] + 1 if name in pressed else 1, double
        state.held[name] = now, True
        last_press[name] = now
        return state

    def carry(self, name: str) -> None:
        self.edit().held[name] = self._clock.now, False

    def release(self, name: str, cancelled: bool) -> State:
        state = self.state if self.editing else self.edit()
        began, fresh = state.held.pop(name)
        length = self._clock.now - began
        state.released[name] = (
            length,
            fresh and not cancelled and self._timing.is_tap(length),
            cancelled,
        )
        return state

    def tap(self, name: str) -> None:
        """Press a button and let go of it, with no input behind that."""
        if name not in self.state.held:
            self.press(name).order.append(name)
            self.release(name, cancelled=False)

    def keep_only(self, actions: Container[str]) -> None:
        """An action that the layer no longer reads is at rest, so has no recent press."""
        presses = self.state.last_press
        kept = {name: at for name, at in presses.items() if name.partition(".")[0] in actions}
        if len(kept) < len(presses):
            self.edit().last_press = kept

    def _forget_old_presses(self) -> None:
        state, now = self.state, self._clock.now
        memory = max(PRESS_MEMORY, self._timing.double_press)
        state.last_press = {name: at for name, at in state.last_press.items() if now - at <= memory}
        self._forget_at = now + memory
