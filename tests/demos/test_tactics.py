"""The tactics demo, played by each device alone."""

import random

import pytest

from support.helpers import DT
from support.on_screen_keyboard import touch_key, type_by_pad
from thumbstick import DesyncError, Rect
from thumbstick.backends.pygame import measure_text
from thumbstick.demos.tactics import Game, make_controls, panels
from thumbstick.demos.tactics.battle import MAP, ORDERS, distance
from thumbstick.shapes import Text

PHONES = [(390, 844), (844, 390), (320, 568)]
SHIELDS, MARCH, BLADES = ORDERS
KNIGHT, ARCHER, SCOUT = (4, 5), (3, 4), (3, 6)


class Player:
    """Sits at a new game. Each subclass does the same things with one device."""

    window = Game.SIZE

    def __init__(self, seed=7, window=None):
        self.controls = make_controls()
        self.feed = self.controls.feed
        self.feed.resize(window or self.window, Game.SIZE)
        self.feed.pad_added("pad")
        self.game = Game(self.controls, seed)
        self.tick()

    @classmethod
    def in_battle(cls, **options):
        player = cls(**options)
        player.answer(SHIELDS)
        return player

    def tick(self, count=1):
        for _ in range(count):
            self.game.update(self.controls.tick(DT))

    def wait_for_the_raiders(self):
        for _ in range(1000):
            self.tick()
            if not self.game.enemy_turn.is_open and self.game.stage.is_still:
                return
        pytest.fail("the enemy turn never ended")

    def in_window(self, point):
        x, y, width, height = self.controls.viewport
        return x + point[0] * width / Game.SIZE[0], y + point[1] * height / Game.SIZE[1]

    def view(self):
        return self.game.camera.center, self.game.camera.scale


class Stepper(Player):
    def answer(self, choice):
        self.press(*["down"] * self.game.dialogue.cursor.keys.index(choice), "confirm")

    def go_to(self, cell):
        x, y = self.game.highlight.cell
        self.press(*["right"] * (cell[0] - x), *["left"] * (x - cell[0]))
        self.press(*["down"] * (cell[1] - y), *["up"] * (y - cell[1]))

    def act(self, cell):
        self.go_to(cell)
        self.press("confirm")

    def inspect(self, cell):
        self.go_to(cell)
        self.press("inspect")

    def close_popup(self):
        self.press("cancel")

    def use(self, button):
        self.press(button)

    def press(self, *names):
        for name in names:
            for down in (True, False):
                self.hold(self.inputs.get(name, name), down)
                self.tick()


class Keys(Stepper):
    inputs = {"confirm": "enter", "cancel": "escape", "inspect": "i"}  # noqa: RUF012
    inputs |= {"Move": "m", "End turn": "t", "Menu": "p"}

    def hold(self, name, down=True):
        self.feed.key(name, down)


class Pad(Stepper):
    inputs = {way: f"dpad_{way}" for way in ("up", "left", "down", "right")}  # noqa: RUF012
    inputs |= {"confirm": "south", "cancel": "east", "inspect": "north"}
    inputs |= {"Move": "west", "End turn": "start", "Menu": "select"}

    def hold(self, name, down=True):
        self.feed.pad_button("pad", name, down)


class Mouse(Player):
    def answer(self, choice):
        self.click(self.game.dialogue.rects[choice].center)

    def act(self, cell):
        self.click(self.find(cell))

    def inspect(self, cell):
        self.click(self.find(cell), "right")

    def close_popup(self):
        self.click((100, 400))

    def use(self, button):
        self.click(panels.BUTTONS[button].center)

    def find(self, cell):
        """Where a cell is, after dragging it into view if need be."""
        camera = self.game.camera
        while any(camera.to_glide):
            self.tick()
        if not camera.view.contains(point := camera.center_of(cell)):
            x, y = camera.view.center
            self.drag((x, y), (x + (x - point[0]) / 2, y + (y - point[1]) / 2))
        return camera.center_of(cell)

    def click(self, point, button="left"):
        self.drag(point, button=button)

    def drag(self, start, *path, button="left"):
        self.move(start)
        self.feed.mouse_button(button, True)
        self.tick()
        for point in path:
            self.move(point)
        self.feed.mouse_button(button, False)
        self.tick()

    def move(self, point):
        self.feed.mouse_move(*self.in_window(point))
        self.tick()


