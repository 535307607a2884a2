"""A fighting game for two players, with a fireball, a charge, a throw and a dash."""

from dataclasses import dataclass
from pathlib import Path

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
COLORS = "#6ec6ff", "#ff6b81"
BLOWS = {"punch": (60, 5), "kick": (80, 8), "throw": (50, 15), "charge": (190, 18)}  # reach, damage
SPECIALS = "fireball", "charge", "throw", "dash"


@dataclass
class Fighter:
    """One player's fighter."""

    x: float
    facing: int
    health: float = 100
    move: str = ""
    busy: float = 0  # the seconds until the move ends
    ball: pygame.Vector2 | None = None  # a fireball's x and speed


pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
font, clock = pygame.font.Font(None, 24), pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, players=2, menu=True, app="my-fighter")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")


def hurt(player: int, damage: float) -> None:
    fighters[player].health -= damage * controls.options["damage"]
    controls.haptics.play("hit", player=player)


def fight(player: int, frame: thumbstick.Frame) -> None:
    me, rival = fighters[player], fighters[1 - player]
    me.facing = 1 if me.x < rival.x else -1
    controls.players[player].mirrored = me.facing < 0
    me.busy = max(me.busy - frame.dt, 0)
    for action in frame.pressed_actions:
        # A combo's earlier presses stand, so a throw has to interrupt the punch that began it.
        if action in SPECIALS or (action in BLOWS and not me.busy):
            me.move, me.busy = action, 0.25
            if action == "fireball" and not me.ball:
                me.ball = pygame.Vector2(me.x, 300 * me.facing)
            if action in BLOWS and abs(rival.x - me.x) < BLOWS[action][0]:
                hurt(1 - player, BLOWS[action][1])
    if not me.busy:
        me.move = "crouch" if frame.held("move.down") else ""
    rushing = me.move in ("dash", "charge")
    speed = 480 * me.facing if rushing else 0 if me.move else 140 * frame.vector("move")[0]
    me.x = pygame.math.clamp(me.x + speed * frame.dt, 20, 620)
    if me.ball:
        me.ball.x += me.ball.y * frame.dt
        if abs(me.ball.x - rival.x) < 20 and rival.move != "crouch":
            hurt(1 - player, 12)
            me.ball = None
        elif not 0 < me.ball.x < 640:
            me.ball = None


def draw(player: int) -> None:
    me, left = fighters[player], 12 + 322 * player
    height = 50 if me.move == "crouch" else 90
    pygame.draw.rect(screen, COLORS[player], (me.x - 16, 250 - height, 32, height), border_radius=8)
    pygame.draw.circle(screen, "white", (me.x + 7 * me.facing, 264 - height), 4)
    if me.move in BLOWS:
        y, reach = 225 if me.move == "kick" else 190, min(BLOWS[me.move][0], 80) - 16
        pygame.draw.line(screen, COLORS[player], (me.x, y), (me.x + reach * me.facing, y), 10)
    if me.ball:
        pygame.draw.circle(screen, "#ffb347", (me.ball.x, 182), 11)
    if me.move in SPECIALS:
        name = font.render(f"{me.move.title()}!", True, "white")
        screen.blit(name, name.get_rect(center=(me.x, 140)))
    pygame.draw.rect(screen, "#3d2a40", (left, 12, 294, 14))
    pygame.draw.rect(screen, COLORS[player], (left, 12, 2.94 * me.health, 14))
    hints = [(controls.hint(action, player), action) for action in ("punch", "kick", *SPECIALS)]
    if not controls.touch.visible:  # widgets name themselves
        room, measure = (left, 262, 294, 92), controls.measure_text
        paint(screen, key_caps(hints, room, measure_text=measure, theme=controls.theme))


fighters = [Fighter(200, 1), Fighter(440, -1)]
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(min(clock.tick(60) / 1000, 0.05))
    if frame.pressed("quit"):
        running = False
    if not frame.paused:
        for player, own_frame in enumerate(controls.play.frames):
            fight(player, own_frame)
    if frame.pressed("restart") or any(fighter.health <= 0 for fighter in fighters):
        fighters = [Fighter(200, 1), Fighter(440, -1)]

    screen.fill("#241726")
    pygame.draw.rect(screen, "#3d2a40", (0, 250, 640, 110))
    for player in (0, 1):
        draw(player)
    backend.present()

pygame.quit()
