"""Chooses the device and the binding that a hint names."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import Literal, Protocol

from thumbstick.binding.grammar import join
from thumbstick.binding.model import Binding, BindingTable
from thumbstick.document.combos import Combo
from thumbstick.document.model import Action
from thumbstick.document.on_screen import keyboard_owns
from thumbstick.document.platforms import Platform
from thumbstick.drawing.symbols import ARROWS
from thumbstick.drawing.text import Lettering
from thumbstick.errors import UsageError, unknown_action
from thumbstick.geometry import Rect
from thumbstick.hints.binding_names import BindingNames, joined
from thumbstick.hints.combo_steps import spell_steps
from thumbstick.hints.families import family_of
from thumbstick.hints.hint import Hint
from thumbstick.input.names import Device
from thumbstick.input.queue import Inbox
from thumbstick.players import Seat, Seats

# For a player whose on-screen keyboard shows, the label of the key that presses each action.
KeyboardLabels = Callable[[int], Mapping[str, str] | None]


class Widget(Protocol):
    """What a hint needs to know of one touch control."""

    @property
    def kind(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def rect(self) -> Rect: ...


class TouchScreen(Protocol):
    """What a hint needs to know of the touch controls as a whole."""

    @property
    def visible(self) -> bool: ...
    @property
    def hinted_widgets(self) -> Mapping[str, Widget]: ...


class Hinter:
    """Answers `controls.hint`, and keeps each answer until the device in hand changes."""

    def __init__(
        self,
        actions: Mapping[str, Action],
        combos: Mapping[str, Combo],
        bindings: Callable[[int], BindingTable],
        platform: Platform,
        seats: Seats,
        inbox: Inbox,
        lettering: Lettering,
        touch_of: Callable[[Seat], TouchScreen | None],
        y_up: bool,
        keyboard_labels: KeyboardLabels | None,
    ) -> None:
        self._actions = actions
        self._combos = combos
        self._bindings = bindings
        self._platform = platform
        self._seats = seats
        self._inbox = inbox
        self._lettering = lettering
        self._touch_of = touch_of
        self._y_up = y_up
        self._keyboard_labels = keyboard_labels
        # For each player: their device in hand, pad, widgets and mirroring, with their hints.
        self._known: dict[int, tuple[tuple[object, ...], dict[Hashable, Hint]]] = {}

    def forget(self) -> None:
        """Bindings, settings or words have changed."""
        self._known.clear()

    def hint(self, actions: str | Iterable[str], player: int) -> Hint:
        seat = self._seats[player]
        screen = self._touch_of(seat) if seat.in_hand == "touch" else None
        widgets = screen.hinted_widgets if screen and screen.visible else None
        labels = self._keyboard_labels and self._keyboard_labels(seat.index)
        context = seat.in_hand, seat.last_pad, widgets, seat.mirrored, labels
        if player not in self._known or self._known[player][0] != context:
            self._known[player] = context, {}
        known = self._known[player][1]
        try:
            names = (actions,) if isinstance(actions, str) else tuple(actions)
            is_new = names not in known
        except TypeError:
            raise UsageError(f"hint takes names of actions, not {actions!r:.40}") from None
        if is_new:
            known[names] = _together([self._first(name, seat, widgets) for name in names])
        return known[names]

    def binding(self, binding: Binding, device: Device, player: int) -> Hint:
        """Any binding, in the words that this player's hints use."""
        seat = self._seats[player]
        family = seat.settings.hint_style
        if family in ("auto", "keys"):
            family = self._platform.family or (
                family_of(seat.last_pad) if seat.last_pad else "xbox"
            )
        names = BindingNames(
            self._inbox.key_labels, family, self._lettering.translate, self._inbox.primary
        )
        return names.hint(binding, device)

    def _first(self, name: str, seat: Seat, widgets: Mapping[str, Widget] | None) -> Hint:
        action = self._actions.get(str(name).partition(".")[0])
        if not action or name not in (action.name, *action.parts):
            raise unknown_action(name, self._actions)
        if combo := self._combos.get(name):
            steps = combo.mirrored_steps if seat.mirrored else combo.steps
            hint_of = partial(self._first, seat=seat, widgets=widgets)
            if (spelled := spell_steps(steps, hint_of, self._lettering.translate)).text:
                return spelled
        style = seat.settings.hint_style
        if widgets is not None and (hint := self._on_screen(name, action, widgets, seat)):
            return hint
        on_pad = seat.in_hand == "pad" if style == "auto" else style != "keys"
        devices: tuple[Device, ...] = ("pad", "keys", "mouse") if on_pad else ("keys", "mouse")
        labels = self._keyboard_labels(seat.index) if self._keyboard_labels else None
        for device in devices:
            if labels and name in labels and device != "pad":
                key_on: Literal["pad", "touch"] = "pad" if seat.in_hand == "pad" else "touch"
                return Hint(self._lettering.translate(labels[name]), key_on)
            for binding in self._bindings(seat.index).get((action.name, device), ()):
                part = binding if name == action.name else self._part(binding, action, name)
                if part and labels is not None and device == "pad" and keyboard_owns(part):
                    continue
                if part and (device != "pad" or self._platform.supports(part)):
                    return self.binding(part, device, seat.index)
        return Hint()

    def _part(self, binding: Binding, action: Action, name: str) -> Binding | None:
        if not binding.chords:
            return binding
        chord = binding.parts(self._y_up)[action.parts.index(name)]
        return join([chord]) if chord else None

    def _on_screen(
        self, name: str, action: Action, widgets: Mapping[str, Widget], seat: Seat
    ) -> Hint | None:
        whole, translate = widgets.get(action.name), self._lettering.translate
        if action.touch.drag and not whole:
            return Hint(translate("Drag") + ARROWS.get(name.partition(".")[2], ""), "touch")
        if action.touch.next_tap and whole and not seat.by_phone:
            text = translate("{button}, then tap").replace("{button}", whole.label)
            return Hint(text, "touch", None, (action.name,))
        if whole and whole.kind == "stick":
            text = (
                self._stick(whole, widgets) if name == action.name else ARROWS[name.split(".")[1]]
            )
            return Hint(text, "touch", None, (action.name,))
        wanted = action.parts if name == action.name and action.parts else (name,)
        shown = tuple(each for each in wanted if each in widgets)
        if not shown:
            return None
        return Hint(joined([widgets[each].label for each in shown]), "touch", None, shown)

    def _stick(self, stick: Widget, widgets: Mapping[str, Widget]) -> str:
        lefts = [widget.rect.x for widget in widgets.values() if widget.kind == "stick"]
        side = "Left stick" if stick.rect.x == min(lefts) else "Right stick"
        return self._lettering.translate(side if len(lefts) > 1 else "Stick")


def _together(hints: list[Hint]) -> Hint:
    hints = [hint for hint in dict.fromkeys(hints) if hint.text]
    if not hints:
        return Hint()
    inputs = tuple(name for hint in hints for name in hint.inputs)
    return Hint(joined([hint.text for hint in hints]), hints[0].device, hints[0].family, inputs)
