"""The actions of a fighting game, for the tests of combos."""

FIREBALL = ["move.down", "move.down+move.right", "move.right", "punch"]
BASICS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "punch": {"keys": "j", "pad": ["west", "right_trigger"]},
    "kick": {"keys": "k", "pad": "south"},
    "jump": {"keys": "space"},
}


def with_combos(**combos):
    """Each is a list of steps, or an action's whole table."""
    return BASICS | {n: c if isinstance(c, dict) else {"combo": c} for n, c in combos.items()}
