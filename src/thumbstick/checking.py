"""All that `thumbstick check` finds: in the document itself, on a phone, and in the theme."""

import logging
import math
from collections.abc import Iterator, Sequence

from thumbstick.controls import Controls
from thumbstick.document import Document
from thumbstick.document.check import Finding, check
from thumbstick.document.layers import has_widget
from thumbstick.drawing.colors import READABLE
from thumbstick.drawing.text import ELLIPSIS, estimate_width
from thumbstick.drawing.theme import Theme, weak_contrasts
from thumbstick.shapes import Text
from thumbstick.touch.layout import MORE

_PHONES = (390, 844), (844, 390)


def all_findings(document: Document, platforms: Sequence[str]) -> list[Finding]:
    return [*check(document, platforms), *_touch_findings(document), *_theme_findings(document)]


def _theme_findings(document: Document) -> Iterator[Finding]:
    for field, background, ratio in weak_contrasts(Theme(**document.theme)):
        shown = math.floor(ratio * 10) / 10  # Rounded up, 4.49 would read as enough.
        problem = f"has a contrast of {shown} to 1 on the {background}, and needs {READABLE} to 1"
        yield Finding(("theme", field), problem)


def _touch_findings(document: Document) -> list[Finding]:
    """What a phone would really show, with each layer open in turn."""
    logging.disable(logging.WARNING)  # `check` has found all that Controls would warn of.
    try:
        controls = Controls(document, menu=True, platform="phone")
    finally:
        logging.disable(logging.NOTSET)
    # The estimate errs on the wide side, and would warn of labels that fit in any usual font.
    controls.measure_text = lambda text, size: 0.85 * estimate_width(text, size)
    problems: dict[str, str] = {}
    for window in _PHONES:
        controls.feed.resize(window, (1280, 720))
        for name, layer in document.layers.items():
            with controls.open(name):
                for action in (document.actions[each] for each in layer.actions):
                    is_stick = action.kind == "stick" and not (
                        action.touch.dpad or action.touch.drag
                    )
                    shown = action.name in controls.touch.widgets
                    if is_stick and has_widget(action, layer) and not shown:
                        problems.setdefault(
                            action.name,
                            f"a touch screen has no room for a third stick in the layer {name!r}; "
                            'set touch.show = "never" or touch.dpad = true',
                        )
                for widget, label in _cut_labels(controls):
                    problem = f"a phone cuts its label {label!r}; give it a shorter touch.label"
                    problems.setdefault(widget.partition(".")[0], problem)
    return [Finding(("actions", a), problems[a]) for a in document.actions if a in problems]


def _cut_labels(controls: Controls) -> Iterator[tuple[str, str]]:
    """Each widget whose label is cut, on any page."""
    pages: set[frozenset[str]] = set()
    while frozenset(widgets := controls.touch.widgets) not in pages:
        pages.add(frozenset(widgets))
        cuts = [s for s in controls.shapes() if isinstance(s, Text) and s.text.endswith(ELLIPSIS)]
        for name, widget in widgets.items():
            here = any(widget.rect.contains(text.position) for text in cuts)
            if here and not widget.label.endswith(ELLIPSIS):
                yield name, widget.label
        if MORE.name in widgets:
            controls.feed.finger_down(0, *widgets[MORE.name].rect.center)
            controls.feed.finger_up(0)
            controls.tick(0)
