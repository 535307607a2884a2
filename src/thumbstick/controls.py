"""The one object that a game holds."""

import logging
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from os import PathLike
from typing import Any, Literal

from thumbstick.binding.model import Binding, Chord, resolved
from thumbstick.core import Core
from thumbstick.document import Document, Source, load
from thumbstick.document.check import closed_ways_to_menu
from thumbstick.document.platforms import PLATFORMS
from thumbstick.drawing.text import Translate
from thumbstick.drawing.theme import Theme, checked_theme
from thumbstick.errors import UsageError, check_function, unknown
from thumbstick.frame import SECOND, Frame
from thumbstick.geometry import Point, Rect
from thumbstick.haptics import Haptics
from thumbstick.hints import Hint
from thumbstick.input.feed import Feed
from thumbstick.input.names import DEVICES, STICK_AXES, Device, Input
from thumbstick.menu import Menu
from thumbstick.players import MAX_PLAYERS, Player
from thumbstick.replay import Playback, Recording
from thumbstick.routing.capture import Capture
from thumbstick.routing.layer import Layer, run_callbacks
from thumbstick.settings import Options, Settings, backend_will_come, choose_store, own_store
from thumbstick.shapes import MeasureText, Shape
from thumbstick.touch import Touch

MAX_DT = 1e9
# This many ticks in a row, each of this many seconds or more, are surely in milliseconds.
_LONG_TICKS, _LONG_DT = 10, 2.0
_MICROS = float(SECOND)  # in a second

_log = logging.getLogger("thumbstick")


