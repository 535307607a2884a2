"""Actions that `always` work belong to the viewer: a replay neither stores nor replaces them."""

from collections.abc import Callable, Container
from inspect import isfunction
from typing import Any

from thumbstick.frame.events import Event
from thumbstick.frame.frame import Frame, state_of
from thumbstick.frame.state import State


def without(state: State, names: Container[str]) -> State:
    """A copy of a state in which these names are at rest."""
    rest = state.following()
    for field in ("levels", "held", "last_press", "pressed", "released"):
        table = getattr(state, field)
        setattr(rest, field, {name: table[name] for name in table if name not in names})
    rest.edges = [edge for edge in state.edges if edge[0] == "text" or edge[1] not in names]
    rest.text = state.text
    return rest


class ViewersFrame(Frame):
    """A replay's frame, in which the actions that always work are read from a live frame."""

    __slots__ = ("live",)

    def __init__(self, replayed: Frame, live: Frame) -> None:
        super().__init__(replayed._state, replayed._now, replayed._dt, replayed._paused)
        self.live = live

    @property
    def pressed_actions(self) -> tuple[str, ...]:
        """The replay's presses, and then the viewer's."""
        replayed = (name for name in super().pressed_actions if not self.is_live(name))
        return *replayed, *filter(self.is_live, self.live.pressed_actions)

    @property
    def events(self) -> tuple[Event, ...]:
        """The replay's events, and then the viewer's. Repeats still come last."""
        both = [event for event in super().events if not self.is_live(event.action)]
        both += (event for event in self.live.events if self.is_live(event.action))
        return tuple(sorted(both, key=lambda event: event.kind == "repeat"))

    def is_live(self, name: object) -> bool:
        return isinstance(name, str) and name in self._always()

    def _always(self) -> frozenset[str]:
        return state_of(self.live).table.always


def frame_that_has(frame: Frame, name: str) -> Frame:
    """The frame whose state has this name: `frame` itself, or the live one behind it."""
    return frame.live if isinstance(frame, ViewersFrame) and frame.is_live(name) else frame


def _from_either(reader: Callable[[Frame, str], Any]) -> Callable[[Frame, str], Any]:
    return lambda self, action: reader(frame_that_has(self, action), action)


# Every public method of a frame takes one action. The live frame has its own clock, which goes on
# while a replay stands still, so its state cannot simply be merged into the replay's.
for _name, _reader in vars(Frame).items():
    if isfunction(_reader) and not _name.startswith("_"):
        setattr(ViewersFrame, _name, _from_either(_reader))
