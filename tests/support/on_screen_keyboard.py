"""Works the on-screen keyboard as a player does: by looking at what is drawn."""

from thumbstick.shapes import Box, Text


def key_box(controls, label):
    shapes = controls.shapes()
    at = next(
        n for n, shape in enumerate(shapes) if isinstance(shape, Text) and shape.text == label
    )
    return shapes[at - 1].rect


def key_place(controls, label):
    return key_box(controls, label).center


def touch_key(controls, label):
    controls.feed.finger_down("typing", *key_place(controls, label))
    controls.feed.finger_up("typing")


def select_by_pad(controls, label, tick):
    for _ in range(20):
        # The selected key has the thickest rim.
        boxes = (shape for shape in controls.shapes() if isinstance(shape, Box))
        selected = max(boxes, key=lambda box: box.outline_width).rect
        wanted = key_box(controls, label)
        across, down = (to - at for at, to in zip(selected.center, wanted.center, strict=True))
        if abs(down) > 1:
            _tap(controls, "dpad_down" if down > 0 else "dpad_up", tick)
        elif abs(across) > 1:
            _tap(controls, "dpad_right" if across > 0 else "dpad_left", tick)
        else:
            return
    raise AssertionError(f"the d-pad never reached {label!r}")


def type_by_pad(controls, labels, tick):
    for label in labels:
        select_by_pad(controls, label, tick)
        _tap(controls, "south", tick)


def _tap(controls, button, tick):
    controls.feed.pad_button("pad", button, True)
    controls.feed.pad_button("pad", button, False)
    tick()
