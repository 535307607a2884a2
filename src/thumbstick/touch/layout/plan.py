"""Which widgets there are, given the open layers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from thumbstick.document.building import has_widget
from thumbstick.document.model import OPEN_MENU, Action, Document, LayerSpec
from thumbstick.drawing.symbols import ARROWS
from thumbstick.input.names import DIRECTIONS
from thumbstick.routing.stack import View

_ACROSS, _UPRIGHT = ("left", "right"), ("down", "up")  # minus, then plus


class PlanRules(NamedTuple):
    """What shapes a plan, beside the layers."""

    listed: Mapping[str, int]  # each action's position in the document
    y_up: bool = False
    menu: bool = False
    order: tuple[str, ...] = ()  # the player's own order of buttons

    @classmethod
    def of(cls, document: Document, *, y_up: bool = False, menu: bool = False) -> "PlanRules":
        return cls({name: index for index, name in enumerate(document.actions)}, y_up, menu)


class WidgetSpec(NamedTuple):
    """What one widget drives: an action, or a part such as "zoom.plus"."""

    name: str
    action: Action
    words: str  # not yet translated
    symbol: str = ""  # follows the words

    @property
    def is_stick(self) -> bool:
        return self.action.kind == "stick" and self.name == self.action.name


@dataclass(slots=True)
class Plan:
    left: WidgetSpec | None = None  # a stick, and then there are no arms
    right: WidgetSpec | None = None
    arms: dict[str, WidgetSpec] = field(default_factory=dict)
    buttons: list[WidgetSpec] = field(default_factory=list)  # from the corner outward
    tops: list[WidgetSpec] = field(default_factory=list)
    turns: dict[str, int] = field(default_factory=dict)  # each action's, which its layer shares


def plan(view: View, rules: PlanRules) -> Plan:
    """The widgets for these layers, which come top first."""
    draft = _Draft(rules)
    walls = (n for n, (layer, _) in enumerate(view) if layer.block == "all" and not layer.pausable)
    for layer, actions in reversed(view[: next(walls, len(view)) + 1]):
        shown = [action for action in actions if _is_shown(action, layer, rules)]
        if layer.block == "none":
            draft.add(shown)
        else:
            below, draft = draft, _Draft(rules)
            draft.add(shown)
            draft.carry(below, layer)
    made = draft.plan
    if "pause" in draft.actions and OPEN_MENU in draft.actions:
        # The menu's own button comes first, and pause takes its place so that no other moves.
        made.tops = sorted(made.tops, key=lambda top: not top.action.pauses)
        made.tops = [top for top in made.tops if top.name != OPEN_MENU]
    return made


def _is_shown(action: Action, layer: LayerSpec, rules: PlanRules) -> bool:
    in_the_menu = action.menu and rules.menu and not action.touch.place
    return has_widget(action, layer) and not (in_the_menu and layer.name == "play")


class _Draft:
    """A plan that grows. Whatever comes first keeps its place."""

    def __init__(self, rules: PlanRules) -> None:
        self.plan = Plan()
        self.actions: dict[str, Action] = {}
        self._rules = rules

    def add(self, actions: Iterable[Action]) -> None:
        """One layer's actions: its sticks choose first, then its arms, then its axes."""
        new = [action for action in actions if action.name not in self.actions]
        new.sort(key=lambda action: self._rules.listed.get(action.name, -1))
        self.plan.turns.update(dict.fromkeys((each.name for each in new), len(self.actions)))
        self.actions.update((action.name, action) for action in new)
        sticks = _ordered([_whole(action) for action in new if action.kind == "stick"])
        others = [action for action in new if action.kind != "stick"]
        others.sort(key=lambda one: (one.kind == "axis", not one.touch.place, not _is_upright(one)))
        loose = {stick.name: self._add_stick(stick.action) for stick in sticks}
        loose |= {action.name: self._add_arms(action) for action in others}

        rest = [control for action in new for control in loose[action.name]]
        buttons = _ordered([control for control in rest if not _is_top(control.action)])
        self.plan.buttons += preferred(buttons, self._rules.order)
        tops = [control for control in rest if _is_top(control.action)]
        self.plan.tops += _ordered(sorted(tops, key=lambda top: not top.action.pauses))

    def carry(self, below: "_Draft", layer: LayerSpec) -> None:
        """Add what gets past a layer that blocks. Sticks keep their sides where they can."""
        past = [
            action
            for action in below.actions.values()
            if layer.lets_through(action) and action.name not in self.actions
        ]
        right = below.plan.right
        if right and right.action in past and not self.plan.right:
            self.plan.right, self.actions[right.name] = right, right.action
        if self.plan.left or self.plan.arms:
            # A d-pad that has lost its side is better as a stick than as four loose buttons.
            for action in past:
                if action.kind == "stick" and action.name not in self.actions:
                    self.plan.right = self.plan.right or _whole(action)
                    self.actions[action.name] = action
        self.add(past)
        self.plan.tops.sort(key=lambda top: not top.action.pauses)

    def _add_stick(self, action: Action) -> list[WidgetSpec]:
        """Returns those of its controls that have to be buttons."""
        made = self.plan
        left_is_free = not made.left and not made.arms
        if action.touch.dpad:
            arms = {way: _arm(f"{action.name}.{way}", action, way) for way in DIRECTIONS}
            if not left_is_free:
                return list(arms.values())
            made.arms = arms
        elif left_is_free:
            made.left = _whole(action)
        elif not made.right:
            made.right = _whole(action)
        return []

    def _add_arms(self, action: Action) -> list[WidgetSpec]:
        """Returns its controls if it gets no arms."""
        controls = _halves(action) if action.kind == "axis" else [_whole(action)]
        for ways in self._choices(action):
            if not self.plan.left and self.plan.arms.keys().isdisjoint(ways):
                for way, control in zip(ways, controls, strict=True):
                    self.plan.arms[way] = _arm(control.name, action, way)
                return []
        return controls

    def _choices(self, action: Action) -> Sequence[Sequence[str]]:
        """The arms that would suit an action, best first."""
        place = action.touch.place
        if action.kind == "button":
            way = place or action.name
            return [(way,)] if way in DIRECTIONS else []
        if _is_top(action) or place == "button":
            return []
        plus_is_down = (action.plus_points == "down") != (action.follows_y and self._rules.y_up)
        upright = _UPRIGHT[::-1] if plus_is_down else _UPRIGHT
        if _is_upright(action):
            return [upright]
        return [_ACROSS] if place else [_ACROSS, upright]


