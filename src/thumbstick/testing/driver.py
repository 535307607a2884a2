"""The game that the scenarios play, and the player who plays it."""

from typing import Any

from thumbstick import Controls, Frame

SIZE = (640, 480)
"""The size of the scenarios' window in points, and of their game in pixels."""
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
    "menu": {"auto_pause": False},  # so that play goes on after the focus or a pad was lost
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
        """Run the statements in `code` beside the game's `controls`. Return the `result` they set.

        Override this if the game runs in another process. Frames can be pickled.
        """
        exec(code, self._names)
        return self._names.pop("result", None)

    def tick(self, layer: str = "controls.play") -> Frame:
        """Settle and tick, and return the frame of `layer`, which is a name that `run` knows."""
        self.settle()
        self.frames.append(self.run(f"controls.tick({DT}); result = {layer}.frame"))
        return self.frames[-1]

    def tap(self, *keys: str) -> None:
        """Press `keys` in order, and let go of them in reverse."""
        for key in keys:
            self.key(key, True)
        for key in reversed(keys):
            self.key(key, False)

    def key(self, name: str, down: bool) -> None:
        """For "keys": put the key `name` `down` or up, on a US layout. With "text" it types too."""
        raise NotImplementedError

    def mouse_move(self, x: int, y: int) -> None:
        """For "mouse": move to `x` and `y` in the window. The mouse starts outside it."""
        raise NotImplementedError

    def mouse_button(self, name: str, down: bool) -> None:
        """For "mouse": put the button `name` `down` or up."""
        raise NotImplementedError

    def wheel(self, dx: int, dy: int) -> None:
        """For "wheel": turn it by `dx` and `dy` whole notches."""
        raise NotImplementedError

    def focus(self, focused: bool) -> None:
        """For "focus": make the window `focused` or not. It starts with the focus."""
        raise NotImplementedError

    def plug(self, pad: int) -> None:
        """For "pad": plug in the gamepad `pad`, which is 0. With "hotplug" it can also be 1."""
        raise NotImplementedError

    def pad_button(self, pad: int, name: str, down: bool) -> None:
        """For "pad": put the button `name` of the gamepad `pad` `down` or up."""
        raise NotImplementedError

    def pad_axis(self, pad: int, name: str, value: float) -> None:
        """For "pad": move the axis or trigger `name` of the gamepad `pad` to `value`."""
        raise NotImplementedError

    def unplug(self, pad: int) -> None:
        """For "hotplug": pull the gamepad `pad` out."""
        raise NotImplementedError

    def rumbles(self, pad: int) -> tuple[bool, bool]:
        """For "rumble": whether the strong and the weak motor of `pad` were last told to run."""
        raise NotImplementedError

    def finger_down(self, finger: int, x: int, y: int) -> None:
        """For "touch": put `finger` on `x` and `y` in the window."""
        raise NotImplementedError

    def finger_move(self, finger: int, x: int, y: int) -> None:
        """For "touch": slide `finger` to `x` and `y`."""
        raise NotImplementedError

    def finger_up(self, finger: int) -> None:
        """For "touch": lift `finger`."""
        raise NotImplementedError
