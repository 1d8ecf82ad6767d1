"""Drawing a map's tile and picture layers through a camera."""

import numpy as np

from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.graphics.art import Memo, sprite_image, tile_block
from engine.graphics.diamonds import Placed, placed, reach
from engine.graphics.frame import Blits, Draw, Rect, blit
from engine.graphics.sheets import animated, is_plain, styled
from engine.graphics.stills import palette_of

_BLOCK_PIXELS = 256
_tints, _placings = Memo(64), Memo(16)  # a camera often stands still


def _tileset_of(pack: Pack, layer: Record) -> Record:
    tileset: Record = pack["tileset"][layer["tileset"]]
    if is_plain(layer):
        return tileset
    palette = palette_of(pack)
    detail = layer["tint"], layer["opacity"], palette.tobytes()
    return _tints.get(tileset, detail, lambda: styled(tileset, layer, palette))


def _through(layer: Record, view: Rect) -> Rect:
    """The part of a tile layer that a view shows."""
    return _scrolled(view[0], layer) - layer["x"], _scrolled(view[1], layer) - layer["y"], view[2], view[3]


def draw_layer(pack: Pack, level: Record, layer: Record, view: Rect, milliseconds: int) -> list[Draw]:
    """`view` is the part of the map that the screen shows. An object layer is its scene's to draw."""
    if layer["type"] == "tiles" and layer["tileset"] in pack["tileset"]:
        tileset = _tileset_of(pack, layer)
        if level["grid"] != "square" or (tileset["overlaps"] and not Projection.of(level).fills(tileset)):
            return [tiles_in_view(pack, level, layer, view, milliseconds).blits()]
        return _tiles(tileset, layer, _through(layer, view), milliseconds)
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
    projection, tileset = Projection.of(level), _tileset_of(pack, layer)
    view = _through(layer, view)
    span = reach(projection, tileset, view)
    cells = animated(tileset, layer["tiles"][span], milliseconds)
    detail = projection, view, cells.shape, cells.tobytes()
    return _placings.get(tileset, detail, lambda: placed(projection, tileset, cells, span, view))


def _scrolled(camera: int, layer: Record) -> int:
    return max(camera, 0) * layer["parallax"] // 100 + min(camera, 0)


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
