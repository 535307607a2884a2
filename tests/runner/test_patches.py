"""The patches that a page and the desktop share, on a time that the test moves by hand."""

import json
import pickle
import random
import sys
import threading
import time

import pygame
import pytest

from thumbstick.backends.pygame import real, sdl
from thumbstick.runner import game_time, session
from thumbstick.runner.api import mixer

A, B, C = range(pygame.USEREVENT, pygame.USEREVENT + 3)


class System:
    """A computer whose time passes only in waits, and whose devices give what is in `waiting`."""

    catch_up = 0.0

    def __init__(self):
        self.seconds, self.waiting = 0.0, []

    def start(self):
        self.time, self.waiter = game_time.GameTime(), self
        session.Session(self, self.time).install()

    def install(self):
        pass

    def game_size(self):
        return 8, 8

    def wait_until(self, due):
        self.seconds += max(due - self.time.now(), 0) + 1e-9

    wait_for_input = wait_until

    def busy(self):
        pass

    def fetch(self):
        fetched, self.waiting = self.waiting, []
        return fetched

    def key(self, key, down):
        self.waiting.append(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=0))


@pytest.fixture
def unpatched(monkeypatch):
    modules = (pygame, pygame.display, pygame.time, pygame.event, pygame.key, pygame.mouse, time)
    modules += pygame.mixer, pygame.mixer.music
    saved = [(module, dict(vars(module))) for module in modules]
    pygame.init()
    pygame.display.set_mode((8, 8))
    pygame.event.clear()
    system = System()
    monkeypatch.setattr(game_time, "perf_counter", lambda: system.seconds)
    monkeypatch.setattr(session, "_current", None)
    yield system
    for module, names in saved:
        vars(module).update(names)
    pygame.quit()


@pytest.fixture
def system(unpatched):
    unpatched.start()
    return unpatched


def use_the_queue(seed):
    """What pygame answers to a random run of calls."""
    chance, event = random.Random(seed), pygame.event
    event.set_allowed(None)
    event.clear()
    for number in range(400):
        kind, kinds = chance.choice((A, B, C)), chance.sample((A, B, C), 2)
        match chance.randrange(12):
            case 0:
                yield [each.number for each in event.get(kind)]
            case 1:
                yield [each.number for each in event.get(exclude=kind)]
            case 2:
                yield event.poll().dict.get("number")
            case 3:
                yield event.peek(kinds), event.get_blocked(kinds)
            case 4:
                event.set_blocked(chance.choice((kind, kind, None)))
            case 5 | 6:
                event.set_allowed(kinds)
            case 7:
                event.clear(kind)
            case _:
                yield event.post(pygame.Event(kind, number=number))


@pytest.mark.parametrize("seed", range(3))
def test_the_queue_answers_as_pygames_own_does(unpatched, seed):
    expected = list(use_the_queue(seed))
    unpatched.start()

    assert list(use_the_queue(seed)) == expected


def test_a_clock_keeps_its_rate_and_its_milliseconds_add_up(system):
    clock = pygame.Clock()

    assert sum(clock.tick(60) for _ in range(600)) == pytest.approx(10_000, abs=1)
    assert clock.get_fps() == pytest.approx(60)
    assert isinstance(clock, pygame.time.Clock)


@pytest.mark.parametrize("screen_rate", [59.94, 60, 120, 144])
@pytest.mark.parametrize("rate", [10, 30, 40, 60])
def test_a_clock_keeps_its_rate_where_waits_end_at_a_screens_frames(system, screen_rate, rate):
    frame, frames, clock = 0, [], pygame.Clock()

    def wait_until(due):
        nonlocal frame
        while system.seconds < due - 0.003:
            frame += 1
            system.seconds = frame / screen_rate

    system.catch_up, system.wait_until = 2 / 60, wait_until
    for _ in range(1200):
        clock.tick(rate)
        frames.append(frame)

    assert frame / screen_rate == pytest.approx(1200 / rate, rel=0.01)
    assert len(set(frames)) == len(frames), "two ticks in one frame are a jerk"


def test_a_frame_that_catches_up_takes_some_time_by_every_clock(system, monkeypatch):
    """A browser's clocks are coarse, and games divide by the length of a frame."""
    readers = ("time", "monotonic", "perf_counter")
    for name in readers:
        monkeypatch.setattr(real.of(time), name, lambda: 1_800_000_000 + round(system.seconds, 3))
    system.catch_up, clock = 2 / 60, pygame.Clock()
    system.seconds += 0.05
    lengths = [clock.tick(60)]

    before = [getattr(time, name)() for name in readers]
    lengths.append(clock.tick(60))
    passed = [getattr(time, name)() - then for name, then in zip(readers, before, strict=True)]
    lengths += [clock.tick(60) for _ in range(4)]

    assert all(0 < seconds < 0.001 for seconds in passed)
    assert min(lengths) > 0
    assert sum(lengths) == pygame.time.get_ticks()


