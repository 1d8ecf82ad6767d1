"""Pictures of documents, as straight-alpha RGBA at their own size."""

from itertools import groupby

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.graphics.art import frame_at, sprite_of
from engine.graphics.compositor import Blend, paste
from engine.graphics.diamonds import placed
from engine.graphics.frame import Rect
from engine.graphics.sheets import animated, frame_pixels, styled, tile_pixels, to_rgba

_BAND_PIXELS = 1 << 20


def palette_of(pack: Pack) -> Pixels:
    colors: Pixels = pack["palette"][pack.game["palette"]]["colors"]
    return colors


def game_icon(pack: Pack) -> Pixels:
    sprite = sprite_of(pack, pack.game["icon"])
    return to_rgba(frame_pixels(sprite, frame_at(sprite, 0)), palette_of(pack))


def _as_tiled(over: Pixels, under: Pixels) -> Pixels:
    """Tiled multiplies a tile's colours by its alpha in eight bits, which coarsens the faint ones."""
    alpha = over[:, 3:].astype(np.uint32)
    bottom_weight = under[:, 3:] * (255 - alpha)
    total = alpha * 255 + bottom_weight
    mixed = ((over * alpha + 127) // 255 * 255 * 255 + under * bottom_weight + total // 2) // total
    mixed[:, 3:] = (total + 127) // 255
    return mixed.astype(np.uint8)


def _one_by_one(
    projection: Projection, layers: list[tuple[Record, Record]], frame: Rect, framed: bool
) -> Pixels:
    """Unless it is `framed`, the picture is larger than the frame where tiles stand out of that."""
    far, whole = 1 << 24, (slice(0, projection.rows), slice(0, projection.columns))
    tiles = [
        placed(
            projection,
            tileset,
            layer["tiles"],
            whole,
            (-far - layer["x"], -far - layer["y"], 2 * far, 2 * far),
        )
        for layer, tileset in layers
    ]
    left, top = far + frame[0], far + frame[1]
    right, bottom = left + frame[2], top + frame[3]
    for each in () if framed else tiles:
        left, top = int(each.x.min(initial=left)), int(each.y.min(initial=top))
        right = int((each.x + each.cut.width[each.which]).max(initial=right))
        bottom = int((each.y + each.cut.height[each.which]).max(initial=bottom))
    picture = np.zeros((bottom - top, right - left, 4), np.uint8)
    for each in tiles:
        images = each.cut.images.pixels
        for which, x, y in zip(each.which.tolist(), each.x.tolist(), each.y.tolist(), strict=True):
            paste(picture, images[which], x - left, y - top, _as_tiled if framed else None)
    return picture


def _stacked(layers: list[tuple[Record, Record]], rows: slice, blend: Blend | None) -> Pixels:
    """Some rows of layers that lie cell on cell. Each different stack of tiles is put together once.

    The axes are a row of cells, a row of its pixels, a column of cells, and the bytes of that cell there.
    """
    cells = [layer["tiles"][rows] for layer, _ in layers]
    which = np.zeros(cells[0].size, np.int64)
    for each in cells:
        _, firsts, which = np.unique(which << 32 | each.ravel(), return_index=True, return_inverse=True)
    width, height = layers[0][1]["tile_width"], layers[0][1]["tile_height"]
    stacks = np.zeros((len(firsts), height, width, 4), np.uint8)
    for number, ((_, tileset), each) in enumerate(zip(layers, cells, strict=True)):
        values = each.reshape(-1, 1)[firsts]
        if number:
            chosen = np.flatnonzero(values)
            under, over = stacks[chosen].reshape(-1, width, 4), values[chosen]
        else:  # over nothing, each different tile is drawn once
            over, chosen = np.unique(values.ravel(), return_inverse=True)
            under = np.zeros((len(over) * height, width, 4), np.uint8)
        paste(under, tile_pixels(tileset, over.reshape(-1, 1)), 0, 0, blend)
        if number:
            stacks[chosen] = under.reshape(-1, height, width, 4)
        else:
            stacks = under.reshape(-1, height, width, 4)[chosen]
    tiles = stacks.reshape(len(firsts), height, width * 4)
    picture: Pixels = tiles[which.reshape(cells[0].shape)].swapaxes(1, 2)
    return picture


def frame_of(level: Record) -> Rect:
    """The ground and its margins."""
    (width, height), (left, top, right, bottom) = Projection.of(level).size, level["tiled"]["margins"]
    if level["tiled"]["framed"] and level["grid"] == "isometric":  # Tiled rounds half a pixel down
        width, height = (
            (level["width"] + level["height"]) * level[f"tile_{side}"] // 2 for side in ("width", "height")
        )
    return -left, -top, left + width + right, top + height + bottom


def map_tiles(pack: Pack, level: Record, palette: Pixels) -> Pixels:
    """The visible tile layers, over nothing."""
    projection, frame, layers = Projection.of(level), frame_of(level), []
    for layer in level["layers"]:
        if layer["type"] == "tiles" and layer["visible"] and layer["tileset"]:
            tileset = styled(pack["tileset"][layer["tileset"]], layer, palette)
            shown = layer | {"tiles": animated(tileset, layer["tiles"], 0)}
            layers.append((shown, tileset | {"pixels": to_rgba(tileset["pixels"], palette)}))
    if not all(projection.fills(tileset) for _, tileset in layers):
        return _one_by_one(projection, layers, frame, level["tiled"]["framed"])
    blend = _as_tiled if level["tiled"]["framed"] else None
    picture = np.zeros((frame[3], frame[2], 4), np.uint8)
    band = max(1, _BAND_PIXELS // (frame[2] * level["tile_height"]))  # a few rows at a time stay in the cache
    for number, ((x, y), group) in enumerate(groupby(layers, lambda pair: (pair[0]["x"], pair[0]["y"]))):
        aligned = list(group)
        for row in range(0, level["height"], band):
            strip, top = _stacked(aligned, slice(row, row + band), blend), row * level["tile_height"]
            if number == x == y == 0 and frame[2:] == projection.size:
                picture[top : top + band * level["tile_height"]].reshape(strip.shape)[:] = strip
            else:
                paste(picture, strip.reshape(-1, projection.size[0], 4), x - frame[0], top + y - frame[1])
    return picture
