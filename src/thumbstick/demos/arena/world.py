"""The rules of one run. They know of orders, and nothing of input."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from thumbstick.demos.arena.things import (
    BOSS,
    BRUTE,
    CENTER,
    DART,
    DRONE,
    FIELD,
    FULL_HEALTH,
    SHIP_RADIUS,
    Boss,
    Burst,
    Enemy,
    Gem,
    Orders,
    Ship,
    Shot,
    kept_in,
)
from thumbstick.demos.arena.vec import Vec

BOSS_TIME = 40.0
WIND_UP = 1.1
MAX_ENEMIES = 36
SHIP_SPEED, DASH_SPEED, SHOT_SPEED, RUSH_SPEED = 250, 780, 720, 900
DASH_WAIT, REVIVE_WAIT = 0.9, 4.0
# For each level: the seconds between volleys, and the slope of each shot in one.
GUNS = (
    (0.16, (0.0,)),
    (0.11, (0.0,)),
    (0.14, (-0.04, 0.04)),
    (0.14, (-0.12, 0.0, 0.12)),
    (0.10, (-0.12, 0.0, 0.12)),
)
# A breed, the size of its packs, and the time from which it comes.
PACKS = ((DRONE, 4, 0.0), (DART, 3, 9.0), (DRONE, 6, 15.0), (BRUTE, 1, 19.0), (DART, 5, 28.0))
RING, RING_SLOPE = 16, 0.41421356  # the tangent of a sixteenth of a turn


@dataclass
class World:
    """All the state of one run. Its `repr` is what a checkpoint hashes."""

    chance: Random = field(repr=False)
    time: float = 0.0
    score: int = 0
    pack_wait: float = 0.6
    ships: dict[int, Ship] = field(default_factory=dict)
    enemies: list[Enemy] = field(default_factory=list)
    boss: Boss | None = None
    shots: list[Shot] = field(default_factory=list)
    gems: list[Gem] = field(default_factory=list)
    bursts: list[Burst] = field(default_factory=list)

    @property
    def won(self) -> bool:
        return self.boss is not None and self.boss.health <= 0

    @property
    def over(self) -> bool:
        return self.won or (bool(self.ships) and not self._flying())

    def step(self, dt: float, orders: Mapping[int, Orders]) -> None:
        """A player's first orders bring their ship in."""
        for burst in self.bursts:
            burst.life -= dt
        self.bursts = [burst for burst in self.bursts if burst.life > 0]
        if self.over or not orders:
            return
        self.time += dt
        for player, order in orders.items():
            if player not in self.ships:
                self.ships[player] = Ship(player, CENTER + Vec(50.0 * player, 0.0))
            self._fly(self.ships[player], order, dt)
        self._send_enemies(dt)
        self._move_gems(dt)
        for enemy in self.enemies:
            self._hunt(enemy, dt)
        self.shots = [shot for shot in self.shots if self._move_shot(shot, dt)]
        self._clear_the_dead()

    def _fly(self, ship: Ship, orders: Orders, dt: float) -> None:
        for timer in ("shield", "shot_wait", "dash_wait", "dashing", "revive_wait"):
            setattr(ship, timer, max(getattr(ship, timer) - dt, 0.0))
        if not ship.health:
            # Only for someone who is still playing: a forgotten ship stays down.
            if orders.move and not ship.revive_wait:
                ship.health, ship.shield = 2, 2.0
            return
        ship.facing = (orders.aim or orders.move or ship.facing).unit()
        if orders.dash and not ship.dash_wait:
            ship.velocity = (orders.move or ship.facing).unit() * DASH_SPEED
            ship.dashing, ship.dash_wait, ship.shield = 0.16, DASH_WAIT, max(ship.shield, 0.3)
        if not ship.dashing:
            ship.velocity = ship.velocity.toward(orders.move * SHIP_SPEED, 14 * dt)
        ship.position = kept_in(ship.position + ship.velocity * dt, SHIP_RADIUS + 4)
        if orders.fire and not ship.shot_wait:
            ship.shot_wait, slopes = GUNS[ship.level - 1]
            for way in map(ship.facing.veered, slopes):
                self.shots.append(Shot(ship.player, ship.position + way * 12, way * SHOT_SPEED))

    def _send_enemies(self, dt: float) -> None:
        crowd = (1 + len(self.ships)) / 2
        if self.time >= BOSS_TIME and not self.boss:
            health = int(BOSS.health * crowd)
            place = self._way_in(BOSS.radius)
            self.boss = Boss(BOSS, place, health, arriving=1.8, full_health=health)
            self.enemies.append(self.boss)
        self.pack_wait -= dt * crowd
        if self.pack_wait <= 0 and len(self.enemies) < MAX_ENEMIES:
            self.pack_wait = 2.4 if self.boss else 1.5 - 0.95 * self.time / BOSS_TIME
            due = [(breed, count) for breed, count, since in PACKS if self.time >= since]
            breed, count = due[int(self.chance.random() * len(due))]
            gate = self._way_in(40)
            for _ in range(count):
                place = kept_in(gate + self._scatter(60), breed.radius)
                self.enemies.append(Enemy(breed, place, breed.health, self.chance.uniform(-1, 1)))

    def _hunt(self, enemy: Enemy, dt: float) -> None:
        enemy.arriving, enemy.flash = max(enemy.arriving - dt, 0.0), max(enemy.flash - dt, 0.0)
        prey = self._nearest(enemy.position)
        if enemy.arriving or not prey:
            return
        way = (prey.position - enemy.position).veered(enemy.swerve)
        if isinstance(enemy, Boss) and self._wind_up(enemy, way, dt):
            way = Vec()
        enemy.velocity = enemy.velocity.toward(way * enemy.breed.speed, 2.2 * dt)
        enemy.position = kept_in(enemy.position + enemy.velocity * dt, enemy.breed.radius)
        if self._hurt(enemy.position, enemy.breed.radius) and enemy is not self.boss:
            enemy.health = 0

    def _wind_up(self, boss: Boss, way: Vec, dt: float) -> bool:
        """Whether it is winding up. It takes aim at the start, so that it can be dodged."""
        boss.rest -= dt
        if boss.rest > 0:
            boss.heading = way
            return False
        boss.charge += dt / WIND_UP
        if boss.charge >= 1:
            if boss.rushes:
                boss.velocity = boss.heading * RUSH_SPEED
            else:
                self._fire_ring(boss.position, boss.heading, 230)
                self._fire_ring(boss.position, boss.heading.veered(RING_SLOPE / 2), 150)
            boss.charge, boss.rushes = 0.0, not boss.rushes
            boss.rest = 0.7 + boss.health / boss.full_health
        return True

    def _fire_ring(self, center: Vec, way: Vec, speed: float) -> None:
        for _ in range(RING):
            self.shots.append(Shot(None, center + way * BOSS.radius, way * speed))
            way = way.veered(RING_SLOPE)

    def _move_shot(self, shot: Shot, dt: float) -> bool:
        """Whether it flies on."""
        shot.position += shot.velocity * dt
        if shot.player is None:
            return FIELD.contains(shot.position) and not self._hurt(shot.position, 5)
        for enemy in self.enemies:
            touched = shot.position.near(enemy.position, enemy.breed.radius + 8)
            if touched and enemy.health > 0 and not enemy.arriving:
                enemy.health, enemy.flash = enemy.health - 1, 0.05
                return False
        return FIELD.contains(shot.position)

    def _hurt(self, position: Vec, radius: float) -> bool:
        """Hurt a ship that is there, and say whether there was one."""
        for ship in self._flying():
            if not ship.shield and ship.position.near(position, radius + SHIP_RADIUS):
                ship.health, ship.shield, ship.revive_wait = ship.health - 1, 1.2, REVIVE_WAIT
                self.bursts.append(Burst(ship.player, ship.position, 30 if ship.health else 70))
                return True
        return False

    def _clear_the_dead(self) -> None:
        dead = [enemy for enemy in self.enemies if enemy.health <= 0 or self.won]
        self.enemies = [enemy for enemy in self.enemies if enemy.health > 0 and not self.won]
        for enemy in dead:
            breed = enemy.breed
            self.score += 10 * breed.health
            self.bursts.append(Burst(breed.name, enemy.position, breed.radius * 1.5))
            self.gems += [Gem(enemy.position + self._scatter(10)) for _ in range(breed.gems)]
        if self.boss and self.won:
            self.bursts += [Burst("boss", self.boss.position, radius) for radius in (120, 170)]
            self.score += sum(500 * ship.health for ship in self.ships.values())
        if self.over:
            self.shots.clear()

    def _move_gems(self, dt: float) -> None:
        for gem in self.gems:
            gem.life -= dt
            ship = self._nearest(gem.position)
            if ship and ship.position.near(gem.position, 120):
                gem.position += (ship.position - gem.position).unit() * (420 * dt)
                if ship.position.near(gem.position, 20):
                    gem.life = 0
                    self._collect(ship)
        self.gems = [gem for gem in self.gems if gem.life > 0]

    def _collect(self, ship: Ship) -> None:
        level = ship.level
        ship.gems += 1
        self.score += 5
        if ship.level > level:
            ship.health = min(ship.health + 1, FULL_HEALTH)
            self.bursts.append(Burst("gem", ship.position, 45))

    def _flying(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.health]

    def _nearest(self, place: Vec) -> Ship | None:
        return min(self._flying(), key=lambda ship: (ship.position - place).length(), default=None)

    def _way_in(self, margin: float) -> Vec:
        """A place by the wall: of three, the one that is farthest from any ship."""
        places = [kept_in(CENTER + self._scatter(1).unit() * 560, margin) for _ in range(3)]
        ships = self.ships.values()
        return max(places, key=lambda at: min((ship.position - at).length() for ship in ships))

    def _scatter(self, reach: float) -> Vec:
        return Vec(self.chance.uniform(-reach, reach), self.chance.uniform(-reach, reach))
