"""From the facts of a game to the text of its controls.

Where the code leaves doubt, a key gets a button: one too many costs less than one too few.
"""

from pathlib import Path

from thumbstick.guess import key_names
from thumbstick.guess.any_key import find_any_key
from thumbstick.guess.buttons import add_button, add_buttons
from thumbstick.guess.key_files import keys_in, named_files
from thumbstick.guess.keys import Key, sum_up
from thumbstick.guess.mouse import Mouse, find_mouse
from thumbstick.guess.movement import find_movement
from thumbstick.guess.plan import Line, Need, Plan
from thumbstick.guess.pointing import add_mouse
from thumbstick.guess.quitting import Quitting
from thumbstick.guess.sticks import add_movement
from thumbstick.guess.uses import Uses
from thumbstick.guess.writing import as_toml
from thumbstick.source import Program

MAX_KEYS = 256  # of `[run] keys`
_OPENERS = ("escape", *(f"f{number}" for number in range(1, 13)))


def guess_text(program: Program) -> tuple[str, list[Path]]:
    """The text of a controls.toml, and the files that it depends on."""
    uses, quitting = Uses(program), Quitting(program)
    files = named_files(program) if uses.has_unknown else []
    keys = sum_up([*uses.found, *(use for path in files for use in keys_in(path))], quitting)
    plan = _plan(program, keys, find_mouse(program))
    # Escape is often the one key that "any key" leaves out.
    needs = {line.need for line in plan.lines if {*line.keys} - {"escape"}}
    has_button, has_stick = bool(needs - {Need.STICK}), Need.STICK in needs
    if not has_button and "space" not in keys and (use := find_any_key(program, has_stick)):
        add_button(plan, [Key(use.key, [use], quitting)])
    plan.arrange()
    # A game that knows only gamepads must be left to read them.
    own_pads = not plan.lines and any("pygame.joystick" in each.name for each in program.names)
    opener = next((key for key in _OPENERS if key not in keys), "ctrl+f1")
    plan.add(Line("pause", "", [], [], {"keys": opener, "pad": "start"}))

    unsent = [name for name in keys if name not in plan.sent]
    unsent.sort(key=lambda name: not keys[name].wanted)
    spare = [
        Line(plan.free_name(key_names.action_name(name)), keys[name].place, [name], [name], {})
        for name in unsent
        if name not in plan.of_others
    ]
    # The keyboard's page of letters has Backspace, and a game that types wants that page first.
    single = [name for name in unsent if "+" not in name[2:] and name != "backspace"]
    run = {"keys": single[:MAX_KEYS], "own_pads": own_pads}
    text = as_toml(program.modules[0].name, plan, spare, run)
    return text, [*(module.path for module in program.modules), *files]


def _plan(program: Program, keys: dict[str, Key], mouse: Mouse) -> Plan:
    movement = find_movement(keys)
    first = movement.players[0] if movement.players else {}
    # Only a game whose keys are busy with walking needs a stick to aim or look with.
    if not any(key.played for key in first.values()):
        mouse = mouse._replace(aims="", looks="", points=mouse.points or mouse.looks)
    if movement.second and mouse.looks:  # its keys turn as the mouse does
        movement.repeated += movement.second.values()
        movement.second = {}
    mouse = mouse._replace(aims="") if movement.second else mouse
    # Left and Right in a menu move a slider, which a finger can do where the menu takes clicks.
    clicked = {click.effect.spot.block.scope for click in mouse.clicks if mouse.points}
    for way in movement.menus.keys() & {"left", "right"}:
        scopes = {use.effect.spot.block.scope for use in movement.menus[way].wanted}
        if scopes <= clicked and all(len(scope) > 1 for scope in scopes):
            movement.repeated.append(movement.menus.pop(way))
    has_two_sticks = bool(mouse.aims or mouse.looks or movement.second)
    cursor_has_dpad = has_two_sticks and bool(mouse.points)
    polls = any(each.name.endswith(("key.get_pressed", "KEYUP")) for each in program.names)
    plan = Plan()
    add_movement(plan, keys, movement, cursor_has_dpad=cursor_has_dpad, polls=polls)
    flags = (test.subject for test in program.tests if "pause" in test.subject.code.lower())
    add_buttons(plan, keys, movement.players, any(True in flag.options for flag in flags))
    add_mouse(plan, mouse)
    return plan
