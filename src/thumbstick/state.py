"""The names under which the first release pickled a frame's state. Nothing else uses them."""

from typing import Any

from thumbstick.frame import ActionTable, state
from thumbstick.frame.events import PressesOnly


class Vocabulary(ActionTable):
    """An action table that is made anew from the fields of an old pickle."""

    def __setstate__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields["kinds"], fields["tuning"], fields["y_up"])


class State(state.State):
    """A state from an old pickle. A field that the pickle lacks is at rest."""

    __slots__ = ()

    def __setstate__(self, pickled: tuple[None, dict[str, Any]]) -> None:
        fields = dict(pickled[1])
        super().__init__(fields.pop("vocabulary", None) or fields["table"])
        if "order" in fields:
            self.edges = PressesOnly(fields.pop("order"))
        for name, value in fields.items():
            setattr(self, name, value)
