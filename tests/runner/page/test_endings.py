"""How a game's end looks to its player."""

from urllib.parse import quote

import pytest

from rigs.pygame_page import visit, write_game

# What it does is in the page's address, so one site serves many tests.
GAME = """
from urllib.parse import unquote
import js, pygame

pygame.init()
screen = pygame.display.set_mode((64, 48))
pygame.display.flip()
exec(unquote(js.location.search[1:]))
"""


@pytest.fixture(scope="module")
def ending(request, tmp_path_factory):
    with visit(request, write_game(tmp_path_factory.mktemp("game"), GAME)) as player:
        home = player.page.url

        def notice_after(code):
            player.load(f"{home}?{quote(code)}")
            return player.notice()

        yield notice_after


@pytest.mark.parametrize("rest", ["screen.fill('red')", "sys.exit()"])
def test_a_game_that_closes_its_window_and_stumbles_on_has_simply_ended(ending, rest):
    assert "Thanks for playing" in ending(f"pygame.quit()\n{rest}")


@pytest.mark.parametrize(
    "code",
    [
        "pygame.quit()\nopen('scores/best.txt', 'w')",
        "try: pygame.Surface((-1, 1))\nfinally: pygame.quit()",
        "pygame.quit()\npygame.display.set_mode((64, 48))\npygame.font.Font(None, 9)",
    ],
    ids=["a save that fails", "an error that came first", "a new window"],
)
def test_any_other_error_near_the_end_is_shown(ending, code):
    assert "Traceback" in ending(code)
