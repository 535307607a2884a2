"""Shows shapes in a scene and a display region of our own, above all of the game's."""

import struct
from functools import lru_cache
from math import floor
from os import PathLike
from pathlib import Path
from typing import Any

from panda3d import core

from thumbstick import Rect, UsageError
from thumbstick.backends.common import triangles, visual_order
from thumbstick.shapes import LEFT_SHARE, Color, Shape, Text

# Shapes, the rectangle of the window's pixels that they count from, and its pixels to their unit.
Group = tuple[tuple[Shape, ...], Rect, float]

_VERTEX = struct.Struct("3f4B")
_ABOVE_THE_GAME = 1000  # ShowBase's display regions have sorts up to 20, and so have Ursina's
_MEASURED_AT = 64  # pixels to the em
_LARGEST_FONT = 128  # larger letters are stretched, since they would not fit the font's texture
_BASELINE = 0.33  # ems below the middle of a line
# Ursina changes Panda3D's default axes, so we name ours.
_AXES = core.CS_yup_right


class Painter:
    """Paints over `window`. `font` is a font file, or None for Panda3D's default font."""

    def __init__(self, window: Any, font: str | PathLike[str] | None) -> None:
        self._window = window
        self._face = _open_font(font)
        self._font = lru_cache(32)(self._make_font)
        self._node = lru_cache(1024)(self._make_node)
        self._shown: object = None
        self._scene = core.NodePath("thumbstick")
        self._scene.set_depth_test(False)
        self._scene.set_depth_write(False)
        self._scene.set_two_sided(True)
        self._scene.set_transparency(core.TransparencyAttrib.M_alpha)
        self._scene.set_bin("unsorted", 0)  # so they are drawn in order
        self._shapes = self._scene.attach_new_node("shapes")
        self._lens = core.OrthographicLens()
        self._lens.set_coordinate_system(_AXES)
        self._lens.set_near_far(-1, 1)
        self._region = window.make_display_region()
        self._region.sort = _ABOVE_THE_GAME
        self._region.camera = self._scene.attach_new_node(core.Camera("thumbstick", self._lens))

    def measure(self, text: str, size: float) -> float:
        return float(self._text_node(text, _MEASURED_AT).get_width()) * size

    def show(self, *groups: Group) -> None:
        """Show these, in order, until the next call."""
        width, height = self._window.size
        if (groups, width, height) == self._shown or not (width and height):
            return
        self._lens.set_film_size(width, height)
        self._lens.set_film_offset(width / 2, -height / 2)
        self._shapes.node().remove_all_children()
        self._shown = None  # in case a shape is refused
        for shapes, area, scale in groups:
            for shape in shapes:
                place = self._shapes.attach_new_node("shape")  # one shape may come twice
                place.set_pos(area.x, -area.y, 0)
                place.node().add_child(self._checked_node(shape, scale))
        self._region.active = self._shapes.get_num_children() > 0
        self._shown = groups, width, height

    def close(self) -> None:
        self._window.remove_display_region(self._region)

    def _checked_node(self, shape: Shape, scale: float) -> Any:
        try:
            return self._node(shape, scale)
        except (TypeError, ValueError, AttributeError, OverflowError, struct.error) as error:
            raise UsageError(
                f"cannot paint {shape!r}: it must be one of thumbstick.shapes, with tuples for "
                "points and four integers from 0 to 255 for a color"
            ) from error

    def _make_node(self, shape: Shape, scale: float) -> Any:
        if isinstance(shape, Text):
            return self._make_text(shape, scale)
        vertices, node = triangles(shape, scale, _vertex), core.GeomNode("shape")
        if vertices:
            static = core.Geom.UH_static
            data = core.GeomVertexData("shape", core.GeomVertexFormat.get_v3c4(), static)
            data.modify_array_handle(0).set_data(vertices)
            geom, faces = core.Geom(data), core.GeomTriangles(static)
            faces.add_next_vertices(len(vertices) // _VERTEX.size)
            geom.add_primitive(faces)
            node.add_geom(geom, core.RenderState.make(core.ColorAttrib.make_vertex()))
        return node

    def _make_text(self, text: Text, scale: float) -> Any:
        em = max(text.size * scale, 1)
        node = self._text_node(text.text, min(round(em), _LARGEST_FONT))
        node.set_text_color(*(part / 255 for part in text.color))
        # Hinting widens small text, which must not outgrow the room that it was measured for.
        natural = node.get_width() or 1
        width = min(natural * round(em), self.measure(text.text, em)) or 1
        x, y = text.position[0] * scale - width * LEFT_SHARE[text.align], text.position[1] * scale
        path = core.NodePath(node.generate())
        path.set_pos(floor(x), -round(y + _BASELINE * em), 0)
        path.set_scale(width / natural, round(em), 1)
        return path.node()

    def _text_node(self, text: str, pixels: int) -> Any:
        node = core.TextNode("text")
        node.set_font(self._font(pixels))
        node.set_coordinate_system(_AXES)
        # This also turns control characters into spaces. Panda3D would read them as markup.
        node.set_wtext(visual_order(text))
        return node

    def _make_font(self, pixels: int) -> Any:
        font = self._face.make_copy()
        font.clear()
        font.set_pixels_per_unit(pixels)
        font.set_scale_factor(1)
        font.set_minfilter(core.SamplerState.FT_linear)
        return font


def _vertex(x: float, y: float, color: Color) -> bytes:
    return _VERTEX.pack(x, -y, 0, *color)


def _open_font(file: str | PathLike[str] | None) -> Any:
    if file is None:
        font = core.TextProperties.get_default_font()
    else:
        font = core.DynamicTextFont(core.Filename.from_os_specific(str(Path(file).resolve())))
    if not (isinstance(font, core.DynamicTextFont) and font.is_valid()):
        raise UsageError(f"give font= a TrueType or OpenType file: {file or font.name} is not one")
    return font
