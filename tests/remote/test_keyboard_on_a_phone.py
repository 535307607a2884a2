"""A wrapped game's keyboard, on a phone that is a gamepad. No socket lies between the two."""

import pytest

from support.helpers import DT, tap
from support.touch import inside, overlap
from support.wrapped import sent, wrapped
from thumbstick import Rect
from thumbstick.controls import core_of
from thumbstick.geometry import Screen
from thumbstick.remote.gamepad import Gamepad
from thumbstick.remote.line import Line
from thumbstick.shapes import Box, Text

MOVE = {"move": {"kind": "stick", "sends": "arrows", "touch": {"dpad": True}}}
SIZES = [(844, 340), (667, 330), (568, 270), (375, 550), (390, 750)]


def game(buttons=("space",), reads=()):
    actions = MOVE | {f"do_{key}": {"sends": key, "label": f"Do {key}"} for key in buttons}
    return wrapped(actions, in_hand="keys", tables={"run": {"keys": list(reads)}})


class Phone:
    def __init__(self, controls, size=(844, 390), serial="a"):
        self.controls, self.line = controls, Line(serial)
        self.gamepad = Gamepad(core_of(controls), self.line)
        self.send(("size", Screen(size, size, (52, 0, 0, 0))))

    def send(self, *events, rest=0.6):
        for event in events:
            self.line.add(event)
        self.gamepad.receive()
        frame = self.controls.tick(DT)
        self.controls.tick(rest)
        return frame

    def tap(self, place, **options):
        x, y = self.labels[place] if isinstance(place, str) else place
        return self.send(("down", 1, x, y), ("up", 1), **options)

    @property
    def shapes(self):
        self.gamepad.show()
        return self.line.view.shapes

    @property
    def labels(self):
        return {shape.text: shape.position for shape in self.shapes if isinstance(shape, Text)}

    @property
    def panel(self):
        boxes = (shape.rect for shape in self.shapes if isinstance(shape, Box))
        return max(boxes, key=lambda rect: rect.w)

    @property
    def widgets(self):
        core = core_of(self.controls)
        return {name: each.rect for name, each in core.touch_of(core.seats[0]).widgets.items()}


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("buttons", ["zx", "zxcvbn"])
@pytest.mark.parametrize("size", SIZES)
def test_the_games_own_keys_cover_no_widget(size, buttons, mirror):
    phone = Phone(game(buttons, ["r", "f5"]), size)
    phone.controls.settings.touch_mirror = mirror
    phone.tap("Keys")

    assert inside(phone.panel, Rect(0, 52, size[0], size[1] - 52))
    assert not any(overlap(phone.panel, rect) for rect in phone.widgets.values())
    assert phone.tap(phone.widgets["move.down"].center).pressed("move.down")
    phone.tap("R")
    assert sent(phone.controls) == ["+'r'=r", "-'r'"]


@pytest.mark.parametrize("size", [(844, 340), (390, 750)])
def test_the_letters_lie_beside_the_widgets_where_there_is_room(size):
    phone = Phone(game(), size)
    phone.tap("Keys")

    assert {"q", "Menu"} <= set(phone.labels)
    assert not any(overlap(phone.panel, rect) for rect in phone.widgets.values())


def test_with_no_room_the_letters_take_the_place_of_all_widgets_until_they_are_hidden():
    phone = Phone(game("zxcvbn"), (568, 270))
    menu = phone.labels["Menu"]
    phone.tap("Keys")
    assert "q" in phone.labels and "Menu" not in phone.labels

    phone.tap((menu[0], menu[1] - 14))
    assert not phone.controls.menu.is_open and not sent(phone.controls)

    phone.tap("Hide")
    phone.tap("Menu")
    assert phone.controls.menu.is_open


@pytest.mark.parametrize("size", SIZES[:4])
def test_a_double_tap_that_turns_to_a_page_in_another_place_does_nothing_more(size):
    phone = Phone(game(reads=["r"]), size)
    phone.tap("Keys")
    place = phone.labels["abc"]

    frames = [phone.tap(place, rest=0.1), phone.tap(place)]

    assert "q" in phone.labels and not sent(phone.controls)
    assert not any(frame.pressed_actions for frame in frames)


def test_it_stays_while_someone_uses_the_computers_keys():
    phone = Phone(game())
    phone.tap("Keys")

    tap(phone.controls, "k")
    phone.tap("q")

    assert sent(phone.controls) == ["+'q'=q", "-'q'"]


def test_of_two_phones_with_one_seat_it_is_on_the_one_that_asked_for_it():
    controls = game()
    first, second = Phone(controls), Phone(controls, serial="b")
    first.tap("Keys")

    assert second.tap(second.widgets["move.down"].center).pressed("move.down")
    assert "q" in first.labels and "q" not in second.labels

    second.tap("Keys")
    assert "q" in second.labels and "q" not in first.labels
