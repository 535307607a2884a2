"""A whole evening, with real browsers as the phones and a real engine in another process."""

from contextlib import ExitStack
from pathlib import Path

import pytest

import thumbstick
from rigs import panda, phones, remote, wait_for
from rigs.menu import Stepper
from rigs.party_game import Party

PARTY = Path(__file__).parents[1] / "rigs/party_game.py"
WAYS = (1, 0), (0, -1), (-1, 0), (0, 1)
AT_REST = (0, 0), False


class BigScreen:
    """The game's process. It plays only while the test waits for something."""

    theme = thumbstick.Theme()

    def __init__(self, process, engine, folder):
        self.run, self.replay = process.run, folder / "party.replay"
        self.run(
            f"import runpy; game = runpy.run_path({str(PARTY)!r})\n"
            "Party, widgets, lifts = game['Party'], game['widgets'], game['count_lifts']()\n"
            f"party = Party(settings_path={str(folder / 'settings')!r})"
        )
        remote.open_game(process, engine, "party.controls")
        self.run(
            "from thumbstick.remote import RemotePads, server\n"
            "pads = RemotePads(controls, host='127.0.0.1')\n"
            "server.SILENT_BEATS = 600  # a busy machine can make any phone seem silent\n"
            "step(); step(); controls.feed.focus(True); party.tick(); controls.menu.close()\n"
            f"recording = controls.record({str(self.replay)!r})"
        )
        self.url = self.get("pads.url")

    def get(self, expression):
        return self.run(f"result = {expression}")

    def until(self, condition):
        """`condition` is code for the game, or a function."""
        check = condition if callable(condition) else lambda: self.get(condition)
        wait_for(lambda: self.run("step(); party.tick()") or check(), condition)

    def shapes(self):
        return self.get("controls.shapes()")

    def tap(self, phone, point):
        """Rest, so that this is no second tap. Then tap, and wait until the game has had it."""
        self.run("party.rest(); lifts.clear()")
        phone.tap(*point)
        self.until("lifts")
        self.run("party.tick()")


class AtTheMenu(Stepper):
    """Looks at the big screen, and works the menu with a phone."""

    def __init__(self, game, phone, player):
        self.controls, self._phone, self._player = game, phone, player

    def press(self, name):
        game = self.controls
        widget = f"@{name}" if name in ("ok", "back") else f"@navigate.{name}"
        game.tap(self._phone, game.get(f"widgets(controls, {self._player})[{widget!r}].center"))


def hold(game, phone, player):
    """One thumb pushes the stick the player's own way, and the other holds Fire."""
    game.until(lambda: "Fire" in phone.labels)
    game.run("party.rest()")
    (x, y), (across, down) = game.get(f"widgets(controls, {player})['move'].center"), WAYS[player]
    phone.finger_down(1, x, y)
    phone.finger_move(1, x + 70 * across, y + 70 * down)
    phone.finger_down(2, *phone.labels["Fire"])
    game.until(f"party.holds({player}) == {WAYS[player], True}")


def join_and_play_at_once(game, guests):
    for player, phone in enumerate(guests):
        game.until(lambda phone=phone: phone.says == "Tap to join")
        game.tap(phone, (400, 150))
        game.until(lambda phone=phone, number=player + 1: phone.says == f"Player {number}")
    for player, phone in enumerate(guests):
        hold(game, phone, player)

    for player, phone in enumerate(guests):
        assert game.get(f"party.holds({player}), party.shots[{player}]") == (
            (WAYS[player], True),
            1,
        )
        phone.let_go()
    game.until(f"all(party.holds(player) == {AT_REST} for player in range(4))")


