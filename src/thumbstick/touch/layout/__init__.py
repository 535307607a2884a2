"""Which widgets there are and where they go. Everything here is a pure function of its inputs.

`plan` chooses the widgets of the open layers. `required` sums up the plans of all of a document's
layers, and `slots` holds the places that are reserved for them, `beside` the game area. `widgets`
then puts one plan into those slots.
"""

from thumbstick.touch.layout.widgets import MORE, Widget

__all__ = ["MORE", "Widget"]
