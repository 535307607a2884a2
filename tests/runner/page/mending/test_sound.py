"""Sound in a page plays evenly, and never stops the game."""

import time
import warnings
import wave
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

PYGAME_DATA = Path(pygame.__file__).parent / "examples/data"
SPY = """
window.played = [];
AudioBufferSourceNode.prototype.usualStart ??= AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  const loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
  played.push({ when, until: when + this.buffer.duration, now: this.context.currentTime, loudest });
  this.usualStart(when);
};
"""


@pytest.fixture(autouse=True)
def speaker(desk):
    desk.page.keyboard.press("Shift+A")  # a browser allows no sound before that
    desk.js(SPY)
    yield
    desk.run("pygame.mixer.quit()")


def tone():
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes([200, 200, 200, 50, 50, 50]) * 2000)
    return file.getvalue()


def until_heard(desk):
    desk.js("played.length = 0")
    desk.until_js("played.some((each) => each.loudest > 0.01)")


@pytest.mark.parametrize("suffix", ["wav", "ogg", "mp3"])
def test_a_sound_and_music_play_from_memory_or_under_another_suffix(desk, in_page, suffix):
    def play(content, as_music):
        pygame.mixer.stop()
        Path("tune.flac").write_bytes(content)
        with warnings.catch_warnings(action="error"):
            pygame.mixer.music.load(BytesIO(content))
            pygame.mixer_music.load("TUNE.flac")
            sound = pygame.mixer.Sound(file=BytesIO(content))
        pygame.mixer.music.play(-1) if as_music else sound.play(-1)
        return sound.get_length()

    for as_music in (False, True):
        length = in_page(play, (PYGAME_DATA / f"house_lo.{suffix}").read_bytes(), as_music)

        assert length == pytest.approx(7.1, abs=0.2)
        until_heard(desk)


def test_a_tracker_module_plays(desk, in_page):
    def play(content):
        Path("tune.xm").write_bytes(content)
        pygame.mixer.music.load("tune.xm")
        pygame.mixer.music.play(-1)

    in_page(play, (PYGAME_DATA / "surfonasinewave.xm").read_bytes())

    until_heard(desk)


def test_a_sound_that_cannot_play_is_a_warning_but_a_missing_one_is_an_error(desk, in_page):
    def play():
        Path("tune.mid").write_bytes(b"MThd" + bytes(40))
        with warnings.catch_warnings(record=True, action="always") as told:
            pygame.mixer.Sound("tune.mid").play()
            pygame.mixer.music.load("tune.mid")
            pygame.mixer.music.play(-1)
            pygame.mixer.music.queue("tune.mid")
        missing = 0
        for load in (pygame.mixer.Sound, pygame.mixer.music.load):
            try:
                load("nowhere.wav")
            except FileNotFoundError:
                missing += 1
        return [str(each.message).partition(",")[0] for each in told], missing

    assert in_page(play) == (["a page cannot play tune.mid"] * 3, 2)


@pytest.mark.parametrize("pause", [0, 100])
@pytest.mark.parametrize("then", ["load", "unload", "play"])
def test_music_may_be_changed_while_it_fades(desk, in_page, then, pause):
    def change(content, then, pause):
        music = pygame.mixer.music
        music.load(BytesIO(content))
        music.play(-1)
        music.fadeout(5000)
        pygame.time.wait(pause)
        if then == "unload":
            music.unload()
        if then != "play":
            music.load(BytesIO(content))
        music.play(-1)
        return music.get_busy()

    assert in_page(change, tone(), then, pause)
    until_heard(desk)


def test_sound_plays_again_after_the_mixer_has_quit(desk, in_page):
    def start_again(content):
        for buffer in (4096, 32768, 512):
            pygame.mixer.quit()
            pygame.time.wait(50)
            pygame.mixer.init(buffer=buffer)
        pygame.mixer.Sound(BytesIO(content)).play(-1)

    in_page(start_again, tone())
    until_heard(desk)
    desk.run("pygame.mixer.quit()")
    desk.js("played.length = 0")
    desk.pictures(10)

    assert desk.js("played") == []


def test_sound_is_mixed_far_enough_ahead_for_slow_frames(desk, in_page):
    def play(content):
        pygame.mixer.Sound(BytesIO(content)).play(-1)

    def be_slow():
        for _ in range(8):
            end = time.time_ns() + 120_000_000
            while time.time_ns() < end:
                pass
            pygame.time.wait(30)

    in_page(play, tone())
    until_heard(desk)
    in_page(be_slow)
    played = desk.js("played")[-6:]

    assert all(each["until"] - each["now"] > 0.15 for each in played)
    for one, following in pairwise(played):
        was_held_up = following["now"] > one["until"]  # by the machine, and not by the game
        assert was_held_up or following["when"] == pytest.approx(one["until"], abs=1e-6)
