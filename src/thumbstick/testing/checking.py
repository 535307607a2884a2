"""Compares a backend with the feed itself."""

from collections.abc import Hashable

from thumbstick import Controls, UsageError
from thumbstick.testing.driver import SIZE, Driver, make_controls
from thumbstick.testing.scenarios import Scenario


def check(driver: Driver, scenario: Scenario) -> None:
    """Play `scenario`, which is one of SCENARIOS, through a fresh `driver`.

    It raises AssertionError unless the game reads just what it would with no engine between.
    """
    if not __debug__:
        raise UsageError("the scenarios are made of assert statements, which python -O leaves out")
    expected = FeedDriver(make_controls())
    scenario(expected)
    scenario(driver)
    for number, (got, wanted) in enumerate(zip(driver.frames, expected.frames, strict=True), 1):
        assert got == wanted, (
            f"tick {number} gave {got} with {got.pointer},\n"
            f"and should give {wanted} with {wanted.pointer}"
        )


class FeedDriver(Driver):
    """A player with no engine, whose frames every backend must match."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._feed = feed = controls.feed
        self._held: set[str] = set()
        self._motors: dict[Hashable, tuple[bool, bool]] = {}
        for name in ("mouse_move", "mouse_button", "wheel", "focus", "pad_button", "pad_axis"):
            setattr(self, name, getattr(feed, name))
        for name in ("finger_down", "finger_move", "finger_up"):
            setattr(self, name, getattr(feed, name))
        feed.resize(SIZE, SIZE)
        controls.haptics.output = self

    def key(self, name: str, down: bool) -> None:
        (self._held.add if down else self._held.discard)(name)
        char = {"space": " ", "slash": "/"}.get(name, name if len(name) == 1 else None)
        if char and "left_shift" in self._held:
            char = char.upper().replace("/", "?")
        self._feed.key(name, down, char=char)
        if char and down and "left_ctrl" not in self._held:
            self._feed.text(char)

    def plug(self, pad: int) -> None:
        self._feed.pad_added(pad)

    def unplug(self, pad: int) -> None:
        self._feed.pad_removed(pad)

    def rumbles(self, pad: int) -> tuple[bool, bool]:
        return self._motors.get(pad, (False, False))

    def rumble(self, pad: Hashable, strong: float, weak: float, seconds: float) -> None:
        self._motors[pad] = strong > 0, weak > 0

    def vibrate(self, strength: float, seconds: float) -> None:
        """No scenario asks about a phone's motor."""
