"""The game that the scenarios play, and the player who plays it."""

from typing import Any

from thumbstick import Controls, Frame

SIZE = (640, 480)  # of the window in points, and of the game in pixels
DT = 1 / 60
_NO_WIDGET = {"touch": {"show": "never"}}
DOCUMENT = {
    "actions": {
        "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
        "look": {"kind": "stick", "keys": "arrows", "pad": "right_stick", **_NO_WIDGET},
        "jump": {"keys": "space", "pad": "south"},
        "fire": {"mouse": "left", "pad": "right_trigger"},
        "sprint": {"keys": "shift", **_NO_WIDGET},
        "save": {"keys": "ctrl+s", "pad": "left_shoulder+south", **_NO_WIDGET},
        "help": {"keys": "'?'", **_NO_WIDGET},
        "next": {"mouse": "wheel_up", **_NO_WIDGET},
    },
    "layers": {"chat": {"actions": [], "text": True}},
}


def make_controls() -> Controls:
    """The controls of the scenarios' game. Give them to your backend, in a window of SIZE."""
    return Controls(DOCUMENT, menu=True)


class Driver:
    """A player who acts through one engine's own events.

    A subclass lists its abilities in `has`, and writes the methods for each. Names and values are
    those of `controls.feed`. `controls` comes from `make_controls()`, and only `tick` ticks it. It
    may be left out if the game runs in another process.
    """

    has: frozenset[str] = frozenset()

    def __init__(self, controls: Controls | None = None) -> None:
        self.controls = controls
        self.frames: list[Frame] = []
        self._names: dict[str, Any] = {"controls": controls}

    def settle(self) -> None:
        """Return once the backend has fed all that the player has done so far."""

    def run(self, code: str) -> Any:
        """Run statements beside the game's `controls`, and return the `result` that they set.

        Override this if the game runs in another process. Frames can be pickled.
        """
        exec(code, self._names)
        return self._names.pop("result", None)

    def tick(self, layer: str = "controls.play") -> Frame:
        """Settle and tick, and return the frame of the layer that `run` knows by this name."""
        self.settle()
        self.frames.append(self.run(f"controls.tick({DT}); result = {layer}.frame"))
        return self.frames[-1]

    def tap(self, *keys: str) -> None:
        """Press these keys in order, and let go of them in reverse."""
        for key in keys:
            self.key(key, True)
        for key in reversed(keys):
            self.key(key, False)

    def key(self, name: str, down: bool) -> None:
        """For "keys": a key by position, on a US layout. With "text" it types too."""
        raise NotImplementedError

    def mouse_move(self, x: int, y: int) -> None:
        """For "mouse": move to a window point. The mouse starts outside the window."""
        raise NotImplementedError

    def mouse_button(self, name: str, down: bool) -> None:
        """For "mouse": press or let go of a button."""
        raise NotImplementedError

    def wheel(self, dx: int, dy: int) -> None:
        """For "wheel": turn it by whole notches."""
        raise NotImplementedError

    def focus(self, focused: bool) -> None:
        """For "focus": take it away or give it back. The window starts with it."""
        raise NotImplementedError

    def plug(self, pad: int) -> None:
        """For "pad": plug in gamepad 0. With "hotplug" there is a gamepad 1 too."""
        raise NotImplementedError

    def pad_button(self, pad: int, name: str, down: bool) -> None:
        """For "pad": press or let go of a button."""
        raise NotImplementedError

    def pad_axis(self, pad: int, name: str, value: float) -> None:
        """For "pad": move a stick or a trigger."""
        raise NotImplementedError

    def unplug(self, pad: int) -> None:
        """For "hotplug": pull a gamepad out."""
        raise NotImplementedError

    def rumbles(self, pad: int) -> tuple[bool, bool]:
        """For "rumble": whether the strong and the weak motor were last told to run."""
        raise NotImplementedError

    def finger_down(self, finger: int, x: int, y: int) -> None:
        """For "touch": put a finger on a window point."""
        raise NotImplementedError

    def finger_move(self, finger: int, x: int, y: int) -> None:
        """For "touch": slide it."""
        raise NotImplementedError

    def finger_up(self, finger: int) -> None:
        """For "touch": lift it."""
        raise NotImplementedError
