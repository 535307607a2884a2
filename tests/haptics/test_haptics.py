"""What reaches the motors."""

import pytest

import thumbstick
from support.helpers import DT, game, tap, tap_pad, wait

ACTIONS = {"jump": {"keys": "space", "pad": "south"}, "boom": {"pad": "east", "haptic": "big_hit"}}
PATTERNS = {"hum": {"weak": 0.5, "duration": 3}, "thud": {"strong": 0.8, "duration": 0.1}}


class Motors(list):
    def rumble(self, pad, strong, weak, seconds):
        self.append((pad, round(strong, 3), round(weak, 3), round(seconds, 3)))

    def vibrate(self, strength, seconds):
        self.append(("phone", round(strength, 3), round(seconds, 3)))


def rumbling(pads="a", patterns=PATTERNS, **options):
    controls = game(
        ACTIONS, {"paused": {"pause": True}}, pads=pads, tables={"haptics": patterns}, **options
    )
    for pad in pads:
        tap_pad(controls, "south", pad)
    controls.haptics.output = motors = Motors()
    return controls, motors


def test_a_pattern_is_one_finite_command_sent_at_once():
    controls, motors = rumbling()
    controls.haptics.play("down")
    assert motors == [("a", 1, 0, 0.4)]
    wait(controls, 60)
    assert len(motors) == 1


def test_only_the_pad_used_last_rumbles_and_keys_get_nothing():
    controls, motors = rumbling("ab")
    controls.haptics.play("thud")
    controls.tick(1)
    tap(controls, "space")
    controls.haptics.play("thud")
    assert motors == [("b", 0.8, 0, 0.1)]


def test_a_pattern_plays_for_one_player_or_all_at_each_ones_strength():
    controls, motors = rumbling("ab", players=3)
    controls.players[1].settings.haptics_strength = 0.5
    controls.haptics.play("thud", player=0, strength=0.5)
    controls.tick(1)
    controls.haptics.play("thud")
    assert motors == [("a", 0.4, 0, 0.1), ("a", 0.8, 0, 0.1), ("b", 0.4, 0, 0.1)]


def test_a_phone_vibrates_and_a_touch_button_taps():
    controls, motors = rumbling("", platform="phone")
    controls.feed.resize((390, 844), (640, 360))
    for name in ("jump", "boom"):
        controls.feed.finger_down(name, *controls.touch.widgets[name].rect.center)
        controls.tick(1)
    assert motors == [("phone", 0.7, 0.018), ("phone", 1, 0.3)]


def test_an_actions_haptic_plays_on_each_press():
    controls, motors = rumbling()
    tap_pad(controls, "east", "a")
    assert motors == [("a", 1, 0, 0.3)]


def test_overlapping_patterns_mix_by_the_maximum_on_each_motor():
    controls, motors = rumbling()
    for name in ("hum", "thud", "tap"):
        controls.haptics.play(name, strength=0.5 if name == "tap" else 1)
    wait(controls, 2, 0.05)
    assert motors == [("a", 0, 0.5, 1), ("a", 0.8, 0.5, 0.1), ("a", 0, 0.5, 1)]


def test_a_long_pattern_is_renewed_before_each_command_runs_out_and_ends_on_time():
    controls, motors = rumbling()
    controls.haptics.play("hum")
    until = motors[0][-1]
    for tick in range(1, 41):
        motors.clear()
        controls.tick(0.1)
        assert until >= min(tick / 10, 3)
        for *_, seconds in motors:
            assert seconds <= 1
            until = tick / 10 + seconds
    assert until == pytest.approx(3)


@pytest.mark.parametrize("dt", [0.01, 0.25])
def test_every_pulse_of_a_count_plays_however_slow_the_game(dt):
    controls, motors = rumbling()
    controls.haptics.play("level_up")
    wait(controls, 30, dt)
    assert motors == [("a", 0, 0.8, 0.03)] * 2


