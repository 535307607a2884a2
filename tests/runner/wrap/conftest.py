from contextlib import ExitStack

import pytest

from rigs.wrapped_game import play
from support.small_games import DOCUMENT, LOGGER, write_game


@pytest.fixture
def start(tmp_path):
    """A function that writes a small game, starts it and returns its player."""
    with ExitStack() as stack:

        def start(source=LOGGER, document=DOCUMENT, *options, **how):
            script = write_game(tmp_path, source, document)
            player = stack.enter_context(play(script, *options, home=tmp_path, **how))
            player.settle()
            return player

        yield start
