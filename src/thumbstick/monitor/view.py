"""The monitor's picture, as shapes."""

from collections.abc import Iterator
from typing import Literal

from thumbstick.document.model import Action, LayerSpec
from thumbstick.geometry import Point, Rect, Size, shrink
from thumbstick.hints.families import family_of
from thumbstick.input.deadzone import radial_deadzone
from thumbstick.input.names import TRIGGERS, Input
from thumbstick.input.pad import Pad
from thumbstick.monitor.model import Fate, Monitor, usual_layers
from thumbstick.shapes import Box, Circle, Color, Shape

_GROUND: Color = (12, 14, 19, 255)
_PANEL: Color = (22, 26, 35, 255)
_ROW: Color = (34, 40, 53, 255)
_LIT: Color = (39, 62, 102, 255)
_INK: Color = (236, 240, 248, 255)
_QUIET: Color = (150, 161, 183, 255)
_ACCENT: Color = (112, 172, 255, 255)
_FATES: dict[Fate, Color] = {
    "owned": (120, 222, 165, 255),
    "blocked": (255, 140, 130, 255),
    "unbound": _QUIET,
}
_GAP, _HEADING, _LINE = 12, 40, 20
_LAYER_ROW, _ACTION_ROW, _PAD_CARD = 46, 30, 128
_FLASH_SECONDS = 0.25


