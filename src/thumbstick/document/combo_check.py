"""Combos that load, but that a player could never complete."""

from collections.abc import Iterator

from thumbstick.document.combos import Combo
from thumbstick.document.model import Document


def impossible_combos(document: Document) -> Iterator[tuple[str, str]]:
    """Each such combo's name, and the reason."""
    for layer in document.layers.values():
        read = set(layer.actions)
        combos = [combo for combo in document.combos.values() if combo.name in read]
        for combo in combos:
            for name in (*combo.sticks, *combo.buttons):
                if name not in read:
                    yield (
                        combo.name,
                        f"the layer {layer.name!r} reads it, but not its step {name!r}",
                    )
        yield from _shadowed(combos)


def _shadowed(combos: list[Combo]) -> Iterator[tuple[str, str]]:
    """A combo that completes in the middle of another spends that one's steps."""
    by_steps: dict[tuple[object, ...], list[Combo]] = {}
    for combo in combos:
        steps = _steps(combo)
        for twin in by_steps.get(steps, ()):
            if twin.within >= combo.within:
                yield combo.name, f"has the same steps as {twin.name!r}, which is listed first"
                break
        by_steps.setdefault(steps, []).append(combo)
    for combo in combos:
        steps = _steps(combo)
        runs = (steps[start:end] for end in range(1, len(steps)) for start in range(end))
        inside = (other for run in runs for other in by_steps.get(run, ()))
        if other := next((each for each in inside if each.within >= combo.within), None):
            advice = f"write {other.name!r} in place of those steps"
            yield (
                combo.name,
                f"completes {other.name!r} on the way, which spends its steps; {advice}",
            )


def _steps(combo: Combo) -> tuple[object, ...]:
    return tuple((frozenset(step.directions + step.buttons), step.charge) for step in combo.steps)