class Controls:
    """A game's input. Give it to a backend, call `tick` in your loop, and read the frame.

    `source` names the game's actions. It is the path of a TOML or JSON file, a dict, or a
    `Document`. A mistake in it raises DocumentError.

    `players` is how many can play, up to 16. By default it is one, or as many as the document's
    `[[players]]`. `menu=True` adds the pause menu. `platform` says which inputs exist, such as
    "desktop" or "phone".

    With the menu and a backend, the players' settings are saved, under a name that is made from the
    game's place on the disk. Give `app`, your game's name, so that they outlast a move to another
    folder. `settings_path` names a file for them instead, and `app=False` keeps them in memory.

    With `y_up=True`, +y is up and the game's origin is at the bottom left, as in pyglet.
    """

    def __init__(
        self,
        source: Source,
        *,
        players: int | None = None,
        menu: bool = False,
        platform: str = "desktop",
        app: str | Literal[False] | None = None,
        settings_path: str | PathLike[str] | None = None,
        y_up: bool = False,
    ) -> None:
        document = load(source)
        players = len(document.players) or 1 if players is None else players
        if not isinstance(players, int) or not 1 <= players <= MAX_PLAYERS:
            raise UsageError(f"players must be from 1 to {MAX_PLAYERS}, not {players!r}")
        if platform not in PLATFORMS:
            raise UsageError(unknown("platform", platform, PLATFORMS))
        store = choose_store(app, settings_path)
        self._core = core = Core(
            document, PLATFORMS[platform], store, players=players, menu=menu, y_up=y_up
        )
        self._menu = core.menu
        self._wants_store = menu and app is None and store is None
        if self._wants_store and document.options:
            # A game may read "full screen" or its volume before it has a window for the backend.
            caller = sys._getframe(1).f_globals.get("__file__")
            if caller and backend_will_come(caller) and (own := own_store(document.path)):
                core.profile.borrow_options(own)
        if menu:
            for finding in closed_ways_to_menu(document, core.platform, core.profile.bindings(0)):
                _log.warning("%s", finding.problem)
        self._felt = {name: a.haptic for name, a in document.actions.items() if a.haptic}
        self._long_ticks = 0  # in a row
        self._bound: dict[Device, tuple[int, frozenset[tuple[str, ...]]]] = {}  # with the revision
        self._drawn: tuple[tuple[Shape, ...], ...] = (), (), (), ()

        self.feed: Feed = core.feed
        """Where a backend, a test or a bot puts input in."""
        self.play = Layer(core.play, core.stack, core.router.region_changed, always_open=True)
        """The lowest layer, which is always open. `play.frames` has each player's frame."""
        self.players = tuple(Player(seat) for seat in core.seats.all)
        """One `Player` for each seat, whether or not someone has joined it."""
        self.settings: Settings = core.profile.players[0]
        """The first player's bindings and settings. Others have `players[i].settings`."""
        self.options: Options = core.profile.options
        """The values of the document's `[options]`, read and set as `options["music"]`."""
        self.haptics: Haptics = core.haptics
        """Rumbles gamepads and vibrates phones, as in `haptics.play("hit")`."""
        self.touch = Touch(core.touch, core.restyle)
        """Says whether the touch controls are on screen, and where they are."""
        self.before_tick: Callable[[], object] | None = None
        """A backend may set this to a function that feeds what its engine sends no event for."""
        self.menu = Menu(self._menu)
        """The built-in menu, which the game can also open and close by itself."""

    def tick(self, dt: float) -> Frame:
        """Take all that was fed, and return the first player's frame for the play layer.

        `dt` is the seconds since the last tick. Call this and the feed from one thread.
        """
        try:
            if not 0.0 <= dt < _LONG_DT or self._long_ticks:
                self._check_odd_dt(dt)
            micros = round(dt * _MICROS)
        except TypeError:
            raise _bad_dt(dt) from None
        if self.before_tick:
            self.before_tick()
        core = self._core
        if core.phones:
            core.phones.receive()
        if core.replays.busy:
            core.tick_replay(micros, self._menu.is_open)
        else:
            core.router.tick(micros)
        stack = core.stack
        if self._menu.needs_every_tick or (self._menu.opens_by_input and stack.has_edges):
            self._menu.tick()
        if core.mixer.busy:
            core.mixer.tick(micros)
        frame = core.play.frames[0]
        if stack.has_edges:
            if self._felt:
                self._play_haptics_of_presses()
            if stack.listening:
                run_callbacks(stack.live)
        if core.phones:
            core.phones.send()
        return frame

    def open(
        self, name: str, *, player: int | None = None, ask: Iterable[str] | None = None
    ) -> Layer:
        """Open a new layer of the kind that the document calls `name`, and return it.

        With `player`, counted from 0, it reads and blocks only that player. With `ask` it reads
        just those actions, in place of its own. Close it with `close()`, or use it in a `with`.
        """
        core = self._core
        if not isinstance(name, str) or name not in core.document.layers:
            raise UsageError(unknown("layer", name, core.document.layers))
        index = None if player is None else core.seats[player].index
        created = core.stack.create(core.document.layers[name], core.action_table, index)
        layer = Layer(created, core.stack, core.router.region_changed)
        layer.ask(ask)
        layer.is_open = True
        return layer

    def assign(self, pad: Hashable, player: int) -> None:
        """Give the gamepad with the id `pad` to `player`, from 0. Its holds are cancelled."""
        core = self._core
        seat, device = (
            core.seats[player],
            core.inbox.pads.get(pad) if isinstance(pad, Hashable) else None,
        )
        if device is None:
            raise UsageError(f"no pad {pad!r} is plugged in")
        if device not in seat.pads:
            core.router.ignore_pad(device)
            core.seats.assign(device, seat)

    def leave(self, player: int) -> None:
        """Free the seat of `player`, counted from 0. Their holds are cancelled."""
        seat = self._core.seats[player]
        self._core.router.ignore_player(player)
        self._core.seats.leave(seat)

    def hint(self, action: str | Iterable[str], player: int = 0) -> Hint:
        """What to press for `action`, or for a list of actions, such as "Space" or "A".

        It follows any rebind, and the device that `player`, counted from 0, has in hand.
        """
        return self._core.hints.hint(action, player)

    def capture(self, device: Device, *, player: int = 0) -> Capture:
        """Wait for an input to use as a binding, for a rebinding screen of your own.

        The capture takes all input until `player` presses something on `device`, which is "keys",
        "mouse" or "pad". This call returns at once: go on ticking until the capture is `done`.
        """
        return Capture(self._core.capture(device, player))

    def save_settings(self) -> None:
        """Save what has changed of the settings and the options, or raise SettingsError."""
        self._core.profile.save()

    def record(
        self, path: str | PathLike[str], *, meta: Mapping[str, Any] | None = None
    ) -> Recording:
        """Record every tick, player and open layer to the file at `path`, which is replaced.

        `meta` is a dict that JSON can hold, for what a replay needs besides input, such as a random
        seed. Use the result in a `with`, or call its `stop()`.
        """
        return self._core.replays.record(path, meta or {})

    def replay(self, path: str | PathLike[str], *, skippable: bool = False) -> Playback:
        """Play the recording at `path`: from now on, `tick` gives its frames in place of live ones.

        If it is `skippable`, a fresh press ends it. A file that cannot be played raises
        ReplayError.
        """
        core = self._core
        player = core.replays.load(path)
        core.end_capture()
        playback = core.replays.play(player, skippable)
        self._menu.close()
        core.follow_replay(in_menu=False)
        run_callbacks(core.stack.live)
        return playback

    def checkpoint(self, state_hash: object) -> None:
        """Store `state_hash` while recording, and compare it with the stored one while replaying.

        It is any value that sums up your game's state: bytes, or what JSON can hold. If it differs,
        DesyncError names the tick. At other times nothing happens.
        """
        self._core.replays.checkpoint(state_hash)

    @property
    def document(self) -> Document:
        """The checked controls document, whose `actions` have names, labels and kinds."""
        return self._core.document

    @property
    def y_up(self) -> bool:
        """Whether +y is up in vectors and game positions. It is chosen when `Controls` is made."""
        return self._core.action_table.y_up

    @property
    def viewport(self) -> Rect:
        """Where the game area lies, in window points. Touch controls can move and shrink it."""
        return self._core.touch.viewport

    def to_game(self, point: Point) -> Point:
        """The game pixel that lies under `point`, which is (x, y) in window points."""
        return self._core.touch.space.point(point)

    def takes_input(self, point: Point | None = None) -> bool:
        """Whether the game's own event handlers should leave input alone.

        That is so while the menu or a capture has all input. With `point`, in window points, it is
        also so if a finger there would be a touch widget's or the on-screen keyboard's, or a second
        tap that is nobody's.
        """
        core = self._core
        if self._menu.is_open or core.capturing:
            return True
        if point is None:
            return False
        if core.on_screen and core.on_screen.takes(point):
            return True
        return core.touch.takes(point) or core.router.would_ignore_touch(complex(*point))

    def takes_click(self) -> bool:
        """The same for a mouse button, which may be on the pause button or be a second tap."""
        ours = self.takes_input() or self._menu.button_hovered
        return ours or self._core.router.would_ignore_click()

    @property
    def wants_text(self) -> bool:
        """Whether a text layer waits for typing. A backend then starts the system's text input."""
        return self._core.stack.has_text_layer and not self.takes_input()

    @property
    def has_system_keyboard(self) -> bool:
        """Whether the system offers a keyboard to fingers, as a phone's browser does.

        The backend sets it. A layer's on-screen keyboard then shows only for a gamepad.
        """
        return self._core.has_system_keyboard

    @has_system_keyboard.setter
    def has_system_keyboard(self, has: bool) -> None:
        self._core.has_system_keyboard = bool(has)

    @property
    def is_capturing(self) -> bool:
        """Whether a capture waits for an input, so that even a key with no binding matters."""
        return self._core.capturing

    def bound_inputs(self, device: Device) -> frozenset[tuple[str, ...]]:
        """All that any player has bound on `device`: "keys", "mouse" or "pad".

        Each is a tuple of names with the modifiers first, such as `("ctrl", "'s'")` or `("w",)`.
        """
        if device not in DEVICES:
            raise UsageError(unknown("device", device, DEVICES))
        revision = self._core.revision
        if device not in self._bound or self._bound[device][0] != revision:
            self._bound[device] = revision, self._find_bound_inputs(device)
        return self._bound[device][1]

    def _find_bound_inputs(self, device: Device) -> frozenset[tuple[str, ...]]:
        primary = self._core.inbox.primary
        return frozenset(
            tuple(resolved(input, primary).name for input in (*chord.modifiers, chord.input))
            for player in range(len(self.players))
            for (_, on), bindings in self._core.profile.bindings(player).items()
            if on == device
            for binding in bindings
            for chord in filter(None, binding.chords or _mouse_chord(binding))
        )

    def has_input(self, device: Device, name: str) -> bool:
        """Whether the platform has the input that the feed calls `name` on `device`."""
        if name in STICK_AXES:  # a platform lists a stick's halves, not its axes
            name = name.split("_")[0] + "_stick_up"
        return self._core.platform.has(Input(device, name))

    def shapes(self) -> tuple[Shape, ...]:
        """What to paint over the game: the very same tuple while nothing has changed."""
        core, drawn = self._core, self._drawn
        menu, widgets = self._menu.shapes(), core.touch.shapes()
        tools = core.on_screen_drawing.shapes(core.revision) if core.on_screen_drawing else ()
        if menu is not drawn[0] or widgets is not drawn[1] or tools is not drawn[2]:
            self._drawn = menu, widgets, tools, menu + widgets + tools
        return self._drawn[3]

    @property
    def measure_text(self) -> MeasureText:
        """From a text and its size to its width, in points. The backend sets it."""
        return self._core.lettering.measure_text

    @measure_text.setter
    def measure_text(self, measure: MeasureText) -> None:
        check_function("measure_text", measure)
        self._core.lettering.measure_text = measure
        self._core.restyle()

    @property
    def translate(self) -> Translate:
        """Every word that we draw passes through this. Set it to gettext, and again on a change."""
        return self._core.lettering.translator

    @translate.setter
    def translate(self, translate: Translate) -> None:
        check_function("translate", translate)
        self._core.lettering.translator = translate
        self._core.restyle()

    @property
    def theme(self) -> Theme:
        """The colours and corners of all that we draw. Set it to another `Theme` at any time."""
        return self._core.lettering.theme

    @theme.setter
    def theme(self, theme: Theme) -> None:
        self._core.lettering.theme = checked_theme(theme)
        self._core.restyle()

    def _check_odd_dt(self, dt: float) -> None:
        if not 0 <= dt <= MAX_DT:
            raise _bad_dt(dt)
        if self._long_ticks == _LONG_TICKS:
            return  # once is enough
        self._long_ticks = self._long_ticks + 1 if dt >= _LONG_DT else 0
        if self._long_ticks == _LONG_TICKS:
            _log.warning("tick takes seconds, and %s looks like milliseconds: divide by 1000", dt)

    def _play_haptics_of_presses(self) -> None:
        for layer in self._core.stack.live:
            for player, frame in enumerate(layer.frames):
                for action in dict.fromkeys(frame.pressed_actions):
                    if action in self._felt:
                        self.haptics.play(self._felt[action], player=player)


def _bad_dt(dt: object) -> UsageError:
    return UsageError(f"dt must be a number of seconds from 0, not {dt!r}")


def core_of(controls: Controls) -> Core:
    """The insides, for this package's own backends and tools."""
    return controls._core


def backend_connected(controls: Controls) -> None:
    """A real player is here, and not a test, so a game with no `app` gets its saved settings."""
    if controls._wants_store and (store := own_store(controls.document.path)):
        controls._wants_store = False
        controls._core.profile.keep_in(store)


def _mouse_chord(binding: Binding) -> list[Chord]:
    """For "back+motion", a chord by which a backend can tell that the button is in use."""
    word = Input("mouse", binding.whole or "")
    return [Chord(word, binding.modifiers)] if binding.modifiers else []
