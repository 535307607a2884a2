import pytest

from support.helpers import DT, game, tap
from thumbstick import UnknownActionError, UsageError
from thumbstick.ui import TextField


class Typist:
    def __init__(self, field):
        actions = {"erase": {"keys": "backspace"}, "clear": {"keys": "delete"}}
        actions |= {name: {"keys": name} for name in ("left", "right", "home", "end")}
        self.controls = game(actions, {"entry": {"actions": list(actions), "text": True}})
        self.layer, self.field = self.controls.open("entry"), field

    def type(self, *pieces, dt=DT):
        """Each piece is text, or None for a tap of Backspace. All of them fall in one tick."""
        feed = self.controls.feed
        for piece in pieces:
            if piece:
                feed.text(piece)
            else:
                feed.key("backspace", True)
                feed.key("backspace", False)
        self.controls.tick(dt)
        return self.field.update(self.layer.frame)


def test_a_backspace_falls_between_the_right_letters():
    typist = Typist(TextField("A"))
    assert typist.type("x", "y", None, None, "dé")
    assert typist.field.text == "Adé"
    assert not typist.type()


def test_a_mistake_is_corrected_anywhere():
    edits = {"left": "left", "right": "right", "home": "home", "end": "end", "delete": "clear"}
    typist = Typist(field := TextField("xAa Lovelacee", limit=13, **edits))
    for key in ("home", "left", "delete", "right"):
        tap(typist.controls, key)
        field.update(typist.layer.frame)
    typist.type("dd")
    assert (field.text, field.caret) == ("Ada Lovelacee", 2)
    for key in ("end", "right", "delete", "left", "backspace"):
        tap(typist.controls, key)
        field.update(typist.layer.frame)
    assert (field.text, field.caret) == ("Ada Lovelace", 11)
    field.caret = -3
    assert not typist.type(None) and field.caret == 0
    field.text = "Bo"
    assert field.caret == 2


@pytest.mark.parametrize(("text", "finishes"), [(True, True), (False, False)])
def test_the_number_pads_enter_is_enter_in_a_text_layer(text, finishes):
    actions = {"done": {"keys": "enter", "play": False}}
    controls = game(actions, {"entry": {"actions": ["done"], "text": text}})
    entry = controls.open("entry")
    tap(controls, "numpad_enter")
    assert entry.frame.tapped("done") is finishes


def test_erasing_an_empty_field_changes_nothing():
    assert not Typist(TextField()).type(None)


def test_a_held_erase_repeats_and_may_be_any_action():
    typist = Typist(TextField("Ada Lovelace", erase="clear"))
    typist.controls.feed.key("delete", True)
    for _ in range(5):
        typist.type(dt=0.1)
    assert typist.field.text == "Ada Lovel"


def test_typing_stops_at_the_limit_and_erasing_makes_room():
    typist = Typist(TextField(limit=3))
    typist.type("abcd", "e", None, "fg")
    assert typist.field.text == "abf"
    typist.field.text = "too long"
    assert not typist.type("abcdefghij")


def test_a_misspelt_action_is_an_error_at_the_first_update():
    with pytest.raises(UnknownActionError, match="erase"):
        Typist(TextField(erase="erse")).type()


@pytest.mark.parametrize(
    "wrong", [{"text": 5}, {"erase": None}, {"left": 1}, {"limit": -1}, {"limit": 2.5}]
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(UsageError):
        TextField(**wrong)
