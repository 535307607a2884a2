"""What holds under any events at all, with layers opening and closing."""

import random
from collections import Counter
from itertools import cycle, product

import pytest

from support import touch
from support.helpers import DT, game, wait
from support.monkey import RICH_ACTIONS, Hands, Scenes, document_for
from thumbstick import Click, Drag, LongPress, Replay

PARTS = {"stick": ("up", "left", "down", "right"), "axis": ("minus", "plus"), "button": ()}
SHARED = {"players": [{}, {"move": {"keys": "arrows"}, "jump": {"keys": "enter"}}]}
GAMES = [{}, {"players": 2}, {"players": 4, "y_up": True}, {"tables": SHARED}]


def buttons_of(actions):
    """Each name that can be held, and whether a hold of it can be carried to another layer."""
    return {
        name: action.get("kind", "button") != "button" or action.get("carry") or whole == "fire"
        for whole, action in actions.items()
        for name in (whole, *(f"{whole}.{part}" for part in PARTS[action.get("kind", "button")]))
    }


def check_events(frame, buttons):
    """The events tell what every other reader tells."""
    events, kinds_of = frame.events, {name: [] for name in buttons}
    for kind, action, text in events:
        assert (kind == "text") == (action is None) == bool(text)
        if action:
            kinds_of[action].append(kind)
    assert "".join(event.text for event in events) == frame.text
    wholes = [action for kind, action, _ in events if kind == "press" and "." not in action]
    assert tuple(wholes) == frame.pressed_actions
    repeats = [event.kind == "repeat" for event in events]
    assert repeats == sorted(repeats)
    for name, kinds in kinds_of.items():
        if not (kinds or frame.held(name) or frame.released(name) or frame.pressed(name)):
            continue
        ends = [kind for kind in kinds if kind in ("release", "cancel")]
        assert kinds.count("press") == frame.presses(name)
        assert bool(ends) == frame.released(name)
        assert (ends[-1:] == ["cancel"]) == frame.cancelled(name)
        assert kinds.count("repeat") == (frame.repeated(name) and not frame.pressed(name))
        assert "press press" not in " ".join(kinds), f"{name} was pressed twice in one hold"
        assert frame.held(name) or kinds[-1:] not in (["press"], ["repeat"])
        assert 0 <= frame.progress(name) <= frame.held(name)
        assert frame.progress(name) == 1 or not frame.long_pressed(name)


def check_edges(before, frame, buttons):
    for name, may_carry in buttons.items():
        was, held, released = before.held(name), frame.held(name), frame.released(name)
        if not (was or held or released or frame.pressed(name)):
            continue
        if frame.presses(name) + was > held:
            assert released, f"a hold of {name} ended unseen"
        if not may_carry:  # "fire" can be a toggle, which carries
            assert released == (frame.presses(name) + was > held), name
            assert frame.presses(name) + was >= held, f"{name} is held without a press"
        assert released or not frame.cancelled(name)
        assert not (frame.cancelled(name) and frame.tapped(name))
        assert frame.value(name) or not held or is_rate_or_inverted(name)
        if "." not in name:
            assert frame.pressed_actions.count(name) == frame.presses(name)
    assert frame.value("move") <= 1


def is_rate_or_inverted(name):
    """A held half can read 0, since the wheel can outdo a key, and `scale` can be negative."""
    return name.startswith(("zoom.", "tilt.", "orbit."))


def follow_drags(dragging, place, frame):
    for drag in (each for each in frame.pointer.gestures if isinstance(each, Drag)):
        dragging[place, drag.button] += {"start": 1, "move": 0}.get(drag.phase, -1)
        assert dragging[place, drag.button] >= (drag.phase == "move")


@pytest.mark.parametrize("seed", range(24))
def test_every_hold_and_drag_ends_and_once_all_is_up_nothing_is_held(seed):
    actions, layers = document_for(seed)
    controls, buttons = game(actions, layers, pads=(), **GAMES[seed % 4]), buttons_of(actions)
    hands, scenes, dragging = Hands(controls, seed), Scenes(controls, seed), Counter()
    last, presses = {}, 0
    for tick in range(300):
        scenes.change()
        hands.play() if tick < 296 else hands.let_go()
        controls.tick(hands.dt() if tick < 296 else DT)
        for layer in scenes.layers:
            for player, frame in enumerate(layer.frames):
                before = last.get((layer, player), layer.previous[player])
                if frame is not before:
                    check_edges(before, frame, buttons)
                    check_events(frame, buttons)
                    follow_drags(dragging, (layer, player), frame)
                    presses += len(frame.pressed_actions)
                last[layer, player] = frame
    assert presses
    assert not +dragging
    for frame in last.values():
        assert not any(frame.held(name) or frame.value(name) for name in buttons)


