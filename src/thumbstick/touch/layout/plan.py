"""Which widgets there are, given the open layers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from thumbstick.document.built_in import MENU
from thumbstick.document.keys import key_label
from thumbstick.document.layers import has_widget
from thumbstick.document.model import OPEN_MENU, Action, Document, LayerSpec, TouchOptions
from thumbstick.drawing.symbols import ARROWS
from thumbstick.input.names import DIRECTIONS
from thumbstick.routing.layer import View

_ACROSS, _UPRIGHT = ("left", "right"), ("down", "up")  # minus, then plus
# A wrapped game has widgets that stand for no action: this one, and those that send one key each.
KEYS = Action("@keys", "Keys", touch=TouchOptions(place="top"))
KEY_PREFIX = "@key:"


class PlanRules(NamedTuple):
    """What a plan depends on, apart from the open layers."""

    listed: Mapping[str, int]  # each action's position in the document
    y_up: bool = False
    menu: bool = False  # whether the game has the built-in menu
    wrapped: bool = False
    remote: bool = False  # the screen is a phone's that is used as a gamepad, and shows no game
    dead: frozenset[str] = frozenset()  # the directions that send nothing to a wrapped game
    # These are the player's own: the order of round buttons, hidden actions, and keys as buttons.
    order: tuple[str, ...] = ()
    hidden: frozenset[str] = frozenset()
    keys: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()  # those of `keys` that are a second player's

    @classmethod
    def of(cls, document: Document, *, y_up: bool, menu: bool, remote: bool) -> "PlanRules":
        listed = {name: index for index, name in enumerate(document.actions)}
        return cls(listed, y_up, menu, document.wrapped, remote, _dead_directions(document))


def _dead_directions(document: Document) -> frozenset[str]:
    tables = (document.sends, *document.player_sends) if document.wrapped else ()
    parts = [
        (part, chord)
        for table in tables
        for name, sent in table.items()
        for part, chord in zip(document.actions[name].parts, sent.chords, strict=False)
    ]
    return frozenset(part for part, _ in parts) - {part for part, chord in parts if chord}


class WidgetSpec(NamedTuple):
    """A widget that has no place yet. It drives an action, or a part such as "zoom.plus"."""

    name: str
    action: Action
    words: str  # its label, not yet translated
    symbol: str = ""  # an arrow or a sign, drawn after the words

    @property
    def is_stick(self) -> bool:
        return self.action.kind == "stick" and self.name == self.action.name


@dataclass(slots=True)
class Plan:
    """The widgets of one stack of layers, sorted by the kind of slot that each wants."""

    left: WidgetSpec | None = None  # the left side has a stick or arms, never both
    right: WidgetSpec | None = None
    arms: dict[str, WidgetSpec] = field(default_factory=dict)  # by direction
    buttons: list[WidgetSpec] = field(default_factory=list)  # from the corner outward
    tops: list[WidgetSpec] = field(default_factory=list)
    layer_ranks: dict[str, int] = field(default_factory=dict)  # by action

    def layer_rank(self, spec: WidgetSpec) -> int:
        """Lower for a layer that chose its widgets earlier, and equal within one layer."""
        return self.layer_ranks.get(spec.action.name, len(self.layer_ranks))


def plan(view: View, rules: PlanRules) -> Plan:
    """The widgets for these layers, which come top first."""
    draft = _Draft(rules)
    # Nothing shows from below a layer that blocks all, so those layers need no planning. An action
    # that always works does, except under the menu, whose rows need the room.
    always = any(action.always for _, actions in view for action in actions)
    walls = (
        n
        for n, (layer, _) in enumerate(view)
        if layer is MENU or (layer.block == "all" and not layer.pausable and not always)
    )
    for layer, actions in reversed(view[: next(walls, len(view)) + 1]):
        shown = [action for action in actions if _is_shown(action, layer, rules)]
        if layer.block == "none":
            draft.add(shown)
        else:
            below, draft = draft, _Draft(rules)
            draft.add(shown)
            draft.carry(below, layer)
    made = draft.plan
    if OPEN_MENU in draft.actions and sum(each.pauses for each in draft.actions.values()) > 1:
        # Pause replaces the Menu button, and takes its first place so that no other button moves.
        made.tops = sorted(made.tops, key=lambda top: not top.action.pauses)
        made.tops = [top for top in made.tops if top.name != OPEN_MENU]
    if rules.wrapped and view[0][0] is not MENU:
        # No layer takes these away, since the game may be waiting for any key.
        draft.add(Action(KEY_PREFIX + key, key_label(key)) for key in rules.keys)
        made.tops.insert(sum(top.action.pauses for top in made.tops[:1]), _whole(KEYS))
    return made


def can_be_hidden(action: Action) -> bool:
    return action.rebindable and not (action.required or action.pauses)


def _is_shown(action: Action, layer: LayerSpec, rules: PlanRules) -> bool:
    if action.name in rules.hidden and can_be_hidden(action):
        return False
    if action.touch.drag and not rules.remote:
        return False
    in_the_menu = action.menu and rules.menu and not action.touch.place
    return has_widget(action, layer) and not (in_the_menu and layer.name == "play")


class _Draft:
    """A plan that is being built, layer by layer. A widget added earlier keeps its place."""

    def __init__(self, rules: PlanRules) -> None:
        self.plan = Plan()
        self.actions: dict[str, Action] = {}
        self._rules = rules

    def add(self, actions: Iterable[Action]) -> None:
        """Add one layer's actions. For the left side, sticks come before buttons and then axes."""
        new = [action for action in actions if action.name not in self.actions]
        if not new:
            return
        new.sort(key=lambda action: self._rules.listed.get(action.name, -1))
        self.plan.layer_ranks.update(dict.fromkeys((each.name for each in new), len(self.actions)))
        self.actions.update((action.name, action) for action in new)
        sticks = _in_documents_order([_whole(action) for action in new if action.kind == "stick"])
        others = [action for action in new if action.kind != "stick"]
        others.sort(key=lambda one: (one.kind == "axis", not one.touch.place, not _is_upright(one)))
        loose = {stick.name: self._add_stick(stick.action) for stick in sticks}
        loose |= {action.name: self._add_arms(action) for action in others}

        rest = [spec for action in new for spec in loose[action.name]]
        buttons = _in_documents_order([spec for spec in rest if not _is_top(spec.action)])
        self.plan.buttons += in_players_order(buttons, self._rules.order)
        tops = [spec for spec in rest if _is_top(spec.action)]
        self.plan.tops += _in_documents_order(sorted(tops, key=lambda top: not top.action.pauses))

    def carry(self, below: "_Draft", layer: LayerSpec) -> None:
        """Add the actions that a blocking layer lets through. Sticks try to keep their sides."""
        past = [
            action
            for action in below.actions.values()
            if layer.lets_through(action) and action.name not in self.actions
        ]
        right = below.plan.right
        if right and right.action in past and not self.plan.right:
            self.plan.right, self.actions[right.name] = right, right.action
        if self.plan.left or self.plan.arms:
            # The left side is taken, and a stick on the right is better than four round buttons.
            for action in past:
                if action.kind == "stick" and action.name not in self.actions:
                    self.plan.right = self.plan.right or _whole(action)
                    self.actions[action.name] = action
        self.add(past)
        self.plan.tops.sort(key=lambda top: not top.action.pauses)

    def _add_stick(self, action: Action) -> list[WidgetSpec]:
        """Give a stick a side if one is free. Returns any of its arms that have to be buttons."""
        made = self.plan
        left_is_free = not made.left and not made.arms
        if action.touch.dpad:
            arms = {way: _arm(f"{action.name}.{way}", action, way) for way in DIRECTIONS}
            arms = {way: arm for way, arm in arms.items() if arm.name not in self._rules.dead}
            if not left_is_free:
                return list(arms.values())
            made.arms = arms
        elif left_is_free:
            made.left = _whole(action)
        elif not made.right:
            made.right = _whole(action)
        return []

    def _add_arms(self, action: Action) -> list[WidgetSpec]:
        """Put a button or an axis on the d-pad if it can go there, or else return its widgets."""
        specs = _halves(action) if action.kind == "axis" else [_whole(action)]
        for ways in self._suitable_arms(action):
            if not self.plan.left and self.plan.arms.keys().isdisjoint(ways):
                for way, spec in zip(ways, specs, strict=True):
                    self.plan.arms[way] = _arm(spec.name, action, way)
                return []
        return specs

    def _suitable_arms(self, action: Action) -> Sequence[Sequence[str]]:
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


def in_players_order(buttons: Iterable[WidgetSpec], order: Sequence[str]) -> list[WidgetSpec]:
    """The buttons in the player's order. Those that it does not name follow."""
    ranks = {name: rank for rank, name in enumerate(order)}
    last = len(ranks)
    return sorted(buttons, key=lambda one: ranks.get(one.name, ranks.get(one.action.name, last)))


def _in_documents_order(specs: Sequence[WidgetSpec]) -> list[WidgetSpec]:
    """Sort by `touch.order`. A widget with none counts as its position from 1, and loses a tie."""

    def rank(entry: tuple[int, WidgetSpec]) -> tuple[float, bool]:
        position, order = entry[0], entry[1].action.touch.order
        return (position, True) if order is None else (order, False)

    return [spec for _, spec in sorted(enumerate(specs, 1), key=rank)]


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
