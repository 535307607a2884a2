"""The things that players hold, and how their analog controls are read."""

from collections.abc import Hashable
from math import hypot

from thumbstick.input.names import STICK_AXES, Input

# An analog value presses at PRESS and lets go below RELEASE, so that noise cannot chatter.
PRESS = 0.5
RELEASE = 0.375
TRIGGER_DEADZONE = 0.05
STICK_OUTER_EDGE = 0.95


class Controller:
    """Whatever takes a seat: a pad, or keyboard, mouse and touch screen as one."""

    def __init__(self) -> None:
        self.players: tuple[int, ...] = ()  # several only for a shared keyboard


class Pad(Controller):
    def __init__(
        self,
        id: Hashable,
        name: str,
        vendor: int,
        product: int,
        serial: Hashable | None,
        family: str | None,
    ) -> None:
        super().__init__()
        self.id = id
        self.name = name
        self.vendor = vendor
        self.product = product
        self.serial = serial
        self.family = family  # if the engine knows it
        self.axes = dict.fromkeys(STICK_AXES, 0.0)  # raw
        self.triggers: dict[Input, float] = {}  # those off their rest, after the deadzone
        self.pulled: set[Input] = set()  # the triggers that are past the press point

    def tilt(self, side: str) -> complex:
        """The left or right stick, before any deadzone."""
        return complex(self.axes[f"{side}_x"], self.axes[f"{side}_y"])

    def centre(self) -> None:
        self.axes.update(dict.fromkeys(STICK_AXES, 0.0))
        self.triggers.clear()
        self.pulled.clear()


def is_down(strength: float, was_down: bool) -> bool:
    return strength >= (RELEASE if was_down else PRESS)


def trigger_deadzone(pull: float) -> float:
    return max(pull - TRIGGER_DEADZONE, 0.0) / (1 - TRIGGER_DEADZONE)


def rescaled(length: float, inner: float) -> float:
    """A stick's strength rises from 0, or it would leap to `inner` and nobody could creep."""
    if length <= inner:
        return 0.0
    return (length - inner) / (STICK_OUTER_EDGE - inner) if length < STICK_OUTER_EDGE else 1.0


def radial_deadzone(tilt: complex, inner: float) -> complex:
    length = hypot(tilt.real, tilt.imag)
    return tilt / length * rescaled(length, inner) if length > inner else 0j


def axial_deadzone(tilt: complex, inner: float) -> complex:
    tilt = radial_deadzone(tilt.real, inner) + radial_deadzone(tilt.imag, inner) * 1j
    return tilt / max(abs(tilt), 1.0)
