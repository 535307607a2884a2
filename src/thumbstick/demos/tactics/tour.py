"""A turn and a half, by mouse and keys."""

from thumbstick.demos.steps import Button, Move, Steps, Wait, Wheel, click, tap
from thumbstick.demos.tactics.game import Game


def tour(game: Game) -> Steps:
    yield Wait()
    yield from tap("enter")
    for start, end in (((4, 5), (6, 5)), ((3, 4), (5, 5)), ((3, 6), (5, 4))):
        yield from click(game.camera.center_of(start))
        yield from click(game.camera.center_of(end))
    yield from tap("t")
    while game.enemy_turn.is_open:
        yield Wait()
    yield from (Move((500, 400)), Button("middle", True), Wait(), Move((490, 420)), Wait())
    yield from (Button("middle", False), Wheel(-1), Wait())
    yield from click(game.camera.center_of((5, 5)))
    yield from (Move(game.camera.center_of((7, 5))), Wait())
