"""One backend for each engine. Import the one you need: this package itself imports no engine."""
