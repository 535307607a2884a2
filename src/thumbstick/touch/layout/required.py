"""How many widgets of each kind a document can show, whichever of its layers is open."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Action, Document, LayerSpec
from thumbstick.routing.layer import View
from thumbstick.touch.layout.plan import Plan, PlanRules, plan

_ASKED = LayerSpec("@asked")


class ButtonsRequired(NamedTuple):
    """How many slots a group of round buttons needs."""

    busiest: int = 0  # the most buttons that one declared layer shows
    least: int = 0  # slots to keep in any case, since `ask` or several layers may bring buttons
    lone: bool = False  # some layer shows just one button, which is then large

    @property
    def slots(self) -> int:
        return max(self.busiest, self.least)


class SpaceRequired(NamedTuple):
    """The widgets that space is reserved for: the most of each kind in any declared layer."""

    left_stick: bool = False
    dpad: bool = False
    right_stick: bool = False
    corner: ButtonsRequired = ButtonsRequired()  # for layers that have no right stick
    lifted: ButtonsRequired = ButtonsRequired()  # for layers whose right stick takes the corner
    tops: int = 0
    top_words: tuple[str, ...] = ()  # the labels of top buttons, not yet translated
    # There are this many round buttons and top buttons if a layer asks for every action at once.
    most_buttons: int = 0
    most_tops: int = 0
    # A layer with block = "none" adds to play's widgets and must move none of them, so play leaves
    # room for it from the start. These are the counts of round buttons and of top buttons while
    # each such layer is open, and whether one of them adds the right stick.
    with_added_layers: tuple[tuple[int, int], ...] = ()
    right_stick_is_added: bool = False

    @property
    def buttons(self) -> int:
        return max(self.corner.busiest, self.lifted.busiest)

    @property
    def has_widgets(self) -> bool:
        return bool(self.left_stick or self.dpad or self.most_buttons or self.most_tops)

    def buttons_with_added_layer(self, top_slots: int) -> int:
        """The most round buttons while such a layer is open, with top buttons that have no slot."""
        counts = (buttons + max(tops - top_slots, 0) for buttons, tops in self.with_added_layers)
        return max(counts, default=0)

    def capped(self, buttons: int, tops: int) -> "SpaceRequired":
        """What one page of at most this many needs. Any other top buttons become round ones."""
        spilt = max(self.tops - tops, 0)

        def cap(group: ButtonsRequired) -> ButtonsRequired:
            count = min(group.busiest + spilt, buttons)
            return ButtonsRequired(count, max(group.least, min(spilt, 2)), group.lone and not spilt)

        return self._replace(
            corner=cap(self.corner),
            lifted=cap(self.lifted) if self.right_stick else self.lifted,
            tops=self.tops - spilt,
            most_tops=tops if spilt else self.most_tops,
            most_buttons=self.most_buttons + (self.most_tops - tops if spilt else 0),
        )


# What a phone that is used as a gamepad needs for the menu, whose rows it cannot tap.
FOR_THE_MENU = SpaceRequired(
    dpad=True, corner=ButtonsRequired(1, 1, lone=True), tops=1, most_buttons=1, most_tops=1
)


def declared_plans(document: Document, rules: PlanRules) -> dict[str, Plan]:
    """The plan of play alone, and of each other layer when it is open over play."""
    return {
        name: plan(declared_view(document, name, rules), rules)
        for name in dict.fromkeys(("play", *document.layers))
    }


def space_required(
    document: Document, rules: PlanRules, plans: Mapping[str, Plan]
) -> SpaceRequired:
    """`plans` are those that `declared_plans` gives."""
    play = plans["play"]
    added = [plans[name] for name, layer in document.layers.items() if layer.block == "none"]
    adds_buttons = any(len(other.buttons) > len(play.buttons) for other in added)
    adds_stick = not play.right and any(other.right for other in added)
    right_stick = any(each.right for each in plans.values())
    tops = max(len(each.tops) for each in plans.values())

    everything = _most_crowded_plan(document, rules)
    sticks = sum(each.kind == "stick" and not each.touch.drag for each in document.actions.values())
    # With no place reserved on the right, a stick that a layer asks for goes among the buttons.
    spare_stick = not right_stick and bool(everything.right or (sticks and everything.buttons))
    most_buttons = len(everything.buttons) + len(everything.tops) - tops + spare_stick
    least = min(most_buttons, 2)  # enough for one button and More

    def group(members: list[Plan]) -> ButtonsRequired:
        counts = [len(each.buttons) for each in members]
        return ButtonsRequired(max(counts, default=0), least, 1 in counts and not adds_buttons)

    lifted = [each for each in plans.values() if each.right or adds_stick]
    back = [built_in.ACTIONS[built_in.BACK].label] if rules.menu else []
    return SpaceRequired(
        left_stick=everything.left is not None,
        dpad=any(each.arms for each in (*plans.values(), everything)),
        right_stick=right_stick,
        corner=group([each for each in plans.values() if not (each.right or adds_stick)]),
        lifted=group(lifted) if right_stick else ButtonsRequired(),
        tops=tops,
        top_words=(*(top.words for top in everything.tops), *back),
        most_buttons=most_buttons,
        most_tops=len(everything.tops),
        with_added_layers=tuple({_counts(other) for other in added} - {_counts(play)}),
        right_stick_is_added=adds_stick,
    )


def _counts(plan: Plan) -> tuple[int, int]:
    return len(plan.buttons), len(plan.tops)


def declared_view(document: Document, name: str, rules: PlanRules) -> View:
    """The stack of layers when this one alone is open over play."""
    layers = [document.layers[each] for each in dict.fromkeys((name, "play"))]
    layers.sort(key=lambda layer: -layer.priority)
    view = [(layer, tuple(document.actions[each] for each in layer.actions)) for layer in layers]
    return (*view, *_menu_opener(rules))


def _most_crowded_plan(document: Document, rules: PlanRules) -> Plan:
    """Every action at once. The sticks take both sides first, so all else has to be a button."""
    actions = tuple(document.actions.values())
    sticks = tuple(each for each in actions if each.kind == "stick" and not each.touch.dpad)
    return plan(((_ASKED, actions), (_ASKED, sticks), *_menu_opener(rules)), rules)


def _menu_opener(rules: PlanRules) -> Iterable[tuple[LayerSpec, tuple[Action, ...]]]:
    if rules.menu:
        yield built_in.OPENER, tuple(built_in.ACTIONS[name] for name in built_in.OPENER.actions)
