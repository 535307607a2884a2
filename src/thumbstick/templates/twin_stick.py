"""A twin-stick shooter: keep the chasers away."""

import random
from pathlib import Path

import pygame
from pygame import Vector2

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
FIELD = pygame.Rect(0, 0, 640, 360)
CHASER_SPEEDS = {"easy": 30, "normal": 50, "hard": 90}

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface(FIELD.size)  # present() fits this into the window
font, clock = pygame.font.Font(None, 28), pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-shooter")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")

ship, facing, reload, score = Vector2(FIELD.center), Vector2(1, 0), 0.0, 0
chasers: list[Vector2] = []
shots: list[tuple[Vector2, Vector2]] = []
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    controls.players[0].aim_from = ship.x, ship.y  # the mouse aims from here
    frame = controls.tick(min(clock.tick(60) / 1000, 0.05))
    if frame.pressed("quit"):
        running = False
    caught = any(chaser.distance_to(ship) < 18 for chaser in chasers)
    if caught:
        controls.haptics.play("down")
    if caught or frame.pressed("restart"):
        ship, chasers, shots, score = Vector2(FIELD.center), [], [], 0

    if not frame.paused:
        ship += Vector2(frame.vector("move")) * 180 * frame.dt
        ship.update(pygame.math.clamp(ship.x, 0, FIELD.w), pygame.math.clamp(ship.y, 0, FIELD.h))
        if frame.value("aim"):
            facing = Vector2(frame.vector("aim")).normalize()
        reload -= frame.dt
        # A whole stick reads as a button too: it is held while it is pushed far enough.
        firing = frame.held("fire") or frame.pressed("fire") or frame.held("aim")
        if reload <= 0 and (firing or controls.options["auto_fire"]):
            shots.append((ship.copy(), facing * 420))
            reload = 0.15
        shots = [(at + way * frame.dt, way) for at, way in shots if FIELD.collidepoint(at)]
        for chaser in chasers[:]:
            chaser.move_towards_ip(ship, CHASER_SPEEDS[controls.options["difficulty"]] * frame.dt)
            if any(at.distance_to(chaser) < 14 for at, _ in shots):
                chasers.remove(chaser)
                score += 1
                controls.haptics.play("tap")
        if len(chasers) < 3 + score // 5:
            chasers.append(ship + Vector2(380, 0).rotate(random.uniform(0, 360)))

    screen.fill("#0f1f26")
    for x in range(0, FIELD.w, 40):
        for y in range(0, FIELD.h, 40):
            pygame.draw.rect(screen, "#142a33", (x + 1, y + 1, 38, 38))
    for chaser in chasers:
        pygame.draw.circle(screen, "#ff6b81", chaser, 10)
    for at, _ in shots:
        pygame.draw.circle(screen, "#ffd166", at, 3)
    pygame.draw.circle(screen, "#6ee7b7", ship, 10)
    pygame.draw.circle(screen, "white", ship + facing * 14, 4)
    screen.blit(font.render(f"Score: {score}", True, "white"), (12, 12))
    hints = [(controls.hint(action), action) for action in ("move", "aim", "pause")]
    if not controls.touch.visible:  # widgets name themselves
        room, measure = (12, 320, 616, 32), controls.measure_text
        paint(screen, key_caps(hints, room, measure_text=measure, theme=controls.theme))
    backend.present()

pygame.quit()
