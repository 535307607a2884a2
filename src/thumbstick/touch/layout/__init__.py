"""Which widgets there are and where they go. Everything here is a pure function of its inputs.

The steps, in order:

1. `plan` chooses the widgets for one stack of layers.
2. `required` sums up the plans of all the layers that the document declares.
3. `reserve` chooses `sizes`, and reserves `slots` for the busiest layer, either `beside` the game
   area or `over` it. This is done once for a screen, so opening a layer never moves the game.
4. `widgets` puts one plan into those slots, and `dragged` moves those that the player has moved.
"""

from thumbstick.touch.layout.widgets import MORE, Widget

__all__ = ["MORE", "Widget"]
