"""Both demos and every template, played by someone who taps everything twice."""

import random
import re
import runpy
import sys
from collections import Counter
from importlib import import_module

import pygame
import pytest

import thumbstick
from thumbstick.backends.pygame import PygameBackend
from thumbstick.cli import main
from thumbstick.demos import NAMES
from thumbstick.demos.tactics import panels
from thumbstick.shapes import Text

TEMPLATES = ("platformer", "twin-stick", "strategy", "novel", "fighter")
DT = 0.05


class Watched(thumbstick.Controls):
    """Keeps every layer that the game opens, and saves nothing."""

    def __init__(self, source, **options):
        super().__init__(source, **options | {"app": False})
        self.layers = [self.play]

    def open(self, *arguments, **options):
        self.layers.append(super().open(*arguments, **options))
        return self.layers[-1]


class Tapper:
    """A mouse or a finger. Its methods are generators, which yield once for each tick."""

    slow_ticks = False

    def __init__(self, controls, by_finger):
        self.controls, self.by_finger = controls, by_finger
        controls.feed.prefer("touch" if by_finger else "keys")

    def rest(self, seconds):
        for _ in range(round(seconds / DT)):
            yield

    def tap(self, point, times=1):
        """Returns what was pressed and clicked, in any layer."""
        feed, done = self.controls.feed, []
        for number, down in enumerate((True, False) * times):
            if not self.by_finger:
                feed.mouse_move(*point)
                feed.mouse_button("left", down)
            elif down:
                feed.finger_down(0, *point)
            else:
                feed.finger_up(0)
            if 0 < number < 2 * times - 1:
                continue  # the tick is slow
            yield
            for layer in self.controls.layers:
                for frame in layer.frames:
                    names = *frame.pressed_actions, *map(type, frame.pointer.gestures)
                    done += [(layer.name, name) for name in names]
        return done

    def double_tap(self, point):
        yield from self.rest(0.6)
        if self.slow_ticks:
            yield from self.tap(point, 2)
        else:
            yield from self.tap(point)
            yield from self.rest(0.1)
            yield from self.tap(point)
        yield from self.rest(0.1)

    def in_window(self, point):
        x, y, w, h = self.controls.viewport
        right, bottom = self.controls.to_game((x + w, y + h))
        return x + point[0] * w / right, y + point[1] * h / bottom

    def widgets(self):
        return self.controls.touch.widgets if self.controls.touch.visible else {}

    def words(self):
        return {each.text: each.position for each in self.controls.shapes() if type(each) is Text}

    def lies_there(self):
        """In these games, only the menu and the layers that block change what a tap does."""
        specs = self.controls.document.layers
        opened = (each for each in self.controls.layers if each.is_open)
        return self.controls.menu.is_open, [e for e in opened if specs[e.name].block != "none"]

    def target(self, rng):
        if self.controls.menu.is_open:
            x, y = self.words()[rng.choice(["Resume", "Restart"])]
            return x + 4, y
        buttons = [each.rect.center for each in self.widgets().values() if each.kind == "button"]
        if buttons and rng.random() < 0.3:
            return rng.choice(buttons)
        x, y, w, h = self.controls.viewport
        while True:
            point = x + w * rng.uniform(0.2, 0.8), y + h * rng.uniform(0.05, 0.7)
            if not any(each.rect.contains(point) for each in self.widgets().values()):
                return point

    def play(self, rng, taps, seen):
        for _ in range(taps):
            if rng.random() < 0.1:
                self.controls.menu.open()
            yield from self.rest(0.6)
            point, before = self.target(rng), self.lies_there()
            first = yield from self.tap(point)
            yield from self.rest(rng.choice([0.05, 0.1, 0.3]))
            changed, words = self.lies_there() != before, self.words().keys()
            second = yield from self.tap((point[0] + rng.uniform(-2, 2), point[1]))
            if changed:
                assert (second, self.controls.menu.is_open) == ([], "Resume" in words)
            elif self.lies_there() == before:
                # Two presses may complete a combo, which then has the second.
                assert len(second) == len(first)
            seen[changed, bool(first)] += 1


