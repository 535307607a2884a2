"""All of the arena's input: frames become orders, and what happens becomes rumble."""

from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from thumbstick import Controls, Frame, HapticsDirector
from thumbstick.demos.arena import overlay, scene
from thumbstick.demos.arena.things import FULL_HEALTH, SIZE, Orders
from thumbstick.demos.arena.vec import Vec
from thumbstick.demos.arena.world import World
from thumbstick.shapes import Shape

LONGEST_STEP = 0.05  # after a stall, slow down, or shots would pass through enemies
END_CARD_DELAY = 1.2  # so that nobody's last shot dismisses the card
CHECKPOINT_TICKS = 60


def make_controls(**options: Any) -> Controls:
    return Controls(Path(__file__).with_name("controls.toml"), players=4, menu=True, **options)


def read_orders(frame: Frame) -> Orders:
    """The same four lines serve keys, a mouse, a pad, two thumbs and a replay."""
    return Orders(
        move=Vec(*frame.vector("move")),
        aim=Vec(*frame.vector("aim")),
        fire=frame.held("aim") or frame.held("fire") or frame.pressed("fire"),
        dash=frame.since_press("dash") < 0.1,  # a press that is a little early still counts
    )


class Game:
    """The title, a run and the end card. Call `update` after each tick, and draw `shapes()`."""

    SIZE = SIZE

    def __init__(self, controls: Controls, seed: int) -> None:
        self.controls = controls
        self.director = HapticsDirector(controls.haptics)
        self.card = controls.open("title")  # while it is open, the play layer reads nothing
        self.world = World(Random(seed))
        self.running = True
        self.ticks = 0
        self.clock = 0.0
        self.over_for = 0.0

    @property
    def phase(self) -> str:
        return self.card.name if self.card.is_open else "play"

    def update(self, frame: Frame) -> None:
        if frame.paused:
            return
        if frame.pressed("quit"):
            self.running = False
        elif frame.pressed("restart") or any(own.pressed("start") for own in self.card.frames):
            self._start()
        elif not self.card.is_open:
            self._play(min(frame.dt, LONGEST_STEP))
        self.clock += frame.dt
        self.ticks += 1
        if self.ticks % CHECKPOINT_TICKS == 0:
            self.controls.checkpoint(self.state_hash())

    def shapes(self) -> tuple[Shape, ...]:
        looks = scene.Looks(**self.controls.options)
        if self.phase == "title":
            return *scene.poster(self.clock, looks), *overlay.title(self.controls)
        text = overlay.end if self.phase == "end" else overlay.play
        return *scene.action(self.world, looks), *text(self.controls, self.world)

    def state_hash(self) -> str:
        return sha256(repr((self.phase, self.world)).encode()).hexdigest()[:16]

    def _start(self) -> None:
        self.card.close()
        self.world = World(self.world.chance)
        self.over_for = 0.0
        self.director.reset()

    def _play(self, dt: float) -> None:
        world, players, frames = self.world, self.controls.players, self.controls.play.frames
        # With every pad unplugged there are no orders, and the world waits.
        here = [index for index, player in enumerate(players) if player.joined and not player.lost]
        world.step(dt, {index: read_orders(frames[index]) for index in here})

        for index, ship in world.ships.items():
            players[index].aim_from = ship.position
            self.director.health(ship.health, FULL_HEALTH, player=index)
            self.director.level(ship.level, player=index)
        self.director.charge(world.boss.charge if world.boss and not world.over else 0)
        self.director.event("big_hit", world.won)

        if world.over:
            self.over_for += dt
            if self.over_for > END_CARD_DELAY:
                self.card = self.controls.open("end")