def preferred(buttons: Iterable[WidgetSpec], order: Sequence[str]) -> list[WidgetSpec]:
    """Those that the player has put in order come first."""
    ranks = {name: rank for rank, name in enumerate(order)}
    last = len(ranks)
    return sorted(buttons, key=lambda one: ranks.get(one.name, ranks.get(one.action.name, last)))


def _ordered(controls: Sequence[WidgetSpec]) -> list[WidgetSpec]:
    """One with no `order` counts as its position in the list, from 1, and loses a tie."""

    def rank(entry: tuple[int, WidgetSpec]) -> tuple[float, bool]:
        position, order = entry[0], entry[1].action.touch.order
        return (position, True) if order is None else (order, False)

    return [control for _, control in sorted(enumerate(controls, 1), key=rank)]


def _is_top(action: Action) -> bool:
    place = action.touch.place
    return place == "top" or (not place and action.pauses and action.kind == "button")


def _is_upright(action: Action) -> bool:
    place = action.touch.place
    return place in _UPRIGHT if place else action.plus_points is not None


def _whole(action: Action) -> WidgetSpec:
    return WidgetSpec(action.name, action, action.touch.label or action.label)


def _halves(action: Action) -> list[WidgetSpec]:
    words = _whole(action).words
    signs = zip(action.parts, "-+", strict=True)
    return [WidgetSpec(name, action, words, sign) for name, sign in signs]


def _arm(name: str, action: Action, way: str) -> WidgetSpec:
    return WidgetSpec(name, action, "", ARROWS[way])
