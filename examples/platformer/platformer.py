"""A platformer in arcade: a buffered jump whose height follows the hold, hints and the menu.

python examples/platformer/platformer.py
"""

from pathlib import Path

import arcade

import thumbstick
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.shapes import Text
from thumbstick.ui import key_caps

WIDTH, HEIGHT, TILE = 800, 450, 32
LEVEL = """
                                       o
                                      ---
                   o             o
                  ---           ---          o
            o             o                 ---
           ---           ---
       o              #             ##            o
      ##              #   o         ##    #      ###
 @    ##     #       ##            ###    #     #####
###############   ###########   ############   #######
###############   ###########   ############   #######
"""
RUN, JUMP, GRAVITY, FASTEST_FALL = 4.5, 13, 0.7, 14  # in pixels and steps of 1/60 s
BUFFER = 0.12  # seconds by which a jump may come before the landing
COYOTE = 0.1  # and after the ledge
SKY, HILL, EARTH, GRASS = (38, 52, 92), (48, 68, 112), (92, 66, 60), (104, 186, 98)
GOLD, CORAL, WHITE = (255, 206, 84), (255, 120, 104), (255, 255, 255, 255)


class Platformer(arcade.View):
    def __init__(self, controls, backend):
        super().__init__(background_color=SKY)
        self.controls, self.backend = controls, backend
        picture = arcade.XYWH(0, 0, WIDTH, HEIGHT)
        self.camera = arcade.Camera2D(projection=picture, position=(WIDTH / 2, HEIGHT / 2))
        self.restart()

    def restart(self):
        self.walls = arcade.SpriteList(use_spatial_hash=True)
        self.grass, self.coins = arcade.SpriteList(), arcade.SpriteList()
        rows = LEVEL.strip("\n").splitlines()[::-1]
        tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        for (column, row), tile in tiles.items():
            x, y = (column + 0.5) * TILE, (row + 0.5) * TILE
            if tile in "#-":
                self.walls.append(arcade.SpriteSolidColor(TILE, TILE, x, y, EARTH))
                if tiles.get((column, row + 1)) != "#":
                    self.grass.append(arcade.SpriteSolidColor(TILE, 8, x, y + 12, GRASS))
            elif tile == "o":
                self.coins.append(arcade.SpriteCircle(9, GOLD, center_x=x, center_y=y))
            elif tile == "@":
                self.start = x, y
        self.hero = arcade.SpriteSolidColor(22, 28, *self.start, CORAL)
        self.physics = arcade.PhysicsEnginePlatformer(self.hero, None, GRAVITY, walls=self.walls)
        self.airborne = 0.0  # seconds since the ground

    def on_fixed_update(self, dt):
        frame = self.controls.tick(dt)
        if frame.pressed("quit"):
            arcade.exit()
        if frame.pressed("restart"):
            self.restart()
        if not frame.paused:
            self.jump(frame)
            self.move(frame)

    def jump(self, frame):
        hero = self.hero
        self.airborne = 0 if self.physics.can_jump(1) else self.airborne + frame.dt
        if self.airborne < COYOTE and self.controls.play.take("jump", BUFFER):
            hero.change_y, self.airborne = JUMP, COYOTE
        elif not frame.held("jump"):
            hero.change_y = min(hero.change_y, JUMP / 3)  # letting go cuts the jump short

    def move(self, frame):
        hero = self.hero
        hero.change_x = frame.value("run") * RUN
        hero.change_y = max(hero.change_y, -FASTEST_FALL)
        self.physics.update()
        hero.left = max(hero.left, 0)
        for coin in arcade.check_for_collision_with_list(hero, self.coins):
            coin.kill()
            self.controls.haptics.play("tap" if self.coins else "level_up")
        if hero.top < 0:
            hero.position, hero.change_y = self.start, 0
            self.controls.haptics.play("hit")

    def on_draw(self):
        self.clear()
        self.camera.viewport = arcade.LBWH(*self.backend.viewport)
        x = max(self.hero.center_x, WIDTH / 2)
        self.camera.position = round(x), HEIGHT / 2
        with self.camera.activate():
            for hill in range(-1, 6):
                arcade.draw_circle_filled(x / 2 + hill * 330, -90, 270 + hill % 2 * 70, HILL)
            for sprites in (self.walls, self.grass, self.coins):
                sprites.draw()
            arcade.draw_sprite(self.hero)
            for eye in (-4, 4):
                look = eye + self.hero.change_x * 0.7
                arcade.draw_point(self.hero.center_x + look, self.hero.center_y + 5, SKY, 4)
        self.backend.paint(self.hud())
        self.backend.draw()

    def hud(self):
        controls = self.controls
        size = max(15, controls.touch.min_text_size)
        hints = [(controls.hint(action), action.title()) for action in ("run", "jump", "pause")]
        caps = key_caps(hints, (16, 14, 520, 60), measure_text=controls.measure_text, size=size)
        score = f"{len(self.coins)} to go" if self.coins else "All found!"
        return *caps, Text(score, (WIDTH - 16, 27), size + 3, WHITE, "right")


def main():
    window = arcade.Window(WIDTH, HEIGHT, "Platformer", resizable=True)
    document = Path(__file__).with_name("controls.toml")
    controls = thumbstick.Controls(document, menu=True, y_up=True, app="thumbstick-platformer")
    window.run(Platformer(controls, PygletBackend(controls, window, size=(WIDTH, HEIGHT))))


if __name__ == "__main__":
    main()
