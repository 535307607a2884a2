"""Finds what a game reads of the mouse, and whether it points, aims or looks with it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from thumbstick.guess.meaning import TOOLS, Effect, outwards, steps_of, words
from thumbstick.source.facts import Block, Program, Spot, Test, Value

_GUI_LIBRARIES = ("pygame_gui", "pygame_menu", "pygame_widgets", "thorpy", "pgu", "pygameMenu")
_NUMBERS = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right", 4: "wheel_up", 5: "wheel_down"}
_NAMES = {"LEFT": 1, "MIDDLE": 2, "RIGHT": 3, "WHEELUP": 4, "WHEELDOWN": 5}
_BUTTON = re.compile(r"(?:BUTTON_|(?:^|\.)mouse\.)(LEFT|MIDDLE|RIGHT|WHEEL_?UP|WHEEL_?DOWN)$")
_HELD = re.compile(r"(?:mouse\.get_(?:just_)?(?:pressed|released)\(\)|\]\.buttons)(?:\[(\d)\])?$")
_WHICH_BUTTON = re.compile(r"(^|\.)button$|[\"']button[\"'][)\]]$")
_POSITION = re.compile(r"mouse\.get_pos|(\[\]|event)\.pos\b")
_ANGLES = re.compile(
    r"\.(atan2?|angle_to|as_polar|normalize(_ip)?|scale_to_length"
    r"|(?P<length>hypot|sqrt|dist|length|magnitude))$"
)
MAX_STEPS = 500
_WAY = re.compile(r"(self\.)?(d_?x|dir|vec|diff|rel)")
_OF_ANYTHING = {"self", "position", "point", "target", "rect", "center", "player", "game"}
_OF_THE_MOUSE = {"mouse", "mx", "mousex", "mousepos", "cursor", "crosshair", "aim"}
_OF_A_SHOT = {"bullet", "bullets", "shoot", "fire", "projectile", "gun", "weapon", "shot"}
_OF_A_PAD = {"joybuttondown", "joybuttonup", "joystick", "joy", "controllerbuttondown"}


class Click(NamedTuple):
    """One place where the game reads a button or a notch, which is named as in `sends`."""

    button: str
    place: str
    effect: Effect


class Mouse(NamedTuple):
    """Where the game reads the mouse's position, aims by it and looks by it. "" means nowhere."""

    points: str
    aims: str
    looks: str
    clicks: list[Click]


def find_mouse(program: Program) -> Mouse:
    clicks = [click for click in _clicks(program) if not click.effect.surroundings & TOOLS]
    looks = _look(program)
    points = next(_positions(program, clicks, bool(looks)), "")
    return Mouse(points, _aim(program) if points else "", looks, clicks)


def _handlers(program: Program, *names: str) -> list[Block]:
    """Pygame Zero calls these functions by their names."""
    bodies = program.functions if program.is_pygame_zero else ()
    return [body for body in bodies for name in names if body.scope[-1] == f"on_mouse_{name}"]


def _events(program: Program) -> str:
    """A pattern for the names that the game gives to an event."""
    codes = (test.subject.code for test in program.tests)
    return "|".join({"event", *(re.escape(code[:-5]) for code in codes if code.endswith(".type"))})


def _positions(program: Program, clicks: list[Click], looks: bool) -> Iterator[str]:
    yield from (each.place for each in program.imports if each.package in _GUI_LIBRARIES)
    # A game that looks about asks where the mouse is only to put it back.
    centring = {call.spot.block.scope for call in program.calls_to("pygame.mouse.set_pos") if looks}
    for name, place, spot, *_ in program.names:
        is_for_play = name.endswith("mouse.get_pos") and not Effect(spot).surroundings & TOOLS
        if is_for_play and spot.block.scope not in centring:
            yield place
    events = [(each.spot, each.place) for each in program.names if "MOUSEMOTION" in each.name]
    if events := [(click.effect.spot, click.place) for click in clicks] + events:
        bodies = {*program.functions, *([*outwards(spot.block)][-1] for spot, _ in events)}
        codes = [step.value for body in bodies for step in steps_of(body)]
        codes += [value.code for call in program.calls for value in call.args]
        codes += [test.subject.code for test in program.tests]
        tests_a_point = bool(program.calls_to("?.collidepoint")) and not looks
        if tests_a_point or re.search(
            rf"\b({_events(program)})\.(pos\b|_*dict.{{0,9}}pos)", "\n".join(codes)
        ):
            yield events[0][1]
    yield from (body.scope[0] for body in _handlers(program, "down", "up", "move"))


