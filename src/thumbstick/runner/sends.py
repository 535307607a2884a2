"""The rules of `sends`: what a game that reads its engine's keys is told, and what it is not."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from math import trunc
from typing import NamedTuple

from thumbstick.binding.model import Chord
from thumbstick.controls import Controls, core_of
from thumbstick.document import Document, Source, load
from thumbstick.document.model import OPEN_MENU
from thumbstick.document.sends import is_aim, is_look
from thumbstick.frame import Click, Frame
from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.geometry import Point
from thumbstick.input.names import Input, quoted
from thumbstick.onscreen.game_keys import LEAST_AIM
from thumbstick.routing import chords
from thumbstick.routing.pointer.wheel_and_aim import SECONDS_A_POINT
from thumbstick.routing.routes import Routes

LEFT_BUTTON = Input("mouse", "left")
CURSOR = "@cursor"  # the `name` of a change of the button of a gamepad's cursor
# Where the mouse is put for aiming, in lengths of the game's longer side. From so far away, the
# direction is right to within a degree wherever the hero stands.
_FAR, _NEAR = 60, 0.15

_Key = tuple[int, str]  # a player, and an action or one direction of it


class Change(NamedTuple):
    """Something that sends `inputs` has gone down or up. `text` is what it types, if it says."""

    holder: Hashable
    name: str
    inputs: tuple[Input, ...]  # with the modifiers first
    down: bool
    text: str | None = None


def wrapped_document(source: Source) -> Document:
    """The document as it applies to a game that knows nothing of it."""
    document = replace(load(source), wrapped=True)
    if not document.run.own_pads:
        return document
    tables = document.bindings, *document.players, *document.platforms.values()
    own, *others = ({key: table[key] for key in table if key[1] != "pad"} for table in tables)
    players, platforms = others[: len(document.players)], others[len(document.players) :]
    by_name = dict(zip(document.platforms, platforms, strict=True))
    return replace(document, bindings=own, players=tuple(players), platforms=by_name)


def game_frames(controls: Controls, player: int) -> list[Frame]:
    """This tick's frames of each layer that is the game's, for one player."""
    return [layer.frames[player] for layer in core_of(controls).stack.live if not layer.built_in]


class KeySender:
    """Works out from each tick of `controls` which of the game's keys go down and up."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._core = core = core_of(controls)
        document, players = core.document, len(controls.players)
        self._sends: dict[_Key, list[Chord]] = {}  # the first is the one that is sent next
        for player in range(players):
            for action, sent in document.sent_by(player, players).items():
                parts = document.actions[action].parts
                names = parts or [action] * len(sent.chords)
                for name, chord in zip(names, sent.chords, strict=False):
                    if chord:
                        self._sends.setdefault((player, name), []).append(chord)
        defaults = [document.defaults(core.platform.name, at, players) for at in range(players)]
        self._defaults = Routes(
            document.actions, defaults.__getitem__, players, core.inbox, controls.y_up
        )
        self._held: set[_Key] = set()
        self._pushed: set[_Key] = set()

    def replaces(self, input: Input, char: str | None) -> bool:
        """Whether a press is kept from the game: it is bound, or was until the player rebound."""
        core = self._core
        self._defaults.refresh()
        down = frozenset(active.press.input for active in core.devices.keyboard.active.values())
        return any(
            self._is_read(route.action.name, player)
            for routes in (core.devices.owners.routes, self._defaults)
            for player in core.seats.keyboard.players
            for route in chords.complete(routes.find(player, input, char), down)
        )

    def go_on_after(self, input: Input, char: str | None) -> None:
        """A list that has this key goes on after it, as a player who picked gun 2 expects."""
        names = input.name, quoted(char or "")
        for steps in self._sends.values():
            found = [at for at, chord in enumerate(steps) if chord.input.name in names]
            if found and input.device == "keys":
                steps[:] = steps[found[0] + 1 :] + steps[: found[0] + 1]

    def changes(self) -> list[Change]:
        """Call this once after each tick."""
        typed = [
            Change((key.player, key.holder), "", key.inputs, key.down, key.text)
            for key in (self._core.wrapped.take_keys() if self._core.wrapped else ())
        ]
        for change in typed:
            if change.down:
                self.go_on_after(change.inputs[-1], change.text)
        if self._core.stack.has_edges or self._held or self._core.devices.keyboard.active:
            return [*self._action_changes(), *typed]
        return typed

    def _is_read(self, action: str, player: int) -> bool:
        """Whether a layer reads it now. Under one that blocks, keys reach the game as they are."""
        for layer in self._core.stack.open:
            if not layer.built_in and layer.concerns(player):
                if action in layer.reads:
                    return True
                if layer.spec.block != "none":
                    break
        return action == OPEN_MENU or action in self._core.action_table.always

    def _action_changes(self) -> Iterator[Change]:
        frames = [game_frames(self._controls, at) for at in range(len(self._controls.players))]
        was_pushed, self._pushed = self._pushed, set(self._pushed_directions())
        now = {
            key
            for key in self._sends
            if key in self._pushed or any(frame.held(key[1]) for frame in frames[key[0]])
        }
        # When Right is let go, a stick presses Left anew, though that key never came up.
        edges = [
            (key, event.kind == "press")
            for player, own in enumerate(frames)
            for frame in own
            for event in frame.events
            if event.kind != "repeat"
            and (key := (player, event.action or "")) in self._sends
            and not (key in was_pushed and key in self._pushed)
        ]
        pressed = {key for key, down in edges if down}
        # Holds end first: many games stop the hero at any release of a direction.
        for key in self._sends:
            if key not in now and key not in pressed:
                yield from self._set(key, False)
        for key, down in edges:
            if key in pressed:
                yield from self._set(key, False)
                yield from self._set(key, down)
        for key in self._sends:
            yield from self._set(key, key in now)

    def _set(self, key: _Key, down: bool) -> Iterator[Change]:
        if down != (key in self._held):
            self._held ^= {key}
            steps = self._sends[key]
            chord = steps[0]
            if down:
                steps.append(steps.pop(0))
            yield Change(key, key[1], (*chord.modifiers, chord.input), down)

    def _pushed_directions(self) -> Iterator[_Key]:
        """Left with Right is no direction of a stick, but the game must see both keys."""
        for active in self._core.devices.keyboard.active.values():
            if active.owner.layer and not active.owner.layer.built_in:
                for state, route in active.routes.items():
                    action = route.action
                    if action.opposite == "neutral":
                        for part, way in PART_DIRECTIONS[action.kind].items():
                            if route.direction == complex(*way):
                                yield state.player, f"{action.name}.{part}"


