"""A virtual SDL game controller (or plain joystick) inside a pygame-ce process.

SDL treats it as a device, so its input reaches ``pygame.event.get()`` through
SDL's own mapping and event code. SDL samples the pad on each event pump: pump
between a press and its release, or neither is seen.

Needs pygame on Linux with SDL 2.24 or later. No display or hardware is needed
(``SDL_VIDEODRIVER=dummy`` works).
"""

import ctypes
import os
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p

import pygame

# No window has the focus under the dummy driver. pygame-ce sets this by itself.
os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")

# SDL's mapping names, in the order of its CONTROLLER_BUTTON_* and _AXIS_* numbers.
BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start"),
    *("leftstick", "rightstick", "leftshoulder", "rightshoulder"),
    *("dpup", "dpdown", "dpleft", "dpright"),
)
AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")

_TYPE_UNKNOWN, _TYPE_CONTROLLER = 0, 1
_Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Desc(ctypes.Structure):
    """The layout of SDL_VirtualJoystickDesc, version 1."""

    _fields_ = (
        ("version", c_uint16),
        ("type", c_uint16),
        ("naxes", c_uint16),
        ("nbuttons", c_uint16),
        ("nhats", c_uint16),
        ("vendor", c_uint16),
        ("product", c_uint16),
        ("padding", c_uint16),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("userdata", c_void_p),
        ("update", c_void_p),
        ("set_player_index", c_void_p),
        ("rumble", _Rumble),
        ("rumble_triggers", c_void_p),
        ("set_led", c_void_p),
        ("send_effect", c_void_p),
    )


# Symbols looked up through pygame's extension resolve to the SDL that pygame uses.
_sdl = ctypes.CDLL(pygame.base.__file__)
_sdl.SDL_GetError.restype = c_char_p
_sdl.SDL_JoystickFromInstanceID.restype = c_void_p
_sdl.SDL_JoystickOpen.restype = c_void_p
_sdl.SDL_JoystickClose.argtypes = (c_void_p,)
_sdl.SDL_JoystickSetVirtualButton.argtypes = (c_void_p, c_int, c_uint8)
_sdl.SDL_JoystickSetVirtualAxis.argtypes = (c_void_p, c_int, c_int16)
_sdl.SDL_JoystickSetVirtualHat.argtypes = (c_void_p, c_int, c_uint8)

# SDL can call back for as long as it has the device, so callbacks are never freed.
_callbacks: list[object] = []


def _checked(result: int) -> int:
    if result < 0:
        raise RuntimeError(_sdl.SDL_GetError().decode())
    return result


class VirtualPad:
    """A pad that is plugged in on creation. Call ``pygame.init()`` first.

    Like real hardware it is silent until the code under test opens it, with
    ``Controller(pad.index)`` or ``Joystick(pad.index)``, and keeps that object.
    With ``mapped=False`` it has no controller mapping, sends only JOY* events and
    has a hat. ``rests`` gives the raw values (-1..1) at which numbered axes start.
    ``rumbles`` records each (low, high) sent to the motors, 0..65535.
    """

    def __init__(
        self,
        name: str = "Virtual Pad",
        *,
        vendor: int = 0,
        product: int = 0,
        mapped: bool = True,
        axes: int = len(AXES),
        hats: int = 1,
        rests: dict[int, float] | None = None,
    ) -> None:
        self.rumbles: list[tuple[int, int]] = []
        callback = _Rumble(self._on_rumble)
        _callbacks.append(callback)
        desc = _Desc(
            version=1,
            type=_TYPE_CONTROLLER if mapped else _TYPE_UNKNOWN,
            naxes=axes,
            nbuttons=len(BUTTONS),
            nhats=0 if mapped else hats,
            vendor=vendor,
            product=product,
            name=name.encode(),
            rumble=callback,
        )
        index = _checked(_sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(desc)))
        self.instance_id: int = _sdl.SDL_JoystickGetDeviceInstanceID(index)
        if rests:
            handle = _sdl.SDL_JoystickOpen(index)
            for number, value in rests.items():
                self.axis(number, value)
            _sdl.SDL_JoystickClose(handle)
            # Opening it announced the values that it had before.
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)

    @property
    def index(self) -> int:
        """The current device index, which shifts when other pads are unplugged."""
        for index in range(_sdl.SDL_NumJoysticks()):
            if _sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                return index
        raise RuntimeError("the pad is unplugged")

    def button(self, name: str | int, down: bool) -> None:
        """Press or release a button, given by its name in BUTTONS or its number."""
        number = BUTTONS.index(name) if isinstance(name, str) else name
        _checked(_sdl.SDL_JoystickSetVirtualButton(self._handle(), number, down))

    def axis(self, name: str | int, value: float) -> None:
        """Move a stick or numbered axis (-1..1, +y is down) or a trigger (0..1)."""
        number = AXES.index(name) if isinstance(name, str) else name
        if name in ("lefttrigger", "righttrigger"):
            value = value * 2 - 1  # a trigger rests at the raw minimum
        raw = max(-32768, min(32767, round(value * 32768)))
        _checked(_sdl.SDL_JoystickSetVirtualAxis(self._handle(), number, raw))

    def hat(self, x: int, y: int, number: int = 0) -> None:
        """Point an unmapped pad's hat: each of -1, 0 or 1, and +y is up."""
        bits = {-1: pygame.HAT_LEFT, 0: 0, 1: pygame.HAT_RIGHT}[x]
        bits |= {-1: pygame.HAT_DOWN, 0: 0, 1: pygame.HAT_UP}[y]
        _checked(_sdl.SDL_JoystickSetVirtualHat(self._handle(), number, bits))

    def unplug(self) -> None:
        """Remove the device, as if its cable were pulled."""
        _checked(_sdl.SDL_JoystickDetachVirtual(self.index))

    def _handle(self) -> int:
        handle: int | None = _sdl.SDL_JoystickFromInstanceID(self.instance_id)
        if handle is None:
            raise RuntimeError("open the pad as a Controller or Joystick, and keep it")
        return handle

    def _on_rumble(self, _userdata: int | None, low: int, high: int) -> int:
        self.rumbles.append((low, high))
        return 0
