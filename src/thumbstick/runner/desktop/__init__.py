"""The host of a wrapped game on a desktop. `desktop.Desktop` joins its parts together."""