class MouseSender:
    """Works out from each tick of `controls` how sticks and cursors move the game's mouse."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._core = core = core_of(controls)
        players = len(controls.players)
        sends = [
            (player, action, sent)
            for player in range(players)
            for action, sent in core.document.sent_by(player, players).items()
        ]
        self._aims = [(player, action) for player, action, sent in sends if is_aim(sent)]
        self._looks = [(player, action) for player, action, sent in sends if is_look(sent)]
        self._aiming: tuple[int, complex] | None = None  # who aimed last, and in which direction
        self._aimed_at: tuple[int, int] | None = None
        self._unsent = 0j  # the part of a pixel that looking has yet to send
        has_cursor = any(layer.cursor for layer in core.document.layers.values())
        self._cursors = core.on_screen.cursors if core.on_screen and has_cursor else []
        self._cursor_at: dict[int, complex] = {}
        self._clicking: set[int] = set()

    def give_way(self) -> None:
        """Something else has moved the mouse, which stays there until a stick aims again."""
        self._aiming = self._aimed_at = None

    def aim(self, size: tuple[int, int]) -> tuple[int, int] | None:
        """The pixel to which aiming has moved the mouse, if it has."""
        for player, action in self._aims:
            tilt = self._tilt(player, action)
            if abs(tilt) > LEAST_AIM:
                self._aiming = player, tilt / abs(tilt)
        if self._aiming is None:
            return None
        player, direction = self._aiming
        hero = self._controls.players[player].aim_from
        start = complex(*hero) if hero else complex(*size) / 2
        point = start + direction * max(size) * (_NEAR if hero else _FAR)
        was, self._aimed_at = self._aimed_at, (round(point.real), round(point.imag))
        return None if self._aimed_at == was else self._aimed_at

    def look(self) -> tuple[int, int] | None:
        """The pixels by which looking has moved the mouse, if it has."""
        if not self._looks:
            return None
        seconds = self._core.play.frames[0].dt
        self._unsent += sum(self._tilt(*each) for each in self._looks) * seconds / SECONDS_A_POINT
        motion = trunc(self._unsent.real), trunc(self._unsent.imag)
        self._unsent -= complex(*motion)
        return motion if any(motion) else None

    def cursor(self) -> tuple[Point | None, list[Change]]:
        """The game pixel at which a gamepad's cursor has moved or clicked, and its clicks."""
        if not self._cursors:
            return None, []
        before, clicks, place = self._cursor_at, [], None
        self._cursor_at = {each.player: each.position for each in self._cursors if each.shown}
        for cursor in self._cursors:
            player = cursor.player
            if clicked := cursor.is_down != (player in self._clicking):
                self._clicking ^= {player}
                clicks.append(Change((player, CURSOR), CURSOR, (LEFT_BUTTON,), cursor.is_down))
            if cursor.shown and (cursor.position != before.get(player) or clicked):
                place = self._controls.to_game((cursor.position.real, cursor.position.imag))
        return place, clicks

    def was_tapped(self) -> bool:
        """Whether a finger that might have dragged has made a click in this tick."""
        frames = game_frames(self._controls, self._core.seats.at_keyboard.index)
        return any(isinstance(each, Click) for frame in frames for each in frame.pointer.gestures)

    def _tilt(self, player: int, action: str) -> complex:
        tilts = (complex(*frame.vector(action)) for frame in game_frames(self._controls, player))
        return max(tilts, key=abs)