class Finger(Mouse):
    window = PHONES[0]

    def __init__(self, **options):
        super().__init__(**options)
        self.feed.prefer("touch")
        self.tick()

    def inspect(self, cell):
        self.touch(self.in_window(self.find(cell)), ticks=30)

    def use(self, button):
        name = {"Move": "move_mode", "End turn": "end_turn", "Menu": "pause"}[button]
        self.touch(self.controls.touch.widgets[name].rect.center)

    def drag(self, start, *path, button="left"):
        self.touch(*map(self.in_window, (start, *path)))

    def touch(self, start, *path, ticks=1):
        self.feed.finger_down(1, *start)
        self.tick(ticks)
        for point in path:
            self.feed.finger_move(1, *point)
            self.tick()
        self.feed.finger_up(1)
        self.tick()


DEVICES = [Mouse, Keys, Pad, Finger]


def play_a_turn(player):
    player.answer(BLADES)
    for cell in (KNIGHT, (7, 5), (8, 5)):
        player.act(cell)
    player.inspect((8, 5))
    assert player.game.popup.title == "Raider"
    player.close_popup()
    player.use("Move")
    for cell in ((5, 5), (8, 5), SCOUT, (5, 4)):
        player.act(cell)
    player.use("End turn")
    player.wait_for_the_raiders()


def play_to_the_end(player):
    """Each hero closes on the nearest raider and strikes."""
    battle = player.game.battle
    while not battle.is_over:
        assert battle.turn < 20
        for hero in battle.heroes:
            if hero.health and not battle.is_over:
                foes = [unit.cell for unit in battle.units if not unit.hero]
                gaps = {c: min(distance(c, foe) for foe in foes) for c in battle.routes(hero)}
                player.act(hero.cell)
                player.act(min(gaps, key=lambda cell: abs(gaps[cell] - hero.range)))
                for target in battle.targets(hero)[:1]:
                    player.act(target.cell)
        if not battle.is_over:
            player.use("End turn")
        player.wait_for_the_raiders()


def test_one_turn_gives_the_same_state_on_every_device():
    players = [device() for device in DEVICES]
    for player in players:
        play_a_turn(player)
    battle = players[0].game.battle
    assert [hero.cell for hero in battle.heroes] == [(7, 5), (5, 5), (5, 4)]
    assert (battle.turn, battle.raiders[0].health) == (2, 0)
    assert battle.heroes[0].wounds > 0
    assert len({player.game.state_hash() for player in players}) == 1
    assert players[0].game.state_hash() != Keys.in_battle().game.state_hash()


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_wins_plays_again_and_opens_the_menu(device):
    player = device()
    start = player.game.state_hash()
    player.answer(BLADES)
    play_to_the_end(player)
    assert player.game.dialogue.title == "The river is held"
    player.answer("Play again")
    assert player.game.state_hash() == start
    player.answer(MARCH)
    player.use("Menu")
    assert player.controls.menu.is_open


def test_heroes_who_do_nothing_lose_and_can_quit():
    player = Pad.in_battle()
    for _ in range(30):
        player.use("End turn")
        player.wait_for_the_raiders()
    assert player.game.dialogue.title == "The river is lost"
    player.answer("Quit")
    assert not player.game.running


@pytest.mark.parametrize("over_a_popup", [False, True])
def test_restart_in_the_menu_begins_a_game_that_can_be_played(over_a_popup):
    player = Pad.in_battle()
    player.act(KNIGHT)
    player.act((5, 5))
    if over_a_popup:
        player.inspect(ARCHER)
    player.press("Menu", "down", "confirm")
    assert player.game.state_hash() == Pad().game.state_hash()
    player.answer(MARCH)
    player.press("confirm")
    assert player.game.battle.selected.name == "Knight"


def test_the_press_that_answers_the_dialogue_does_not_also_select():
    player = Pad.in_battle()
    assert player.game.battle.selected is None
    player.press("confirm")
    assert player.game.battle.selected.name == "Knight"
    player.press("cancel")
    assert player.game.battle.selected is None


def test_a_hero_moves_only_in_move_mode():
    player = Pad.in_battle()
    player.press("confirm", "Move")
    player.act((5, 5))
    assert player.game.battle.heroes[0].cell == KNIGHT
    player.press("Move")
    player.act((5, 5))
    assert player.game.battle.heroes[0].cell == (5, 5)


def test_the_left_stick_steps_with_repeat_to_the_edge_and_the_camera_follows():
    player = Pad.in_battle()
    player.feed.pad_axis("pad", "left_x", 1)
    player.tick(10)
    assert player.game.highlight.cell == (5, 5)
    player.tick(120)
    assert player.game.highlight.cell == (13, 5)
    assert player.game.camera.view.contains(player.game.camera.center_of((13, 5)))