def change_a_setting(game, phone, player):
    was_left = phone.labels["Move"][0] < phone.labels["Fire"][0]
    game.tap(phone, phone.labels["Pause"])
    game.until(lambda: "OK" in phone.labels)

    menu = AtTheMenu(game, phone, player)
    menu.choose("Controls", "Touch", "Swap sides")
    for _ in range(3):
        menu.back()

    game.until(lambda: "Fire" in phone.labels)
    mirrored = game.get("[player.settings.touch_mirror for player in controls.players]")
    assert mirrored == [index == player for index in range(4)]
    assert was_left and phone.labels["Move"][0] > phone.labels["Fire"][0]


def type_a_name(game, phone, player):
    game.tap(phone, phone.labels["Name"])
    game.until(lambda: phone.js("document.activeElement.placeholder") == "Tap here to type")

    phone.type("Zoa")
    phone.key("Backspace")
    phone.type("ë <b>")
    phone.key("Enter")

    game.until(lambda: "Fire" in phone.labels and phone.js("document.activeElement != field"))
    assert game.get("party.state[2]") == ["Zoë <b>" * (index == player) for index in range(4)]


def hit(game, guests, player):
    game.run(f"party.rest(); controls.haptics.play('down', player={player})")

    game.until(lambda: [400] in guests[player].js("vibrations"))
    assert [phone for phone in guests if [400] in phone.js("vibrations")] == [guests[player]]


def come_back(game, phone, player):
    """The game has paused, and resumes with the player in their seat and nothing held."""
    game.until(lambda: phone.says == f"Player {player + 1}" and "Back" in phone.labels)
    phone.let_go()
    game.tap(phone, phone.labels["Back"])
    game.until("not controls.menu.is_open")
    game.until(lambda: "Fire" in phone.labels)
    assert game.get(f"party.holds({player}), controls.players[{player}].lost") == (AT_REST, False)

    hold(game, phone, player)
    phone.let_go()
    game.until(f"party.holds({player}) == {AT_REST}")


def reload_with_thumbs_down(game, phone, player):
    hold(game, phone, player)
    phone.reload()
    come_back(game, phone, player)


def drop_out_with_thumbs_down(game, phone, player):
    hold(game, phone, player)
    phone.wifi.down = True
    game.until(lambda: phone.says == "Connection lost")
    # By now it has been silent for far longer than any other phone.
    game.run("server.SILENT_BEATS = 19")
    game.until(f"controls.players[{player}].lost")
    game.run("server.SILENT_BEATS = 600")
    assert game.get(f"party.holds({player})") == AT_REST

    phone.wifi.down = False
    come_back(game, phone, player)


def replay_with_no_phone(game):
    played = game.run("recording.stop(); result = party.state")
    party = Party(app=False)
    playback = party.controls.replay(game.replay)
    while playback.playing:
        party.tick()

    assert party.state == played and any(party.places)


def party_with(game, guests):
    def turn(number):
        return guests[number % len(guests)], number % len(guests)

    join_and_play_at_once(game, guests)
    change_a_setting(game, *turn(1))
    type_a_name(game, *turn(2))
    hit(game, guests, turn(3)[1])
    reload_with_thumbs_down(game, *turn(3))
    drop_out_with_thumbs_down(game, *turn(2))
    replay_with_no_phone(game)

    game.run("pads.close()")
    for phone in guests:
        wait_for(lambda phone=phone: phone.says == "The game has ended", "the phone is told")


@pytest.mark.parametrize(
    ("engine", "browser", "count"),
    [
        ("pygame", phones.chromium, 4),
        ("pygame", phones.webkit, 4),
        ("pyglet", phones.chromium, 1),
        ("panda3d", phones.chromium, 1),
    ],
)
def test_a_party(request, tmp_path, engine, browser, count):
    with ExitStack() as stack:
        if engine != "pygame":
            stack.enter_context(panda.usual_key_codes(request.getfixturevalue("x11")))
        game = BigScreen(stack.enter_context(remote.process()), engine, tmp_path)
        guests = [stack.enter_context(browser(request, game.url)) for _ in range(count)]

        party_with(game, guests)
