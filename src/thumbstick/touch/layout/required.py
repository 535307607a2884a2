"""How much a document's widgets can ask for, whichever of its layers is open."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Action, Document, LayerSpec
from thumbstick.routing.stack import View
from thumbstick.touch.layout.plan import Plan, PlanRules, plan

_ASKED = LayerSpec("@asked")


class ButtonsRequired(NamedTuple):
    """The round buttons, either in the corner or lifted over a right stick."""

    busiest: int = 0  # the most that a declared layer shows
    least: int = 0  # slots to keep anyway, for what `ask` or several layers may bring
    solo: bool = False  # some layer shows just one, which is then large


class SpaceRequired(NamedTuple):
    left_stick: bool = False
    dpad: bool = False
    right_stick: bool = False
    corner: ButtonsRequired = ButtonsRequired()
    lifted: ButtonsRequired = ButtonsRequired()
    tops: int = 0
    top_words: tuple[str, ...] = ()  # not yet translated
    most_buttons: int = 0  # with every action asked for at once
    most_tops: int = 0
    # What a layer that blocks nothing can bring: play's widgets make way for it from the start.
    joined: tuple[tuple[int, int], ...] = ()  # the buttons and tops with each that adds either
    joined_by_stick: bool = False

    @property
    def buttons(self) -> int:
        return max(self.corner.busiest, self.lifted.busiest)

    def joined_buttons(self, top_slots: int) -> int:
        """The most round buttons while such a layer is open."""
        return max((count + max(tops - top_slots, 0) for count, tops in self.joined), default=0)

    def capped(self, buttons: int, tops: int) -> "SpaceRequired":
        """With no more than so many at a time. The other top buttons become round ones."""
        spilt = max(self.tops - tops, 0)

        def cap(cluster: ButtonsRequired) -> ButtonsRequired:
            count = min(cluster.busiest + spilt, buttons)
            return ButtonsRequired(
                count, max(cluster.least, min(spilt, 2)), cluster.solo and not spilt
            )

        return self._replace(
            corner=cap(self.corner),
            lifted=cap(self.lifted) if self.right_stick else self.lifted,
            tops=self.tops - spilt,
            most_tops=tops if spilt else self.most_tops,
            most_buttons=self.most_buttons + (self.most_tops - tops if spilt else 0),
        )


def declared_plans(document: Document, rules: PlanRules) -> dict[str, Plan]:
    """The plan of play, and of each other layer with what shows through it."""
    return {
        name: plan(declared_view(document, name, rules), rules)
        for name in ("play", *document.layers)
    }


def space_required(
    document: Document, rules: PlanRules, plans: Mapping[str, Plan]
) -> SpaceRequired:
    """`plans` are the declared ones."""
    play = plans["play"]
    joining = [plans[name] for name, layer in document.layers.items() if layer.block == "none"]
    by_buttons = any(len(other.buttons) > len(play.buttons) for other in joining)
    by_stick = not play.right and any(other.right for other in joining)
    right_stick = any(each.right for each in plans.values())
    tops = max(len(each.tops) for each in plans.values())

    everything = _everything(document, rules)
    sticks = sum(each.kind == "stick" for each in document.actions.values())
    homeless_stick = not right_stick and bool(everything.right or (sticks and everything.buttons))
    most_buttons = len(everything.buttons) + len(everything.tops) - tops + homeless_stick
    least = min(most_buttons, 2)  # enough for one button and More

    def cluster(members: list[Plan]) -> ButtonsRequired:
        counts = [len(each.buttons) for each in members]
        return ButtonsRequired(max(counts, default=0), least, 1 in counts and not by_buttons)

    lifted = [each for each in plans.values() if each.right or by_stick]
    back = [built_in.ACTIONS[built_in.BACK].label] if rules.menu else []
    return SpaceRequired(
        left_stick=everything.left is not None,
        dpad=any(each.arms for each in (*plans.values(), everything)),
        right_stick=right_stick,
        corner=cluster([each for each in plans.values() if not (each.right or by_stick)]),
        lifted=cluster(lifted) if right_stick else ButtonsRequired(),
        tops=tops,
        top_words=(*(top.words for top in everything.tops), *back),
        most_buttons=most_buttons,
        most_tops=len(everything.tops),
        joined=tuple({_counts(other) for other in joining} - {_counts(play)}),
        joined_by_stick=by_stick,
    )


def _counts(plan: Plan) -> tuple[int, int]:
    return len(plan.buttons), len(plan.tops)


def declared_view(document: Document, name: str, rules: PlanRules) -> View:
    layers = [document.layers[each] for each in dict.fromkeys((name, "play"))]
    layers.sort(key=lambda layer: -layer.priority)
    view = [(layer, tuple(document.actions[each] for each in layer.actions)) for layer in layers]
    return (*view, *_opener(rules))


def _everything(document: Document, rules: PlanRules) -> Plan:
    """The most crowded plan: the sticks have both sides, and all else has to be a button."""
    actions = tuple(document.actions.values())
    sticks = tuple(each for each in actions if each.kind == "stick" and not each.touch.dpad)
    return plan(((_ASKED, actions), (_ASKED, sticks), *_opener(rules)), rules)


def _opener(rules: PlanRules) -> Iterable[tuple[LayerSpec, tuple[Action, ...]]]:
    if rules.menu:
        yield built_in.OPENER, tuple(built_in.ACTIONS[name] for name in built_in.OPENER.actions)
