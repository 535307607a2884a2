"""Haptics as the game holds them."""

from collections.abc import Callable

from thumbstick.errors import UsageError, unknown
from thumbstick.haptics.mixer import Mixer, Output
from thumbstick.players import Seats


class Haptics:
    """Rumbles gamepads and vibrates phones, as `controls.haptics`."""

    __slots__ = ("_mixer", "_pausing", "_seats")

    def __init__(self, mixer: Mixer, seats: Seats, pausing: Callable[[], bool]) -> None:
        self._mixer = mixer
        self._seats = seats
        self._pausing = pausing

    @property
    def output(self) -> Output | None:
        """Where commands go. The backend sets it."""
        return self._mixer.output

    @output.setter
    def output(self, output: Output | None) -> None:
        self._mixer.stop()
        self._mixer.output = output

    def play(self, name: str, *, player: int | None = None, strength: float = 1.0) -> None:
        """Play the pattern `name`, such as "tap", "hit" or one from the document's `[haptics]`.

        Only `player` feels it, or everyone if that is None. `strength` scales it, from 0 to 1. It
        does nothing while the game is paused.
        """
        if not isinstance(name, str) or name not in self._mixer.patterns:
            raise UsageError(unknown("pattern", name, self._mixer.patterns))
        if not hasattr(strength, "__float__"):
            raise UsageError(f"strength is a number from 0 to 1, not {strength!r}")
        seats = self._seats.all if player is None else (self._seats[player],)
        if not self._pausing():
            for seat in seats:
                self._mixer.play(name, seat, strength)

    def stop(self) -> None:
        """Stop every motor now."""
        self._mixer.stop()
