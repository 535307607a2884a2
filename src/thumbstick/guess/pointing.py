"""Makes actions of what a game reads of the mouse."""

from thumbstick.guess.buttons import OF_WEAPONS
from thumbstick.guess.mouse import Click, Mouse
from thumbstick.guess.plan import CLICK, CURSOR, Line, Need, Plan


def add_mouse(plan: Plan, mouse: Mouse) -> None:
    """Call it last, since the mouse gets the sticks and buttons that the keys have left."""
    steers = any(line.need == Need.STICK for line in plan.lines)
    stick: dict[str, object] = {"kind": "stick", "pad": "right_stick"}
    if mouse.looks:
        fields = stick | {"touch.drag": True}
        plan.add(Line(plan.free_name("look"), mouse.looks, ["mouse_look"], [], fields))
    elif mouse.aims:
        plan.add(Line(plan.free_name("aim"), mouse.aims, ["mouse_aim"], [], stick))
    if mouse.points:
        fields = stick | {"pad": _free_stick(plan, steers), "touch.show": "never"}
        plan.add(Line(CURSOR, mouse.points, [], [], fields))
    clicks: dict[str, list[Click]] = {}
    for click in mouse.clicks:
        clicks.setdefault(click.button, []).append(click)
    _add_left(plan, mouse, clicks.pop("mouse_left", []), steers)
    for button, found in clicks.items():
        place, fields = found[0].place, {}
        if button.startswith("wheel"):
            is_repeat = any(line.name == "weapon" for line in plan.lines)
            if not (is_repeat and any(click.effect.words & OF_WEAPONS for click in found)):
                plan.add(Line(plan.free_name(button), place, [button], [], {}, Need.MENUS, 3))
            continue
        if mouse.points and not (mouse.looks or mouse.aims):
            fields["touch.next_tap"] = True
        name = plan.free_name(_verb(found), button.removeprefix("mouse_") + "_click")
        need = Need.OFTEN if button == "mouse_right" else Need.SOMETIMES
        plan.add(Line(name, place, [button], [], fields, need, -1))


def _free_stick(plan: Plan, steers: bool) -> object:
    if not steers:
        return ["left_stick", "dpad"]
    is_taken = any(line.fields.get("pad") == "right_stick" for line in plan.lines)
    return "dpad" if is_taken else "right_stick"


def _add_left(plan: Plan, mouse: Mouse, clicks: list[Click], steers: bool) -> None:
    if not (clicks or mouse.points):
        return
    verb = _verb(clicks)
    # The first button is for a key that is quick to be needed, if there is one.
    has_keys = any(
        line.is_held or line.need == Need.URGENT or not mouse.points
        for line in plan.lines
        if line.keys
    )
    fields: dict[str, object] = {"pad": "right_trigger" if steers or has_keys else "south"}
    # A finger on the game clicks by itself, unless it is busy with looking about.
    is_a_trigger = mouse.looks or (verb and steers and not mouse.points)
    if clicks and is_a_trigger and not any(line.name == (verb or "fire") for line in plan.lines):
        fields["label"] = (verb or "fire").title()
    else:
        fields["touch.show"] = "never"
    place = clicks[0].place if clicks else mouse.points
    plan.add(Line(CLICK, place, ["mouse_left"], [], fields, Need.URGENT, -1))


def _verb(clicks: list[Click]) -> str | None:
    verbs = {verb for click in clicks if not click.effect.is_in_menu for verb in click.effect.verbs}
    return verbs.pop() if len(verbs) == 1 else None
