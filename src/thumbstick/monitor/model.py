"""What the monitor knows: which layers are open, and where each press went and why."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from thumbstick.controls import Controls, core_of
from thumbstick.document.model import Document, LayerSpec
from thumbstick.input.names import Input
from thumbstick.routing.layer import Layer, OpenLayer
from thumbstick.routing.owner import Owner
from thumbstick.routing.routes import DIRECT, Route, physical

Fate = Literal["owned", "blocked", "unbound"]

_REMEMBERED_PRESSES = 100
_DEVICES = {"keys": "key", DIRECT: "touch"}


class Press(NamedTuple):
    """One line of the monitor: an input that went down, and what became of it."""

    input: str
    fate: Fate
    outcome: str
    notes: tuple[str, ...]  # why each other action that it is bound to did not fire

    def __str__(self) -> str:
        return "; ".join((f"{self.input}: {self.outcome}", *self.notes))


class Monitor:
    """Opens layers, ticks, and calls `report` with the fate of each press."""

    def __init__(self, controls: Controls, report: Callable[[Press], object]) -> None:
        self.controls = controls
        self.core = core_of(controls)
        self.presses: deque[tuple[Press, int]] = deque(maxlen=_REMEMBERED_PRESSES)  # and how often
        self.layers: dict[str, Layer] = {"play": controls.play}  # the open ones
        self.now = 0.0
        self.last_pressed: dict[str, float] = {}
        self._report = report
        self.core.devices.observe(self._observe)

    def set_open(self, name: str, is_open: bool) -> None:
        if is_open and name not in self.layers:
            self.layers[name] = self.controls.open(name)
        elif not is_open and name != "play":
            self.layers.pop(name).close()

    def tick(self, dt: float) -> None:
        self.controls.tick(dt)
        self.now += dt
        if self.core.menu:
            self.core.menu.take_quit()  # there is no game to quit
        for change in self.core.wrapped.take_keys() if self.core.wrapped else ():
            if change.down:
                keys = "+".join(each.name for each in change.inputs) or change.text
                self._log(Press(f"on-screen key {keys}", "owned", "sent to the game", ()))
        for layer in self.layers.values():
            for player, frame in enumerate(layer.frames):
                self.last_pressed.update(dict.fromkeys(frame.pressed_actions, self.now))
                for action in frame.pressed_actions:
                    if action in self.controls.document.combos:
                        outcome = f"{self._whose(action, player)} in {layer.name}"
                        self._log(Press("combo", "owned", outcome, ()))

    def _observe(self, input: Input, owner: Owner) -> None:
        fired = [(state.player, state.action.name) for state in owner.routes]
        fired += owner.toggles
        device = physical(input).device
        name = f"{_DEVICES.get(device, device)} {input.name.replace('@', '')}"
        notes = tuple(dict.fromkeys(self._notes(input, owner, {action for _, action in fired})))
        if self.core.capturing:
            press = Press(name, "blocked", "taken by a capture", ())
        elif owner.layer:
            press = Press(name, "owned", self._outcome(owner, owner.layer, fired), notes)
        elif owner.blocker and (notes or input.device == "mouse"):  # the pointer needs no binding
            press = Press(name, "blocked", f"blocked by {_name(owner.blocker)}", notes)
        else:
            outcome = "no open layer takes it" if notes else "not bound"
            press = Press(name, "unbound", outcome, notes)
        self._log(press)

    def _log(self, press: Press) -> None:
        count = self.presses.popleft()[1] if self.presses and self.presses[0][0] == press else 0
        self.presses.appendleft((press, count + 1))
        self._report(press)

    def _outcome(self, owner: Owner, layer: OpenLayer, fired: list[tuple[int, str]]) -> str:
        if layer.built_in:
            return "taken by the menu" if layer.spec.pause else "opens the menu"
        tool_of = self.core.devices.owners.on_screen.tool_of
        tools = {(s.player, s.action.name): f"the {t}" for s in owner.routes if (t := tool_of(s))}
        uses = [self._whose(tools.get(each, each[1]), each[0]) for each in fired]
        uses += ["the pointer"] * owner.points + ["text"] * owner.types
        return f"{', '.join(uses) or 'nothing'} in {layer.spec.name}"

    def _whose(self, action: str, player: int) -> str:
        return f"{action} for player {player + 1}" if len(self.controls.players) > 1 else action

    def _notes(self, input: Input, owner: Owner, fired: set[str]) -> Iterator[str]:
        for player in range(len(self.controls.players)):
            for route in self.core.devices.owners.routes.find(player, input):
                action = route.action.name
                if action in self.controls.document.actions and action not in fired:
                    yield from self._why_not(route, input, owner)

    def _why_not(self, route: Route, input: Input, owner: Owner) -> Iterator[str]:
        action, winner = route.action.name, owner.layer or owner.blocker
        if route.input.device != "keys" and route.input != input:
            return  # the other way of the same stick or wheel
        stack = self.core.stack.open
        readers = [layer for layer in stack if action in layer.reads]
        if not readers:
            layers = self.controls.document.layers.values()
            closed = " or ".join(sorted(layer.name for layer in layers if action in layer.actions))
            yield f"{action} needs {closed} open" if closed else f"no layer reads {action}"
        elif route.modifiers:
            yield f"{action} needs {'+'.join(held.name for held in route.modifiers)} held first"
        elif any(state.action.always for state in owner.routes):
            yield f"{action} gave way to an action that always works"
        elif route.action.always and owner.types:
            yield f"{action} gave way to typing"
        elif winner and stack.index(winner) < stack.index(readers[0]):
            yield f"{action} is in {readers[0].spec.name}, below {_name(winner)}"
        elif winner is readers[0] and len(self.controls.players) == 1:
            yield f"{action} gave way to a closer match"


def _name(layer: OpenLayer) -> str:
    return "the menu" if layer.built_in else layer.spec.name


def usual_layers(document: Document) -> list[LayerSpec]:
    """Every document has a layer called screen, which most leave empty."""
    return [layer for layer in document.layers.values() if layer.name != "screen" or layer.actions]
