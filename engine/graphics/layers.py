"""Drawing a map's tile and picture layers through a camera."""

import numpy as np

from engine.core.data import Cells, Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.core.tiles import FLIPS, parse_cell
from engine.graphics.art import sprite_image, tile_block
from engine.graphics.diamonds import Placed, placed, reach
from engine.graphics.frame import Blits, Draw, Rect, blit

_BLOCK_PIXELS = 256


def draw_layer(pack: Pack, level: Record, layer: Record, view: Rect, milliseconds: int) -> list[Draw]:
    """`view` is the part of the map that the screen shows. An object layer is its scene's to draw."""
    if layer["type"] == "tiles" and layer["tileset"] in pack["tileset"]:
        if level["grid"] == "isometric":
            return [tiles_in_view(pack, level, layer, view, milliseconds).blits()]
        left, top = (_scrolled(camera, layer) for camera in view[:2])
        return _tiles(pack["tileset"][layer["tileset"]], layer, (left, top, view[2], view[3]), milliseconds)
    if layer["type"] == "image" and layer["sprite"] in pack["sprite"]:
        bounds = -view[0], -view[1], *Projection.of(level).size
        if level["grid"] == "isometric":  # whose picture is no rectangle to keep a backdrop within
            bounds = 0, 0, view[2], view[3]
            left, top = (camera * layer["parallax"] // 100 for camera in view[:2])
            view, layer = (left, top, view[2], view[3]), layer | {"parallax": 100}
        return [_picture(pack["sprite"][layer["sprite"]], layer, view, bounds, milliseconds)]
    return []


def tiles_in_view(pack: Pack, level: Record, layer: Record, view: Rect, milliseconds: int) -> Placed:
    """One by one, for a layer that has a tile set."""
    projection, tileset = Projection.of(level), pack["tileset"][layer["tileset"]]
    view = _scrolled(view[0], layer), _scrolled(view[1], layer), view[2], view[3]
    span = reach(projection, tileset, view)
    return placed(projection, tileset, animated(tileset, layer["tiles"][span], milliseconds), span, view)


def _scrolled(camera: int, layer: Record) -> int:
    return max(camera, 0) * layer["parallax"] // 100 + min(camera, 0)


def animated(tileset: Record, cells: Cells, milliseconds: int) -> Cells:
    """The cells with each animated tile as it shows at a moment. Flips stay."""
    shown = cells
    for animation in tileset["animations"]:
        first, now = (
            parse_cell(animation["tiles"][n])
            for n in (0, milliseconds // animation["ms"] % len(animation["tiles"]))
        )
        if first != now:
            shown = np.where(
                cells & ~np.uint32(FLIPS) == first, cells & np.uint32(FLIPS) | np.uint32(now), shown
            )
    return shown


def _tiles(tileset: Record, layer: Record, view: Rect, milliseconds: int) -> list[Draw]:
    left, top, width, height = view
    tile_width, tile_height = tileset["tile_width"], tileset["tile_height"]
    across, down = max(1, _BLOCK_PIXELS // tile_width), max(1, _BLOCK_PIXELS // tile_height)
    draws: list[Draw] = []
    for row in range(max(0, top // tile_height // down * down), -(-(top + height) // tile_height), down):
        first = max(0, left // tile_width // across * across)
        for column in range(first, -(-(left + width) // tile_width), across):
            cells = layer["tiles"][row : row + down, column : column + across]
            if cells.any():
                draws.append(
                    blit(
                        tile_block(tileset, animated(tileset, cells, milliseconds)),
                        column * tile_width - left,
                        row * tile_height - top,
                    )
                )
    return draws


def _picture(sprite: Record, layer: Record, view: Rect, bounds: Rect, milliseconds: int) -> Blits:
    def starts(axis: str, camera: int, size: int, screen: int) -> list[int]:
        start = layer[axis] - _scrolled(camera, layer)
        return list(range(start % -size, screen, size)) if layer["repeat"] in (axis, "both") else [start]

    x, y = np.meshgrid(
        np.array(starts("x", view[0], sprite["width"], view[2]), np.int32),
        np.array(starts("y", view[1], sprite["height"], view[3]), np.int32),
    )
    return Blits(sprite_image(sprite, milliseconds), np.zeros(x.size, np.int32), x.ravel(), y.ravel(), bounds)
