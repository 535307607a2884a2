"""An action's `combo`: the steps that press it, and what makes them senseless."""

import graphlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from thumbstick.binding.wording import UnknownNameError, one_of, show
from thumbstick.document.actions import Action, action_of
from thumbstick.document.bindings import kind_is_known
from thumbstick.document.faults import Faults
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError

MAX_COMBOS = 256
MAX_STEPS = 32  # with the steps of every combo that it names
MAX_INPUTS = 8  # in one step
MAX_CHARGE = 10
DEFAULT_WITHIN = 0.2

_OPPOSITES = {"up": "down", "left": "right", "minus": "plus"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a combo. Its `directions` are parts of one stick or axis, such as "move.up"."""

    directions: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    charge: float = 0  # for how many seconds the direction has to be held


@dataclass(frozen=True, slots=True)
class Combo:
    """The steps that press the action `name`, each `within` seconds of the one before."""

    name: str
    steps: tuple[Step, ...]
    mirrored_steps: tuple[Step, ...]  # for a player who faces left
    within: float = DEFAULT_WITHIN

    @property
    def buttons(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for step in self.steps for name in step.buttons))

    @property
    def sticks(self) -> tuple[str, ...]:
        """The sticks and axes whose directions it names."""
        parts = (part for step in self.steps for part in step.directions)
        return tuple(dict.fromkeys(map(action_of, parts)))


def opposite(part: str) -> str:
    """The direction that points the other way: "move.left" gives "move.right"."""
    action, _, way = part.partition(".")
    return f"{action}.{_OPPOSITES[way]}"


def read_combos(
    tables: dict[str, Table], actions: Mapping[str, Action], faults: Faults
) -> Mapping[str, Combo]:
    """Each action that has a `combo`, in the document's order."""
    combos: dict[str, Combo] = {}
    always = {name for name, action in actions.items() if action.always}
    # After a faulty `kind`, nobody can tell which directions that action has.
    kinds_are_known = all(map(kind_is_known, tables.values()))
    for name, table in tables.items():
        path = ("actions", name, "combo")
        if "combo" not in table and "within" in table:
            faults.add(("actions", name, "within"), "is the time between the steps of a combo")
        if not table.get("combo") or not kinds_are_known:
            continue
        if len(combos) == MAX_COMBOS:
            faults.add(path, f"a document can have at most {MAX_COMBOS} combos")
            break
        if actions[name].kind != "button":
            faults.add(path, "only a button can be a combo")
        if name in always:
            faults.add(path, "an action that always works cannot be a combo")
        steps = []
        for at, text in enumerate(table["combo"]):
            try:
                if text is not None:
                    step = _parse_step(text, actions)
                    _check_step(step, name, always, is_last=at == len(table["combo"]) - 1)
                    steps.append(step)
            except UsageError as error:
                faults.add((*path, at), error)
        mirrored = tuple(_mirrored(step, actions) for step in steps)
        combos[name] = Combo(name, tuple(steps), mirrored, table.get("within") or DEFAULT_WITHIN)
    _check_nesting(combos, faults)
    return MappingProxyType(combos)


def _parse_step(text: str, actions: Mapping[str, Action]) -> Step:
    charge = 0.0
    names = [text]
    if text not in actions:  # an action's own name may have a "+" or a ":" in it
        joined, colon, seconds = text.partition(":")
        if colon and re.fullmatch(r"\s*[0-9]*\.?[0-9]+\s*", seconds):
            charge = float(seconds)
        if colon and not 0 < charge <= MAX_CHARGE:
            raise UsageError(
                f"a charge ends in its seconds, above 0 and up to {MAX_CHARGE}, "
                f"as in 'move.left:0.7', not in {show(seconds)}"
            )
        names = [name.strip() for name in joined.split("+")]
    if len(names) > MAX_INPUTS:
        raise UsageError(f"joins {len(names)} inputs, and the limit is {MAX_INPUTS}")
    for name in names:
        action = actions.get(action_of(name))
        if action and name == action.name and action.parts:
            parts = one_of(map(repr, action.parts))
            raise UsageError(f"{name!r} is no button; name one of its directions: {parts}")
        if action and name != action.name and not action.parts:
            raise UsageError(f"{action.name!r} is a button, so has no {show(name)}; is it a stick?")
        if not action or name not in (action.name, *action.parts):
            known = (each for one in actions.values() for each in one.parts or (one.name,))
            raise UnknownNameError("step", name, list(known))
        if names.count(name) > 1:
            raise UsageError(f"names {name!r} twice; for a double tap, write two steps")
    directions = tuple(name for name in names if "." in name)
    return Step(directions, tuple(name for name in names if "." not in name), charge)


def _check_step(step: Step, combo: str, always: set[str], *, is_last: bool) -> None:
    if combo in step.buttons:
        raise UsageError("a combo cannot be a step of itself")
    for name in (*step.buttons, *map(action_of, step.directions)):
        if name in always:
            raise UsageError(f"{name!r} always works, so it cannot be a step")
    if len(set(map(action_of, step.directions))) > 1:
        raise UsageError("the directions of one step must belong to one stick")
    for part in step.directions:
        if opposite(part) in step.directions:
            raise UsageError(f"{part!r} and {opposite(part)!r} cannot be held together")
    if step.charge and step.buttons:
        raise UsageError("only a direction can be charged; for a button, see long_press")
    if step.charge and is_last:
        raise UsageError("a charge cannot be the last step; add the step that lets it go")


def _mirrored(step: Step, actions: Mapping[str, Action]) -> Step:
    def is_sideways(part: str) -> bool:
        return not part.endswith((".up", ".down")) and not actions[action_of(part)].plus_points

    swapped = tuple(opposite(part) if is_sideways(part) else part for part in step.directions)
    return Step(swapped, step.buttons, step.charge)


def _check_nesting(combos: Mapping[str, Combo], faults: Faults) -> None:
    """A combo is a button, so it can be a step of another."""
    lengths: dict[str, int] = {}
    try:
        for name in inner_first(combos):
            steps = combos[name].steps
            inner = [lengths.get(button, 0) for step in steps for button in step.buttons]
            lengths[name] = len(steps) + sum(inner)
            # Only the innermost is reported, since to shorten it may mend the others.
            if lengths[name] > MAX_STEPS >= max(inner, default=0):
                problem = f"has {lengths[name]} steps with those of the combos that it names"
                faults.add(("actions", name, "combo"), f"{problem}, and the limit is {MAX_STEPS}")
    except graphlib.CycleError as error:
        circle = error.args[1][::-1]
        chain = ", which needs ".join(map(repr, circle[1:]))
        problem = f"is in a circle of combos: {circle[0]!r} needs {chain}"
        faults.add(("actions", circle[0], "combo"), problem)


def inner_first(combos: Mapping[str, Combo]) -> Iterator[str]:
    """The names of the combos, each after those that are its steps."""
    inner = {name: [b for b in combo.buttons if b in combos] for name, combo in combos.items()}
    return iter(graphlib.TopologicalSorter(inner).static_order())
