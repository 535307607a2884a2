"""The menu and the touch widgets over a game that draws with OpenGL.

    pip install PyOpenGL
    python examples/opengl/triangle.py [phone]

Only the lines that name `painter` or `viewport` differ from a game that draws on a surface.
"""

import sys
from pathlib import Path

import pygame
from OpenGL import GL

import thumbstick
from thumbstick.backends.pygame import PygameBackend
from thumbstick.backends.pygame.opengl import OpenGLPainter

pygame.init()
pygame.display.set_mode((800, 450), pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
platform = "phone" if "phone" in sys.argv else "desktop"
controls = thumbstick.Controls(
    Path(__file__).with_name("controls.toml"), menu=True, platform=platform
)
backend, painter = PygameBackend(controls), OpenGLPainter()
clock, angle, running = pygame.time.Clock(), 0.0, True

while running:
    for event in pygame.event.get():
        backend.handle(event)
        if event.type == pygame.QUIT:
            running = False
    frame = controls.tick(clock.tick(60) / 1000)
    if not frame.paused:
        angle -= frame.vector("turn")[0] * 180 * frame.dt

    # Touch widgets take room beside the game. OpenGL counts y from the bottom of the window.
    x, y, width, height = map(round, controls.viewport)
    GL.glViewport(x, pygame.display.get_window_size()[1] - y - height, width, height)
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    GL.glLoadIdentity()
    size = 0.9 if frame.held("grow") else 0.6
    GL.glScalef(size * height / width, size, 1)
    GL.glRotatef(angle, 0, 0, 1)
    GL.glBegin(GL.GL_TRIANGLES)
    for color, corner in ((1, 0, 0), (0, 1)), ((0, 1, 0), (-0.87, -0.5)), ((0, 0, 1), (0.87, -0.5)):
        GL.glColor3f(*color)
        GL.glVertex2f(*corner)
    GL.glEnd()

    painter.paint(backend.overlay())
    pygame.display.flip()
