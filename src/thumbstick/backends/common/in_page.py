"""Whether this is Pyodide. pygbag's Python is for a browser too, but has no `js` of this kind."""

import sys

IN_PAGE = sys.platform == "emscripten" and "pyodide" in sys.modules
