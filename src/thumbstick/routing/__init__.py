"""Gives each press one owner, and turns what the owners hold into frames.

Within this package a value is a complex number, x + y * 1j, with +y down. A button's 0..1, an
axis's -1..1 and a stick's tilt are then all one type, and `abs` is the strength of any of them.
"""
