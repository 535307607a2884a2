"""The words over the game: the title, the score, the hints and the end card."""

from collections.abc import Iterator

from thumbstick import Controls
from thumbstick.demos.arena.scene import COLORS, NIGHT, WALL, WHITE, dimmed
from thumbstick.demos.arena.things import FIELD, FULL_HEALTH, GEMS_FOR_LEVEL, SIZE, Ship
from thumbstick.demos.arena.world import BOSS_TIME, World
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Color, Shape, Text
from thumbstick.ui import key_caps

MIDDLE = SIZE[0] / 2
GREY = (150, 160, 205, 255)
PANELS = (14, 200, 590, 776)  # each player's left edge
HINT_TIME = 6.0
MARGIN = 165  # beside the hints, where the touch widgets lie
HOW_TO_PLAY = {"move": "move", "fire": "fire", "aim": "aim and fire", "dash": "dash"}
# The aim stick fires by itself, and a finger would take a cap that says Menu for a button.
UNSAID = {"keys": (), "pad": ("fire",), "touch": ("fire", "pause")}


def title(controls: Controls) -> Iterator[Shape]:
    small = _small(controls)
    yield Text("Up to four players: press a button to join", (MIDDLE, 30), small, GREY)
    yield Text("ARENA", (MIDDLE, 235), 120, WHITE)
    for index, of in enumerate(("gem", "dart", "boss", "drone", "brute")):
        yield Box(Rect(MIDDLE - 210 + 85 * index, 298, 80, 7), COLORS[of], radius=3)
    yield from _hints(controls, {"start": "play", "pause": "menu"}, 335, small * 1.2)


def play(controls: Controls, world: World) -> Iterator[Shape]:
    small = _small(controls)
    yield from _status(world, small)
    lost = [
        f"P{index + 1}: {'phone cut off' if player.in_hand == 'touch' else 'pad unplugged'}"
        for index, player in enumerate(controls.players)
        if player.lost
    ]
    if lost:
        yield Text(", ".join(lost), (MIDDLE, 110), small * 1.2, WHITE)
    if world.time < HINT_TIME:
        # There is room for two rows. On a touch screen, thumbs cover the bottom corners.
        top = 135 if controls.touch.visible else 525 - 4 * small
        yield from _hints(controls, HOW_TO_PLAY, top, small)


def end(controls: Controls, world: World) -> Iterator[Shape]:
    small = _small(controls)
    yield from _status(world, small)
    yield Box(FIELD, (*NIGHT[:3], 190))
    verdict, color = ("VICTORY", COLORS["gem"]) if world.won else ("DOWN AND OUT", COLORS["boss"])
    yield Text(verdict, (MIDDLE, 215), 84, color)
    summary = f"{world.score:,} points in {world.time:.0f} seconds"
    yield Text(summary, (MIDDLE, 297), max(small, 30), WHITE)
    yield from _hints(controls, {"start": "play again", "pause": "menu"}, 350, small * 1.2)


def _small(controls: Controls) -> float:
    """Our smallest text. It grows when the game area is shrunk onto a phone."""
    return max(controls.touch.min_text_size, 18)


def _hints(controls: Controls, words: dict[str, str], top: float, size: float) -> tuple[Shape, ...]:
    if controls.menu.is_open:  # it has hints of its own, and has put the game's widgets away
        return ()
    unsaid = UNSAID[controls.players[0].in_hand]
    items = [(controls.hint(name), word) for name, word in words.items() if name not in unsaid]
    room = (MARGIN, top, SIZE[0] - 2 * MARGIN, SIZE[1] - top)
    measure, theme = controls.measure_text, controls.theme
    return key_caps(items, room, measure_text=measure, size=size, align="center", theme=theme)


def _status(world: World, small: float) -> Iterator[Shape]:
    yield Text(f"{world.score:,}", (MIDDLE, 24), max(small, 26), WHITE)
    bar = Rect(MIDDLE - 90, 46, 180, 6)
    if boss := world.boss:
        yield from _bar(bar, boss.health / boss.full_health, COLORS["boss"])
    else:
        yield from _bar(bar, world.time / BOSS_TIME, WALL)
    for ship in world.ships.values():
        yield from _panel(ship, small)


def _panel(ship: Ship, small: float) -> Iterator[Shape]:
    left, color = PANELS[ship.player], COLORS[ship.player]
    yield Text(f"P{ship.player + 1}", (left + 26, 31), max(small, 24), color)
    for pip in range(FULL_HEALTH):
        fill = color if pip < ship.health else dimmed(color, 0.15)
        yield Box(Rect(left + 58 + 23 * pip, 18, 20, 16), fill, radius=3)
    reached, *ahead = GEMS_FOR_LEVEL[ship.level - 1 :]
    share = (ship.gems - reached) / (ahead[0] - reached) if ahead else 1
    yield from _bar(Rect(left + 58, 39, 112, 5), share, COLORS["gem"])


def _bar(rect: Rect, share: float, color: Color) -> Iterator[Shape]:
    yield Box(rect, dimmed(color, 0.2))
    if share > 0:
        yield Box(rect._replace(w=rect.w * min(share, 1)), color)