def test_the_popup_scrolls_while_the_right_stick_still_pans():
    player = Pad.in_battle()
    player.inspect(KNIGHT)
    x, _ = player.game.camera.center
    player.hold("dpad_down")
    player.feed.pad_axis("pad", "right_x", 1)
    player.tick(10)
    player.press("End turn", "right_shoulder")
    assert player.game.popup.scroll > 0
    assert player.game.camera.center[0] > x
    assert player.game.highlight.cell == KNIGHT
    assert not (player.game.enemy_turn.is_open or player.game.hud.focused.is_open)


def test_the_wheel_scrolls_the_popup_to_its_end_and_does_not_zoom():
    player = Mouse.in_battle()
    player.inspect(KNIGHT)
    player.tick(30)
    view = player.view()
    player.feed.wheel(0, -20)
    player.tick()
    assert player.game.popup.scroll == player.game.popup.overflow > 0
    assert player.view() == view


@pytest.mark.parametrize("device", [Mouse, Finger])
def test_a_drag_scrolls_the_popup_and_does_not_close_it(device):
    player = device.in_battle()
    player.inspect(KNIGHT)
    player.drag((700, 610), (700, 550))
    assert player.game.popup.scroll == pytest.approx(60, abs=0.01)


@pytest.mark.parametrize(
    ("device", "button"), [(Mouse, "left"), (Mouse, "middle"), (Finger, "left")]
)
def test_a_drag_pans_and_never_ends_in_a_click(device, button):
    player = device.in_battle()
    player.act(ARCHER)
    x, y = player.game.camera.center_of(KNIGHT)
    player.drag((x, y), (x + 60, y), (x + 2, y + 1), button=button)
    assert player.game.camera.center_of(KNIGHT) == pytest.approx((x + 2, y + 1), abs=0.01)
    assert player.game.battle.selected.name == "Archer"


def test_a_long_press_inspects_and_does_not_select():
    player = Finger.in_battle()
    player.inspect(SCOUT)
    assert (player.game.popup.title, player.game.battle.selected) == ("Scout", None)


def test_the_wheel_zooms_about_the_mouse():
    player = Mouse.in_battle()
    player.move(point := player.game.camera.center_of(ARCHER))
    _, scale = player.view()
    player.feed.wheel(0, 2)
    player.tick()
    assert player.game.camera.scale > scale * 1.1
    assert player.game.camera.center_of(ARCHER) == pytest.approx(point)


@pytest.mark.parametrize(("trigger", "nearer"), [("left_trigger", False), ("right_trigger", True)])
def test_the_triggers_zoom(trigger, nearer):
    player = Pad.in_battle()
    _, scale = player.view()
    player.press(trigger)
    assert player.game.camera.scale != scale
    assert (player.game.camera.scale > scale) == nearer


def test_a_pinch_zooms_and_selects_nothing():
    player = Finger.in_battle()
    (x, y), (_, scale) = player.in_window(player.game.camera.center_of(KNIGHT)), player.view()
    player.feed.finger_down(1, x, y)
    player.feed.finger_down(2, x + 40, y)
    player.feed.finger_move(2, x + 60, y)
    player.feed.finger_up(2)
    player.feed.finger_up(1)
    player.tick()
    assert player.game.camera.scale == pytest.approx(scale * 1.5, abs=0.1)
    assert player.game.battle.selected is None


def test_the_highlight_follows_a_resting_mouse_while_the_camera_moves():
    player = Mouse.in_battle()
    player.move(point := player.game.camera.center_of(KNIGHT))
    player.feed.key("d", True)
    player.tick(15)
    assert player.game.highlight.cell == player.game.camera.cell_at(point) == (6, 5)


def test_a_resting_mouse_does_not_take_the_highlight_from_the_keys():
    player = Keys.in_battle()
    player.feed.mouse_move(*player.game.camera.center_of(KNIGHT))
    player.tick()
    player.go_to((13, 9))
    assert player.game.highlight.cell == (13, 9)


