"""From the inputs that drive an action to its value, presses and releases."""

from thumbstick.routing.action.kinds import STATE_OF_KIND
from thumbstick.routing.action.state import ActionState, Reason
from thumbstick.routing.action.updates import PendingUpdates

__all__ = ["STATE_OF_KIND", "ActionState", "PendingUpdates", "Reason"]
