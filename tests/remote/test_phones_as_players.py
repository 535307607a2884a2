"""A phone is a device with a seat, as a gamepad is."""

import ctypes
import random
import time

import pytest

from rigs.guests import UPRIGHT
from rigs.party_game import DOCUMENT, widgets
from support.touch import inside, overlap
from thumbstick import Rect, Theme
from thumbstick.remote import server

HOLDING, AT_REST = ((1, 0), True), ((0, 0), False)
SILENT_BEATS = server.SILENT_BEATS
NO_PAUSE = {**DOCUMENT, "menu": {"auto_pause": False}}


def seats(host):
    return "".join("?" if p.lost else "x" if p.joined else "-" for p in host.controls.players)


def cut_off(host, phone):
    phone.socket.close()
    host.until(lambda: "?" in seats(host))


def test_a_phone_waits_for_a_tap_which_takes_a_seat_and_presses_nothing(host):
    fire = host.at(host.player(), "fire")
    phone = host.guest()
    assert (phone.title, phone.shapes, seats(host)) == ("Tap to join", [], "x---")

    phone.tap(*fire)
    host.until(lambda: phone.shapes)

    assert (phone.title, seats(host)) == ("Player 2", "xx--")
    assert {"Fire", "Name", "Pause"} <= set(phone.labels)
    assert host.controls.players[1].in_hand == "touch" and host.game.shots == [0, 0, 0, 0]


def test_a_double_tap_on_join_presses_nothing(host):
    first = host.player()
    fire, phone = host.at(first, "fire"), host.guest()

    # One message has both, so that a busy machine cannot make two slow taps of them.
    phone.send(*[["down", 9, *map(round, fire)], ["up", 9]] * 2)
    phone.down(1, *host.at(first, "move", 40))
    host.until(lambda: phone.shapes)
    phone.down(2, *host.at(first, "rename"))
    host.until(lambda: host.game.naming)

    assert host.game.shots == [0, 0, 0, 0]


def test_a_phone_leaves_the_window_as_it_is(start):
    host = start(1)
    host.controls.feed.resize((800, 450), (800, 450))

    host.hold(host.player())
    host.until(lambda: host.game.holds(0) == HOLDING)

    assert not host.controls.touch.visible and host.controls.shapes() == ()
    assert host.controls.viewport == (0, 0, 800, 450)
    assert host.controls.play.frames[0].pointer.position is None


def test_the_window_and_a_phone_are_two_touch_screens_with_the_same_finger_ids(host):
    feed = host.controls.feed
    feed.resize((844, 390), (844, 390))
    feed.finger_down(1, 400, 100)
    feed.finger_up(1)
    phone = host.player()
    feed.finger_down(2, *host.controls.touch.widgets["fire"].rect.center)
    host.hold(phone)
    host.until(lambda: host.game.holds(1) == HOLDING)

    phone.up(2)
    host.until(lambda: not host.game.holds(1)[1])

    assert host.game.holds(0) == ((0, 0), True) and host.controls.touch.visible


def test_the_only_player_has_every_phone_at_once(start):
    host = start(1)

    assert [host.guest().title, host.guest().title] == ["Player 1", "Player 1"]


def test_a_full_game_says_so_until_a_player_leaves(start):
    host = start(2)
    first, _, third = host.player(), host.player(), host.guest()
    assert third.title == "The game is full"
    host.hold(first)
    host.until(lambda: host.game.holds(0) == HOLDING)

    host.controls.leave(0)
    host.until(lambda: first.title == third.title == "Tap to join" and not first.shapes)
    third.tap(400, 100)

    host.until(lambda: (third.title, first.title) == ("Player 1", "The game is full"))
    assert host.game.holds(0) == AT_REST


def test_a_key_that_was_pressed_to_open_the_menu_leaves_no_phone_without_a_seat(start):
    host = start(2)
    host.controls.feed.key("x", True)

    assert [host.player().title, host.player().title] == ["Player 2", "Player 1"]


def test_a_phone_that_falls_silent_is_lost_within_a_second_and_comes_back(host, monkeypatch):
    host.controls.feed.key("x", True)  # On a busy machine a second phone could seem silent too.
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(1) == HOLDING)
    assert (SILENT_BEATS + 2) * server.BEAT < 1

    phone.sleeps = True
    with monkeypatch.context() as patch:
        patch.setattr(server, "SILENT_BEATS", SILENT_BEATS)
        host.until(lambda: host.controls.players[1].lost)

    frame = host.controls.play.frames[1]
    assert frame.cancelled("fire") and host.game.holds(1) == AT_REST
    assert host.controls.menu.is_open
    assert host.guest(phone.serial).title == "Player 2" and not host.controls.players[1].lost


def test_a_game_that_stalls_does_not_lose_its_phones(host, monkeypatch):
    phone = host.player()
    monkeypatch.setattr(server, "SILENT_BEATS", 15)

    ctypes.PyDLL(None).usleep(1_800_000)  # this keeps every other thread waiting
    host.hold(phone)

    host.until(lambda: host.game.holds(0) == HOLDING)


def test_the_seat_of_a_sleeping_phone_is_the_last_to_be_given_away(start):
    host = start(3, NO_PAUSE)
    sleeper = host.player()
    cut_off(host, sleeper)

    host.controls.feed.pad_added("pad")
    host.controls.feed.pad_button("pad", "south", True)
    assert host.player().title == "Player 3" and seats(host) == "?xx"
    assert host.player().title == "Player 1"

    assert host.guest(sleeper.serial).title == "The game is full"


