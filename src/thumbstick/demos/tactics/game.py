"""Turns frames into commands.

The code that works the map never asks whether a popup is open or whose turn it is: while a layer
above has the input, the play frame is simply at rest.
"""

import hashlib
from collections.abc import Iterator

from thumbstick import Click, Controls, Drag, Frame, HapticsDirector, LongPress, Pinch, Rect
from thumbstick.demos.tactics import map_art, panel_art
from thumbstick.demos.tactics.battle import ORDERS, Battle, Cell, Unit
from thumbstick.demos.tactics.panels import POPUP, Dialogue, Hud, Naming, Popup
from thumbstick.demos.tactics.view import Camera, Highlight, Stage
from thumbstick.shapes import Shape
from thumbstick.ui import GridHover

VIEW = Rect(0, 96, 960, 564)
PAN_SPEED = 700  # pixels a second
ZOOM_SPEED = 3.0  # times as near, each second


class Game:
    """One battle, with the panels and the camera that show it."""

    SIZE = (960, 720)

    def __init__(self, controls: Controls, seed: int) -> None:
        self.running = True
        self.controls = controls
        self.seed = seed
        self.hud = Hud(controls)
        self.popup: Popup | None = None
        self.dialogue: Dialogue | None = None
        self.naming: Naming | None = None
        self.enemy_turn = controls.open("enemy_turn")
        self._ticks = 0
        self._director = HapticsDirector(controls.haptics)
        self._start()

    def update(self, frame: Frame) -> None:
        if frame.paused:
            return
        self._work_camera(frame)
        self._work_highlight(frame)
        for gesture in frame.pointer.gestures:
            match gesture:
                case Click("left", position) if cell := self.camera.cell_at(position):
                    self.hud.focused.close()
                    self.highlight.put(cell)
                    self.battle.act_on(cell)
                case Click("right", position) | LongPress(position):
                    self._inspect(self.camera.cell_at(position))
        for command in (*frame.pressed_actions, self.hud.update()):
            self._obey(command)
        self._update_panels()
        self.stage.advance(frame.dt)
        if self.stage.is_still:
            self._move_story_on()
        self._feel()
        self._ticks += 1
        if self._ticks % 30 == 0:
            self.controls.checkpoint(self.state_hash())

    def shapes(self) -> tuple[Shape, ...]:
        smallest = self.controls.touch.min_text_size
        looks = map_art.Looks(**self.controls.options)
        world = map_art.draw(self.stage, self.camera, self.highlight.cell, smallest, looks)
        return (*world, *panel_art.draw(self))

    def state_hash(self) -> str:
        battle = self.battle
        state = battle.turn, battle.heroes, battle.raiders, battle.selected, battle.move_mode
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]

    def _start(self) -> None:
        self.battle = Battle(self.seed)
        self.stage = Stage(self.battle)
        self.camera = Camera(VIEW)
        self.highlight = Highlight(self.battle.heroes[0].cell)
        self._hover = GridHover(self.camera.cell_at)
        self._mouse_leads = True
        self._raids: Iterator[Unit] = iter(())
        self._director.reset()
        self._ask("Raiders at the river", "They mean to cross. Your orders?", *ORDERS)

    def _work_camera(self, frame: Frame) -> None:
        self.camera.glide(frame.dt)
        x, y = frame.vector("pan")
        if x or y:
            self.camera.pan(x * PAN_SPEED * frame.dt, y * PAN_SPEED * frame.dt)
        if zoom := frame.value("zoom"):
            about = frame.pointer.position if self._mouse_leads and self._hover.cell else None
            self.camera.zoom(ZOOM_SPEED ** (zoom * frame.dt), about or VIEW.center)
        for gesture in frame.pointer.gestures:
            match gesture:
                case Drag("left" | "middle", delta=(dx, dy)):
                    self.camera.pan(-dx, -dy)
                case Pinch(position, scale, (dx, dy)):
                    self.camera.pan(-dx, -dy)
                    self.camera.zoom(scale, position)

    def _work_highlight(self, frame: Frame) -> None:
        # Whichever moved last leads. Else a step that scrolls the map under a resting mouse
        # would lose the highlight to it.
        if any(step := frame.step("cursor")):
            self._mouse_leads = False
            self.highlight.step(*step)
            self.camera.reveal(self.highlight.cell)
        elif any(frame.pointer.delta):
            self._mouse_leads = True
        self._hover.update(frame.pointer)
        if self._mouse_leads:
            self.highlight.put(self._hover.cell)

    def _obey(self, command: str | None) -> None:
        """An action's name, or the key of something in the HUD."""
        battle = self.battle
        match command:
            case "confirm":
                battle.act_on(self.highlight.cell)
            case "cancel":
                battle.select(None)
            case "move_mode" | "Move":
                battle.toggle_move_mode()
                self._show_selected()
            case "inspect":
                self._inspect(self.highlight.cell)
            case "Inspect":
                self._inspect((battle.selected or self.highlight).cell)
            case "end_turn" | "End turn":
                battle.select(None)
                self.hud.focused.close()
                self.enemy_turn.is_open = True
                self._raids = battle.enemy_turn()
            case "hud_next" | "hud_previous":
                self.hud.move_focus(forward=command == "hud_next")
            case "Knight" | "Archer" | "Scout":
                battle.select(next((unit for unit in battle.units if unit.name == command), None))
                self._show_selected()
            case "Menu":
                self.controls.menu.open()
            case str() if command in ORDERS:
                battle.give_order(command)
            case "restart" | "Play again":
                self._start()
            case "quit" | "Quit":
                self.running = False

    def _update_panels(self) -> None:
        if self.naming and not self.naming.update():
            self.naming = None
        if self.popup and not self.popup.update():
            if self.popup.hero and self.popup.wants_name:
                self.naming = Naming(self.controls, self.popup.hero)
            self.popup = None
        if self.dialogue and (answer := self.dialogue.update()):
            self.dialogue = None
            self._obey(answer)

    def _move_story_on(self) -> None:
        """All so far has been shown: next comes a raider's deed, the player's turn or the end."""
        battle = self.battle
        if raider := next(self._raids, None):
            self.camera.reveal(raider.cell)
            return
        self.enemy_turn.close()
        if battle.is_over and not self.dialogue:
            title = "The river is held" if battle.units[0].hero else "The river is lost"
            self._ask(title, f"It ended on turn {battle.turn}.", "Play again", "Quit")

    def _show_selected(self) -> None:
        if hero := self.battle.selected:
            self._mouse_leads = False
            self.highlight.put(hero.cell)
            self.camera.reveal(hero.cell)

    def _inspect(self, cell: Cell | None) -> None:
        if cell and not self.popup:
            self.highlight.put(cell)
            self.camera.reveal(cell, VIEW._replace(w=POPUP.x))
            unit = self.battle.unit_at(cell)
            hero = unit if unit and unit.hero else None
            self.popup = Popup(self.controls, *self.battle.report(cell), hero)

    def _ask(self, title: str, words: str, *choices: str) -> None:
        for panel in (self.popup, self.dialogue, self.naming):
            if panel:
                panel.layer.close()
        self.hud.focused.close()
        self.enemy_turn.close()
        self.dialogue = Dialogue(self.controls, title, words, choices)

    def _feel(self) -> None:
        battle, heroes = self.battle, self.battle.heroes
        self._director.health(sum(h.health for h in heroes), sum(h.full_health for h in heroes))
        self._director.level(battle.turn)
        self._director.event("tap", len(battle.blows))
        self._director.event("big_hit", sum(not raider.health for raider in battle.raiders))