def run(name, script, monkeypatch, tmp_path):
    """Run a demo or a template until `script(controls, its game or its variables)` ends."""
    if name in NAMES:
        demo = import_module(f"thumbstick.demos.{name}")
        monkeypatch.setattr(import_module(demo.make_controls.__module__), "Controls", Watched)
        controls = demo.make_controls()
        game = demo.Game(controls, 1)
        controls.feed.resize((844, 390), game.SIZE)
        for _ in script(controls, game):
            game.update(controls.tick(DT))
        return

    class Clock:
        steps = None

        def tick(self, rate):
            variables = sys._getframe(1).f_globals
            self.steps = self.steps or script(variables["controls"], variables)
            variables["running"] = next(self.steps, "ended") != "ended"
            return DT * 1000

    main(["init", name, str(tmp_path)])
    monkeypatch.setattr(thumbstick, "Controls", Watched)
    monkeypatch.setattr(pygame.time, "Clock", Clock)
    # Nobody looks at these thousands of pictures.
    monkeypatch.setattr(PygameBackend, "present", lambda _: None)
    for shape in ("rect", "circle", "polygon"):
        monkeypatch.setattr(pygame.draw, shape, lambda *_, **__: None)
    try:
        runpy.run_path(str(tmp_path / "game.py"))
    finally:
        pygame.quit()


@pytest.fixture(params=["mouse", "finger"])
def play(request, monkeypatch, tmp_path):
    def play(name, script):
        def with_tapper(controls, game):
            return script(Tapper(controls, request.param == "finger"), game)

        run(name, with_tapper, monkeypatch, tmp_path)

    return play


@pytest.fixture(params=[False, True], ids=["quick_ticks", "slow_ticks"])
def any_ticks(request, monkeypatch):
    monkeypatch.setattr(Tapper, "slow_ticks", request.param)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES])
def test_a_second_tap_counts_only_if_the_first_changed_nothing_there(name, seed, play):
    seen = Counter()
    play(name, lambda tapper, _: tapper.play(random.Random(seed), 30, seen))
    assert seen[False, True] and seen[True, True] + seen[True, False]


def test_a_double_tap_on_cancel_in_the_name_box_leaves_the_hero_where_they_are(play, any_ticks):
    def script(tapper, game):
        yield from tapper.double_tap(tapper.in_window(panels.CHOICES[0].center))
        game.naming = panels.Naming(tapper.controls, game.battle.heroes[0])
        before = game.state_hash()
        game.battle.act_on = pytest.fail
        yield from tapper.double_tap(tapper.in_window(panels.NAMING_BUTTONS["Cancel"].center))
        assert game.naming is None and game.state_hash() == before

    play("tactics", script)


def test_a_double_tap_in_the_novel_neither_makes_a_choice_unseen_nor_skips_its_scene(
    play, any_ticks
):
    def script(tapper, game):
        game["scene"] = "Door"
        yield
        point = tapper.in_window((320, 84))
        yield from tapper.double_tap(point)
        assert game["choice"].is_open
        yield from tapper.double_tap(point)
        assert game["scene"] == "Climb the stairs"

    play("novel", script)


def test_a_thumb_that_goes_on_tapping_dash_leaves_the_arenas_end_card_up(play):
    def script(tapper, game):
        yield from tapper.double_tap((422, 195))
        yield from tapper.rest(0.6)
        dash = tapper.widgets().get("dash")
        game.world.ships[0].health = 0
        for _ in range(12):
            yield from tapper.tap((dash.rect.x + 12, dash.rect.center[1]) if dash else (422, 195))
            yield from tapper.rest(0.15)
        assert game.phase == "end"

    play("arena", script)


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_game_from_init_has_its_own_app_and_the_menus_mouse_button(name, tmp_path):
    apps = set()
    for folder in (tmp_path / "a/game", tmp_path / "b/game"):
        main(["init", name, str(folder)])
        apps.update(re.findall(r'app="(.+?)"', (folder / "game.py").read_text()))
        assert thumbstick.load(folder / "controls.toml").menu.button
    assert len(apps) == 2
