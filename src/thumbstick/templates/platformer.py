"""A platformer: run and jump to the coin."""

from pathlib import Path

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
START = (50, 300)
FLOOR = pygame.Rect(0, 300, 640, 60)
LEDGES = [FLOOR, pygame.Rect(170, 235, 110, 12), pygame.Rect(350, 170, 110, 12)]
COIN_PLACES = [(225, 205), (405, 140), (570, 110), (60, 270)]

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
font, clock = pygame.font.Font(None, 28), pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-jumper")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")

hero = pygame.Rect(0, 0, 20, 24)
feet = pygame.Vector2(START)  # a Rect holds only whole pixels
fall, grounded, coins = 0.0, True, 0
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
        feet, fall, coins = pygame.Vector2(START), 0.0, 0

    if not frame.paused:
        dt = frame.dt * controls.options["game_speed"]
        # A press just before landing still counts, and letting go early makes a short hop.
        if grounded and controls.play.take("jump", within=0.1):
            fall = -520
        fall += (1500 if frame.held("jump") or fall > 0 else 3500) * dt
        before = feet.y
        feet += pygame.Vector2(frame.value("run") * 220, fall) * dt
        feet.x = pygame.math.clamp(feet.x, 10, 630)
        landings = [
            ledge.top
            for ledge in LEDGES
            if before <= ledge.top <= feet.y and ledge.left - 10 < feet.x < ledge.right + 10
        ]
        if landings:
            if not grounded:
                controls.haptics.play("land")
            feet.y, fall = min(landings), 0.0
        grounded = bool(landings)
        hero.midbottom = round(feet.x), round(feet.y)
        if hero.inflate(16, 16).collidepoint(COIN_PLACES[coins % len(COIN_PLACES)]):
            coins += 1
            controls.haptics.play("level_up")

    screen.fill("#2f5fa8")
    for x, top in ((90, 150), (330, 200), (540, 120)):
        pygame.draw.polygon(screen, "#294f92", [(x - 190, 300), (x, top), (x + 190, 300)])
    for ledge in LEDGES:
        pygame.draw.rect(screen, "#1d2b53", ledge)
        pygame.draw.rect(screen, "#51cf66", (*ledge.topleft, ledge.w, 5))
    pygame.draw.circle(screen, "#ffd43b", COIN_PLACES[coins % len(COIN_PLACES)], 8)
    pygame.draw.rect(screen, controls.options["hero"], hero)  # pygame knows these colour names
    for eye in (6, 13):
        pygame.draw.rect(screen, "#1d2b53", (hero.x + eye, hero.y + 6, 3, 6))
    screen.blit(font.render(f"Coins: {coins}", True, "white"), (12, 12))
    hints = [(controls.hint(action), action) for action in ("run", "jump", "pause")]
    if not controls.touch.visible:  # widgets name themselves
        room, measure = (12, 320, 616, 32), controls.measure_text
        paint(screen, key_caps(hints, room, measure_text=measure, theme=controls.theme))
    backend.present()

pygame.quit()
