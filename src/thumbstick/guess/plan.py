"""The actions of a guess as they are gathered, and the place and pad button that each gets."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from thumbstick.input.names import DIRECTIONS

CURSOR, CLICK = "cursor", "click"  # the actions that make a gamepad the mouse
MAX_BUTTONS = 24
MAX_ON_TOP = 4
_PAD_BUTTONS = (
    *("south", "west", "east", "north", "right_shoulder", "left_shoulder"),
    *("right_trigger", "left_trigger", "select", "left_stick_press", "right_stick_press"),
)
_CHORD_STARTERS = ("left_trigger", "left_shoulder")


class Need(IntEnum):
    """How quickly a thumb must find an action. The first get the best places."""

    STICK = 0
    URGENT = 1
    OFTEN = 2
    SOMETIMES = 3
    MENUS = 4


@dataclass(eq=False)
class Line:
    """An action. It `sends` one value for each player, and so these `keys` for the first."""

    name: str
    place: str
    sends: Sequence[object]
    keys: Sequence[str]
    fields: dict[str, object]
    need: Need = Need.STICK
    order: int = 0
    is_held: bool = False

    @property
    def is_shown(self) -> bool:
        return self.need != Need.STICK and self.fields.get("touch.show") != "never"


@dataclass
class Plan:
    """`served` has the keys that need no further action."""

    lines: list[Line] = field(default_factory=list)
    served: set[str] = field(default_factory=set)
    of_others: set[str] = field(default_factory=set)  # the keys of the players after the first
    _names: set[str] = field(default_factory=lambda: {"pause", *DIRECTIONS})

    def free_name(self, *names: str | None) -> str:
        """The first of these that no action has yet, or else the last with a number."""
        numbered = (f"{names[-1]}_{number}" for number in range(2, len(self._names) + 3))
        name = next(each for each in (*names, *numbered) if each and each not in self._names)
        self._names.add(name)
        return name

    def add(self, line: Line) -> Line:
        self.lines.append(line)
        self.served.update(line.keys)
        return line

    @property
    def sent(self) -> set[str]:
        return {key for line in self.lines for key in line.keys}

    @property
    def slides(self) -> bool:
        """Whether a thumb may want to go from one button to the next without lifting."""
        return sum(line.is_held for line in self.lines if line.need < Need.MENUS) > 1

    def arrange(self) -> None:
        self.lines.sort(key=lambda line: (line.need, line.order))
        del self.lines[MAX_BUTTONS + sum(line.need == Need.STICK for line in self.lines) :]
        # A key for the menus must not lie under a thumb that plays.
        shown = [line for line in self.lines if line.is_shown]
        plays = any(line.need < Need.MENUS for line in shown)
        apart = [line for line in shown if line.keys == ["escape"]]
        apart += [line for line in shown if plays and line.need == Need.MENUS and line not in apart]
        for line in apart[:MAX_ON_TOP]:
            line.fields["touch.place"] = "top"
        self._give_pad_buttons()

    def _give_pad_buttons(self) -> None:
        """When the buttons run out, one or two of them start chords."""
        taken = [line.fields.get("pad") for line in self.lines]
        if self.lines and self.lines[0].need == Need.STICK and "right_stick" not in taken:
            # Arrows that are held beside the keys that walk mostly turn the view.
            for line in self.lines:
                if line.is_held and line.name.removesuffix("_key") in DIRECTIONS:
                    line.fields["pad"] = f"right_stick_{line.keys[0]}"
        waiting = [line for line in self.lines if "pad" not in line.fields]
        for count in range(len(_CHORD_STARTERS) + 1):
            starters = _CHORD_STARTERS[:count]
            plain = [button for button in _PAD_BUTTONS if button not in starters]
            chords = [f"{starter}+{button}" for starter in starters for button in plain]
            free = [button for button in plain if button not in taken] + chords
            if len(free) >= len(waiting):
                break
        for line, button in zip(waiting, free, strict=False):
            line.fields["pad"] = button
        # Players try this button first on a game's Play.
        click = next((line for line in self.lines if line.name == CLICK), None)
        if click and "south" in free[len(waiting) :]:
            click.fields["pad"] = [click.fields["pad"], "south"]
