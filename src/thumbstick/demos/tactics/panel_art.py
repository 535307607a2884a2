"""The panels' pictures. Their boxes have room for the text that a small phone needs."""

from collections.abc import Iterator
from typing import Protocol

from thumbstick import Controls, Layer
from thumbstick.demos.tactics import panels
from thumbstick.demos.tactics.battle import MAP, Battle
from thumbstick.demos.tactics.map_art import BLUE, GOLD, NIGHT, RED, WHITE, Pen, health_color, token
from thumbstick.demos.tactics.panels import Dialogue, Hud, Naming, Popup
from thumbstick.demos.tactics.view import Camera, Highlight
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Shape, Text
from thumbstick.ui import key_caps

PANEL, RAISED, GREY = (29, 36, 52, 255), (46, 56, 78, 255), (164, 174, 196, 255)
FOOT = Rect(0, 660, 960, 60)

# What to hint at in each state, the most needed first.
HINTS = {
    "map": (
        ("confirm", "act"),
        ("move_mode", "move"),
        ("inspect", "inspect"),
        ("end_turn", "end turn"),
        ("pan", "pan"),
        ("zoom", "zoom"),
        ("hud_next", "panels"),
        ("pause", "pause"),
    ),
    "hud": (("cursor", "choose"), ("confirm", "use"), ("hud_next", "next"), ("cancel", "map")),
    "popup": (("cursor", "scroll"), ("cancel", "close")),
    "hero": (("cursor", "scroll"), ("rename", "name"), ("cancel", "close")),
    "naming": (("done", "OK"), ("erase", "erase"), ("keep_name", "cancel")),
    "dialogue": (("cursor", "choose"), ("confirm", "answer"), ("pause", "pause")),
}
GESTURES = {
    "map": "Tap, drag, pinch. Hold to inspect.",
    "hud": "Tap a button.",
    "popup": "Drag to scroll.",
    "hero": "Drag to scroll.",
    "naming": "Type a name.",
    "dialogue": "Tap an answer.",
}


class Shown(Protocol):
    """The parts of the game that the panels show."""

    controls: Controls
    battle: Battle
    camera: Camera
    highlight: Highlight
    hud: Hud
    popup: Popup | None
    dialogue: Dialogue | None
    naming: Naming | None
    enemy_turn: Layer


def draw(game: Shown) -> Iterator[Shape]:
    size = max(22, game.controls.touch.min_text_size)
    yield from _hud(game.hud, game.battle, size)
    yield from _foot(game, max(18, game.controls.touch.min_text_size))
    if game.dialogue:
        yield Box(game.camera.view, (12, 16, 26, 130))
        yield from _dialogue(game.dialogue, size)
        return
    if game.naming:
        yield Box(game.camera.view, (12, 16, 26, 130))
        yield from _naming(game.naming, game.controls, size)
        return
    unit = game.battle.unit_at(game.highlight.cell)
    about = (
        f"{unit.title} {unit.health}/{unit.full_health}" if unit else MAP[game.highlight.cell].name
    )
    words = "Raiders' turn" if game.enemy_turn.is_open else f"Turn {game.battle.turn}  ·  {about}"
    label = Rect(12, 108, game.controls.measure_text(words, size) + 32, size + 22)
    yield Box(label, RED if game.enemy_turn.is_open else (*NIGHT[:3], 225), radius=10)
    yield Text(words, label.center, size, WHITE)
    if game.popup:
        yield from _popup(game.popup, size)


def _hud(hud: Hud, battle: Battle, size: float) -> Iterator[Shape]:
    yield Box(panels.BAR, PANEL)
    for hero in battle.heroes:
        rect = panels.PARTY[hero.name]
        yield _button(rect, lit=hud.lit == hero.name, on=hero is battle.selected)
        yield from token(Pen((rect.x + 38, rect.center[1]), 72), hero)
        color = health_color(hero.health / hero.full_health) if hero.health else GREY
        yield Text(str(hero.health), (rect.x + 88, rect.center[1]), max(size, 26), color)
    for name, rect in panels.BUTTONS.items():
        yield _button(rect, lit=hud.lit == name, on=name == "Move" and battle.move_mode)
        yield Text(name, rect.center, size, WHITE)