def test_clicks_and_the_wheel_on_the_hud_do_not_reach_the_map():
    player = Mouse.in_battle()
    player.click(panels.PARTY["Scout"].center)
    view = player.view()
    player.click((392, 48))
    player.feed.wheel(0, 1)
    player.tick()
    assert (player.game.battle.selected.name, player.view()) == ("Scout", view)


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("button", ["shoulder", "stick_press"])
def test_shoulders_and_stick_presses_move_the_focus_and_the_map_is_left_alone(side, button):
    player, seen = Pad.in_battle(), []
    for name in (f"{side}_{button}", "right", f"{side}_{button}", "right", "cancel"):
        player.press(name)
        seen.append(player.game.hud.lit)
    assert seen == ["Knight", "Archer", "Move", "Inspect", None]
    assert player.game.highlight.cell == KNIGHT


def test_choosing_a_hero_in_the_hud_gives_the_cursor_back_to_the_map():
    player = Keys.in_battle()
    player.press("tab", "right", "confirm", "right", "confirm")
    assert player.game.battle.heroes[1].cell == (4, 4)


def mash(player, rng):
    """Any input of any device, with the game's own bindings the most likely."""
    feed, down = player.feed, rng.random() < 0.6
    point = player.in_window((rng.uniform(0, 960), rng.uniform(0, 720)))
    keys = [*Keys.inputs.values(), "up", "left", "down", "right", "tab", "w", "d", "q", "e"]
    axes = ["left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"]
    rng.choice(
        [
            lambda: feed.key(rng.choice(keys), down),
            lambda: feed.pad_button("pad", rng.choice([*Pad.inputs.values()]), down),
            lambda: feed.pad_axis("pad", rng.choice(axes), rng.uniform(-1, 1)),
            lambda: feed.mouse_move(*point),
            lambda: feed.mouse_button(rng.choice(["left", "middle", "right"]), down),
            lambda: feed.wheel(0, rng.choice([-1, 1])),
            lambda: feed.finger_down(1, *point) if down else feed.finger_up(1),
        ]
    )()


@pytest.mark.parametrize("seed", range(3))
def test_the_enemy_turn_takes_no_input(seed):
    calm, restless, rng = Pad.in_battle(), Pad.in_battle(), random.Random(seed)
    for player in (calm, restless):
        player.use("End turn")
    ticks = 0
    while calm.game.enemy_turn.is_open:
        for _ in range(5):
            mash(restless, rng)
        for player in (calm, restless):
            player.tick()
        ticks += 1
    assert ticks > 30
    assert restless.game.state_hash() == calm.game.state_hash()
    assert (restless.view(), restless.game.highlight.cell) == (calm.view(), KNIGHT)
    assert not (restless.game.popup or restless.controls.menu.is_open)


def test_a_button_held_through_the_enemy_turn_does_nothing_after_it():
    player = Pad.in_battle()
    player.hold("start")
    player.tick()
    player.hold("south")
    player.wait_for_the_raiders()
    player.tick(30)
    assert (player.game.battle.turn, player.game.battle.selected) == (2, None)


def test_hits_are_felt_on_the_pad():
    class Motors:
        def rumble(self, pad, strong, weak, seconds):
            strengths.append(strong)

    player, strengths = Pad.in_battle(), []
    player.act(KNIGHT)
    player.act((7, 5))
    player.controls.haptics.output = Motors()
    player.tick(30)
    assert not any(strengths)
    player.use("End turn")
    player.wait_for_the_raiders()
    assert any(strengths)


def texts(player):
    return [shape for shape in player.game.shapes() if isinstance(shape, Text)]


@pytest.mark.parametrize(("device", "cap"), [(Keys, "Enter"), (Pad, "A"), (Finger, "Tap")])
def test_the_hints_name_the_device_in_hand(device, cap):
    assert cap in [text.text.split(",")[0] for text in texts(device.in_battle())]


@pytest.mark.parametrize("window", PHONES)
def test_text_is_readable_on_a_phone_and_stays_in_the_picture(window):
    player = Finger(window=window)
    player.controls.measure_text = measure_text
    seen = texts(player)
    player.answer(BLADES)
    seen += texts(player)
    player.inspect(KNIGHT)
    seen += texts(player)
    boxes = {**panels.BUTTONS, "They mean to cross. Your orders?": panels.DIALOGUE}
    boxes |= dict.fromkeys(ORDERS, panels.CHOICES[0])
    for text in seen:
        assert text.size * player.controls.viewport.w / Game.SIZE[0] >= 11 - 1e-6
        room = boxes.get(text.text, Rect(0, 0, *Game.SIZE))
        assert measure_text(text.text, text.size) <= room.w


