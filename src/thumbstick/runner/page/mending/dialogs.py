"""Message boxes, which are the browser's own."""

from collections.abc import Sequence

import pygame

from thumbstick.backends.browser import dom
from thumbstick.runner.api.patching import replace


def install() -> None:
    replace(pygame.display, message_box=message_box)


def tell(title: object, message: object) -> None:
    dom.window().alert(_joined(title, message))


def confirm(title: object, message: object) -> bool:
    return bool(dom.window().confirm(_joined(title, message)))


def prompt(title: object, message: object, suggestion: object) -> str | None:
    answer = dom.window().prompt(_joined(title, message), _joined(suggestion))
    return answer if isinstance(answer, str) else None


def message_box(
    title: str,
    message: str | None = None,
    message_type: str = "info",
    parent_window: object = None,
    buttons: Sequence[str] = ("OK",),
    return_button: int = 0,
    escape_button: int | None = None,
) -> int:
    """A browser's box has only OK and Cancel, so it offers the buttons in turn."""
    if len(buttons) == 1:
        tell(title, message)
    for number, label in enumerate(buttons[:-1]):
        if confirm(
            _joined(title, message), f"OK: {label}\nCancel: {', '.join(buttons[number + 1 :])}"
        ):
            return number
    return len(buttons) - 1


def _joined(*parts: object) -> str:
    return "\n\n".join(str(part) for part in parts if part not in (None, ""))
