"""One backend for each engine. Import the one you need: this package itself imports no engine.

`thumbstick.backends.common` has the parts that they share, for anyone who writes another.
"""
