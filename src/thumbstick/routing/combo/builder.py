"""Writing a frame in which the press that completes a combo is the combo's."""

from collections.abc import Callable, Collection, Container
from typing import Any

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.builder import FrameBuilder
from thumbstick.frame.clock import Clock
from thumbstick.frame.state import State
from thumbstick.players import Seat
from thumbstick.routing.combo.history import MoveHistory
from thumbstick.routing.combo.matching import Pattern, Way
from thumbstick.routing.combo.table import ComboTable


class ComboFrameBuilder(FrameBuilder):
    """The builder for a document that has combos. Other documents pay nothing for them.

    A tick's directions count before its buttons, and sticks are read last. So a press of a button
    that some combo names waits for the end of the tick. All that follows it waits too, in order.
    """

    __slots__ = (
        *("_combos", "_history", "_waiting", "sticks"),
        *("_held_by_steps", "_holders", "_taken"),
    )

    def __init__(self, table: ActionTable, clock: Clock, combos: ComboTable, seat: Seat) -> None:
        super().__init__(table, clock)
        self.sticks = combos.sticks  # a `StickWatcher` calls `turn` for each
        self._combos = combos
        self._history = MoveHistory(combos, seat, clock)
        self._waiting: list[tuple[Callable[..., object], tuple[Any, ...]]] = []
        self._held_by_steps: dict[str, frozenset[str]] = {}  # with the inputs of its last step
        # How many hold each combo. Its steps count as one, and its own bindings as one.
        self._holders = dict.fromkeys(combos.names, 0)
        self._taken: set[str] = set()  # the buttons that are down, but whose press a combo has

    def allow_combos(self, actions: Container[str]) -> None:
        allowed = frozenset(name for name in self._combos.names if name in actions)
        self._history.allow(allowed)
        for name in [name for name in self._held_by_steps if name not in allowed]:
            self._in_turn(self._end, name, True)

    def press(self, name: str) -> State:
        if name in self._combos.buttons:
            self._waiting.append((self._button_down, (name, self._history.held)))
            return self.state if self.written else self.edit()
        if not self._waiting:
            return FrameBuilder.press(self, name)
        self._waiting.append((FrameBuilder.press, (self, name)))
        return self.state

    def carry(self, name: str) -> None:
        self._in_turn(self._carry, name)

    def release(self, name: str, cancelled: bool) -> State:
        if name not in self._combos.buttons:
            if not self._waiting:
                return FrameBuilder.release(self, name, cancelled)
            self._waiting.append((FrameBuilder.release, (self, name, cancelled)))
            return self.state
        if self._waiting:
            self._waiting.append((self._let_go, (name, cancelled)))
            return self.state
        self._let_go(name, cancelled)
        return self.state if self.written else self.edit()

    def type(self, text: str) -> None:
        self._in_turn(super().type, text)

    def turn(self, stick: str, way: Way, by_owner: bool) -> None:
        """A stick now points this way. With `by_owner`, that is not the player's doing."""
        history, before = self._history, self._history.held
        completed = history.turn(stick, way, by_player=not by_owner)
        if self._held_by_steps or self._waiting:
            self._in_turn(self._end_those_with, before - history.held, by_owner)
        for pattern in completed:
            self._waiting.append((self._begin, (pattern, way)))
        if by_owner:
            history.forget()

    def finish(self) -> None:
        if self._waiting:
            for write, arguments in self._waiting:
                write(*arguments)
            self._waiting.clear()
        if self._held_by_steps or self._taken:
            # The actions' own states write their values, and know nothing of combos.
            levels = self.edit().levels
            for name in self._held_by_steps:
                levels[name] = self._combos.levels[name]
            for name in self._taken:
                levels.pop(name, None)
        FrameBuilder.finish(self)

    def _in_turn(self, write: Callable[..., object], *arguments: object) -> None:
        if self._waiting:
            self._waiting.append((write, arguments))
        else:
            write(*arguments)

    def _carry(self, name: str) -> None:
        if name not in self._combos.names or self._is_first_holder(name):
            super().carry(name)

    def _button_down(self, name: str, held: Way) -> None:
        if name in self._combos.names and not self._is_first_holder(name):
            return
        if pattern := self._history.press(name, held):
            self._taken.add(name)
            self._begin(pattern, held)
        else:
            FrameBuilder.press(self, name)

    def _begin(self, pattern: Pattern, held: Way) -> None:
        self._end(pattern.name, False)  # a direction can be entered again while it is still held
        self._held_by_steps[pattern.name] = pattern.last_inputs
        self._button_down(pattern.name, held)

    def _end(self, combo: str, cancelled: bool) -> None:
        if self._held_by_steps.pop(combo, None):
            self._let_go(combo, cancelled)

    def _is_first_holder(self, name: str) -> bool:
        self._holders[name] += 1
        self.edit().levels.setdefault(name, self._combos.levels[name])
        return self._holders[name] == 1

    def _let_go(self, name: str, cancelled: bool) -> None:
        if name in self._combos.names:
            self._holders[name] -= 1
            if self._holders[name]:
                return
            self.edit().levels.pop(name, None)
        if name in self._taken:
            self._taken.remove(name)
        else:
            FrameBuilder.release(self, name, cancelled)
        if cancelled:
            self._history.forget()
        if self._held_by_steps:
            self._end_those_with((name,), cancelled)

    def _end_those_with(self, released: Collection[str], cancelled: bool) -> None:
        """End each combo that has one of these in its last step."""
        for combo, inputs in tuple(self._held_by_steps.items()):
            if not inputs.isdisjoint(released):
                self._end(combo, cancelled)
