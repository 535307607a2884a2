"""Every backend gives the game the same frames."""

import pytest

from rigs import browser, drivers, pygame_page
from thumbstick.testing import SCENARIOS, check

BACKENDS = {
    "browser": (browser.driver, browser.ABILITIES),
    "polled": (drivers.polled, drivers.Polled.has),
    "pygame": (drivers.at_pygame, drivers.Pygame.has),
    "pygame_in_a_page": (pygame_page.desk, browser.ABILITIES),
    "pyglet": (drivers.at_pyglet, drivers.Pyglet.has),
}


@pytest.mark.parametrize(
    ("driver", "scenario"),
    [
        pytest.param(driver, scenario, id=f"{name}-{scenario.__name__}")
        for name, (driver, abilities) in BACKENDS.items()
        for scenario, needed in SCENARIOS.items()
        if needed <= abilities
    ],
)
def test_a_backend_gives_the_frames_of_the_feed_itself(driver, scenario, request):
    with driver(request) as player:
        check(player, scenario)
