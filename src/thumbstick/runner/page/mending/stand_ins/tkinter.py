"""What games borrow from tkinter: its message boxes, and the screen's size."""

import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from thumbstick.runner.page.mending import dialogs, screen
from thumbstick.runner.page.mending.imports import lacking

__all__ = ["TclError", "Tk"]
__path__: list[str] = []


class TclError(Exception):
    """Is never raised, but games catch it."""


class Tk:
    """The window that a game makes only to hide it."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def winfo_screenwidth(self) -> int:
        return screen.size()[0]

    def winfo_screenheight(self) -> int:
        return screen.size()[1]

    def mainloop(self) -> None:
        raise ModuleNotFoundError("a page has no tkinter windows, but only its message boxes")

    withdraw = wm_withdraw = attributes = wm_attributes = title = geometry = iconify = __init__
    deiconify = lift = focus_force = update = update_idletasks = destroy = quit = __init__


def _show(title: object = None, message: object = None, **options: object) -> str:
    dialogs.tell(title, message)
    return "ok"


def _ask(title: object = None, message: object = None, **options: object) -> bool:
    return dialogs.confirm(title, message)


def _ask_for(kind: Callable[[str], object], title: object, prompt: object, **options: Any) -> Any:
    while (answer := dialogs.prompt(title, prompt, options.get("initialvalue"))) is not None:
        try:
            return kind(answer)
        except ValueError:
            pass
    return None


def _submodule(name: str, **functions: object) -> ModuleType:
    module = sys.modules[f"tkinter.{name}"] = ModuleType(f"tkinter.{name}")
    vars(module).update(functions, __getattr__=lambda other: lacking(f"tkinter.{name}.{other}"))
    return module


messagebox = _submodule(
    "messagebox",
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), _show),
    **dict.fromkeys(("askyesno", "askokcancel", "askretrycancel", "askyesnocancel"), _ask),
    askquestion=lambda *words, **options: "yes" if _ask(*words, **options) else "no",
)
simpledialog = _submodule(
    "simpledialog",
    askstring=partial(_ask_for, str),
    askinteger=partial(_ask_for, int),
    askfloat=partial(_ask_for, float),
)


def __getattr__(name: str) -> Any:
    return lacking(f"tkinter.{name}")
