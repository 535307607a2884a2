"""The menu's colours."""

from thumbstick.shapes import Color

SHADE: Color = (4, 6, 10, 150)
PANEL: Color = (19, 22, 30, 255)
EDGE: Color = (56, 63, 80, 255)
ROW: Color = (33, 38, 51, 255)
FADED: Color = (26, 30, 40, 255)
SELECTED: Color = (39, 62, 102, 255)
ACCENT: Color = (112, 172, 255, 255)
GROOVE: Color = (78, 87, 109, 255)
INK: Color = (240, 243, 250, 255)
PROSE: Color = (205, 211, 224, 255)
QUIET: Color = (164, 174, 195, 255)
GOOD: Color = (120, 222, 165, 255)
DANGER: Color = (255, 140, 130, 255)