def _button(rect: Rect, *, lit: bool, on: bool = False) -> Box:
    return Box(rect, BLUE if on else RAISED, GOLD if lit else None, 3, radius=10)


def _foot(game: Shown, size: float) -> Iterator[Shape]:
    controls = game.controls
    state = _state(game)
    yield Box(FOOT, PANEL)
    if game.enemy_turn.is_open:
        return
    if controls.players[0].in_hand == "touch":
        yield Text(GESTURES[state], FOOT.center, size, GREY)
        return
    items = [(controls.hint(action), words) for action, words in HINTS[state]]
    room = Rect(16, FOOT.center[1] - size * 0.85, FOOT.w - 32, size * 1.7)
    yield from key_caps(
        items,
        room,
        measure_text=controls.measure_text,
        size=size,
        align="center",
        theme=controls.theme,
    )


def _state(game: Shown) -> str:
    if game.dialogue:
        return "dialogue"
    if game.naming:
        return "naming"
    if game.popup:
        return "hero" if game.popup.hero else "popup"
    return "hud" if game.hud.focused.is_open else "map"


def _popup(popup: Popup, size: float) -> Iterator[Shape]:
    (left, top, width, height), rows = panels.POPUP, panels.POPUP_ROWS
    end = rows.y + rows.h
    yield Box(panels.POPUP, PANEL, radius=14)
    for index, (name, value) in enumerate(popup.rows):
        y = rows.y + (index + 0.5) * panels.ROW_HEIGHT - popup.scroll
        if rows.y - size / 2 < y < end + size / 2:
            yield Text(name, (left + 24, y), size, GREY, "left")
            yield Text(value, (left + width - 32, y), size, WHITE, "right")
    # The head and the foot come last, and so hide the rows that are scrolling out.
    head, foot = Rect(left, top, width, rows.y - top), Rect(left, end, width, top + height - end)
    for rect, edge in ((head, rows.y - 14), (foot, end)):
        yield Box(rect, RAISED, radius=14)
        yield Box(Rect(left, edge, width, 14), RAISED)
    yield Text(popup.title, head.center, max(size, 32), GOLD)
    if popup.hero:
        button = panels.POPUP_NAME
        yield Text("Name", button.center, size, WHITE)
        yield Box(Rect(button.x + button.w - 1, button.y + 12, 2, button.h - 24), PANEL)
        foot = foot._replace(x=button.x + button.w, w=foot.w - button.w)
    yield Text("Close", foot.center, size, WHITE)
    if popup.overflow:
        share = (rows.h - 16) / (rows.h + popup.overflow)
        thumb = Rect(left + width - 16, rows.y + 8 + popup.scroll * share, 6, rows.h * share)
        yield Box(thumb, GREY, radius=3)


def _naming(naming: Naming, controls: Controls, size: float) -> Iterator[Shape]:
    box, text, large = panels.NAME_BOX, naming.field.text, max(size, 36)
    yield Box(panels.NAMING, PANEL, RAISED, radius=14)
    title = f"Name your {naming.hero.name.lower()}"
    yield Text(title, (box.center[0], box.y - 30), max(size, 28), GOLD)
    yield Box(box, NIGHT, GOLD, radius=10)
    yield Text(text, box.center, large, WHITE)
    left = box.center[0] - controls.measure_text(text, large) / 2
    caret = left + controls.measure_text(text[: naming.field.caret], large)
    yield Box(Rect(caret, box.y + 16, 2, box.h - 32), GOLD)
    for label, rect in panels.NAMING_BUTTONS.items():
        yield _button(rect, lit=False)
        yield Text(label, rect.center, size, WHITE)


def _dialogue(dialogue: Dialogue, size: float) -> Iterator[Shape]:
    x, top = panels.DIALOGUE.center[0], panels.DIALOGUE.y
    last = list(dialogue.rects.values())[-1]
    yield Box(panels.DIALOGUE._replace(h=last.y + last.h + 24 - top), PANEL, RAISED, radius=14)
    yield Text(dialogue.title, (x, top + 68), max(size, 42), GOLD)
    yield Text(dialogue.words, (x, top + 132), max(size, 24), GREY)
    for choice, rect in dialogue.rects.items():
        yield _button(rect, lit=choice == dialogue.cursor.current)
        yield Text(choice, rect.center, max(size, 28), WHITE)
