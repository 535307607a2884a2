"""From the inputs that drive an action to its value, presses and releases."""

from collections.abc import Mapping

from thumbstick.routing.action.axis import AxisState
from thumbstick.routing.action.button import ButtonState
from thumbstick.routing.action.state import ActionState, Reason
from thumbstick.routing.action.stick import StickState
from thumbstick.routing.action.updates import PendingUpdates

STATE_OF_KIND: Mapping[str, type[ActionState]] = {
    "button": ButtonState,
    "axis": AxisState,
    "stick": StickState,
}

__all__ = ["STATE_OF_KIND", "ActionState", "PendingUpdates", "Reason"]