def test_hints_name_the_phones_widgets_for_its_player_alone(host):
    host.controls.feed.key("x", True)
    host.player()

    assert [host.controls.hint("fire", player).text for player in (0, 1)] == ["Space", "Fire"]
    assert host.controls.hint("move", 1).device == "touch"


def test_a_layer_changes_the_widgets_and_brings_up_the_keyboard_for_its_player_alone(host):
    other, phone = host.player(), host.player()

    phone.tap(*host.at(phone, "rename"))
    host.until(lambda: phone.status["typing"] and "Done" in phone.labels)
    other.send(["text", "no"], ["key", "enter"])
    phone.send(["text", "Zoa\n"], ["key", "backspace"], ["text", "ë😀"], ["key", "enter"])
    host.until(lambda: not phone.status["typing"] and "Fire" in phone.labels)

    assert host.game.state[2] == ["", "Zoë😀", "", ""]
    assert not other.status["typing"] and "Done" not in other.labels


def test_a_phone_has_the_games_theme_and_words(host):
    phone = host.player()

    host.controls.theme = Theme(panel="#204060", accent="#ffcc00")
    host.controls.translate = {"Fire": "Feuer", "Player {number}": "Spieler {number}"}.get

    host.until(lambda: phone.title == "Spieler 1" and "Feuer" in phone.labels)
    assert (phone.status["colors"]["panel"], phone.status["colors"]["accent"]) == (
        "#204060",
        "#ffcc00",
    )


def test_a_phone_plays_and_vibrates_while_another_window_has_the_focus(start):
    host = start(2, NO_PAUSE)
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)

    host.controls.feed.focus(False)
    host.until(lambda: host.game.holds(0) == AT_REST)
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)
    host.game.rest()
    host.controls.haptics.play("down")

    host.until(lambda: [400] in phone.vibrations)


def test_turning_a_phone_lets_go_of_what_it_held(host):
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)

    phone.send(["size", *UPRIGHT, [52, 0, 0, 0]])

    host.until(lambda: host.game.holds(0) == AT_REST)
    assert host.at(phone, "fire")[1] > 500


@pytest.mark.parametrize("size", [(320, 480), (568, 270), (390, 750), (844, 340), (1180, 820)])
def test_the_widgets_of_the_game_and_of_the_menu_fit_the_phone(host, size):
    host.player(size=size)
    of_the_game = widgets(host.controls, 0)
    host.controls.menu.open()
    host.game.tick()
    of_the_menu = widgets(host.controls, 0)

    assert set(of_the_game) == {"move", "fire", "rename", "pause"}
    assert {"@ok", "@back", "@navigate.up", "@navigate.down"} <= set(of_the_menu)
    for rects in (of_the_game.values(), of_the_menu.values()):
        assert all(inside(rect, Rect(0, 52, size[0], size[1] - 52)) for rect in rects)
        assert all(min(rect.w, rect.h) >= 44 for rect in rects)
        assert not any(overlap(a, b) for a in rects for b in rects if a is not b)


@pytest.mark.parametrize("seed", range(3))
def test_in_random_play_nothing_is_doubled_or_stuck(start, seed):
    chance, host = random.Random(seed), start(3)
    controls, phones = host.controls, [host.player() for _ in range(3)]
    places = [rect.center for rect in widgets(controls, 0).values()] + [(400, 100)]
    down = [False] * 3

    def follow_fire():
        for player, frame in enumerate(controls.play.frames):
            for kind, action, _ in frame.events:
                if action == "fire" and kind != "repeat":
                    assert down[player] != (kind == "press")
                    down[player] = kind == "press"
            assert down[player] == frame.held("fire")

    tick = host.game.tick
    host.game.tick = lambda *dt: (tick(*dt), follow_fire())
    for _ in range(400):
        index, finger, roll = chance.randrange(3), chance.randrange(3), chance.random()
        x, y = (round(part + chance.uniform(-20, 20)) for part in chance.choice(places))
        if roll < 0.9:
            event = chance.choice([["down", finger, x, y], ["move", finger, x, y], ["up", finger]])
            phones[index].send(event, *[["cancel", finger]] * (roll < 0.05))
        elif roll < 0.92:
            phones[index] = host.guest(phones[index].serial, chance.choice([UPRIGHT, (844, 390)]))
        elif roll < 0.93:
            controls.feed.focus(chance.random() < 0.5)
        elif roll < 0.94:
            controls.leave(index)
        else:
            controls.menu.close()
            phones[index].send(["text", "a"], ["key", "enter"])
        time.sleep(0.001)
        host.game.tick()

    for phone in phones:
        phone.send(*(["up", finger] for finger in range(3)))
    host.until(lambda: all(host.game.holds(player) == AT_REST for player in range(3)))
    assert sum(host.game.shots)


def test_a_phone_types_on_its_own_keyboard_where_a_gamepad_would_get_ours(start):
    host = start(
        2, {**DOCUMENT, "layers": {"name": {**DOCUMENT["layers"]["name"], "keyboard": True}}}
    )
    host.controls.feed.resize((1280, 720), (1280, 720))
    phone = host.player()

    phone.tap(*host.at(phone, "rename"))
    host.until(lambda: phone.status["typing"])

    assert set(phone.labels) == {"Done"} and host.controls.shapes() == ()
