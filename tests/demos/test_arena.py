"""The arena, played through the feed by each kind of device."""

import ast
from itertools import combinations
from pathlib import Path

import pytest

import thumbstick
from support.helpers import DT
from thumbstick.demos import arena
from thumbstick.demos.arena.things import BOSS, DRONE, FULL_HEALTH, GEMS_FOR_LEVEL, Enemy, Gem
from thumbstick.demos.arena.tour import pilot
from thumbstick.demos.arena.world import BOSS_TIME, REVIVE_WAIT
from thumbstick.shapes import Text

PHONES = [(390, 844), (844, 390), (320, 568), (568, 320)]


class Sitting:
    """A game with its controls, and motors that only keep a list."""

    def __init__(self, seed=1, phone=None):
        self.controls = arena.make_controls()
        self.game = arena.Game(self.controls, seed)
        self.feed = self.controls.feed
        self.controls.haptics.output = self
        self.rumbles = []
        self.feed.resize(phone or self.game.SIZE, self.game.SIZE)
        if phone:
            self.feed.prefer("touch")
        for pad in "abcd":
            self.feed.pad_added(pad, serial=pad)
        self.wait()

    @property
    def world(self):
        return self.game.world

    @property
    def ship(self):
        return self.world.ships[0]

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.game.update(self.controls.tick(DT))
        return self

    def tap(self, *keys):
        for key in keys:
            self.feed.key(key, True)
            self.feed.key(key, False)
            self.wait(3)
        return self

    def press(self, pads, button="south"):
        for pad in pads:
            self.feed.pad_button(pad, button, True)
            self.feed.pad_button(pad, button, False)
            self.wait(3)
        return self

    def touch(self, widget, by=(0, 0)):
        x, y = self.controls.touch.widgets[widget].rect.center
        self.feed.finger_down(widget, x, y)
        self.feed.finger_move(widget, x + by[0], y + by[1])
        return self.wait(3)

    def fly(self, until):
        while not until():
            assert self.world.time < 120, "a run takes about a minute"
            move, aim, _, dash = pilot(self.world, self.ship)
            for action, value in (("move", move), ("aim", aim), ("dash", dash)):
                self.feed.action(action, value)
            self.wait(6)

    def ram(self, ship, health=FULL_HEALTH):
        ship.health, ship.shield = health, 0
        self.world.enemies.append(Enemy(DRONE, ship.position, 1, arriving=0))
        return self.wait(2)

    def texts(self):
        return [shape for shape in self.game.shapes() if isinstance(shape, Text)]

    def words(self):
        return [text.text for text in self.texts()]

    def rumble(self, pad, strong, weak, seconds):
        if strong or weak:
            self.rumbles.append((pad, strong, weak))

    def vibrate(self, strength, seconds):
        self.rumble("phone", 0, strength, seconds)


def test_the_world_waits_behind_the_title():
    sitting = Sitting().tap("d", "space").wait(60)

    assert sitting.game.phase == "title"
    assert sitting.world.time == 0


def test_keys_move_and_the_mouse_aims_and_fires():
    sitting = Sitting().tap("enter")
    x, y = sitting.ship.position

    sitting.feed.key("d", True)
    sitting.feed.mouse_move(0, y)
    sitting.wait(10)
    assert sitting.ship.position.x > x + 10
    assert sitting.ship.facing == pytest.approx((-1, 0), abs=0.01)
    assert not sitting.world.shots, "the mouse's aim alone does not fire"

    sitting.feed.mouse_button("left", True)
    assert sitting.wait().world.shots[0].velocity.x < 0


def test_the_click_that_starts_a_run_does_not_fire():
    sitting = Sitting()
    sitting.feed.mouse_move(100, 100)
    sitting.feed.mouse_button("left", True)
    sitting.wait(5)

    assert sitting.game.phase == "play"
    assert not sitting.world.shots


def test_the_arrows_aim_and_fire_without_a_mouse():
    sitting = Sitting().tap("enter")
    sitting.feed.key("down", True)

    assert sitting.wait().world.shots[0].velocity.unit() == (0, 1)


def test_a_pad_moves_with_one_stick_and_aims_and_fires_with_the_other():
    sitting = Sitting().press("a")
    assert not sitting.ship.dash_wait, "south started the run, so it is not also a dash"
    start = sitting.ship.position

    sitting.feed.pad_axis("a", "left_y", -1)
    sitting.feed.pad_axis("a", "right_x", 1)
    sitting.wait(10)

    assert sitting.ship.position.y < start.y - 10
    assert sitting.world.shots[0].velocity.unit() == (1, 0)
    assert sitting.press("a").ship.dash_wait


