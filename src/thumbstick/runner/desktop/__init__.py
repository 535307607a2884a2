"""The patches of `wrap` on a desktop. `desktop.Desktop` joins them together."""
