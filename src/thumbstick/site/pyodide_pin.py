"""The release of Pyodide that sites load and the browser tests run. dev.py reads this file."""

PYODIDE_VERSION = "314.0.8"