def test_two_thumbs_move_and_fire_at_once_and_a_third_finger_dashes():
    # The aim stick takes the place of Start, so a touch there at once would be a second tap.
    sitting = Sitting(phone=(844, 390)).touch("start").wait(35)
    start = sitting.ship.position

    sitting.touch("move", by=(-60, 0)).touch("aim", by=(0, 60)).wait(10)

    assert set(sitting.controls.touch.widgets) == {"move", "aim", "dash", "pause"}
    assert sitting.ship.position.x < start.x - 10
    assert sitting.world.shots[0].velocity.unit() == (0, 1)
    assert sitting.touch("dash").ship.dash_wait


def test_a_dash_passes_through_an_enemy():
    sitting = Sitting().tap("enter").wait(100).tap("space")
    sitting.world.enemies.append(Enemy(DRONE, sitting.ship.position, 1, arriving=0))

    assert sitting.wait(3).ship.health == FULL_HEALTH


def test_players_join_by_pressing_and_each_flies_their_own_ship():
    sitting = Sitting().tap("enter")
    assert list(sitting.world.ships) == [0]
    ships = sitting.press("abc", "north").world.ships
    before = [ship.position for ship in ships.values()]

    sitting.feed.pad_axis("b", "left_y", 1)
    sitting.wait(10)

    moved = [ship.position != was for ship, was in zip(ships.values(), before, strict=True)]
    assert moved == [False, False, True, False]


def test_the_world_waits_while_its_only_pad_is_unplugged():
    sitting = Sitting().press("a")
    sitting.feed.pad_removed("a")
    time = sitting.wait().world.time

    assert sitting.wait(30).world.time == time
    assert "P1: pad unplugged" in sitting.words() and sitting.controls.menu.is_open
    sitting.feed.pad_added("a again", serial="a")
    assert sitting.wait().press(["a again"]).world.time > time, "south chose Resume"


def test_losing_the_focus_opens_the_menu():
    sitting = Sitting().tap("enter")
    sitting.feed.focus(False)
    assert sitting.wait(2).controls.menu.is_open


@pytest.mark.parametrize("row", ["shake", "aim_line", "floor"])
def test_each_row_of_the_graphics_page_changes_what_is_drawn_and_no_rule(row):
    changed, usual = Sitting().tap("enter").wait(400), Sitting().tap("enter").wait(400)
    for sitting, keys in ((changed, ["right"]), (usual, ["x"])):
        sitting.controls.menu.open(page="Graphics")
        sitting.wait().tap(*["down"] * list(sitting.controls.options.keys()).index(row), *keys)
        sitting.tap("escape").ram(sitting.ship)

    assert changed.controls.options[row] != usual.controls.options[row]
    assert changed.game.shapes() != usual.game.shapes()
    assert changed.game.state_hash() == usual.game.state_hash()


def test_a_downed_player_comes_back_by_moving_while_a_friend_holds_out():
    sitting = Sitting().press("ab")
    sitting.world.ships[1].shield = 99
    sitting.ram(sitting.ship, health=1).wait(round(REVIVE_WAIT / DT) + 5)
    assert sitting.ship.health == 0

    sitting.feed.pad_axis("a", "left_x", 1)
    assert sitting.wait().ship.health > 0


def test_the_end_card_ignores_a_last_press_and_then_starts_a_new_run():
    sitting = Sitting().tap("enter")
    sitting.ram(sitting.ship, health=1).tap("enter").wait(90)
    assert sitting.game.phase == "end"
    assert "DOWN AND OUT" in sitting.words()

    assert sitting.tap("enter").game.phase == "play"
    assert sitting.ship.health == FULL_HEALTH


def test_the_menu_stops_the_world_and_its_items_restart_and_quit():
    sitting = Sitting().tap("enter").wait(60).tap("escape")
    time = sitting.world.time
    assert sitting.wait(10).world.time == time > 1

    assert sitting.tap("down", "enter").world.time < 0.1
    assert sitting.game.running
    assert not sitting.tap("escape", "down", "down", "enter").game.running


def test_the_title_can_be_quit_from_the_menu():
    assert not Sitting().tap("escape", "down", "down", "enter").game.running


@pytest.mark.parametrize(("health", "strength"), [(FULL_HEALTH, 0.8), (1, 1)], ids=["hit", "down"])
def test_harm_is_felt_by_that_player_alone(health, strength):
    sitting = Sitting().press("ab", "north").press("a")
    sitting.world.ships[1].health = health
    sitting.wait(30).rumbles.clear()

    sitting.ram(sitting.world.ships[1], health)

    assert sitting.rumbles == [("b", pytest.approx(strength), 0)]


def test_a_level_is_felt_as_two_light_pulses():
    sitting = Sitting().press("a")
    sitting.world.gems += [Gem(sitting.ship.position) for _ in range(GEMS_FOR_LEVEL[1])]

    sitting.wait(20)

    assert sitting.ship.level == 2
    assert [(pad, strong) for pad, strong, _ in sitting.rumbles] == [("a", 0), ("a", 0)]


