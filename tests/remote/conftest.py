"""A game that listens for phones, on this computer alone."""

from contextlib import ExitStack

import pytest

from rigs.guests import Host
from rigs.party_game import Party
from thumbstick.remote import server


@pytest.fixture
def start(monkeypatch):
    """Starts a `Party`. Its server is patient, as a busy machine makes phones seem silent."""
    monkeypatch.setattr(server, "SILENT_BEATS", 600)
    with ExitStack() as stack:

        def start(*args, game=None, **options):
            host = Host(game or Party(*args, **options))
            stack.enter_context(host.pads)
            return host

        yield start


@pytest.fixture
def host(start):
    return start()