def test_a_hit_is_longer_when_stronger_and_has_a_cooldown_for_each_player():
    controls, motors = rumbling("ab", players=2)
    controls.haptics.play("hit", player=0, strength=0.25)
    controls.tick(0.14)
    controls.haptics.play("hit")
    controls.tick(0.01)
    controls.haptics.play("hit", player=0)
    assert motors == [("a", 0.25, 0, 0.06), ("b", 1, 0, 0.12), ("a", 1, 0, 0.12)]


def test_a_document_can_replace_a_built_in_pattern():
    controls, motors = rumbling(patterns={"hit": {"weak": 1, "duration": 0.5}})
    controls.haptics.play("hit")
    assert motors == [("a", 0, 1, 0.5)]


@pytest.mark.parametrize(
    ("stop", "silences"),
    [
        (lambda controls: controls.open("paused"), True),
        (lambda controls: controls.menu.open(), True),
        (lambda controls: controls.feed.focus(False), True),
        (lambda controls: setattr(controls.players[1].settings, "haptics", False), True),
        (lambda controls: controls.haptics.stop(), False),
    ],
)
def test_the_motors_stop_without_waiting_for_a_tick(stop, silences):
    controls, motors = rumbling(players=2)
    controls.haptics.play("hum")
    stop(controls)
    assert motors[1:] == [("a", 0, 0, 0)]
    wait(controls, 120)
    controls.haptics.play("hum")
    assert len(motors) == (2 if silences else 3)


def test_putting_the_pad_down_stops_it():
    controls, motors = rumbling()
    controls.haptics.play("hum")
    tap(controls, "space")
    assert motors[1:] == [("a", 0, 0, 0)]


def test_an_unplugged_pads_patterns_are_dropped():
    controls, motors = rumbling("ab")
    controls.haptics.play("hum")
    controls.feed.pad_removed("b")
    controls.feed.pad_added("b")
    wait(controls, 120)
    assert len(motors) == 1


def test_an_unknown_pattern_is_named():
    with pytest.raises(thumbstick.UsageError, match="did you mean 'big_hit'"):
        rumbling()[0].haptics.play("bighit")


def watch(controls, look, values, dt=1):
    for value in values:
        look(value)
        controls.tick(dt)


def test_the_director_plays_each_change_once_for_the_right_player():
    controls, motors = rumbling("ab", players=2)
    director = thumbstick.HapticsDirector(controls.haptics)
    watch(controls, lambda hp: director.health(hp, 100, player=1), [90, 89, 89, 74, 99, 40, 0, 0])
    watch(controls, director.level, [1, 2, 2], dt=0.05)
    watch(controls, lambda dead: director.event("big_hit", dead), [False, True, True])
    assert motors == [
        *(("b", 0.25, 0, 0.06), ("b", 0.6, 0, 0.088), ("b", 1, 0, 0.12), ("b", 1, 0, 0.4)),
        *(("a", 0, 0.8, 0.03),) * 2,
        *(("a", 1, 0, 0.3), ("b", 1, 0, 0.3)),
    ]


def test_a_charge_is_felt_growing_and_is_renewed_every_tenth_of_a_second():
    controls, motors = rumbling()
    director = thumbstick.HapticsDirector(controls.haptics)
    watch(controls, director.charge, [0, 0.2, 0.4, 0.6, 0.8, 1, 1, 1, 0, 0], dt=0.05)
    assert [weak for _, _, weak, _ in motors] == [0.22, 0.36, 0.5]


def test_the_director_is_silent_while_paused_and_after_a_reset():
    controls, motors = rumbling()
    director = thumbstick.HapticsDirector(controls.haptics)
    with controls.open("paused"):
        watch(controls, lambda hp: director.health(hp, 10), [10, 5])
    watch(controls, lambda hp: director.health(hp, 10), [5])
    director.reset()
    watch(controls, lambda hp: director.health(hp, 10), [1], dt=DT)
    assert motors == []
