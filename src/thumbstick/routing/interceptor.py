"""What can take input before any layer sees it."""

from typing import Protocol

from thumbstick.input.names import Input
from thumbstick.input.pad import Controller


class Interceptor(Protocol):
    """An owner above all layers: a capture, or a replay that shuts live input out."""

    @property
    def consumes(self) -> bool:
        """Whether a press that it gets is for nobody else, even once it has gone."""

    @property
    def seats_devices(self) -> bool:
        """Whether a device's first press still gets that device a seat."""

    @property
    def passes_always(self) -> bool:
        """Whether the actions that always work still get their inputs."""

    @property
    def done(self) -> bool:
        """Whether it has ended. The router removes it at the start of the next tick."""

    def press(self, controller: Controller, input: Input) -> None: ...
    def release(self, controller: Controller, input: Input, cancelled: bool) -> None: ...
    def tick(self, dt: int) -> None: ...
