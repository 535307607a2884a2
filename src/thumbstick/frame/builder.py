"""Writing one layer's state for one player, during a tick."""

from collections.abc import Container

from thumbstick.document.actions import action_of
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import Clock
from thumbstick.frame.pointer import Pointer
from thumbstick.frame.state import State


class FrameBuilder:
    """Every press, release and piece of text passes through here, in the order in which it came.

    The first write of a tick copies the state, so that the frames which a game has kept stay valid.
    """

    __slots__ = ("_clock", "_forget_at", "_table", "has_edges", "state", "written")

    def __init__(self, table: ActionTable, clock: Clock) -> None:
        self.state = State(table)
        self.written = False  # the state is this tick's own, and no frame has it yet
        self.has_edges = False  # the state has a press, a release or text, which last one tick
        self._clock = clock
        self._table = table
        self._forget_at = 0

    def edit(self) -> State:
        """This tick's state, to write on."""
        if not self.written:
            self.written, self.has_edges = True, False
            self.state = self.state.following()
        return self.state

    def finish(self) -> None:
        """End the tick. `state` is then fit for its frame."""
        if self.has_edges and not self.written:
            self.edit()  # this drops the last tick's presses and releases
        self.written = False

    def press(self, name: str) -> State:
        """Press an action, a part or a step."""
        state = self.state if self.written else self.edit()
        now, table = self._clock.now, self._table
        if now >= self._forget_at:
            self._forget_old_presses()
        pressed, last_press = state.pressed, state.last_press
        double = name in last_press and now - last_press[name] <= table.timings[name].double_press
        pressed[name] = pressed[name][0] + 1 if name in pressed else 1, double
        state.held[name] = now, True
        last_press[name] = now
        state.edges.append(("press", name))
        self.has_edges = True
        return state

    def carry(self, name: str) -> None:
        """Hold it without a press, since its input has come from another owner."""
        self.edit().held[name] = self._clock.now, False

    def release(self, name: str, cancelled: bool) -> State:
        """End a hold. If it is `cancelled`, the player did not let go."""
        state = self.state if self.written else self.edit()
        began, pressed = state.held.pop(name)
        length = self._clock.now - began
        tapped = pressed and not cancelled and length <= self._table.timings[name].tap
        state.released[name] = length, tapped, cancelled
        state.edges.append(("cancel" if cancelled else "release", name))
        self.has_edges = True
        return state

    def tap(self, name: str) -> None:
        """Press a button and let go of it, with no input behind that."""
        if name not in self.state.held:
            self.press(name)
            self.release(name, cancelled=False)

    def type(self, text: str) -> None:
        state = self.edit()
        state.text += text
        state.edges.append(("text", text))
        self.has_edges = True

    def point(self, pointer: Pointer) -> None:
        if pointer != self.state.pointer:
            self.edit().pointer = pointer

    def keep_only(self, actions: Container[str]) -> None:
        """An action that the layer no longer reads is at rest, so has no recent press."""
        presses = self.state.last_press
        kept = {name: at for name, at in presses.items() if action_of(name) in actions}
        if len(kept) < len(presses):
            self.edit().last_press = kept

    def _forget_old_presses(self) -> None:
        state, now = self.state, self._clock.now
        memory = self._table.press_memory
        state.last_press = {name: at for name, at in state.last_press.items() if now - at <= memory}
        self._forget_at = now + memory
