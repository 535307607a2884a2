"""Layers: the parts of a game that read input, such as the world, a HUD and a dialog."""

from thumbstick.routing.layer.layer import Layer
from thumbstick.routing.layer.open_layer import OpenLayer, run_callbacks
from thumbstick.routing.layer.stack import LayerStack, View

__all__ = ["Layer", "LayerStack", "OpenLayer", "View", "run_callbacks"]
