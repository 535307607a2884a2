"""A strategy game: claim three cells a turn beside your own, and wall the rival in."""

import random
from pathlib import Path

import pygame

import thumbstick
from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.ui import key_caps

DOCUMENT = Path(__file__).with_name("controls.toml")
COLUMNS, ROWS, CELL, TOP, MOVES = 16, 7, 40, 36, 3
CELLS = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]
HOMES = {(1, 3): "you", (14, 3): "rival"}
COLORS = {"you": "#f2b84b", "rival": "#e0567a", None: "#352d4f"}

pygame.init()
pygame.display.set_mode((960, 540), pygame.RESIZABLE)
screen = pygame.Surface((640, 360))  # present() fits this into the window
font, clock = pygame.font.Font(None, 28), pygame.time.Clock()
controls = thumbstick.Controls(DOCUMENT, menu=True, app="my-realm")
backend = PygameBackend(controls, surface=screen, smooth=True, text_input="layers")
rival_turn = controls.open("rival_turn")
rival_turn.close()


def frontier(side: str) -> list[tuple[int, int]]:
    own = [cell for cell, owner in owners.items() if owner == side]
    beside = {(x + dx, y + dy) for x, y in own for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return [cell for cell in CELLS if cell in beside and cell not in owners]


owners, cursor, moves, thinking = dict(HOMES), (2, 3), MOVES, 0.0
running = True
while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(clock.tick(60) / 1000)
    if frame.pressed("quit"):
        running = False
    if frame.pressed("restart"):
        owners, moves, rival_turn.is_open = dict(HOMES), MOVES, False

    # Nothing here asks whose turn it is: under the rival's layer this frame is at rest.
    dx, dy = frame.step("cursor")
    if (cursor[0] + dx, cursor[1] + dy) in CELLS:
        cursor = cursor[0] + dx, cursor[1] + dy
    claiming = frame.pressed("claim")
    for gesture in frame.pointer.gestures:
        if isinstance(gesture, thumbstick.Click):  # by mouse or by finger
            cell = int(gesture.position[0] // CELL), int((gesture.position[1] - TOP) // CELL)
            if cell in CELLS:
                cursor, claiming = cell, True
    if claiming and cursor in frontier("you"):
        owners[cursor], moves = "you", moves - 1
        controls.haptics.play("tap")
    if frame.pressed("end_turn") or not moves:
        moves, thinking, rival_turn.is_open = MOVES, 0.6, True

    if rival_turn.is_open and not frame.paused:
        thinking -= frame.dt
        if thinking <= 0:
            for _ in range(controls.options["rival_moves"]):
                if choices := frontier("rival"):
                    owners[random.choice(choices)] = "rival"
            rival_turn.close()

    screen.fill("#221d33")
    open_to_you = frontier("you") if controls.options["show_reach"] else []
    for x, y in CELLS:
        box = pygame.Rect(x * CELL, TOP + y * CELL, CELL, CELL).inflate(-4, -4)
        color = "#6b5648" if (x, y) in open_to_you else COLORS[owners.get((x, y))]
        pygame.draw.rect(screen, color, box, border_radius=6)
        if (x, y) == cursor:
            pygame.draw.rect(screen, "white", box, width=3, border_radius=6)
    yours = list(owners.values()).count("you")
    turn = "The rival is thinking" if rival_turn.is_open else f"Moves left: {moves}"
    screen.blit(font.render(f"{yours} : {len(owners) - yours}    {turn}", True, "white"), (12, 9))
    words = {"cursor": "move", "claim": "claim", "end_turn": "end turn", "pause": "pause"}
    hints = [(controls.hint(action), words[action]) for action in words]
    if not controls.touch.visible:  # widgets name themselves
        room, measure = (12, 322, 616, 32), controls.measure_text
        paint(screen, key_caps(hints, room, measure_text=measure, theme=controls.theme))
    backend.present()

pygame.quit()
