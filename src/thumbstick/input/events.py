"""What the feed puts in the queue. A position is a complex number in window points."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from thumbstick.input.names import Input
from thumbstick.input.pad import Controller, Pad


class QueuedEvent:
    """Something that happened since the last tick. It is never changed, so it can be reused."""

    __slots__ = ()


@dataclass(slots=True, eq=False)
class ButtonDown(QueuedEvent):
    """A key, mouse button or gamepad button went down. `char` is what a key types."""

    controller: Controller
    input: Input
    char: str | None = None


@dataclass(slots=True, eq=False)
class ButtonUp(QueuedEvent):
    """A key, button or trigger came up. If it is `cancelled`, the player did not let go."""

    controller: Controller
    input: Input
    cancelled: bool = False


@dataclass(slots=True, eq=False)
class TriggerDown(QueuedEvent):
    """A trigger passed the press point."""

    controller: Pad
    input: Input
    pull: float


@dataclass(slots=True, eq=False)
class TextTyped(QueuedEvent):
    """Text was typed, composed or pasted."""

    controller: Controller
    text: str


@dataclass(slots=True, eq=False)
class MouseMove(QueuedEvent):
    """The mouse moved. Only a grabbed mouse, whose position stands still, gives `motion`."""

    position: complex
    motion: complex | None


class MouseLeave(QueuedEvent):
    """The mouse left the window."""


@dataclass(slots=True, eq=False)
class WheelTurn(QueuedEvent):
    """The wheel turned, along "wheel" or "wheel_x"."""

    axis: str
    notches: float


@dataclass(slots=True, eq=False)
class PadAdded(QueuedEvent):
    """A gamepad was plugged in."""

    pad: Pad


@dataclass(slots=True, eq=False)
class AxesChanged(QueuedEvent):
    """A device has reported a raw axis for the first time, or its axes have new guesses."""

    pad: Pad


@dataclass(slots=True, eq=False)
class PadRemoved(QueuedEvent):
    """A gamepad was unplugged."""

    pad: Pad


@dataclass(slots=True, eq=False)
class FingerDown(QueuedEvent):
    """A finger landed, on the window if `controller` is the keyboard, or else on that phone."""

    controller: Controller
    finger: Hashable
    position: complex


@dataclass(slots=True, eq=False)
class FingerMove(QueuedEvent):
    """A finger slid."""

    controller: Controller
    finger: Hashable
    position: complex


@dataclass(slots=True, eq=False)
class FingerUp(QueuedEvent):
    """A finger lifted. If it is `cancelled`, the system took it away."""

    controller: Controller
    finger: Hashable
    cancelled: bool = False


@dataclass(slots=True, eq=False)
class ActionValue(QueuedEvent):
    """A bot or a test set an action by `feed.action`."""

    player: int
    action: str
    value: complex


class FocusLost(QueuedEvent):
    """The window lost the focus."""


@dataclass(slots=True, eq=False)
class Call(QueuedEvent):
    """Our own work that must wait for its turn among the events. `purpose` tells calls apart."""

    purpose: Hashable
    function: Callable[[], None]
