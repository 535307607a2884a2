"""A real, headless Xorg server with a multi-touch screen that tests can touch.

The screen is Xorg's ``inputtest`` driver, which is fed over a unix socket, so
touches reach a window through XInput 2 as hardware's do. The same server takes
keys and mouse from ``xdotool`` and layouts from ``setxkbmap``. It has no window
manager: move the focus with ``xdotool windowfocus``.

Needs the Debian packages xserver-xorg-core and xserver-xorg-video-dummy.
"""

import os
import select
import socket
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

from PIL import ImageGrab
from PIL.Image import Image

WIDTH, HEIGHT = 1280, 1024

_TIMEOUT = 20.0
_AXIS_MAX = 0xFFFF
# Message types of xf86-input-inputtest-protocol.h, and XInput 2's touch phases.
_VERSION, _SYNC, _TOUCH = 0, 1, 6
_BEGIN, _UPDATE, _END = 18, 19, 20

_CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-200
    VertRefresh 5-200
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "{width}x{height}"
        Virtual {width} {height}
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "touchscreen"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "TouchCount" "10"
    Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "touchscreen"
EndSection
"""


class XServer:
    """Up to ten fingers, at screen pixels. Calls return once Xorg has the touch."""

    def __init__(self, display: str, connection: socket.socket) -> None:
        self.display = display
        self._connection = connection
        self._fingers: dict[int, tuple[float, float]] = {}
        self._send(_VERSION, struct.pack("=HH", 1, 1))
        self._receive(12)

    def down(self, finger: int, x: float, y: float) -> None:
        """Put a finger down. Windows see an id chosen by Xorg, not ``finger``."""
        if finger in self._fingers:
            raise ValueError(f"finger {finger} is already down")
        self._touch(_BEGIN, finger, x, y)

    def move(self, finger: int, x: float, y: float) -> None:
        """Slide a finger that is down."""
        self._position(finger)
        self._touch(_UPDATE, finger, x, y)

    def up(self, finger: int) -> None:
        """Lift a finger where it is."""
        self._touch(_END, finger, *self._position(finger))
        del self._fingers[finger]

    def run(self, *command: str) -> str:
        """Run an X client, such as xdotool, on this server and return its output."""
        env = {**os.environ, "DISPLAY": self.display}
        return subprocess.check_output(command, env=env, text=True, timeout=_TIMEOUT)

    def xdotool(self, words: str) -> str:
        """Keys, mouse and focus, as in ``xdotool("mousemove 10 20 click 1")``."""
        return self.run("xdotool", *words.split())

    def picture(self) -> Image:
        """What the whole screen shows."""
        return ImageGrab.grab(xdisplay=self.display)

    def reset(self) -> None:
        """Lift every finger, park the mouse and go back to a US layout."""
        for finger in tuple(self._fingers):
            self.up(finger)
        self.xdotool(f"mouseup 1 mouseup 2 mouseup 3 mousemove {WIDTH - 1} {HEIGHT - 1}")
        self.run("setxkbmap", "us", "-option", "")

    def _position(self, finger: int) -> tuple[float, float]:
        if finger not in self._fingers:
            raise ValueError(f"finger {finger} is not down")
        return self._fingers[finger]

    def _touch(self, phase: int, finger: int, x: float, y: float) -> None:
        axes = (x / WIDTH * _AXIS_MAX, y / HEIGHT * _AXIS_MAX)
        # Id, phase, no unaccelerated data, the mask of axes 0 and 1, then room for
        # 2 x 64 doubles of which only the first two are used.
        body = struct.pack("=III8s4x2d1008x", finger, phase, 0, b"\x03", *axes)
        self._send(_TOUCH, body)
        self._send(_SYNC)
        self._receive(8)
        self._fingers[finger] = (x, y)

    def _send(self, kind: int, body: bytes = b"") -> None:
        self._connection.sendall(struct.pack("=II", 8 + len(body), kind) + body)

    def _receive(self, size: int) -> None:
        while size:
            if not (data := self._connection.recv(size)):
                raise ConnectionError("Xorg closed the touch screen's socket")
            size -= len(data)


def _stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    try:
        server.wait(5)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()


@contextmanager
def xorg_touch() -> Iterator[XServer]:
    """Start Xorg on a free display, and stop that process on exit.

    Set ``DISPLAY`` to the screen's ``display`` before opening a window, and close
    the window inside the block: Xlib ends a process whose server has gone.
    """
    with ExitStack() as stack:
        # SDL drops a click that it reads just after a focus, and a busy process reads both at once.
        stack.enter_context(mock.patch.dict(os.environ, SDL_MOUSE_FOCUS_CLICKTHROUGH="1"))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        config, address = folder / "xorg.conf", folder / "touch"
        config.write_text(_CONFIG.format(width=WIDTH, height=HEIGHT, socket=address))
        errors = folder / "stderr"
        command = [
            # A server that outlives a killed test would spin on the touch screen's dead socket.
            *("setpriv", "--pdeathsig", "TERM"),
            *("Xorg", "-displayfd", "1", "-noreset", "-nolisten", "tcp"),
            *("-config", str(config), "-configdir", str(folder)),
            *("-logfile", str(folder / "log"), "-novtswitch", "-sharevts"),
            "-r",  # or a key held on a slow machine would repeat
        ]
        with errors.open("wb") as stderr:
            server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr)
        assert server.stdout is not None
        stack.enter_context(server.stdout)
        stack.callback(_stop, server)

        # Xorg prints the display number that it chose once it is ready.
        ready = select.select([server.stdout], [], [], _TIMEOUT)[0]
        number = server.stdout.readline().strip() if ready else b""
        if not number.isdigit():
            raise RuntimeError(f"Xorg did not start:\n{errors.read_text()}")
        connection = stack.enter_context(socket.socket(socket.AF_UNIX))
        connection.settimeout(_TIMEOUT)
        connection.connect(str(address))
        yield XServer(f":{number.decode()}", connection)
