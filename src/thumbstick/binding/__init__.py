"""Bindings such as "ctrl+s": what they are, how they are written, and when two conflict."""
