"""How backends, tests and bots speak: `controls.feed`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from math import isfinite, isnan
from typing import NamedTuple, Protocol

from thumbstick.errors import UsageError, unknown_action
from thumbstick.geometry import Point, Screen
from thumbstick.input import events as ev
from thumbstick.input.analog import SOURCE_OF
from thumbstick.input.arguments import (
    action_value,
    checked_number,
    checked_point,
    checked_text,
    clamp,
    named_input,
    unknown_name,
)
from thumbstick.input.deadzone import THRESHOLD, trigger_deadzone
from thumbstick.input.names import (
    KEY_BY_USAGE,
    MOUSE_BUTTONS,
    PAD_BUTTONS,
    RAW_AXES,
    TRIGGERS,
    InHand,
    Input,
)
from thumbstick.input.pad import Controller, Pad
from thumbstick.input.queue import MAX_EVENTS, Inbox
from thumbstick.input.raw_axes import GUESSABLE
from thumbstick.input.touch_feed import TouchFeed, cancel_fingers

MAX_PADS = 64
PAD_FAMILIES = ("xbox", "playstation", "nintendo", "steam_deck", "gamecube", "psp")
MAX_NOTCHES = 100.0  # in one wheel event

_KEYS = {name: Input("keys", name) for name in KEY_BY_USAGE.values()}
_MOUSE = {name: Input("mouse", name) for name in MOUSE_BUTTONS}
_PAD = {name: Input("pad", name) for name in (*PAD_BUTTONS, *TRIGGERS)}
_AXES = dict.fromkeys((*GUESSABLE, *RAW_AXES))
_LEFT_CTRL, _RIGHT_ALT = _KEYS["left_ctrl"], _KEYS["right_alt"]


class Effects(NamedTuple):
    """What cannot wait for a tick."""

    resized: Callable[[Screen], None]
    preferred: Callable[[InHand], None]
    relabelled: Callable[[], None]
    blurred: Callable[[], None]


class KnownActions(Protocol):
    """What `feed.action` has to know of the document."""

    @property
    def names(self) -> frozenset[str]: ...
    @property
    def kinds(self) -> Mapping[str, str]: ...
    @property
    def y_up(self) -> bool: ...


class KnownPlayers(Protocol):
    """What the feed has to know of the players."""

    @property
    def keyboard(self) -> Controller: ...
    def checked(self, player: int) -> int:
        """Raises UsageError for a player that the game does not have."""


class Feed(TouchFeed):
    """Where a backend, a test or a bot puts input in, as `controls.feed`.

    What is fed shows in the next tick. An unknown name raises UsageError, but odd data from a
    device is dropped or clamped. Positions are in window points, with the origin at the top left.
    """

    def __init__(
        self, inbox: Inbox, players: KnownPlayers, actions: KnownActions, effects: Effects
    ) -> None:
        super().__init__(inbox, players.keyboard, effects.resized)
        self._players = players
        self._keyboard = players.keyboard
        self._actions = actions
        self._effects = effects
        self._axes: dict[Hashable, dict[Hashable, float]] = {}  # those of each Pad, by its id
        # The same few keys come again and again, and finding an event is quicker than making it.
        self._key_event = lru_cache(1024)(self._make_key_event)
        self._twin_models: set[Hashable] = set()  # two gamepads of each have been seen together

    def key(self, name: str, down: bool, *, char: str | None = None) -> None:
        """The key `name`, such as "w" or "space", went `down` or came up.

        A key is named by its position on a US keyboard. `char` is what it types, Ctrl aside.
        """
        try:
            event = self._key_event(name, not down, char)
        except TypeError:
            raise UsageError(f"a key's name and char are strings, not {name!r}, {char!r}") from None
        events = self._inbox.events
        # Windows announces AltGr with a left Ctrl that nobody pressed.
        if event.input is _RIGHT_ALT and down and events:
            last = events[-1]
            if isinstance(last, ev.ButtonDown) and last.input is _LEFT_CTRL:
                events.pop()
        events.append(event)
        if len(events) > MAX_EVENTS:
            self._inbox.shed()

    def text(self, string: str) -> None:
        """The player typed or composed `string`. Feed it after the key that typed it."""
        if string := checked_text(string):
            self._inbox.add(ev.TextTyped(self._keyboard, string))

    def key_labels(self, labels: Mapping[str, str]) -> None:
        """Say what the keyboard's layout prints on each key, for hints.

        `labels` is a dict such as `{"w": "Z"}`. Keys that are left out are as on a US keyboard.
        """
        for name in labels:
            if name not in _KEYS:
                raise unknown_name("key", name, _KEYS)
        self._inbox.key_labels = {
            name: labels[name] for name in labels if checked_text(labels[name])
        }
        self._effects.relabelled()

    def primary(self, name: str) -> None:
        """Say which key "primary" is. `name` is "meta" on Apple's systems, or else "ctrl"."""
        if name not in ("ctrl", "meta"):
            raise unknown_name("primary key", name, ("ctrl", "meta"))
        if name != self._inbox.primary:
            self._inbox.primary = name
            self._effects.relabelled()

    def mouse_button(self, name: str, down: bool) -> None:
        """A mouse button went `down` or came up, at the last position that was fed.

        `name` is "left", "right", "middle", "back" or "forward".
        """
        self._button(self._keyboard, named_input("mouse button", name, _MOUSE), down)

    def mouse_move(
        self, x: float, y: float, dx: float | None = None, dy: float | None = None
    ) -> None:
        """The mouse moved to `x` and `y`, in window points.

        Give its motion as `dx` and `dy` for a grabbed mouse, whose position stands still.
        """
        if (position := checked_point(x, y)) is not None:
            motion = None if dx is None and dy is None else checked_point(dx or 0, dy or 0) or 0j
            self._inbox.add(ev.MouseMove(position, motion))

    def mouse_leave(self) -> None:
        """The mouse has left the window, so it hovers over nothing."""
        self._inbox.add(ev.MouseLeave())

    def wheel(self, dx: float, dy: float) -> None:
        """In notches, or fractions of one. `dx > 0` is right and `dy > 0` is up."""
        for axis, amount in (("wheel_x", dx), ("wheel", dy)):
            if amount and isfinite(checked_number(amount)):
                self._inbox.add(ev.WheelTurn(axis, clamp(amount, -MAX_NOTCHES, MAX_NOTCHES)))

    def pad_added(
        self,
        pad: Hashable,
        *,
        name: str = "",
        vendor: int = 0,
        product: int = 0,
        serial: Hashable | None = None,
        model: Hashable | None = None,
        family: str | None = None,
    ) -> None:
        """A gamepad was plugged in. `pad` is any hashable id.

        `name`, `vendor` and `product` choose its hints, and so does `family` if the engine knows
        it. A `serial` that outlasts unplugging gets it its seat back. An engine that cannot tell
        two of a kind apart gives `model`, which serves as the serial until two are seen together.
        """
        if family is not None and family not in PAD_FAMILIES:
            raise unknown_name("gamepad family", family, PAD_FAMILIES)
        pads = self._inbox.pads
        if pad in pads:
            return
        name, serial = checked_text(name), None if serial == "" else serial
        hash((vendor, product, serial, model))  # a TypeError here, and not in the middle of a tick
        if serial is None and model is not None:
            if any(old.serial == model for old in pads.values()):
                self._twin_models.add(model)
            serial = None if model in self._twin_models else model
        for old in tuple(pads.values()):
            if serial is not None and old.serial == serial:
                self.pad_removed(old.id)
        if len(pads) < MAX_PADS:
            pads[pad] = Pad(pad, name, vendor, product, serial, family)
            self._inbox.add(ev.PadAdded(pads[pad]))
            self._axes[pad] = pads[pad].axes

    def pad_removed(self, pad: Hashable) -> None:
        """The gamepad with the id `pad` was unplugged. What it held is cancelled."""
        if gone := self._inbox.pads.pop(pad, None):
            self._inbox.cancel_releases(gone)
            self._inbox.add(ev.PadRemoved(gone))
            del self._axes[pad]

    def pad_button(self, pad: Hashable, name: str, down: bool) -> None:
        """The button `name`, such as "south", went `down` or came up on the gamepad `pad`.

        A trigger that has no travel may be fed here too.
        """
        input = named_input("pad button", name, _PAD)
        if name in TRIGGERS:
            self.pad_axis(pad, name, 1.0 if down else 0.0)
        elif pad in self._axes and self._inbox.focused:
            self._button(self._inbox.pads[pad], input, down)

    def pad_axis(self, pad: Hashable, name: str, value: float) -> None:
        """The axis `name` of the gamepad `pad` has this `value`.

        A stick's axis is in -1..1 with +y down, a trigger in 0..1, and a raw axis such as "axis_0"
        in -1..1. Give a raw axis its value at rest first: beyond 0.9 either way, it is a pedal.
        """
        # Gamepads flood us with these, so the usual one is a single store.
        try:
            axes = self._axes[pad]
            if name in axes and value >= -1.0 and value <= 1.0:
                axes[name] = value
                self._inbox.moved = True
                return
        except (KeyError, TypeError):
            pass  # the checks below say what is wrong, if anything is
        if not isinstance(name, str) or name not in _AXES:
            raise unknown_name("pad axis", name, _AXES)
        if isnan(value := checked_number(value)) or pad not in self._axes:
            return
        if name not in GUESSABLE:
            self._raw_axis(self._inbox.pads[pad], name, clamp(value, -1, 1))
        elif name not in TRIGGERS:
            self.pad_axis(pad, name, clamp(value, -1, 1))
        elif self._inbox.focused:
            self._pull(self._inbox.pads[pad], name, trigger_deadzone(clamp(value, 0, 1)))

    def pad_guess(self, pad: Hashable, names: Sequence[str | None]) -> None:
        """Say what the raw axes of the gamepad `pad` probably are, so that usual bindings work.

        `names` has a stick's axis, a trigger or None for "axis_0", "axis_1" and so on. Call this
        before you feed those axes, and then feed them only by their numbers.
        """
        for name in names:
            if name is not None and name not in GUESSABLE:
                raise unknown_name("pad axis", name, GUESSABLE)
        if found := self._inbox.pads.get(pad):
            found.raw.guess(names)
            self._inbox.add(ev.AxesChanged(found))

    def focus(self, focused: bool) -> None:
        """Losing the focus cancels every hold, and gamepads are ignored until it returns.

        The sticks' values are kept meanwhile, so a stick that is still pushed then counts at once.

        `focused` is whether the window has the focus now.
        """
        self._inbox.focused = self._inbox.moved = bool(focused)
        if not focused:
            cancel_fingers(self)
            self._inbox.cancel_releases()
            self._inbox.add(ev.FocusLost())
            for pad in self._inbox.pads.values():
                pad.triggers.clear()
                pad.pulled.clear()
            self._effects.blurred()

    def prefer(self, device: InHand) -> None:
        """Say which `device` is in hand at the start: "keys", "pad" or "touch"."""
        if device not in ("keys", "pad", "touch"):
            raise unknown_name("device", device, ("keys", "pad", "touch"))
        self._effects.preferred(device)

    def action(self, name: str, value: float | Point, *, player: int = 0) -> None:
        """Hold the action `name` at `value` until it is given another, as a bot or a test does.

        `value` is a number, or (x, y) for a stick. 0 or (0, 0) lets go. `player` counts from 0.
        """
        actions = self._actions
        if not isinstance(name, str) or name not in actions.names:
            raise unknown_action(name, actions.names)
        player, kind = self._players.checked(player), actions.kinds.get(name)
        try:
            level = action_value(value, kind, actions.y_up)
        except (TypeError, ValueError):
            wanted = "a pair of numbers" if kind == "stick" else "a number"
            raise UsageError(f"action {name!r} takes {wanted}, not {value!r}") from None
        if level is not None:
            self._inbox.add(ev.ActionValue(player, name, level))

    def _raw_axis(self, pad: Pad, axis: str, value: float) -> None:
        input = Input("pad", axis)
        if input not in pad.axes:
            pad.sources.append(SOURCE_OF[input])
            self._inbox.add(ev.AxesChanged(pad))
        pad.axes[input], as_guessed = pad.raw.report(axis, value)
        self._inbox.moved = True
        if name := pad.raw.name_of(axis):
            self.pad_axis(pad.id, name, as_guessed)

    def _pull(self, pad: Pad, trigger: str, pull: float) -> None:
        """Queue a trigger's crossings, so that a pull between two ticks still presses."""
        input = _PAD[trigger]
        was_down, was_off_rest = input in pad.pulled, pad.triggers.pop(input, 0.0)
        if pull:
            pad.triggers[input] = pull
            self._inbox.moved = True
        if (pull >= THRESHOLD[was_down]) != was_down:
            pad.pulled ^= {input}
            self._inbox.add(
                ev.ButtonUp(pad, input) if was_down else ev.TriggerDown(pad, input, pull)
            )
        elif was_off_rest and not pull:
            self._inbox.add(ev.ButtonUp(pad, input))

    def _make_key_event(self, name: str, up: bool, char: str | None) -> ev.ButtonDown | ev.ButtonUp:
        input = named_input("key", name, _KEYS)
        return (
            ev.ButtonUp(self._keyboard, input) if up else ev.ButtonDown(self._keyboard, input, char)
        )

    def _button(self, controller: Controller, input: Input, down: bool) -> None:
        self._inbox.add((ev.ButtonDown if down else ev.ButtonUp)(controller, input))
