"""Pictures of documents, as straight-alpha RGBA at their own size."""

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import frame_at, sprite_of
from engine.graphics.compositor import paste
from engine.graphics.sheets import frame_pixels, tile_pixels, to_rgba

_BAND_PIXELS = 1 << 20


def palette_of(pack: Pack) -> Pixels:
    colors: Pixels = pack["palette"][pack.game["palette"]]["colors"]
    return colors


def game_icon(pack: Pack) -> Pixels:
    sprite = sprite_of(pack, pack.game["icon"])
    return to_rgba(frame_pixels(sprite, frame_at(sprite, 0)), palette_of(pack))


def map_tiles(pack: Pack, level: Record, palette: Pixels) -> Pixels:
    """The visible tile layers, over nothing."""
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
