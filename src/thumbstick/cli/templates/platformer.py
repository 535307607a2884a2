"""A platformer: run and jump to the coin."""

from pathlib import Path

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
START = (40, 276)
FLOOR = pygame.FRect(0, 300, 640, 60)
LEDGES = [FLOOR, pygame.FRect(170, 235, 110, 12), pygame.FRect(350, 170, 110, 12)]
COIN_PLACES = [(225, 205), (405, 140), (570, 110), (60, 270)]

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
font, clock = pygame.Font(None, 28), pygame.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-jumper")
backend = PygameBackend(controls, surface=screen, smooth=True)

hero, fall, grounded, coins = pygame.FRect(START, (20, 24)), 0.0, True, 0
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(min(clock.tick(60) / 1000, 0.05))
    if frame.pressed("quit"):
        running = False
    if frame.pressed("restart"):
        hero.topleft, fall, coins = START, 0.0, 0

    if not frame.paused:
        # A press just before landing still counts, and letting go early makes a short hop.
        if grounded and frame.since_press("jump") < 0.1:
            fall = -520
        fall += (1500 if frame.held("jump") or fall > 0 else 3500) * frame.dt
        feet = hero.bottom
        hero.move_ip(frame.value("run") * 220 * frame.dt, fall * frame.dt)
        hero.x = pygame.math.clamp(hero.x, 0, 640 - hero.w)
        landings = [
            ledge.top
            for ledge in LEDGES
            if feet <= ledge.top <= hero.bottom and ledge.left - hero.w < hero.x < ledge.right
        ]
        if landings:
            if not grounded:
                controls.haptics.play("land")
            hero.bottom, fall = min(landings), 0.0
        grounded = bool(landings)
        if hero.inflate(16, 16).collidepoint(COIN_PLACES[coins % len(COIN_PLACES)]):
            coins += 1
            controls.haptics.play("level_up")

    screen.fill("#1b2238")
    for ledge in LEDGES:
        pygame.draw.rect(screen, "#3a4a6b", ledge)
    pygame.draw.aacircle(screen, "#ffd166", COIN_PLACES[coins % len(COIN_PLACES)], 8)
    pygame.draw.rect(screen, "#6ee7b7", hero, border_radius=5)
    screen.blit(font.render(f"Coins: {coins}", True, "white"), (12, 12))
    hints = [(controls.hint(action), action) for action in ("run", "jump", "pause")]
    if not controls.touch.visible:  # widgets name themselves
        paint(screen, key_caps(hints, (12, 320, 616, 32), measure_text=controls.measure_text))
    backend.present()

pygame.quit()
