"""What is likely to be a mistake in the bindings of a document that loads."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from thumbstick.binding.conflicts import BindingPart, ConflictIndex, Entry, same_chord
from thumbstick.binding.grammar import chord_text
from thumbstick.binding.model import Binding, BindingTable, Chord
from thumbstick.document import built_in
from thumbstick.document.combos import Combo
from thumbstick.document.defaults import DefaultBindings
from thumbstick.document.faults import KeyPath
from thumbstick.document.model import OPEN_MENU, Action, Document, LayerSpec
from thumbstick.document.on_screen import key_labels, on_screen_mistakes
from thumbstick.document.platforms import PLATFORMS, Platform
from thumbstick.input.names import DEVICES, Device, Input

_OPENING_DEVICES: Mapping[Device, str] = {"keys": "the keyboard", "pad": "a gamepad"}


class Finding(NamedTuple):
    """A likely mistake, and its place in the document."""

    path: KeyPath
    problem: str
    is_fault: bool = False  # else a warning


def check(document: Document, platforms: Sequence[str]) -> list[Finding]:
    """Each finding once, though it may hold on several platforms."""
    findings = [*_idle_sends(document), *_idle_touch(document)]
    findings += (Finding(("actions", a, "combo"), why) for a, why in impossible_combos(document))
    findings += (Finding(*mistake) for mistake in on_screen_mistakes(document))
    players = len(document.players) or 1
    for name in platforms:
        platform = PLATFORMS[name]
        defaults = DefaultBindings(document, name, players)
        findings += _missing_inputs(document, platform)
        findings += _out_of_reach(defaults, platform, players)
        findings += _taken_from_menu(defaults, platform, players)
        findings += _clashes(defaults, platform, players)
        findings += closed_ways_to_menu(document, platform, document.defaults(name, 0, players))
    return list(dict.fromkeys(findings))


def closed_ways_to_menu(
    document: Document, platform: Platform, own: BindingTable
) -> Iterator[Finding]:
    """Whether the keys or the pad cannot open the menu during play, with the bindings `own`."""
    play, opener = document.layers["play"], document.opener
    menu = built_in.bindings(document, own, keyboard=True)
    for device, words in _OPENING_DEVICES.items():
        if not platform.has(Input(device, built_in.OPENERS[device])):
            continue
        usable = [each for each in menu[OPEN_MENU, device] if platform.supports(each)]
        if usable and opener and opener.name in play.actions and own.get((opener.name, device)):
            continue
        # Otherwise the menu listens below the play layer, and gets only what that layer leaves.
        takers = [_taker(binding, device, play, own) for binding in usable]
        if not usable:
            cause = f"{document.menu.opened_by!r} has no binding that {platform.name} supports"
        elif not play.lets_through(built_in.ACTIONS[OPEN_MENU], analog=False):
            cause = "the play layer blocks it"
        elif all(takers):
            cause = f"{takers[0]!r} takes {usable[0].text!r}"
        else:
            continue
        advice = f"give the action {document.menu.opened_by!r} a binding of its own under {device}"
        yield Finding(("menu",), f"{words} cannot open the menu, since {cause}; {advice}")


def _taker(binding: Binding, device: Device, layer: LayerSpec, own: BindingTable) -> str | None:
    """The action of `layer` that is bound to the same input as this binding of a button."""
    (wanted,) = filter(None, binding.chords)
    cursor = layer.cursor if layer.cursor and device == "pad" else ()
    for action in (*layer.actions, *cursor):
        chords = (chord for each in own.get((action, device), ()) for chord in each.chords)
        if any(chord and same_chord(chord, wanted) for chord in chords):
            return action
    return None


def _idle_sends(document: Document) -> Iterator[Finding]:
    layers = document.layers
    for name in document.sends:
        action, path = document.actions[name], ("actions", name)
        if action.pauses:
            problem = "this action opens the menu, under which the game stands still; rename it"
            yield Finding((*path, "sends"), problem)
        elif not any(name in layers[each].actions for each in layers if each != "screen"):
            problem = "is never sent, unless the game opens a layer that reads it"
            yield Finding((*path, "sends"), problem)
        if document.run.own_pads and document.bindings.get((name, "pad")):
            problem = "with own_pads the game reads gamepads too, so a push may count twice"
            yield Finding((*path, "pad"), problem)


def _idle_touch(document: Document) -> Iterator[Finding]:
    for layer in document.layers.values():
        drags = [name for name in layer.actions if document.actions[name].touch.drag]
        for name in drags[1:]:
            problem = f"one drag moves both this and {drags[0]!r} in the layer {layer.name!r}"
            yield Finding(("actions", name, "touch", "drag"), problem)


def _missing_inputs(document: Document, platform: Platform) -> Iterator[Finding]:
    for (action, device), bindings in document.platforms.get(platform.name, {}).items():
        for binding in bindings:
            if not platform.supports(binding):
                problem = f"{binding.text!r} needs an input that {platform.name} lacks"
                yield Finding(("platforms", platform.name, action, device), problem, True)


def _out_of_reach(defaults: DefaultBindings, platform: Platform, players: int) -> Iterator[Finding]:
    for action in defaults.document.actions.values():
        stuck = [n for n in range(players) if not _reaches(defaults, platform, n, action)]
        for whom in [""] if len(stuck) == players else [f" by player {n + 1}" for n in stuck]:
            lacks = "widget or binding" if platform.touch else "binding"
            problem = f"cannot be reached{whom} on {platform.name}, where it has no {lacks}"
            yield Finding(("actions", action.name), problem, action.required)


def _reaches(defaults: DefaultBindings, platform: Platform, player: int, action: Action) -> bool:
    if action.menu or (platform.touch and action.touch.show != "never"):
        return True
    sent = defaults.document.sends.get(action.name)
    if sent and sent.whole and "keys" in platform.devices:
        return True  # The real mouse, or the keys of its list, reach the game by themselves.
    layers = defaults.document.layers.values()
    if any(action.name in key_labels(defaults.document, e.actions) for e in layers if e.keyboard):
        return True
    if combo := defaults.document.combos.get(action.name):
        steps = (defaults.document.actions[name] for name in (*combo.sticks, *combo.buttons))
        if all(_reaches(defaults, platform, player, step) for step in steps):
            return True
    entries = (Entry(player, action.name, device) for device in DEVICES)
    return any(platform.supports(one) for e in entries for one in defaults.defaults.get(e, ()))


def _taken_from_menu(
    defaults: DefaultBindings, platform: Platform, players: int
) -> Iterator[Finding]:
    document = defaults.document
    always = {
        e: found for e, found in defaults.defaults.items() if document.actions[e.action].always
    }
    for bound in defaults.binding_parts(always):
        if built_in.works_the_menu(bound.chord):
            problem = f"always works, so the built-in menu never gets {chord_text(bound.chord)!r}"
            yield Finding(_source(document, platform, players, bound.entry), problem)


def _clashes(defaults: DefaultBindings, platform: Platform, players: int) -> Iterator[Finding]:
    usable = {
        entry: tuple(filter(platform.supports, bindings))
        for entry, bindings in defaults.defaults.items()
    }
    index, order = ConflictIndex(defaults, usable), {entry: at for at, entry in enumerate(usable)}

    def name(rival: BindingPart, bound: BindingPart) -> str:
        player, action, _ = rival.entry
        return repr(action) if player == bound.entry.player else f"player {player + 1}'s {action!r}"

    for bound in defaults.binding_parts(usable):
        path = _source(defaults.document, platform, players, bound.entry)
        text = usable[bound.entry][bound.slot].text
        # A conflict is reported once, at the action that comes later in the document.
        rival = next((rival for rival in index.rivals(bound) if rival.entry != bound.entry), None)
        if rival and order[rival.entry] < order[bound.entry]:
            theirs = usable[rival.entry][rival.slot].text
            yield Finding(path, f"{text!r} clashes with {name(rival, bound)}, on {theirs!r}")
        for modifier in bound.chord.modifiers:
            # A key can modify a mouse button, and then its rivals are on the keyboard.
            entry = bound.entry._replace(device=cast(Device, modifier.device))
            alone = bound._replace(entry=entry, chord=Chord(modifier))
            for rival in index.rivals(alone):
                if rival.entry[:2] != bound.entry[:2]:
                    word = usable[bound.entry][bound.slot].modifiers
                    chord = text if word else chord_text(bound.chord)
                    problem = (
                        f"the {modifier.name!r} of {chord!r} first presses {name(rival, bound)}"
                    )
                    yield Finding(path, problem)
                    break


def _source(document: Document, platform: Platform, players: int, entry: Entry) -> KeyPath:
    """The table that gave this entry its bindings."""
    key = entry.action, entry.device
    if players > 1 and key in document.players[entry.player]:
        return "players", entry.player, *key
    if key in document.platforms.get(platform.name, {}):
        return "platforms", platform.name, *key
    return "actions", *key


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
