"""`pygame.scrap`, for text. Text fields of pygame_gui need it to copy and paste."""

import sys
from types import ModuleType

import pygame

from thumbstick.backends.browser import dom
from thumbstick.runner.api.patching import replace


def install() -> None:
    clipboard = sys.modules["pygame.scrap"] = Clipboard("pygame.scrap")
    replace(pygame, scrap=clipboard)
    dom.Listeners().on(dom.window(), "paste", clipboard.hear_paste)


class Clipboard(ModuleType):
    """A page may read the system's clipboard only as the player pastes."""

    _text = ""

    def hear_paste(self, event: dom.Js) -> None:
        self._text = event.clipboardData.getData("text")

    def put_text(self, text: str) -> None:
        self._text = text
        # Only a secure page has one, and it may refuse.
        if system := getattr(dom.window().navigator, "clipboard", None):
            system.writeText(text).catch(lambda refusal: None)

    def get_text(self) -> str:
        return self._text

    def has_text(self) -> bool:
        return bool(self._text)

    def put(self, type: str, data: bytes) -> None:
        if type.startswith(pygame.SCRAP_TEXT):
            self.put_text(data.decode(errors="replace"))

    def get(self, type: str) -> bytes | None:
        return self._text.encode() if self.contains(type) else None

    def contains(self, type: str) -> bool:
        return type.startswith(pygame.SCRAP_TEXT) and self.has_text()

    def get_types(self) -> list[str]:
        return [pygame.SCRAP_TEXT] * self.has_text()

    def get_init(self) -> bool:
        return True

    def lost(self) -> bool:
        return False

    def init(self, *mode: int) -> None:
        pass

    set_mode = init
