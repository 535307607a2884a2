"""What the monitor knows: which layers are open, and where each press went and why."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from thumbstick.controls import Controls, core_of
from thumbstick.input.names import Input
from thumbstick.routing.claims import Claim
from thumbstick.routing.keymap import AXIAL, DIRECT, Target
from thumbstick.routing.layer import Layer
from thumbstick.routing.stack import OpenLayer

Fate = Literal["owned", "blocked", "unbound"]

_REMEMBERED_PRESSES = 100
_DEVICES = {"keys": "key", AXIAL: "pad", DIRECT: "touch"}


class Press(NamedTuple):
    input: str
    fate: Fate
    outcome: str
    notes: tuple[str, ...]  # why each other action that it is bound to did not fire

    def __str__(self) -> str:
        return "; ".join((f"{self.input}: {self.outcome}", *self.notes))


class Monitor:
    def __init__(self, controls: Controls, report: Callable[[Press], object]) -> None:
        self.controls = controls
        self.core = core_of(controls)
        self.presses: deque[tuple[Press, int]] = deque(maxlen=_REMEMBERED_PRESSES)  # and how often
        self.layers: dict[str, Layer] = {"play": controls.play}  # the open ones
        self.now = 0.0
        self.last_pressed: dict[str, float] = {}
        self._report = report
        self.core.router.holds.observer = self._observe

    def set_open(self, name: str, is_open: bool) -> None:
        if is_open and name not in self.layers:
            self.layers[name] = self.controls.open(name)
        elif not is_open and name != "play":
            self.layers.pop(name).close()

    def tick(self, dt: float) -> None:
        self.controls.tick(dt)
        self.now += dt
        for layer in self.layers.values():
            for frame in layer.frames:
                self.last_pressed.update(dict.fromkeys(frame.pressed_actions, self.now))

    def _observe(self, input: Input, claim: Claim) -> None:
        fired = [(track.player, track.action.name) for track, _, _ in claim.grips]
        fired += claim.toggles
        name = f"{_DEVICES.get(input.device, input.device)} {input.name.replace('@', '')}"
        notes = tuple(dict.fromkeys(self._notes(input, claim, {action for _, action in fired})))
        if self.core.capturing:
            press = Press(name, "blocked", "taken by a capture", ())
        elif claim.layer:
            press = Press(name, "owned", self._outcome(claim, claim.layer, fired), notes)
        elif claim.blocker and (notes or input.device == "mouse"):  # the pointer needs no binding
            press = Press(name, "blocked", f"blocked by {_name(claim.blocker)}", notes)
        else:
            outcome = "no open layer takes it" if notes else "not bound"
            press = Press(name, "unbound", outcome, notes)
        count = self.presses.popleft()[1] if self.presses and self.presses[0][0] == press else 0
        self.presses.appendleft((press, count + 1))
        self._report(press)

    def _outcome(self, claim: Claim, owner: OpenLayer, fired: list[tuple[int, str]]) -> str:
        if owner.built_in:
            return "taken by the menu" if owner.spec.pause else "opens the menu"
        several = len(self.controls.players) > 1
        uses = [
            f"{action} for player {player + 1}" if several else action for player, action in fired
        ]
        uses += ["the pointer"] * claim.points + ["text"] * claim.types
        return f"{', '.join(uses) or 'nothing'} in {owner.spec.name}"

    def _notes(self, input: Input, claim: Claim, fired: set[str]) -> Iterator[str]:
        holds = self.core.router.holds
        for keymap in holds.keymaps:
            for target in keymap.targets(input, holds.typed(input, None)):
                action = target.action.name
                if action in self.controls.document.actions and action not in fired:
                    yield from self._why_not(target, input, claim)

    def _why_not(self, target: Target, input: Input, claim: Claim) -> Iterator[str]:
        action, winner = target.action.name, claim.layer or claim.blocker
        if target.input.device != "keys" and target.input != input:
            return  # the other way of the same stick or wheel
        stack = self.core.router.stack.open
        readers = [layer for layer in stack if action in layer.reads]
        if not readers:
            layers = self.controls.document.layers.values()
            closed = " or ".join(sorted(layer.name for layer in layers if action in layer.actions))
            yield f"{action} needs {closed} open" if closed else f"no layer reads {action}"
        elif target.modifiers:
            yield f"{action} needs {'+'.join(held.name for held in target.modifiers)} held first"
        elif winner and stack.index(winner) < stack.index(readers[0]):
            yield f"{action} is in {readers[0].spec.name}, below {_name(winner)}"
        elif winner is readers[0] and len(self.controls.players) == 1:
            yield f"{action} gave way to a closer match"


def _name(layer: OpenLayer) -> str:
    return "the menu" if layer.built_in else layer.spec.name
