"""The backend for a page under Pyodide."""

from thumbstick.backends.browser.backend import BrowserBackend
from thumbstick.backends.browser.hooks import Hooks
from thumbstick.backends.browser.painting import paint

__all__ = ["BrowserBackend", "Hooks", "paint"]