@pytest.mark.parametrize("seed", range(6))
def test_fingers_that_drag_tap_and_mark_are_each_one_thing_and_replay(seed, tmp_path):
    """A plain model says what each finger is, while others come and go."""
    actions = {name: RICH_ACTIONS[name] for name in ("look", "mark", "fire")}
    rng, controls = random.Random(seed), touch.phone(actions)
    feed, down, frames, expected = controls.feed, {}, [], Counter()
    armed, travel = False, 0
    places = cycle(product(range(250, 500, 30), range(30, 360, 30)))  # so that no tap is a double
    with controls.record(tmp_path / "run"):
        for _ in range(600):
            finger, roll = rng.randrange(2), rng.random()
            if finger not in down and roll < 0.3 and not armed:
                frames += wait(controls, 1, 0.6)
                feed.finger_down("thumb", *touch.center(controls, "mark"))
                feed.finger_up("thumb")
                armed = True
            elif finger not in down:
                is_second = any(kind == "mark" for kind, _ in down.values())
                expected["mark"] += armed and not is_second
                feed.finger_down(finger, *(point := next(places)))
                down[finger], armed = ("mark" if armed else "tap", point), False
            elif roll < 0.4:
                kind, (x, y) = down[finger]
                feed.finger_move(finger, x + 20, y)
                down[finger] = "mark" if kind == "mark" else "drag", (x + 20, y)
                travel += 20 * (kind != "mark")
            else:
                kind, _ = down.pop(finger)
                (feed.finger_up if roll < 0.9 else feed.finger_cancel)(finger)
                expected["fire"] += kind == "tap" and roll < 0.9
            frames += wait(controls, rng.randrange(3))
        frames += wait(controls, 1)
        feed.focus(False)
        frames += wait(controls, 2)
    assert Counter(name for frame in frames for name in frame.pressed_actions) == expected
    made = [type(each) for frame in frames for each in frame.pointer.gestures]
    assert made == [Click] * expected["fire"]
    looked = sum(frame.vector("look")[0] * frame.dt for frame in frames)
    assert looked * 1000 == pytest.approx(travel, rel=0.002)
    assert not any(frames[-1].value(name) for name in actions)
    assert list(Replay(tmp_path / "run").frames()) == frames


@pytest.mark.parametrize("seed", range(6))
def test_no_press_is_taken_twice_and_an_always_key_is_never_lost(seed):
    controls = game(*document_for(1), pads=(), menu=seed > 2)
    hands, scenes = Hands(controls, seed, ["space", "escape", "w"]), Scenes(controls, seed)
    waiting, taken = {}, 0
    for tick in range(300):
        scenes.change()
        if tick % 20 == 0:  # or some runs would be blocked from start to end
            controls.menu.close()
            controls.play.ask(None)
            for layer in scenes.layers[1:]:
                layer.close()
        # The gamepads have this action too, and a second input on a held action is no press.
        shoots = hands.flip() and not (controls.is_capturing or controls.play.frame.held("shot"))
        if shoots:
            controls.feed.key("f12", True)
            controls.feed.key("f12", False)
        hands.play()
        assert controls.tick(hands.dt()).pressed("shot") or not shoots
        for layer in scenes.layers:
            assert layer is controls.play or not layer.frame.pressed("shot")
            if layer.frame.pressed("jump"):
                waiting[layer] = True
            if hands.flip() and layer.take("jump", 1):
                assert waiting.pop(layer, False)
                taken += 1
    assert taken


