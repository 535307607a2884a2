"""A wrapped game that also uses its `Controls`: layers, hints, rumble and frames."""

from support.small_games import LOGGER

DOCUMENT = """
[actions]
jump = { sends = "space", pad = "south" }
dash = { keys = "x", pad = "west" }
again = { sends = "r", pad = "south", play = false }
pause = { keys = "f1", pad = "start" }
"""
COUNTER = "from thumbstick.runner import session\ndashes = []\n" + LOGGER.replace(
    "    draw()\n    steps",
    "    pygame.event.pump()\n"
    "    dashes += [1] * session.current().controls.play.frame.presses('dash')\n"
    "    pygame.event.pump()\n"
    "    draw()\n    steps",
)


def test_frames_have_each_press_once_however_many_come_in_a_round(start):
    player = start(COUNTER, DOCUMENT)

    player.run("""
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * 10:
            sdl.post(pygame.event.Event(kind, key=pygame.K_x, scancode=27, unicode="x", mod=0))
    """)
    player.type("x", "x")
    player.until("len(game.dashes) >= 12")
    player.settle()

    assert player.get("len(game.dashes), game.keys()") == (12, "")


def test_a_screens_layer_changes_what_buttons_send_and_leaves_the_keyboard_alone(start):
    player = start(LOGGER, DOCUMENT)
    player.plug_in()

    player.run("screen = controls.open('screen')")
    player.push("a")
    assert player.get("controls.hint('again').text") == "A"
    player.type("space", "r")
    assert player.get("game.keys()") == "+r -r +space -space +r -r"

    player.run("screen.close()")
    player.push("a")
    assert player.get("game.keys()") == "+space -space"

    player.run("controls.haptics.play('hit')")
    player.until("pad.rumbles")


def test_a_text_layer_starts_text_input_though_nothing_is_painted_over_the_game(start):
    player = start(LOGGER, DOCUMENT + "[layers.name]\ntext = true")
    player.run("from thumbstick.backends.pygame.sdl import text_input_is_on")
    player.type("f1", "f1")  # the line that names this key goes
    player.in_game("pygame.key.stop_text_input()")

    player.run("layer = controls.open('name')")
    player.until("text_input_is_on()")
    player.run("layer.close()")
    player.until("not text_input_is_on()")
