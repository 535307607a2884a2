"""Touch controls, worked out from the document.

`layout` says which widgets there are and where, `fingers` what each finger on them holds, and
`drawing` how they look. `screen` joins the three, and `controls` is what a game sees of it.
`output` passes holds on, and `arranger` lets the player drag widgets into place.
"""

from thumbstick.touch.arranger import WidgetArranger
from thumbstick.touch.controls import Touch
from thumbstick.touch.layout import Widget
from thumbstick.touch.screen import TouchScreen

__all__ = ["Touch", "TouchScreen", "Widget", "WidgetArranger"]
