"""What buttons, axes and sticks share: the path from their inputs to a frame."""

from collections.abc import Callable
from typing import Literal

from thumbstick.document.model import Action
from thumbstick.frame.builder import FrameBuilder
from thumbstick.geometry import quantize
from thumbstick.input.deadzone import THRESHOLD
from thumbstick.players import Seat
from thumbstick.routing.action.merging import InputValue, strongest
from thumbstick.routing.action.shaping import Shaping
from thumbstick.routing.routes import Route

# Why an action is updated. "owner" covers all that the player did not do, such as a layer opening.
# It cancels holds and carries them, and never presses.
Reason = Literal["press", "release", "owner"]
# It hears of each update, with the value if that is down, and can hold a press back as that does.
Watcher = Callable[[complex, Reason], bool]

# A mask has one bit for each of an action's `names` that is held. The lowest is the action itself.
WHOLE = 1
_EVERYTHING = -1


class ActionState:
    """One action of one player in one layer. Nothing else writes that action to the frame."""

    __slots__ = (
        *("action", "player", "inputs", "rate_value"),
        *("_mask", "_builder", "_shaping", "_watcher", "_y_sign", "_name", "_names"),
    )

    def __init__(
        self, action: Action, builder: FrameBuilder, seat: Seat, watcher: Watcher | None = None
    ) -> None:
        self.action = action
        self.player = seat.index
        self.inputs: dict[InputValue, Route] = {}  # those that drive it, oldest first
        self.rate_value = 0j  # from the wheel, mouse motion or mouse aim, which never press
        self._mask = 0
        self._builder = builder
        self._shaping = Shaping.of(action, seat.settings)
        self._watcher = watcher
        self._y_sign = -1.0 if builder.state.table.y_up else 1.0
        self._name = action.name
        self._names = {1 << bit: name for bit, name in enumerate(self._button_names())}

    def press(self, input: InputValue, route: Route) -> None:
        """A key or a button went down."""
        self.inputs[input] = route
        self.update("press")

    def release(self, input: InputValue) -> bool:
        """The player let go of an input. The result is that of `update`."""
        del self.inputs[input]
        return self.update("release")

    def attach(self, input: InputValue, route: Route) -> None:
        """Add an input, and leave the `update` to the caller."""
        self.inputs[input] = route

    def detach(self, input: InputValue) -> None:
        """Remove an input, and leave the `update` to the caller."""
        del self.inputs[input]

    def set_rate(self, value: complex) -> None:
        if value != self.rate_value:
            self.rate_value = value
            self.update("press")

    def shaped(self, value: complex) -> complex:
        """A rate from the mouse, with the action's options applied."""
        return self._shaping.rate(value) if self._shaping else value

    def update(self, reason: Reason) -> bool:
        """Write the action's value, presses and releases. True if a press is being held back.

        Letting go of left while right is down presses right, but not if right is let go in the
        same tick. So a press that a release causes waits for an update at the end of the tick.
        """
        inputs, shaping, builder = self.inputs, self._shaping, self._builder
        value = 0j
        if len(inputs) == 1:  # there is nothing to merge
            (only,) = inputs
            value = only.value * inputs[only].direction
        elif inputs:
            value = strongest(inputs, self.action.opposite == "latest")
        if shaping:
            value = shaping.snapped(shaping.turned(value), inputs)

        was = held = self._mask
        strength = abs(value)
        if not was and reason == "owner" and strength < THRESHOLD[False]:
            # An input between the two thresholds is still down for its new owner.
            held = _EVERYTHING if any(input.down for input in inputs) else 0
        mask = self._held_names(value, held) if strength >= THRESHOLD[held & WHOLE] else 0

        pushed = value
        if shaping:
            value = shaping.scaled(value, inputs)
        if self.rate_value and abs(self.rate_value) > abs(value):
            value = self.rate_value
        levels = (builder.state if builder.written else builder.edit()).levels
        x, y = quantize(value.real), quantize(value.imag * self._y_sign)
        if x or y:
            levels[self._name] = x, y
        else:
            levels.pop(self._name, None)

        if mask != was:
            written = mask & was if reason == "release" else mask
            self._write_edges(written, by_owner=reason == "owner")
        if self._watcher and self._watcher(pushed if mask else 0j, reason):
            return True
        return self._mask != mask

    def _button_names(self) -> tuple[str, ...]:
        """All of this action that can be held, in the order of the mask's bits."""
        return self.action.name, *self.action.parts

    def _held_names(self, value: complex, held: int) -> int:
        """The mask for a value that is down. What is in `held` has the lower threshold."""
        raise NotImplementedError

    def _write_edges(self, mask: int, *, by_owner: bool) -> None:
        """Releases come first, so that a game which follows events never holds left and right."""
        builder, ended, begun = self._builder, self._mask & ~mask, mask & ~self._mask
        self._mask = mask
        while ended:
            bit = ended & -ended  # the lowest
            ended -= bit
            builder.release(self._names[bit], by_owner)
        while begun:
            bit = begun & -begun
            begun -= bit
            if by_owner:
                builder.carry(self._names[bit])
            else:
                builder.press(self._names[bit])
