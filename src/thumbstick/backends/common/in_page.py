"""Whether the game runs in a browser."""

import sys

IN_PAGE = sys.platform == "emscripten" and "pyodide" in sys.modules
"""True under Pyodide. pygbag's Python is for a browser too, but has another way to the page."""
