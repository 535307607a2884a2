"""Phones as gamepads, as a game holds them."""

import atexit
from collections.abc import Sequence
from itertools import islice
from typing import Self

from thumbstick.controls import Controls, core_of
from thumbstick.core import Core
from thumbstick.errors import UsageError
from thumbstick.remote.gamepad import Gamepad
from thumbstick.remote.line import Line
from thumbstick.remote.link import EVERY_NETWORK, address_for, print_qr, qr_matrix

# Each phone's input is in every tick, but in a crowd their pictures take turns.
_PICTURES_A_TICK = 4


class RemotePads:
    """Lets phones join the game of `controls`, each as a gamepad with the game's touch controls.

    It prints the link and its QR code, and puts "Add a phone" in the menu. `host` is the address
    to listen on, and by default that is all of this computer's. With `port=0` any free port is
    used. A port that is in use, or a computer with no network, raises UsageError.
    """

    def __init__(self, controls: Controls, *, host: str = EVERY_NETWORK, port: int = 0) -> None:
        if not isinstance(controls, Controls):
            raise UsageError(f"RemotePads takes a thumbstick.Controls, not {controls!r:.40}")
        if core_of(controls).phones:
            raise UsageError("these controls have a RemotePads already")
        self._phones = _Phones(core_of(controls), host, port)
        # The phones are told that the game has ended, even if it never calls `close`.
        atexit.register(self.close)
        print_qr(self.url)
        print(f"Scan this with a phone on the same Wi-Fi, or open {self.url}", flush=True)

    @property
    def url(self) -> str:
        """The link that a phone opens. It holds a secret that is new for each run."""
        return self._phones.url

    def close(self) -> None:
        """Cut off every phone, and stop listening. Harmless if it is closed."""
        atexit.unregister(self.close)
        self._phones.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Phones:
    """Passes on what the server has heard before each tick, and what has changed after it."""

    def __init__(self, core: Core, host: str, port: int) -> None:
        from thumbstick.remote.server import Server

        address = address_for(host)
        self._core = core
        self._server = Server(host, port)
        self._lines: tuple[Line, ...] = ()
        self._gamepads: list[Gamepad] = []  # the one whose picture is oldest comes first
        self.url = f"http://{address}:{self._server.port}{self._server.path}"
        self.code: Sequence[Sequence[bool]] = qr_matrix(self.url)
        core.set_phones(self)

    def receive(self) -> None:
        if (lines := self._server.lines) is not self._lines:
            self._follow(lines)
        for gamepad in self._gamepads:
            gamepad.receive()

    def send(self) -> None:
        shown = list(islice(filter(Gamepad.show, self._gamepads), _PICTURES_A_TICK))
        if shown:
            self._gamepads.sort(key=shown.__contains__)
        lines = [each.line for each in self._gamepads if each in shown or each.line.vibration]
        if lines:
            self._server.send(lines)

    def close(self) -> None:
        if self._core.phones is self:
            self._server.close()
            self._follow(())
            self._core.set_phones(None)

    def _follow(self, lines: tuple[Line, ...]) -> None:
        """Those that have gone go first, so that a phone that reloads finds its seat kept."""
        for gamepad in self._gamepads:
            if gamepad.line not in lines:
                gamepad.remove()
        self._gamepads = [each for each in self._gamepads if each.line in lines]
        self._gamepads += [Gamepad(self._core, line) for line in lines if line not in self._lines]
        self._lines = lines