@pytest.mark.parametrize("seed", range(20))
def test_each_press_reaches_exactly_the_layer_that_a_plain_model_says(seed):
    """Each action has a key and a pad button of its own, so that presses can be counted."""
    rng, names = random.Random(seed), ["a", "b", "c", "d"]
    actions = {name: {"keys": name, "pad": f"button_{at}"} for at, name in enumerate(names)}
    specs = {
        f"layer{at}": {
            "actions": rng.sample(names, rng.randrange(4)),
            "priority": rng.choice([0, 10, 10, 20]),
            "block": rng.choice(["none", "none", "buttons", "all"]),
        }
        for at in range(5)
    }
    controls = game(actions, specs, pads=(), players=2)
    controls.feed.key("x", True)
    controls.tick(DT)
    play = {"actions": names, "priority": 0, "block": "none"}
    opened, down, plugged, count = [(controls.play, play, None)], set(), False, 0
    for _ in range(400):
        if rng.random() < 0.1:
            name, player = rng.choice(list(specs)), rng.choice([None, 0, 1])
            opened.append((controls.open(name, player=player), specs[name], player))
        if rng.random() < 0.12 and len(opened) > 1:
            opened.pop(rng.randrange(1, len(opened)))[0].close()
        expected = Counter()
        for _ in range(rng.randrange(5)):
            if rng.random() < 0.05:
                plugged, down = not plugged, {each for each in down if each[0] == 0}
                controls.feed.pad_added("pad") if plugged else controls.feed.pad_removed("pad")
            player, name, press = rng.randrange(2), rng.choice(names), rng.random() < 0.5
            if player:
                controls.feed.pad_button("pad", actions[name]["pad"], press)
            else:
                controls.feed.key(name, press)
            if player and not plugged:
                continue
            if press and (player, name) not in down:
                for layer, spec, only in sorted(opened, key=lambda each: each[1]["priority"])[::-1]:
                    if only in (None, player) and name in spec["actions"]:
                        expected[layer, player, name] += 1
                    if only in (None, player) and (
                        name in spec["actions"] or spec["block"] != "none"
                    ):
                        break
            (down.add if press else down.discard)((player, name))
        controls.tick(DT)
        count += expected.total()
        assert expected == Counter(
            (layer, player, name)
            for layer, _, _ in opened
            for player, frame in enumerate(layer.frames)
            for name in frame.pressed_actions
        )
    assert count


@pytest.mark.parametrize("seed", range(10))
def test_no_change_of_owner_makes_a_press_step_repeat_tap_or_long_press(seed):
    actions, layers = document_for(seed)
    controls = game(actions, layers, pads=(), **GAMES[seed % 4])
    # A hold of an action that always works goes on through all this, and so it does repeat.
    buttons = [name for name in buttons_of(actions) if name != "shot"]
    hands, scenes = Hands(controls, seed), Scenes(controls, seed)
    for _ in range(4):
        with controls.open("screen", ask=[]), controls.open("paused", ask=[]):
            for _ in range(30):
                hands.play()
                controls.tick(DT)
        for _ in range(60):
            scenes.change()
            controls.tick(0.05)
            for frame in (frame for layer in scenes.layers for frame in layer.frames):
                assert (frame.pressed_actions, frame.step("move")) == ((), (0, 0))
                for name in buttons:
                    assert not (frame.repeated(name) or frame.tapped(name))
                    assert not frame.long_pressed(name)
        for layer in scenes.layers[1:]:
            layer.close()


@pytest.mark.parametrize("seed", range(10))
def test_each_pointer_press_is_exactly_one_gesture_and_a_drags_deltas_add_up(seed):
    rng, controls = random.Random(seed), game({}, {"play": {"long_press": seed % 2 == 0}})
    controls.feed.resize((900, 700), (333, 259))
    feed = controls.feed
    for _ in range(40):
        finger, start = rng.random() < 0.5, (rng.randrange(900), rng.randrange(700))
        (x, y), frames = start, []
        feed.finger_down(0, x, y) if finger else feed.mouse_move(x, y)
        finger or feed.mouse_button(rng.choice(["left", "right", "middle"]), True)
        for _ in range(rng.randrange(6)):
            x, y = x + rng.randint(-6, 6), y + rng.randint(-6, 6)
            feed.finger_move(0, x, y) if finger else feed.mouse_move(x, y)
            frames += wait(controls, rng.randrange(3), 0.15)
        feed.finger_up(0)
        for name in ("left", "right", "middle"):
            feed.mouse_button(name, False)
        made = [each for f in (*frames, controls.tick(DT)) for each in f.pointer.gestures]
        drags = [each for each in made if isinstance(each, Drag)]
        firsts = [
            each for each in made if isinstance(each, Click | LongPress) or each.phase == "start"
        ]
        assert len(firsts) == 1
        if drags:
            moved = sum(drag.delta[0] for drag in drags)
            assert moved == pytest.approx((x - start[0]) * 333 / 900, abs=0.001)
            assert drags[-1].phase == "end"
