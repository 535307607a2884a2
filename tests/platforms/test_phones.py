"""A phone joins a game on each platform, and one that is frozen."""

import pytest

from rigs import pythons, wait_for
from rigs.freezing import freeze
from rigs.guests import Guest, get, told_by
from rigs.remote import PIPES
from rigs.systems import started

GAME = """
import time
import thumbstick
from thumbstick.remote import RemotePads, link, server

server.SILENT_BEATS = 100  # a busy machine can make any phone seem silent
print("networks:", link.addresses())
controls = thumbstick.Controls({"actions": {"jump": {}}}, players=2, menu=True, app=False)
RemotePads(controls, host="127.0.0.1")
while not controls.tick(1 / 60).pressed("jump"):
    time.sleep(1 / 60)
"""


def play(command, cwd, **variables):
    """A phone gets the page, joins and jumps. That ends the game, which tells the phone."""
    with started(command, cwd=cwd, env=pythons.environment(**variables), **PIPES) as game:
        said, url = told_by(game)
        assert "new WebSocket" in get(url)[1]
        phone = Guest(url).join("Player 1")

        phone.tap(*phone.labels["Jump"])

        assert game.wait(120) == 0, said
        assert wait_for(lambda: phone.close_code, "the phone is told") == 1001
        assert said[0].startswith("networks: [") and len(said) > 16


@pytest.mark.parametrize("platform", ["windows", "lowest_versions", "newest_python"])
def test_a_phone_plays(request, platform, tmp_path):
    python = request.getfixturevalue(platform)
    (tmp_path / "game.py").write_text(GAME)

    play([*python.words, "game.py"], tmp_path, **python.variables)


def test_a_phone_plays_a_frozen_game(pyinstaller, tmp_path):
    script = tmp_path / "source/game.py"
    script.parent.mkdir()
    script.write_text(GAME)

    play([freeze(pyinstaller, script, tmp_path)], tmp_path)
