"""A visual novel: read on, and choose."""

from pathlib import Path
from textwrap import wrap

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
# Each scene's words, and the scenes that can follow. Two or more make a choice.
STORY = {
    "Begin": ("The last ferry has gone, and the lighthouse is dark.", ["Door"]),
    "Door": ("Its door stands open. Something hums upstairs.", ["Climb the stairs", "Call out"]),
    "Climb the stairs": ("A cat is asleep on the switch. You move the cat.", ["End"]),
    "Call out": ("A thump, a yowl, and the great lamp blazes.", ["End"]),
    "End": ("Far out on the water, the ferry turns around. The end.", ["Begin"]),
}

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
font, clock = pygame.font.Font(None, 28), pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-novel")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")
choice = controls.open("choice")
choice.close()

scene, selected = "Begin", 0
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(clock.tick(60) / 1000)
    if frame.pressed("quit"):
        running = False

    options = STORY[scene][1]
    boxes = [pygame.Rect(170, 60 + 60 * row, 300, 48) for row in range(len(options))]
    if frame.pressed("restart"):
        scene, choice.is_open = "Begin", False
    elif choice.is_open:
        selected += choice.frame.repeated("down") - choice.frame.repeated("up")
        selected %= len(options)
        chosen = choice.frame.pressed("choose")
        for gesture in choice.frame.pointer.gestures:
            for row, box in enumerate(boxes):
                if isinstance(gesture, thumbstick.Click) and box.collidepoint(gesture.position):
                    selected, chosen = row, True
        if chosen:
            scene, choice.is_open = options[selected], False
    elif frame.pressed("next"):
        if len(options) == 1:
            scene = options[0]
        else:
            selected, choice.is_open = 0, True

    screen.fill("#1b2238")
    pygame.draw.rect(screen, "#0e1220", (0, 230, 640, 130))
    for row, line in enumerate(wrap(STORY[scene][0], 55)):
        screen.blit(font.render(line, True, "white"), (24, 252 + 24 * row))
    hints = [(controls.hint("next"), "next")]
    if choice.is_open:
        hints = [(controls.hint(["up", "down"]), "select"), (controls.hint("choose"), "choose")]
        for row, box in enumerate(boxes):
            color = "#4c6fd0" if row == selected else "#303b5c"
            pygame.draw.rect(screen, color, box, border_radius=8)
            label = font.render(options[row], True, "white")
            screen.blit(label, label.get_rect(center=box.center))
    if not controls.touch.visible:  # widgets name themselves
        paint(screen, key_caps(hints, (24, 320, 592, 32), measure_text=controls.measure_text))
    backend.present()

pygame.quit()