def test_no_clock_or_timer_leaps_after_the_game_stood_still(system):
    clock = pygame.Clock()
    pygame.time.set_timer(A, 100)
    with system.time.stopped(), system.time.stopped():
        system.seconds += 1000
    pygame.time.wait(20)

    assert (clock.tick(), pygame.time.get_ticks(), pygame.event.get()) == (20, 20, [])


def test_the_date_stays_true_and_time_between_two_dates_leaves_out_the_menu(system, monkeypatch):
    monkeypatch.setattr(real.of(time), "time", lambda: 1_800_000_000 + system.seconds)
    start = time.time()
    deadline, milliseconds = start + 5, start * 1000
    with system.time.stopped():
        system.seconds += 1000
    system.seconds += 2
    now = time.time()

    assert (now - start, now * 1000 - milliseconds) == pytest.approx((2, 2000), abs=0.01)
    assert start < now < deadline and now - 5 < start
    saved = json.loads(json.dumps(now)), pickle.loads(pickle.dumps(now)), int(now), float(f"{now}")
    assert saved == (1_800_001_002,) * 4
    assert {float: "a table of types knows it"}[type(now)] and type(saved[1]) is float
    assert now - 1_800_000_000 == 1002, "a date from a file is a true one"


def test_timers_come_in_order_and_can_be_stopped(system):
    pygame.time.set_timer(A, 30)
    pygame.time.set_timer(pygame.Event(B, word="hi"), 50, loops=1)
    pygame.time.delay(110)
    first, second, *rest = pygame.event.get()
    pygame.time.set_timer(A, 0)

    assert [event.type for event in (first, second, *rest)] == [A, B, A, A]
    assert second.word == "hi"
    assert pygame.event.wait(500).type == pygame.NOEVENT


def test_a_key_repeats_until_it_is_let_go(system):
    pygame.key.set_repeat(200, 50)
    system.key(pygame.K_a, True)
    times = [pygame.event.wait() and pygame.time.get_ticks() for _ in range(3)]
    system.key(pygame.K_a, False)

    assert times == pytest.approx([0, 200, 250], abs=6)
    assert [pygame.event.wait(500).type for _ in range(2)] == [pygame.KEYUP, pygame.NOEVENT]


@pytest.mark.parametrize("was_playing", [True, False])
def test_music_is_held_and_then_left_as_the_game_had_it(unpatched, was_playing):
    pygame.mixer.music.load(pygame.__path__[0] + "/examples/data/house_lo.wav")
    pygame.mixer.music.play(-1)
    if not was_playing:
        pygame.mixer.music.pause()
    with mixer.paused():
        assert not pygame.mixer.music.get_busy()

    assert pygame.mixer.music.get_busy() == was_playing


@pytest.mark.parametrize("paused_by", ["the mixer", "its channel"])
def test_a_sound_that_the_game_has_paused_stays_so_and_another_plays_on(system, paused_by):
    sound = pygame.mixer.Sound(pygame.__path__[0] + "/examples/data/house_lo.wav")
    first = sound.play(-1)
    (pygame.mixer if paused_by == "the mixer" else first).pause()
    sound.play(-1)

    with mixer.paused():
        assert [sdl.channel_is_paused(number) for number in (0, 1)] == [True, True]

    assert [sdl.channel_is_paused(number) for number in (0, 1)] == [True, False]


def test_no_event_that_a_thread_posts_is_lost(system):
    def post():
        for number in range(20_000):
            pygame.event.post(pygame.Event(A, number=number))

    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    (thread := threading.Thread(target=post)).start()
    got = []
    while thread.is_alive():
        got += pygame.event.get(A)
    sys.setswitchinterval(before)

    assert [event.number for event in got + pygame.event.get(A)] == list(range(20_000))


def test_blocks_end_with_the_display_if_nothing_else_has_events(unpatched):
    def blocked_after_a_restart():
        pygame.quit()
        pygame.display.init()
        pygame.event.set_blocked(B)
        pygame.display.quit()
        pygame.display.init()
        return pygame.event.get_blocked(B)

    expected = blocked_after_a_restart()
    unpatched.start()

    assert blocked_after_a_restart() == expected


@pytest.mark.parametrize("part", ["pygame", "display"])
def test_quit_and_init_forget_what_they_do_in_pygame(unpatched, part):
    def restart():
        pygame.key.set_repeat(9, 9)
        pygame.event.set_blocked(B)
        pygame.event.post(pygame.Event(pygame.QUIT))
        (pygame if part == "pygame" else pygame.display).quit()
        pygame.init()
        return pygame.event.get(pygame.QUIT), pygame.event.get_blocked(B), pygame.key.get_repeat()

    expected = restart()
    unpatched.start()

    assert restart() == expected


def test_quit_stops_timers_and_the_ticks_start_again(system):
    pygame.time.set_timer(A, 5)
    pygame.time.wait(900)
    pygame.quit()
    pygame.init()
    pygame.time.wait(50)

    assert not pygame.event.get(A)
    assert pygame.time.get_ticks() == pytest.approx(50, abs=1)
