"""The patches that a page and the desktop share, on a time that the test moves by hand."""

import random
import time

import pygame
import pytest

from thumbstick.runner.api import mixer as sound
from thumbstick.runner.api import time as clocks
from thumbstick.runner.api.event import EventQueue

A, B, C = range(pygame.USEREVENT, pygame.USEREVENT + 3)


class System:
    """A computer whose time passes only in waits, and whose devices give what is in `waiting`."""

    catch_up, can_suspend = 0.0, True

    def __init__(self):
        self.seconds, self.waiting = 0.0, []

    def start(self):
        self.time = clocks.GameTime()
        clocks.install(self.time, self)
        EventQueue(self.time, self, self.fetch).install()

    def wait_until(self, due):
        self.seconds += max(due - self.time.now(), 0) + 1e-9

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
    saved = [(module, dict(vars(module))) for module in modules]
    pygame.init()
    pygame.display.set_mode((8, 8))
    pygame.event.clear()
    system = System()
    monkeypatch.setattr(clocks, "perf_counter", lambda: system.seconds)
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


def frames_of_ticks(system, screen_rate, rate, *, put_off):
    """The screen's frame of each of 1,200 ticks in a page, where a wait may be left for `await`."""
    frame, dues = 0, []

    def wait():
        nonlocal frame
        due = dues.pop()
        while system.seconds < due - 0.003:
            frame += 1
            system.seconds = frame / screen_rate

    system.catch_up, system.can_suspend = 2 / 60, not put_off
    system.wait_until = dues.append if put_off else lambda due: (dues.append(due), wait())
    clock = pygame.Clock()
    for _ in range(1200):
        clock.tick(rate)
        if put_off:
            wait()
        yield frame


@pytest.mark.parametrize("put_off", [False, True], ids=["JSPI", "no JSPI"])
@pytest.mark.parametrize("screen_rate", [59.94, 60, 120, 144])
@pytest.mark.parametrize("rate", [10, 30, 40, 60])
def test_a_clock_keeps_its_rate_where_waits_end_at_a_screens_frames(
    system, screen_rate, rate, put_off
):
    frames = list(frames_of_ticks(system, screen_rate, rate, put_off=put_off))

    assert frames[-1] / screen_rate == pytest.approx(1200 / rate, rel=0.01)
    # Two ticks in one frame are a jerk. Only a real wait can fall into step with the screen.
    assert len(frames) - len(set(frames)) <= (2 if put_off else 0)


def test_no_clock_or_timer_leaps_after_the_game_stood_still(system):
    clock, before = pygame.Clock(), time.time()
    pygame.time.set_timer(A, 100)
    with system.time.stopped(), system.time.stopped():
        system.seconds += 1000
    pygame.time.wait(20)

    assert (clock.tick(), pygame.time.get_ticks(), pygame.event.get()) == (20, 20, [])
    assert time.time() - before == pytest.approx(-1000, abs=100), "only our own clock was moved"


def test_timers_come_in_order_and_can_be_stopped(system):
    pygame.time.set_timer(A, 30)
    pygame.time.set_timer(pygame.Event(B, word="hi"), 50, loops=1)
    pygame.time.delay(110)
    first, second, *rest = pygame.event.get()
    pygame.time.set_timer(A, 0)

    assert [event.type for event in (first, second, *rest)] == [A, B, A, A]
    assert second.word == "hi"
    assert pygame.event.wait(500).type == pygame.NOEVENT


def test_a_tap_between_two_frames_is_down_for_one(system):
    system.key(pygame.K_LEFT, True)
    system.key(pygame.K_LEFT, False)
    held = []
    for _ in range(2):
        pygame.event.pump()
        held.append(pygame.key.get_pressed()[pygame.K_LEFT])

    assert held == [True, False]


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
    with sound.paused():
        assert not pygame.mixer.music.get_busy()

    assert pygame.mixer.music.get_busy() == was_playing


def test_a_tap_is_still_down_when_a_game_looks_for_events_twice_before_it_polls(system):
    def held_after_two_looks():
        pygame.event.pump()
        pygame.event.get()
        return pygame.key.get_pressed()[pygame.K_LEFT]

    system.key(pygame.K_LEFT, True)
    system.key(pygame.K_LEFT, False)
    assert [held_after_two_looks() for _ in range(2)] == [True, False]

    # A tap on a title screen that never polls must not move the hero when play starts.
    system.key(pygame.K_LEFT, True)
    system.key(pygame.K_LEFT, False)
    pygame.event.get()
    pygame.time.wait(16)
    assert not held_after_two_looks()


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