def test_everyone_feels_the_boss_wind_up_and_die():
    sitting = Sitting().press("ab", "north").press("a")
    sitting.world.time = BOSS_TIME
    for ship in sitting.world.ships.values():
        ship.shield = 99
    sitting.wait(220)
    for own in "ab":
        growing = [weak for pad, _, weak in sitting.rumbles if pad == own]
        assert growing == sorted(growing) and growing[0] < growing[-1]

    sitting.rumbles.clear()
    sitting.world.boss.health = 0
    sitting.wait(2)
    assert {pad for pad, strong, _ in sitting.rumbles if strong == 1} == {"a", "b"}


def test_a_bot_wins_in_about_a_minute_with_a_picture_that_stays_small():
    sitting, counts = Sitting().tap("enter"), []

    sitting.fly(lambda: counts.append(len(sitting.game.shapes())) or sitting.game.phase == "end")

    assert "VICTORY" in sitting.words()
    assert 45 < sitting.world.time < 80
    assert sitting.world.score > 10 * BOSS.health
    assert max(counts) < 400


def test_a_ship_that_is_left_alone_loses_before_the_boss():
    sitting = Sitting().tap("enter").wait(30 * 60)

    assert sitting.game.phase == "end"
    assert not sitting.world.boss


def test_the_hints_follow_the_device_in_hand():
    assert {"WASD", "Left click", "Space"} <= set(Sitting().tap("enter").words())
    by_pad = set(Sitting().press("a").words())
    by_touch = set(Sitting(phone=(390, 844)).touch("start").words())

    assert {"LS", "RS", "LB"} <= by_pad
    assert {"Left stick", "Right stick", "Dash"} <= by_touch
    assert "Left click" not in by_pad | by_touch


@pytest.mark.parametrize("phone", PHONES, ids=str)
def test_on_a_phone_no_text_is_small_or_covered_or_leaves_the_game_area(phone):
    sitting = Sitting(phone=phone)
    measure, (width, height) = sitting.controls.measure_text, sitting.game.SIZE

    def check():
        boxes = []
        for text in sitting.texts():
            assert text.size * sitting.controls.viewport.w / width >= 11 - 1e-6, text
            long, (x, y) = measure(text.text, text.size), text.position
            left = x - long * {"left": 0, "center": 0.5, "right": 1}[text.align]
            box = (left, y - text.size / 2, left + long, y + text.size / 2)
            assert min(box) >= 0 and box[2] <= width and box[3] <= height, text
            boxes.append(box)
            corners = sitting.controls.to_game
            for name, widget in sitting.controls.touch.widgets.items():
                x, y, w, h = widget.rect
                (left, top), (right, bottom) = corners((x, y)), corners((x + w, y + h))
                is_apart = box[2] <= left or right <= box[0] or box[3] <= top or bottom <= box[1]
                assert is_apart, f"{name} lies on {text.text}"
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)

    check()
    sitting.touch("start").press("abc", "north")
    sitting.feed.pad_removed("c")
    sitting.wait(2).controls.menu.close()
    sitting.wait().world.score = 88_888
    check()
    for ship in sitting.world.ships.values():
        ship.health = 0
    assert sitting.wait(90).game.phase == "end"
    check()


def test_a_recorded_run_replays_to_the_same_state_through_the_menu(tmp_path):
    live, path = Sitting(seed=5), tmp_path / "run.replay"
    with live.controls.record(path):
        live.tap("enter").press("a").fly(lambda: live.world.time > 4)
        live.tap("escape", "down", "enter")  # Restart
        live.feed.pad_axis("a", "right_x", -1)
        live.fly(lambda: live.world.time > 5)
        live.tap("escape").wait(20).tap("enter").fly(lambda: live.world.time > 8)

    viewer = Sitting(seed=5, phone=(390, 844))
    playback = viewer.controls.replay(path)
    while playback.playing:
        viewer.wait()

    assert viewer.game.state_hash() == live.game.state_hash()
    assert len(viewer.world.ships) == 2 and viewer.world.score > 0


def test_a_replay_under_another_seed_is_caught_by_a_checkpoint(tmp_path):
    live, viewer = Sitting(seed=5), Sitting(seed=6)
    with live.controls.record(tmp_path / "run.replay"):
        live.tap("enter").wait(130)

    viewer.controls.replay(tmp_path / "run.replay")
    with pytest.raises(thumbstick.DesyncError):
        viewer.wait(130)


@pytest.mark.parametrize("module", ["game", "world", "things", "vec"])
def test_the_rules_use_nothing_that_differs_between_machines(module):
    tree = ast.parse(Path(arena.__file__).with_name(f"{module}.py").read_text(encoding="utf-8"))
    names = {getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "attr")}

    assert not names & {"sin", "cos", "tan", "atan2", "hypot", "exp", "pow", "hash", "angle", "set"}
    assert not any(isinstance(node, ast.Pow) for node in ast.walk(tree))
