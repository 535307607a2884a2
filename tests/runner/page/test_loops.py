"""Loops, waits and time in a page, with JSPI and without."""

import re

import pygame
import pytest

from rigs import pygame_page
from rigs.pygame_page import OldBrowserVisitor, visit, write_game

ASYNC_GAME = """
import asyncio, time
import pygame

async def main():
    pygame.init()
    pygame.display.set_mode((64, 48))
    start, clock = time.monotonic(), pygame.time.Clock()
    while not pygame.event.get(pygame.KEYDOWN):
        log.append(time.monotonic() - start)
        pygame.display.flip()
        clock.tick(10)
        await asyncio.sleep(0)

log = []
"""


@pytest.fixture
def desk(request):
    with pygame_page.desk(request) as visitor:
        yield visitor


@pytest.mark.parametrize(
    "turn",
    [
        "pygame.display.flip()",
        "pygame.display.update([(0, 0, 1, 1)])",
        "clock.tick(60)",
        "pygame.time.wait(10)",
        "time.sleep(0.01)",
        "pygame.event.get()",
        "pygame.key.get_pressed(); pygame.event.pump()",
        "pygame.time.get_ticks()",
        "pygame.mixer.get_busy()",
    ],
)
def test_a_loop_gives_way_to_the_browser_wherever_it_waits(desk, turn):
    desk.begin(f"clock, stop, turns = pygame.Clock(), False, 0\nwhile not stop: turns += 1; {turn}")
    desk.until("globals().get('turns', 0) > 2")  # this is heard only while the loop gives way

    desk.run("stop = True")
    desk.finish()
    desk.run("del turns")


def test_a_game_that_waits_for_an_event_gets_it(desk):
    desk.begin("while (got := pygame.event.wait()).type != pygame.KEYDOWN: pass")
    desk.pictures()
    desk.key("enter", True)
    desk.finish()

    assert desk.get("got.key") == pygame.K_RETURN


def test_a_timer_fires_as_often_as_it_was_asked_and_never_early(desk):
    desk.begin("""
        start, times = pygame.time.get_ticks(), []
        pygame.time.set_timer(pygame.USEREVENT, 50, loops=3)
        while pygame.event.wait(300).type:
            times.append(pygame.time.get_ticks() - start)
    """)
    desk.finish()
    times = desk.get("times")

    assert len(times) == 3
    assert all(time >= 50 * number for number, time in enumerate(times, 1))


def test_a_hidden_page_costs_the_game_no_time(desk):
    desk.begin("""
        clock, stop, steps, start = pygame.Clock(), False, [], time.time()
        while not stop:
            steps.append(clock.tick(60))
        played = time.time() - start
    """)
    desk.until("globals().get('steps')")
    begun = desk.js("Date.now()")
    with desk.instant():  # a hidden page gets no frames
        desk.js("new Promise((done) => setTimeout(done, 2000))")
    desk.run("stop = True")
    desk.finish()

    assert desk.get("max(steps)") < 1500
    assert desk.get("played - sum(steps) / 1000") < 1.5
    assert desk.js("Date.now()") - begun >= 2000


@pytest.mark.parametrize(
    ("kind", "ending"),
    [
        (OldBrowserVisitor, "asyncio.run(main())\nafter = len(log)\npygame.quit()"),
        (OldBrowserVisitor, "def go():\n asyncio.run(main())\n pygame.quit()\n exit()\ngo()"),
        (pygame_page.PygameVisitor, "asyncio.run(main())\nafter = len(log)\npygame.quit()"),
    ],
    ids=["no JSPI", "no JSPI, run from a function", "JSPI"],
)
def test_an_async_game_plays_at_its_own_rate_and_then_ends(request, tmp_path, kind, ending):
    with visit(request, write_game(tmp_path, ASYNC_GAME + ending), kind) as player:
        player.until("len(globals().get('log', ())) > 10")
        player.page.keyboard.press("x")

        assert "Play again" in player.notice()
        assert player.get("log[10]") > 0.9, "the screen's rate would give 0.17 s"
        assert player.get("min(b - a for a, b in zip(log[1:], log[2:]))") < 0.15
        assert player.get("globals().get('after', len(log)) == len(log)")
        assert not player.errors


ORDINARY_GAME = """
import pygame
from pygame.display import flip
from pygame.time import Clock

pygame.init()
pygame.display.set_mode((64, 48))
log = []

def until_key(name):
    log.append(name)
    clock = Clock()
    while not pygame.event.get(pygame.KEYDOWN):
        flip()
        clock.tick(60)

class Hero(pygame.sprite.Sprite):
    def update(self):
        until_key("in a group")

class Game:
    def __init__(self, scenes):
        for scene in scenes:
            scene()

def waiting():
    log.append("waiting")
    while pygame.event.wait().type != pygame.KEYDOWN:
        pass

def frames():
    log.append("a generator")
    while not pygame.event.get(pygame.KEYDOWN):
        pygame.time.wait(10)
        yield

import title
Game([lambda: until_key("a callback"), pygame.sprite.Group(Hero()).update, waiting])
for _ in frames():
    pass
start = pygame.time.get_ticks()
pygame.time.delay(300)
log.append(pygame.time.get_ticks() - start)
if not log: pass
{elifs}else: Game([lambda: until_key("last"), lambda: log[99]])
""".format(elifs="elif not log: flip()\n" * 1000)


@pytest.mark.parametrize("kind", [OldBrowserVisitor, pygame_page.PygameVisitor])
def test_ordinary_loops_play_and_a_crash_shows_the_games_own_lines(request, tmp_path, kind):
    title = {"title.py": "import __main__\n__main__.until_key('an import')"}
    with visit(request, write_game(tmp_path, ORDINARY_GAME, **title), kind) as player:
        for place in ("an import", "a callback", "in a group", "waiting", "a generator", "last"):
            player.until(f"log[-1] == {place!r}")
            player.page.keyboard.press("x")
        notice = player.notice()

        assert player.get("log[-2]") >= 295
        assert "IndexError" in notice
        assert re.findall(r'File "(.*)", line \d+, in (.*)', notice) == [
            ("/game/game.py", name) for name in ("<module>", "__init__", "<lambda>")
        ]


def test_a_loop_that_can_have_no_twin_is_named_by_the_build_and_ends_with_a_message(
    request, tmp_path, capsys
):
    source = """
        import pygame
        pygame.display.set_mode((64, 48))
        class Game:
            while True:
                pygame.event.get()
                pygame.time.wait(10)
    """
    with visit(request, write_game(tmp_path, source), OldBrowserVisitor) as player:
        assert "cannot run a loop inside" in player.notice()
        assert "game.py:5: most iPhones cannot run a loop" in capsys.readouterr().err


def test_the_page_shows_the_exception_of_a_task_that_the_game_keeps(desk):
    desk.run("async def fail(): raise KeyError('lost level')\ntask = asyncio.create_task(fail())")

    assert "KeyError: 'lost level'" in desk.notice()
    desk.page.click("text=Carry on")
    assert desk.js("notice.hidden")
    desk.errors.clear()