class View:
    """Draws what a Monitor knows, and remembers where its rows of layers are."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._controls = monitor.controls
        self._lettering = monitor.core.lettering
        layers = usual_layers(self._controls.document)
        self._layers = sorted(layers, key=lambda layer: -layer.priority)
        self._first_layer = 0
        self._layer_list = Rect(0, 0, 0, 0)
        self._layer_rows: dict[str, Rect] = {}

    def press(self, point: Point, *, toggle: bool = False) -> bool:
        """Whether the point is on the list of layers. With `toggle`, open or close that layer."""
        for name, row in self._layer_rows.items():
            if toggle and row.contains(point):
                self._monitor.set_open(name, name not in self._monitor.layers)
        return self._layer_list.contains(point)

    def scroll(self, point: Point, rows: int) -> bool:
        if over := self._layer_list.contains(point):
            self._first_layer += rows
        return over

    def shapes(self, size: Size) -> list[Shape]:
        whole = Rect(0, 0, *size)
        x, y, w, h = shrink(whole, (_GAP,) * 4)
        side, half = (w - 2 * _GAP) * 0.28, (h - _GAP) / 2
        self._layer_list = Rect(x, y, side, half)
        shapes: list[Shape] = [Box(whole, _GROUND)]
        for title, hint, rect, draw in (
            ("Layers", "click to open or close", self._layer_list, self._layer_panel),
            (
                "Devices",
                "ring: raw, dot: filtered",
                Rect(x, y + half + _GAP, side, half),
                self._devices,
            ),
            ("Actions", "", Rect(x + side + _GAP, y, side, h), self._actions),
            (
                "Presses",
                "newest first",
                Rect(x + 2 * (side + _GAP), y, w - 2 * (side + _GAP), h),
                self._presses,
            ),
        ):
            room = shrink(rect, (_HEADING, _GAP, _GAP, _GAP))
            shapes.append(Box(rect, _PANEL, radius=10))
            shapes += self._text(title, room.x, rect.y + 21, room.w, 15, _INK)
            shapes += self._text(
                hint, room.x + room.w, rect.y + 22, room.w - 80, 11, _QUIET, "right"
            )
            shapes += draw(room)
        return shapes

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float,
        color: Color,
        align: Literal["left", "right"] = "left",
    ) -> list[Shape]:
        (line,) = self._lettering.wrap(text, width, size, 1)
        return self._lettering.line(line, (x, y), size, color, align)

    def _more(self, count: int, words: str, room: Rect) -> list[Shape]:
        text = f"{count} more{words}" if count > 0 else ""
        return self._text(text, room.x, room.y + room.h, room.w, 11, _QUIET)

    def _layer_panel(self, room: Rect) -> Iterator[Shape]:
        fitting = int(room.h // _LAYER_ROW)
        self._first_layer = first = max(min(self._first_layer, len(self._layers) - fitting), 0)
        self._layer_rows = {}
        for index, layer in enumerate(self._layers[first : first + fitting]):
            row = Rect(room.x, room.y + index * _LAYER_ROW, room.w, _LAYER_ROW - 4)
            self._layer_rows[layer.name], is_open = row, layer.name in self._monitor.layers
            state = "always open" if layer.name == "play" else "open" if is_open else "closed"
            right = row.x + row.w - 10
            yield Box(row, _LIT if is_open else _ROW, radius=6)
            yield from self._text(layer.name, row.x + 10, row.y + 13, row.w - 100, 14, _INK)
            yield from self._text(
                state, right, row.y + 13, 80, 11, _ACCENT if is_open else _QUIET, "right"
            )
            yield from self._text(_traits(layer), row.x + 10, row.y + 30, row.w - 20, 11, _QUIET)
        yield from self._more(len(self._layers) - fitting, ": scroll", room)

    def _devices(self, room: Rect) -> Iterator[Shape]:
        core = self._monitor.core
        hands = ", ".join(
            player.in_hand if player.joined else "-" for player in self._controls.players
        )
        status = f"In hand: {hands}" if core.inbox.focused else "No focus: all input is ignored"
        color = _INK if core.inbox.focused else _FATES["blocked"]
        yield from self._text(status, room.x, room.y + 6, room.w, 12, color)
        in_use = {seat.last_pad for seat in core.seats.all}
        pads = sorted(core.inbox.pads.values(), key=lambda pad: pad not in in_use)
        if not pads:
            yield from self._text("No pad is plugged in", room.x, room.y + 28, room.w, 12, _QUIET)
        fitting = int(max(room.h - _LINE, 0) // _PAD_CARD)
        for index, pad in enumerate(pads[:fitting]):
            yield from self._pad(
                pad, Rect(room.x, room.y + _LINE + index * _PAD_CARD, room.w, _PAD_CARD - 4)
            )
        yield from self._more(len(pads) - fitting, "", room)

    def _pad(self, pad: Pad, card: Rect) -> Iterator[Shape]:
        settings = self._controls.players[pad.players[0] if pad.players else 0].settings
        seat = f"player {pad.players[0] + 1}" if pad.players else "press to join"
        seat += "" if settings.pad_enabled else ", switched off"
        x, y, w, _ = card
        yield Box(card, _ROW, radius=6)
        yield from self._text(pad.name or "Pad", x + 10, y + 13, w - 20, 12, _INK)
        # Of a wheel's or a flight stick's axes, the one that is furthest from rest is named.
        raw_axes = {name: pad.axes[Input("pad", name)] for name in pad.raw.rests}
        if axis := max(raw_axes, key=lambda name: abs(raw_axes[name]), default=None):
            seat = f"{axis} {raw_axes[axis]:+.2f}, {seat}"
        yield from self._text(f"{family_of(pad)}, {seat}", x + 10, y + 29, w - 20, 11, _QUIET)
        radius = min(29, w / 8)
        for side, trigger, across, edge in zip(
            ("left", "right"), TRIGGERS, (0.32, 0.68), (0.08, 0.92), strict=True
        ):
            centre = complex(x + w * across, y + 70)
            raw = pad.tilt(side)
            filtered = radial_deadzone(raw, settings.deadzone)
            yield Circle(_xy(centre), radius, _GROUND, _QUIET, 1)
            yield Circle(_xy(centre), radius * settings.deadzone, _LIT)
            yield Circle(_xy(centre + raw * radius), 6, None, _INK, 1.5)
            yield Circle(_xy(centre + filtered * radius), 3.5, _ACCENT)
            reading = f"{raw.real:+.2f} {raw.imag:+.2f}"
            yield from self._lettering.line(reading, (centre.real, y + 111), 11, _QUIET)
            pull = pad.triggers.get(Input("pad", trigger), 0.0) * 58
            yield Box(Rect(x + w * edge - 4, y + 41, 8, 58), _GROUND, radius=4)
            yield Box(Rect(x + w * edge - 4, y + 99 - pull, 8, pull), _ACCENT, radius=4)

    def _actions(self, room: Rect) -> Iterator[Shape]:
        actions, pressed = self._controls.document.actions, self._monitor.last_pressed
        fitting = int(room.h // _ACTION_ROW)
        # Where not all fit, those pressed most recently stay, in the document's order.
        kept = set(sorted(actions, key=lambda name: -pressed.get(name, -1))[:fitting])
        for index, action in enumerate(actions[name] for name in actions if name in kept):
            row = Rect(room.x, room.y + index * _ACTION_ROW, room.w, _ACTION_ROW - 4)
            yield from self._action(action, row)
        yield from self._more(len(actions) - fitting, ", shown when pressed", room)

    def _action(self, action: Action, row: Rect) -> Iterator[Shape]:
        monitor, name = self._monitor, action.name
        frames = (frame for layer in monitor.layers.values() for frame in layer.frames)
        frame = max(frames, key=lambda frame: abs(frame.value(name)))
        value = frame.value(name)
        read = any(name in layer.reads for layer in monitor.core.stack.open)
        flash = monitor.now - monitor.last_pressed.get(name, -1) < _FLASH_SECONDS
        reading = self._controls.hint(name).text
        if value:
            numbers = frame.vector(name) if action.kind == "stick" else (value,)
            reading = " ".join(f"{number:+.2f}" for number in numbers)
        x, y, w, h = row
        yield Box(row, _ROW if read else None, _ROW, 1, 6)
        yield Box(Rect(x, y, w * min(abs(value), 1), h), _LIT, radius=6)
        if flash or frame.held(name):
            yield Box(row, None, _ACCENT, 2, 6)
        yield from self._text(name, x + 10, y + h / 2, w * 0.6 - 15, 13, _INK if read else _QUIET)
        yield from self._text(
            reading, x + w - 10, y + h / 2, w * 0.4 - 10, 12, _ACCENT if value else _QUIET, "right"
        )

    def _presses(self, room: Rect) -> Iterator[Shape]:
        if not self._monitor.presses:
            yield from self._text("Press anything", room.x, room.y + 10, room.w, 13, _QUIET)
        y, column = room.y + 10, room.w * 0.36
        for press, count in self._monitor.presses:
            if y + _LINE * (len(press.notes) + 0.5) > room.y + room.h:
                return
            name = press.input + (f" x{count}" if count > 1 else "")
            x, width = room.x + column, room.w - column
            yield from self._text(name, room.x, y, column - 8, 13, _INK)
            yield from self._text(press.outcome, x, y, width, 13, _FATES[press.fate])
            for note in press.notes:
                y += _LINE - 2
                yield from self._text(note, x, y, width, 12, _QUIET)
            y += _LINE + 6


def _traits(layer: LayerSpec) -> str:
    traits = {
        f"priority {layer.priority:g}": True,
        f"blocks {layer.block}": layer.block != "none",
        "pauses": layer.pause,
        "pointer": layer.pointer,
        "text": layer.text,
    }
    return ", ".join(trait for trait, present in traits.items() if present)


def _xy(point: complex) -> Point:
    return point.real, point.imag
