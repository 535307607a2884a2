"""The cost of a tick, beside arcade's InputManager doing the same work."""

import cmath
from types import SimpleNamespace

import pyglet

import thumbstick
from timing import best_of, report

pyglet.options.shadow_window = False

TICKS = 480
ROUNDS = 400  # so many that each contender gets some while the machine is at its quickest
DT = 1 / 60
# No clock gives the same time twice, so each tick has a length of its own.
DTS = [DT + (tick * 7 % 11 - 5) / 10_000 for tick in range(TICKS)]
KEYS = [*"bcefghjklmnopqrtuvxyz", *(f"f{number}" for number in range(1, 10))]
BUTTONS = [f"button_{number}" for number in range(30)]
READ = BUTTONS[:8]
STICKS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "aim": {"kind": "stick", "keys": "arrows", "pad": "right_stick"},
}
# One stick is a camera, and half of the other is also a button.
WITH_OPTIONS = STICKS | {"aim": STICKS["aim"] | {"camera": True}, "run": {"pad": "left_stick_up"}}
# Ten motions, each with ten of the buttons. The stick's circle makes several of them.
_D, _DF, _F, _B = "move.down", "move.down+move.right", "move.right", "move.left"
_DB, _U = "move.down+move.left", "move.up"
MOTIONS = [[_D, _DF, _F], [_D, _DB, _B], [_F, _D, _DF], [_B, _D, _DB], [_B, _DB, _D, _DF, _F]]
MOTIONS += [[_F, _DF, _D, _DB, _B], [f"{_B}:0.7", _F], [f"{_D}:0.7", _U], [_F, _F], [_D, _D]]
COMBOS = {
    f"combo_{number}_{button}": {"combo": [*motion, button]}
    for number, motion in enumerate(MOTIONS)
    for button in BUTTONS[::3]
}
# Key events and stick moves in each tick, and the speed to reach as a multiple of arcade's.
LOADS = {"idle": (0, 0, 2.5), "typical": (2, 2, 1.0), "flood": (2, 66, 1.4)}


def script(key_events, moves):
    """In each tick one key goes down and the last goes up. Both sticks circle once a second."""
    for tick in range(TICKS):
        keys = [(KEYS[tick % 30], True), (KEYS[(tick - 1) % 30], False)][:key_events]
        turns = ((tick + move / moves) / 60 + move % 2 / 3 for move in range(moves))
        tilts = [cmath.rect(0.8, turn * cmath.tau) for turn in turns]
        yield keys, [(("left", "right")[move % 2], tilt) for move, tilt in enumerate(tilts)]


def ours(load, actions=32, sticks=STICKS):
    buttons = {name: {"keys": key} for name, key in zip(BUTTONS, KEYS, strict=True)}
    spare = {f"spare_{n}": {"keys": f"key_{256 + n % 250}"} for n in range(actions - 32)}
    controls = thumbstick.Controls({"actions": sticks | buttons | spare})
    feed = controls.feed
    feed.pad_added(0)
    ticks = [
        (dt, keys, [(f"{side}_x", tilt.real, f"{side}_y", tilt.imag) for side, tilt in moves])
        for dt, (keys, moves) in zip(DTS, script(*load[:2]), strict=True)
    ]

    def run():
        for dt, keys, moves in ticks:
            for name, down in keys:
                feed.key(name, down)
            for x_axis, x, y_axis, y in moves:
                feed.pad_axis(0, x_axis, x)
                feed.pad_axis(0, y_axis, y)
            frame = controls.tick(dt)
            for name in READ:
                frame.held(name)
            frame.vector("move")
            frame.vector("aim")

    return run


def arcades(load):
    import arcade
    from arcade.future.input import ActionState, ControllerAxes, InputManager, Keys

    def ignore(*_):
        pass

    keyboard = pyglet.window.key.KeyStateHandler()
    arcade.set_window(
        SimpleNamespace(keyboard=keyboard, push_handlers=ignore, dispatch_event=ignore)
    )
    pad = SimpleNamespace(device=SimpleNamespace(is_open=True), push_handlers=ignore)
    pad.leftx = pad.lefty = pad.rightx = pad.righty = 0.0
    # It has no reader for buttons, so a game keeps their state from its callback.
    held = dict.fromkeys(BUTTONS, False)

    def on_action(name, state):
        held[name] = state is ActionState.PRESSED

    manager = InputManager(pad, action_handlers=on_action)
    for name, key in zip(BUTTONS, KEYS, strict=True):
        manager.new_action(name)
        manager.add_action_input(name, Keys[key.upper()])
    axes = {
        "move_x": ("A", "D", "LEFT_STICK_X"),
        "move_y": ("S", "W", "LEFT_STICK_Y"),
        "aim_x": ("LEFT", "RIGHT", "RIGHT_STICK_X"),
        "aim_y": ("DOWN", "UP", "RIGHT_STICK_Y"),
    }
    for name, (minus, plus, stick) in axes.items():
        manager.new_axis(name)
        manager.add_axis_input(name, Keys[minus], -1)
        manager.add_axis_input(name, Keys[plus], 1)
        manager.add_axis_input(name, ControllerAxes[stick])
    ticks = [
        (
            [(Keys[name.upper()].value, down) for name, down in keys],
            [(f"{side}stick", pyglet.math.Vec2(tilt.real, tilt.imag)) for side, tilt in moves],
        )
        for keys, moves in script(*load[:2])
    ]

    def run():
        for keys, moves in ticks:
            for symbol, down in keys:
                if down:
                    keyboard.on_key_press(symbol, 0)
                    manager.on_key_press(symbol, 0)
                else:
                    keyboard.on_key_release(symbol, 0)
                    manager.on_key_release(symbol, 0)
            for stick, motion in moves:
                # It polls these, which pyglet sets before it sends the event.
                if stick == "leftstick":
                    pad.leftx, pad.lefty = motion
                else:
                    pad.rightx, pad.righty = motion
                manager.on_stick_motion(pad, stick, motion)
            manager.update()
            for name in READ:
                held.get(name)
            manager.axis("move_x"), manager.axis("move_y")
            manager.axis("aim_x"), manager.axis("aim_y")

    return run


def compare(name, contender, load, target):
    best = best_of({"ours": contender, "arcade": arcades(load)}, ROUNDS)
    ratio = best["arcade"] / best["ours"]
    micros = f"{best['ours'] / TICKS * 1e6:.1f} µs, arcade {best['arcade'] / TICKS * 1e6:.1f} µs"
    report(name, f"{ratio:.2f} ({micros})", f"at least {target}", ratio >= target)


def run():
    for name, load in LOADS.items():
        compare(name, ours(load), load, load[2])
    typical = LOADS["typical"]
    compare("typical, with a camera and a half", ours(typical, sticks=WITH_OPTIONS), typical, 0.8)
    best = best_of({actions: ours(LOADS["typical"], actions) for actions in (32, 1000)}, ROUNDS)
    ratio = best[1000] / best[32]
    report("1,000 actions, compared with 32", f"{ratio:.2f}", "at most 1.2", ratio <= 1.2)
    plain, with_combos = ours(typical), ours(typical, sticks=STICKS | COMBOS)
    best = best_of({"none": plain, "combos": with_combos}, ROUNDS)
    ratio = best["combos"] / best["none"]
    report("100 combos, compared with none", f"{ratio:.2f}", "at most 1.5", ratio <= 1.5)
