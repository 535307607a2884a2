"""Small helpers that let a test act like a game."""

import thumbstick

DT = 1 / 60


def game(actions, layers=None, *, pads=("pad",), tables=None, **options):
    """Controls for these actions, with pads plugged in."""
    document = {"actions": actions, "layers": layers or {}, **(tables or {})}
    controls = thumbstick.Controls(document, **options)
    for pad in pads:
        controls.feed.pad_added(pad)
    return controls


def tap(controls, key, **details):
    """Press and let go of a key, then tick."""
    controls.feed.key(key, True, **details)
    controls.feed.key(key, False)
    return controls.tick(DT)


def tap_pad(controls, button, pad="pad"):
    controls.feed.pad_button(pad, button, True)
    controls.feed.pad_button(pad, button, False)
    return controls.tick(DT)


def key(controls, name, down=True, **details):
    controls.feed.key(name, down, **details)
    return controls.tick(DT)


def tilt(controls, x, y, stick="left", pad="pad"):
    controls.feed.pad_axis(pad, f"{stick}_x", x)
    controls.feed.pad_axis(pad, f"{stick}_y", y)
    return controls.tick(DT)


def wait(controls, ticks, dt=DT):
    return [controls.tick(dt) for _ in range(ticks)]
