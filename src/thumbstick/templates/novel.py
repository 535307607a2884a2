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
LIT = ("Call out", "End")

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
clock = pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-novel")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")
choice = controls.open("choice")
choice.close()
font: pygame.font.Font


def set_text_size(size: int) -> None:
    global font
    font = pygame.font.Font(None, size)


controls.options.on_change("text_size", set_text_size)  # called now, and after each change

scene, selected, reading = "Begin", 0, 0.0
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(clock.tick(60) / 1000)
    if frame.pressed("quit"):
        running = False

    if controls.options["auto_read"] and not frame.paused and not choice.is_open:
        reading += frame.dt
    paths = STORY[scene][1]
    boxes = [pygame.Rect(170, 60 + 60 * row, 300, 48) for row in range(len(paths))]
    if frame.pressed("restart"):
        scene, reading, choice.is_open = "Begin", 0.0, False
    elif choice.is_open:
        selected += choice.frame.repeated("down") - choice.frame.repeated("up")
        selected %= len(paths)
        chosen = choice.frame.pressed("choose")
        for gesture in choice.frame.pointer.gestures:
            for row, box in enumerate(boxes):
                if isinstance(gesture, thumbstick.Click) and box.collidepoint(gesture.position):
                    selected, chosen = row, True
        if chosen:
            scene, choice.is_open = paths[selected], False
    elif frame.pressed("next") or reading > 4:
        reading = 0.0
        if len(paths) == 1:
            scene = paths[0]
        else:
            selected, choice.is_open = 0, True

    screen.fill("#1b2238")
    pygame.draw.rect(screen, "#24406b", (0, 180, 640, 50))
    pygame.draw.polygon(screen, "#0e1220", [(520, 230), (538, 70), (572, 70), (590, 230)])
    pygame.draw.circle(screen, "#ffd166" if scene in LIT else "#3a4466", (555, 58), 16)
    pygame.draw.rect(screen, "#f7efdf", (0, 230, 640, 130))
    for row, line in enumerate(wrap(STORY[scene][0], 1500 // controls.options["text_size"])):
        screen.blit(font.render(line, True, "#33261c"), (24, 248 + font.get_linesize() * row))
    hints = [(controls.hint("next"), "next")]
    if choice.is_open:
        hints = [(controls.hint(["up", "down"]), "select"), (controls.hint("choose"), "choose")]
        for row, box in enumerate(boxes):
            color = "#a8432a" if row == selected else "#303b5c"
            pygame.draw.rect(screen, color, box, border_radius=8)
            label = font.render(paths[row], True, "white")
            screen.blit(label, label.get_rect(center=box.center))
    if not controls.touch.visible:  # widgets name themselves
        room, measure = (24, 320, 592, 32), controls.measure_text
        paint(screen, key_caps(hints, room, measure_text=measure, theme=controls.theme))
    backend.present()

pygame.quit()
