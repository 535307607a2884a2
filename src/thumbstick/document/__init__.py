"""What a game declares: its controls document, read and checked."""

from thumbstick.document.loading import Source, load
from thumbstick.document.model import Document

__all__ = ["Document", "Source", "load"]
