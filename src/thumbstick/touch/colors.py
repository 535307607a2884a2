"""The widgets' colours, worked out from the theme."""

from functools import lru_cache
from typing import NamedTuple

from thumbstick.drawing.colors import BLACK, WHITE, is_light, mix, over, with_alpha
from thumbstick.drawing.theme import Palette
from thumbstick.shapes import Color


class Paint(NamedTuple):
    """The colours of one part of a widget."""

    fill: Color
    rim: Color
    ink: Color  # for its label
    # Over the game, anything may lie behind a widget. So its rim and its label have an edge in
    # the opposite shade, and one of the two always stands out.
    edge: Color | None = None


class WidgetColors(NamedTuple):
    """The paint for each part of the widgets."""

    button: Paint
    quiet: Paint  # top buttons and More
    stick: Paint  # its base, which is large and so must hide the least
    knob: Paint
    held: Paint


@lru_cache(maxsize=8)
def widget_colors(palette: Palette, opacity: float | None) -> WidgetColors:
    """`opacity` is None for widgets that stand beside the game, which are solid."""
    panel, row, pressed = palette.panel, palette.row, palette.pressed
    solid = WidgetColors(
        button=Paint(over(row.fill, with_alpha(panel.fill, 255)), row.rim, row.text),
        quiet=Paint(with_alpha(panel.fill, 255), panel.line, panel.text),
        stick=Paint(with_alpha(panel.fill, 255), panel.line, panel.text),
        knob=Paint(row.line, row.rim, row.text),
        held=Paint(with_alpha(pressed.fill, 255), with_alpha(pressed.fill, 255), pressed.text),
    )
    if opacity is None:
        return solid

    def faded(paint: Paint, fill_share: float) -> Paint:
        # Lines and labels fade less than fills: they hide little, and they say what a widget is.
        lines = round(255 * opacity**0.25)
        edge = mix(paint.fill, BLACK if is_light(paint.ink) else WHITE, 0.8)
        return Paint(
            with_alpha(paint.fill, round(255 * fill_share)),
            with_alpha(paint.ink, round(lines * 0.8)),
            with_alpha(paint.ink, lines),
            with_alpha(edge, round(lines * 0.7)),
        )

    return WidgetColors(
        button=faded(solid.button, opacity),
        quiet=faded(solid.quiet, opacity),
        stick=faded(solid.stick, opacity**2),
        knob=faded(solid.knob, opacity),
        # A held widget is under the thumb and hides nothing more, so it is nearly solid.
        held=solid.held._replace(fill=with_alpha(pressed.fill, round(255 * (0.7 + 0.3 * opacity)))),
    )