def _clicks(program: Program) -> Iterator[Click]:
    for name, place, spot, labels, _ in program.names:
        if name.endswith(("MOUSEBUTTONDOWN", "MOUSEBUTTONUP", "mouse.get_pressed")):
            yield Click("mouse_left", place, Effect(spot))
            if "button=3" in spot.block.condition:  # of a `case`
                yield Click("mouse_right", place, Effect(spot))
            # The last of `self.left, _, self.right = get_pressed()` may be read anywhere.
            if spot.step and re.search(r",.*, *\w+[.\[][^,]*$", spot.step.target):
                yield Click("mouse_right", place, Effect(spot))
        elif name.endswith("MOUSEWHEEL") and not Effect(spot).is_tool:
            yield from (Click(way, place, Effect(spot)) for way in ("wheel_up", "wheel_down"))
        elif found := _BUTTON.search(name):
            yield Click(_NUMBERS[_NAMES[found[1].replace("_", "")]], place, Effect(spot, labels))
    for test in program.tests:
        for number in _NUMBERS.keys() & _numbers(test):
            yield Click(_NUMBERS[number], test.place, Effect(test.spot))
    for body in _handlers(program, "down", "up"):
        yield Click("mouse_left", body.scope[0], Effect(Spot(body, None)))


def _numbers(test: Test) -> Iterator[int]:
    """The mouse buttons that a test asks about, by pygame's numbers."""
    subject, other, block = test.subject, test.other, test.spot.block
    if test.operator == "[]" and _WHICH_BUTTON.search(other.code):  # a table of what each does
        subject, other = other, subject
    numbers = [each for each in other.options if type(each) is int]
    for held in filter(None, map(_HELD.search, subject.names)):
        if held[1]:
            yield int(held[1]) + 1
        elif test.operator == "[]":
            # A loop over the buttons asks next which one it was.
            numbers += [2] * any(
                f"{other.code}==2" == each.condition.replace(" ", "") for each in block.branches
            )
            yield from (number % 3 + 1 for number in numbers if number < 3)
        elif test.operator == "==":  # as in `get_pressed() == (0, 0, 1)`
            flags = enumerate(words(other.code), 1)
            yield from (number for number, flag in flags if flag in ("1", "true"))
    is_button = any(map(_WHICH_BUTTON.search, (subject.code, *subject.names)))
    if not is_button or Effect(test.spot).surroundings & _OF_A_PAD:
        return
    if test.operator in ("==", "in", "!=", "[]"):
        yield from numbers
    # What is not the left button is then mostly meant to be the right one.
    if numbers == [1] and test.operator == "==" and block.parent and " and " not in block.condition:
        chain = [each for each in block.parent.branches if each.chain == block.chain]
        if len(chain) == 2 and not chain[1].condition and any(steps_of(chain[1])):
            yield 3


def _aim(program: Program) -> str:
    """Where the game hands the mouse's position to a shot, or works out a direction from it."""
    spots = [each.spot for each in program.names if each.name.endswith("mouse.get_pos")]
    asking = {block.scope for block, _ in spots}
    asking |= {body.scope for body in _handlers(program, "down", "move")}
    kept = [re.sub(r"\w+\.", "", step.target) for _, step in spots if step and step.operator == "="]
    names = _OF_THE_MOUSE | {word for word in words(*kept) if len(word) > 3} - _OF_ANYTHING
    given = [call for call in program.calls if any(_is_of(names, each) for each in call.args)]
    for call in given:
        if _OF_A_SHOT.intersection(words(call.name)):
            return call.place
    takers = {call.name.removeprefix("?.") for call in given}
    for call in program.calls:
        if found := _ANGLES.search(call.name):
            body = [*outwards(call.spot.block)][-1]
            near = set(words(*body.scope[1:], *(step.code for step in steps_of(body))))
            # A length alone may only test for a round button.
            is_a_direction = not found["length"] or near & _OF_A_SHOT
            if is_a_direction and (body.scope in asking or near & names or takers & {*body.scope}):
                return call.place
    # With no call at all, a shot's way is the mouse less the hero.
    for name, place, spot, *_ in program.names:
        if name.endswith("mouse.get_pos"):
            steps = [*islice(steps_of([*outwards(spot.block)][-1]), MAX_STEPS)]
            ways = (
                re.match(r"\(?([\w.]+)(\[0\])? ?- ?[a-z]", step.value)
                for step in steps
                if _WAY.match(step.target)
            )
            is_from_mouse = any(way and names.intersection(words(way[1])) for way in ways)
            if is_from_mouse and _OF_A_SHOT.intersection(words(*(step.code for step in steps))):
                return place
    return ""


def _is_of(names: set[str], value: Value) -> bool:
    is_named = names.intersection(words(value.code)) and "get_pressed" not in value.code
    return bool(is_named) or any(map(_POSITION.search, (value.code, *value.names)))


def _look(program: Program) -> str:
    """Where the game turns by the mouse's motion, or puts the mouse back to measure that."""
    places = {each.name.removeprefix("pygame."): each.place for each in program.names}
    motion = places.get("mouse.get_rel", "")
    for name, place, spot, *_ in program.names:
        if name == "pygame.MOUSEMOTION" and any(".rel" in s.value for s in steps_of(spot.block)):
            motion = motion or place
    captures = {"event.set_grab", "mouse.set_visible", "mouse.set_relative_mode", "mouse.set_pos"}
    if motion and places.keys() & captures:
        return motion
    for call in program.calls_to("pygame.mouse.set_pos"):
        near = Effect(Spot(call.spot.block, None)).words
        if near & {"angle", "yaw", "rot", "rotation", "sensitivity"}:
            return call.place
    return ""
