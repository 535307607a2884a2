"""The arena's tour: a bot at the keys and the mouse plays until the boss winds up to rush."""

from thumbstick.demos.arena.game import Game
from thumbstick.demos.arena.things import CENTER, Orders, Ship
from thumbstick.demos.arena.vec import Vec
from thumbstick.demos.arena.world import World
from thumbstick.demos.steps import Button, Key, Move, Steps, Wait, tap

REACTION_TICKS = 6


def tour(game: Game) -> Steps:
    yield from tap("enter")
    yield from tap("escape")  # into the menu,
    yield Wait(5)
    yield from tap("enter")  # and Resume
    yield Button("left", True)
    world = game.world
    while not world.over and not (world.boss and world.boss.rushes and world.boss.charge > 0.3):
        ship = world.ships[0]
        move, aim, _, dash = pilot(world, ship)
        pushes = {"w": -move.y, "a": -move.x, "s": move.y, "d": move.x}
        yield from (Key(key, push > 0.4) for key, push in pushes.items())
        yield from (Key("space", dash), Move(ship.position + aim * 100), Wait(REACTION_TICKS))


def pilot(world: World, ship: Ship) -> Orders:
    """Keep away from threats and walls, drift toward gems, and shoot at what is nearest."""
    here = ship.position
    enemies = [
        (enemy.position - here, enemy.breed.radius) for enemy in world.enemies if not enemy.arriving
    ]
    shots = [(shot.position - here, 0.0) for shot in world.shots if shot.player is None]
    gaps = [(way, max(way.length() - radius, 1)) for way, radius in enemies + shots]
    move = (CENTER - here) * 0.007
    if world.gems:
        move += min((gem.position - here for gem in world.gems), key=Vec.length).unit()
    for way, gap in gaps:
        move -= way.veered(0.5) * (7000 / (gap * gap))
    aim = min((way for way, _ in enemies), key=Vec.length, default=ship.facing)
    return Orders(move.unit(), aim.unit(), fire=True, dash=any(gap < 30 for _, gap in gaps))
