"""Which combos a document may have."""

import pytest

from support.fighting import FIREBALL, with_combos
from support.helpers import game, tap
from thumbstick import DocumentError, load

AIM = {"kind": "stick"}
SENSELESS = [
    ({"a": ["punch", "kik"]}, "a.combo[1]: unknown step 'kik'; did you mean 'kick'?"),
    ({"a": ["move.dwon"]}, "a.combo[0]: unknown step 'move.dwon'; did you mean 'move.down'?"),
    ({"a": ["kick.up"]}, "a.combo[0]: 'kick' is a button, so has no 'kick.up'"),
    ({"move": {"kind": "Stick"}, "a": FIREBALL}, "move.kind: unknown value 'Stick'"),
    ({"a": ["punch+"]}, "a.combo[0]: unknown step ''"),
    ({"a": ["move", "punch"]}, "a.combo[0]: 'move' is no button; name one of its directions"),
    ({"a": ["punch", "a"]}, "a.combo[1]: a combo cannot be a step of itself"),
    (
        {"a": ["punch", "b"], "b": ["c"], "c": ["kick+a"]},
        "a.combo: is in a circle of combos: 'a' needs 'b', which needs 'c', which needs 'a'",
    ),
    ({"a": ["punch"] * 33}, "a.combo: has 33 entries, and the limit is 32"),
    ({"a": ["punch"] * 16, "b": ["a", "a"], "c": ["b"]}, "b.combo: has 34 steps with those of"),
    ({"a": []}, "a.combo: must have at least 1"),
    ({"a": {"combo": "punch"}}, "a.combo: must be a list"),
    ({"a": ["punch", 3]}, "a.combo[1]: must be text"),
    ({"a": ["punch+punch"]}, "a.combo[0]: names 'punch' twice"),
    ({"a": ["+".join("abcdefghi")]}, "a.combo[0]: joins 9 inputs, and the limit is 8"),
    ({"a": ["move.left+move.right"]}, "a.combo[0]: 'move.left' and 'move.right' cannot be held"),
    ({"aim": AIM, "a": ["move.up+aim.up"]}, "a.combo[0]: the directions of one step must belong"),
    ({"a": ["punch:1", "kick"]}, "a.combo[0]: only a direction can be charged"),
    ({"a": ["kick", "move.up:1"]}, "a.combo[1]: a charge cannot be the last step"),
    *(
        ({"a": [f"move.up:{seconds}", "kick"]}, "a.combo[0]: a charge ends in its seconds")
        for seconds in ("", "0", "-1", "0,7", "nan", "11", "1+kick")
    ),
    ({"a": {"combo": FIREBALL, "kind": "axis"}}, "a.combo: only a button can be a combo"),
    ({"a": {"combo": FIREBALL, "within": 0}}, "a.within: must be a number above 0"),
    ({"a": {"combo": FIREBALL, "always": True}}, "a.combo: an action that always works cannot be"),
    ({"shot": {"always": True}, "a": ["kick", "shot"]}, "a.combo[1]: 'shot' always works"),
    ({"a": {"within": 0.1}}, "a.within: is the time between the steps of a combo"),
    ({f"c{n}": FIREBALL for n in range(300)}, "c256.combo: a document can have at most 256"),
]


@pytest.mark.parametrize(("combos", "problem"), SENSELESS, ids=[p for _, p in SENSELESS])
def test_a_senseless_combo_is_refused_once_with_its_place(combos, problem):
    with pytest.raises(DocumentError) as caught:
        load({"actions": with_combos(**combos)})
    (line,) = str(caught.value).splitlines()
    assert line.startswith(f"<dict>: actions.{problem}")


def test_a_step_may_have_spaces_or_be_an_action_with_a_plus_in_its_name():
    combos = {"a+b": {"keys": "x"}, "both": [" punch + kick ", "a+b"]}
    controls = game(with_combos(**combos))
    assert [tap(controls, key).pressed("both") for key in "jkx"] == [False, False, True]
