"""What a page lacks, and cannot make up for. The build warns of a game that uses any of it."""

import sys

_OPENGL = "needs OpenGL, which a page does not have"
_DESKTOP = "needs a desktop, which a page does not have"
_TERMINAL = "needs a terminal, which a page does not have"
PROCESSES = "starts another program, which a page cannot do"
_NETWORK = "needs a network connection of its own, which a page cannot open"
_DEVICES = "needs a device that a page cannot reach"
_TKINTER = ("Label", "Button", "Canvas", "Entry", "Frame", "Toplevel", "ttk", "filedialog")

# Each name stands for all that is within it too.
LACKS = {
    **dict.fromkeys(("pygame.OPENGL", "OpenGL", "moderngl", "glfw"), _OPENGL),
    **dict.fromkeys(("pyglet", "arcade", "panda3d", "direct", "ursina"), _OPENGL),
    **dict.fromkeys(("turtle", "winreg", *(f"tkinter.{name}" for name in _TKINTER)), _DESKTOP),
    **dict.fromkeys(("curses", "msvcrt"), _TERMINAL),
    **dict.fromkeys(("subprocess", "os.fork", "os.startfile", "os.execl", "os.execv"), PROCESSES),
    **dict.fromkeys(("multiprocessing", "concurrent.futures.ProcessPoolExecutor"), PROCESSES),
    **dict.fromkeys(("socket.socket", "socket.create_connection", "socketserver"), _NETWORK),
    **dict.fromkeys(("urllib.request.urlopen", "http.client", "http.server"), _NETWORK),
    "thumbstick.remote": _NETWORK,
    **dict.fromkeys(("pygame.midi", "pygame.camera"), _DEVICES),
    **dict.fromkeys(("pygame._sdl2.controller", "pygame._sdl2.touch"), _DEVICES),
}


def lack_of(name: str) -> str | None:
    """The entry of the table that covers a dotted name."""
    parts = name.partition("(")[0].split(".")
    starts = (".".join(parts[:count]) for count in range(1, len(parts) + 1))
    return next((start for start in starts if start in LACKS), None)


def can_be_imported(name: str) -> bool:
    """A page imports what it lacks of Python and pygame, so a game fails only if it uses that."""
    return not lack_of(name) or name.partition(".")[0] in ("pygame", *sys.stdlib_module_names)
