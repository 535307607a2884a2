"""The rules of `sends`: what a game that reads its engine's keys is told, and what it is not."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from thumbstick.controls import Controls, core_of
from thumbstick.document import Document, Source, load
from thumbstick.document.model import OPEN_MENU
from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.geometry import Point
from thumbstick.input.analog import SOURCE_OF
from thumbstick.input.names import Input, unquoted
from thumbstick.routing import chords
from thumbstick.routing.routes import Routes, physical, sides

__all__ = ["CURSOR", "Change", "Input", "Sender", "Source", "sides", "unquoted", "wrapped_document"]

CURSOR = "@cursor"  # the `name` of a change of the button of a gamepad's cursor


class Change(NamedTuple):
    """A player's action, or one direction of it, has gone down or up. It sends `inputs`."""

    player: int
    name: str
    inputs: tuple[Input, ...]  # with the modifiers first
    down: bool


def wrapped_document(source: Source) -> Document:
    """The document as it applies to a game that knows nothing of it."""
    document = load(source)
    if document.menu.auto_pause is None:
        document = replace(document, menu=replace(document.menu, auto_pause=True))
    if not document.run.own_pads:
        return document
    tables = document.bindings, *document.players, *document.platforms.values()
    own, *others = ({key: table[key] for key in table if key[1] != "pad"} for table in tables)
    players, platforms = others[: len(document.players)], others[len(document.players) :]
    by_name = dict(zip(document.platforms, platforms, strict=True))
    return replace(document, bindings=own, players=tuple(players), platforms=by_name)


class Sender:
    """Works out from each tick of `controls` which of the game's keys go down and up."""

    def __init__(self, controls: Controls) -> None:
        self._core = core = core_of(controls)
        document, players = core.document, len(controls.players)
        self._sends = {
            (player, name): (*chord.modifiers, chord.input)
            for player in range(players)
            for action, binding in document.sent_by(player, players).items()
            for name, chord in zip(
                document.actions[action].parts or (action,), binding.chords, strict=True
            )
            if chord
        }
        defaults = [document.defaults(core.platform.name, at, players) for at in range(players)]
        self._defaults = Routes(
            document.actions, defaults.__getitem__, players, core.inbox, controls.y_up
        )
        self._in_play = {*document.layers["play"].actions, OPEN_MENU}
        self._held: set[tuple[int, str]] = set()
        self._pushed: set[tuple[int, str]] = set()
        self._cursors = core.on_screen.cursors if core.on_screen else []
        self._cursor_at: dict[int, complex] = {}
        self._clicking: set[int] = set()

    def replaces(self, input: Input, char: str | None) -> bool:
        """Whether a press is kept from the game: it is bound, or was until the player rebound."""
        core = self._core
        self._defaults.refresh()
        down = frozenset(active.press.input for active in core.devices.keyboard.active.values())
        return any(
            route.action.name in self._in_play
            for routes in (core.devices.owners.routes, self._defaults)
            for player in core.seats.keyboard.players
            for route in chords.complete(routes.find(player, input, char), down)
        )

    def cursor_move(self) -> Point | None:
        """The game pixel to which a gamepad's cursor has moved since the last call, if one has."""
        if not self._cursors:
            return None
        before = self._cursor_at
        self._cursor_at = now = {each.player: each.position for each in self._cursors if each.shown}
        moved = next((at for player, at in now.items() if at != before.get(player)), None)
        return None if moved is None else self._core.touch.space.point((moved.real, moved.imag))

    def changes(self) -> list[Change]:
        """Call this once after each tick. Holds end before others begin."""
        changes = self._action_changes()
        return [*changes, *self._cursor_clicks()] if self._cursors else changes

    def _cursor_clicks(self) -> Iterator[Change]:
        for cursor in self._cursors:
            if cursor.is_down != (cursor.player in self._clicking):
                self._clicking ^= {cursor.player}
                yield Change(cursor.player, CURSOR, (Input("mouse", "left"),), cursor.is_down)

    def _action_changes(self) -> list[Change]:
        if not (self._core.stack.has_edges or self._held or self._core.devices.keyboard.active):
            return []
        frames, pushed = self._core.play.frames, set(self._pushed_directions())
        ends, rest = [], []
        for key, inputs in self._sends.items():
            player, name = key
            was, now = key in self._held, key in pushed or frames[player].held(name)
            # When Right is let go, a stick presses Left anew, though that key never came up.
            presses = 0 if key in self._pushed and now else frames[player].presses(name)
            if was and (presses or not now):
                ends.append(Change(player, name, inputs, False))
            downs = [True, False] * max(presses, now and not was)
            rest += [Change(player, name, inputs, down) for down in downs[: -1 if now else None]]
            (self._held.add if now else self._held.discard)(key)
        self._pushed = pushed
        return ends + rest

    def _pushed_directions(self) -> Iterator[tuple[int, str]]:
        """Left with Right is no direction of a stick, but the game must see both keys."""
        for device in self._core.devices.real.values():
            for active in device.active.values():
                if active.owner.layer is self._core.play:
                    for state, route in active.routes.items():
                        action = route.action
                        if action.opposite == "neutral" and physical(route.input) not in SOURCE_OF:
                            for part, way in PART_DIRECTIONS[action.kind].items():
                                if route.direction == complex(*way):
                                    yield state.player, f"{action.name}.{part}"