@pytest.mark.parametrize("device", DEVICES)
def test_a_recorded_game_replays_on_another_screen(device, tmp_path):
    player, viewer = device(), Finger(window=PHONES[1])
    with player.controls.record(tmp_path / "game.replay"):
        play_a_turn(player)
        player.use("Menu")
        player.tick(5)
        player.controls.menu.close()
        player.tick()
        play_to_the_end(player)
    watch(viewer, tmp_path / "game.replay")
    assert viewer.game.battle.is_over
    assert viewer.game.state_hash() == player.game.state_hash()
    assert not viewer.controls.menu.is_open


def watch(viewer, path):
    playback = viewer.controls.replay(path)
    while playback.playing:
        viewer.tick()


def test_a_replay_under_other_luck_fails_a_checkpoint(tmp_path):
    player = Keys(seed=7)
    with player.controls.record(tmp_path / "game.replay"):
        play_a_turn(player)
    with pytest.raises(DesyncError):
        watch(Keys(seed=1), tmp_path / "game.replay")


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_no_rule_and_replays(seed, tmp_path):
    player, viewer, rng = Keys(), Keys(), random.Random(seed)
    with player.controls.record(tmp_path / "game.replay"):
        for tick in range(1500):
            for _ in range(3):
                mash(player, rng)
            player.tick()
            player.controls.menu.close()
            cells = [unit.cell for unit in player.game.battle.units]
            assert len(set(cells)) == len(cells)
            assert all(MAP[cell].cost for cell in cells)
            if tick % 100 == 0:
                player.game.shapes()
    watch(viewer, tmp_path / "game.replay")
    assert player.game.battle.turn > 1
    assert (viewer.game.state_hash(), viewer.view()) == (player.game.state_hash(), player.view())


def words_on(player):
    return " ".join(shape.text for shape in player.game.shapes() if isinstance(shape, Text))


def test_a_gamepad_alone_names_a_hero_with_a_correction():
    pad = Pad.in_battle()
    pad.inspect(KNIGHT)
    pad.press("west")

    type_by_pad(pad.controls, ["Shift", *"Wrem", "Erase", "n", "Done"], pad.tick)
    pad.tick(3)

    assert "Wren 12/12" in words_on(pad)
    assert pad.controls.players[0].in_hand == "pad"
    assert not pad.game.battle.selected, "the press of Done must not reach the map"


def test_keys_name_a_hero_and_escape_keeps_the_old_name():
    keys = Keys.in_battle()
    for text, last in (("Pat", "enter"), ("rick", "escape")):
        keys.inspect(ARCHER)
        keys.press("n")
        for letter in text + "m":
            keys.hold(letter.lower())
            keys.feed.text(letter)
            keys.hold(letter.lower(), False)
        keys.press("backspace", last)

        assert keys.game.battle.heroes[1].title == "Pat"
        assert not keys.game.naming
        assert not keys.controls.menu.is_open


@pytest.mark.parametrize("window", PHONES)
def test_a_finger_names_a_hero_and_the_keyboard_leaves_the_field_free(window):
    finger = Finger.in_battle(window=window)
    finger.inspect(SCOUT)
    finger.click(panels.POPUP_NAME.center)
    finger.tick(40)
    box = panels.NAME_BOX
    assert not finger.controls.takes_input(finger.in_window((box.center[0], box.y + box.h)))

    for label in ("Shift", *"Ada", "Done"):
        touch_key(finger.controls, label)
        finger.tick()

    assert finger.game.battle.heroes[2].title == "Ada"


def test_only_a_hero_can_be_named():
    keys = Keys.in_battle()
    keys.inspect((8, 5))

    keys.press("n")

    assert keys.game.popup
    assert not keys.game.naming


@pytest.mark.parametrize(
    ("option", "value"), [("grid", True), ("health", "numbers"), ("health", "hidden"), ("marks", 0)]
)
def test_each_option_changes_what_is_drawn_and_not_the_battle(option, value):
    keys = Keys.in_battle()
    keys.act(KNIGHT)
    shapes, state = keys.game.shapes(), keys.game.state_hash()

    keys.controls.options[option] = value

    assert keys.game.shapes() != shapes
    assert keys.game.state_hash() == state


def test_it_pauses_when_the_focus_goes_in_a_menu_of_its_own_colours():
    keys = Keys.in_battle()

    keys.feed.focus(False)
    keys.tick(2)

    assert keys.controls.menu.is_open
    assert (29, 36, 52, 255) in [getattr(shape, "fill", None) for shape in keys.controls.shapes()]
