"""Pictures of documents, as straight-alpha RGBA at their own size."""

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.graphics.art import frame_at, sprite_of
from engine.graphics.compositor import paste
from engine.graphics.diamonds import placed
from engine.graphics.sheets import frame_pixels, tile_pixels, to_rgba

_BAND_PIXELS = 1 << 20


def palette_of(pack: Pack) -> Pixels:
    colors: Pixels = pack["palette"][pack.game["palette"]]["colors"]
    return colors


def game_icon(pack: Pack) -> Pixels:
    sprite = sprite_of(pack, pack.game["icon"])
    return to_rgba(frame_pixels(sprite, frame_at(sprite, 0)), palette_of(pack))


def _diamonds(pack: Pack, level: Record, palette: Pixels) -> Pixels:
    """The picture is the ground's, and larger only where tiles stand out of that."""
    projection, far = Projection.of(level), 1 << 24
    whole = slice(0, level["height"]), slice(0, level["width"])
    layers = [
        placed(
            projection, pack["tileset"][each["tileset"]], each["tiles"], whole, (-far, -far, 2 * far, 2 * far)
        )
        for each in level["layers"]
        if each["type"] == "tiles" and each["visible"] and each["tileset"]
    ]
    left, top, (right, bottom) = far, far, (far + side for side in projection.size)
    for each in layers:
        left, top = int(each.x.min(initial=left)), int(each.y.min(initial=top))
        right = int((each.x + each.cut.width[each.which]).max(initial=right))
        bottom = int((each.y + each.cut.height[each.which]).max(initial=bottom))
    picture = np.zeros((bottom - top, right - left, 4), np.uint8)
    for each in layers:
        tiles = [to_rgba(tile, palette) for tile in each.cut.images.pixels]
        for which, x, y in zip(each.which.tolist(), each.x.tolist(), each.y.tolist(), strict=True):
            paste(picture, tiles[which], x - left, y - top)
    return picture


def map_tiles(pack: Pack, level: Record, palette: Pixels) -> Pixels:
    """The visible tile layers, over nothing."""
    if level["grid"] == "isometric":
        return _diamonds(pack, level, palette)
    width, height = level["width"] * level["tile_width"], level["height"] * level["tile_height"]
    picture = np.zeros((height, width, 4), np.uint8)
    band = max(1, _BAND_PIXELS // (width * level["tile_height"]))  # a few rows at a time stay in the cache
    for layer in level["layers"]:
        if layer["type"] == "tiles" and layer["visible"] and layer["tileset"]:
            tileset = pack["tileset"][layer["tileset"]]
            tileset = tileset | {"pixels": to_rgba(tileset["pixels"], palette)}
            for row in range(0, level["height"], band):
                paste(
                    picture,
                    tile_pixels(tileset, layer["tiles"][row : row + band]),
                    0,
                    row * level["tile_height"],
                )
    return picture
