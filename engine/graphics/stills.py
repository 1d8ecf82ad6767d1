"""Pictures of documents, as straight-alpha RGBA at their own size."""

from functools import partial
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Bands, Pixels, Record
from engine.core.pack import Pack
from engine.core.projection import Projection
from engine.graphics import as_tiled
from engine.graphics.art import frame_at, sprite_of
from engine.graphics.compositor import paste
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


def _paste(canvas: Pixels, image: Pixels, x: int, y: int, layer: Record) -> None:
    """A layer that is `framed` has not been given its opacity yet."""
    if not layer["framed"]:
        paste(canvas, image, x, y)
    else:
        paste(canvas, image, x, y, partial(as_tiled.blend, layer["opacity"]), faded=layer["opacity"] < 100)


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
    for (layer, tileset), own in zip(layers, tiles, strict=True):
        each = (
            as_tiled.rounded(projection, tileset, own)
            if framed and projection.isometric and own.x.size
            else own
        )
        images = each.cut.images.pixels
        for which, x, y in zip(each.which.tolist(), each.x.tolist(), each.y.tolist(), strict=True):
            _paste(picture, images[which], x - left, y - top, layer)
    return picture


class _Layer:
    """One whose tiles fill their cells, with each different tile cut out once, as a row of whole pixels."""

    def __init__(self, layer: Record, tileset: Record) -> None:
        self.record, self.cells = layer, layer["tiles"]
        self.values = np.unique_counts(self.cells).values
        pixels = tile_pixels(tileset, self.values.reshape(-1, 1)).reshape(len(self.values), -1, 4)
        alpha = pixels[..., 3]
        self.is_misty = layer["opacity"] < 100 or bool(((alpha != 0) & (alpha != 255)).any())
        self.holes = np.where(alpha == 0, ~np.uint32(0), np.uint32(0))
        self.tiles = np.ascontiguousarray(pixels).view(np.uint32)[..., 0] & ~self.holes


def _stacked(layers: list[_Layer], rows: slice) -> Pixels:
    """Some rows of layers that lie cell on cell, by row, column and byte. Each different stack is put together once."""
    cells = [layer.cells[rows] for layer in layers]
    which = np.zeros(cells[0].size, np.int64)
    for each in cells:
        _, firsts, which = np.unique(which << 32 | each.ravel(), return_index=True, return_inverse=True)
    stacks = np.zeros((len(firsts), layers[0].tiles.shape[1]), np.uint32)
    for layer, each in zip(layers, cells, strict=True):
        values = each.ravel()[firsts]
        chosen = np.flatnonzero(values)
        tiles, under = np.searchsorted(layer.values, values[chosen]), stacks[chosen]
        if layer.is_misty:
            _paste(_bytes(under), _bytes(layer.tiles[tiles]), 0, 0, layer.record)
        else:
            under &= layer.holes[tiles]
            under |= layer.tiles[tiles]
        stacks[chosen] = under
    return stacks[which.reshape(cells[0].shape)].view(np.uint8)


def _bytes(pixels: NDArray[np.uint32]) -> Pixels:
    return pixels.view(np.uint8).reshape(*pixels.shape, 4)


def frame_of(level: Record) -> Rect:
    """The ground and its margins."""
    (width, height), (left, top, right, bottom) = Projection.of(level).size, level["tiled"]["margins"]
    if level["tiled"]["framed"] and level["grid"] == "isometric":  # Tiled rounds half a pixel down
        width, height = (
            (level["width"] + level["height"]) * level[f"tile_{side}"] // 2 for side in ("width", "height")
        )
    return -left, -top, left + width + right, top + height + bottom


def map_bands(pack: Pack, level: Record, palette: Pixels) -> Bands:
    """The visible tile layers, over nothing."""
    projection, frame, framed, layers = Projection.of(level), frame_of(level), level["tiled"]["framed"], []
    for layer in level["layers"]:
        if layer["type"] == "tiles" and layer["visible"] and layer["tileset"]:
            tileset = styled(
                pack["tileset"][layer["tileset"]], layer | {"opacity": 100} if framed else layer, palette
            )
            shown = layer | {"tiles": animated(tileset, layer["tiles"], 0), "framed": framed}
            layers.append((shown, tileset | {"pixels": to_rgba(tileset["pixels"], palette)}))
    side = level["tile_height"]
    rows = side * max(1, _BAND_PIXELS // (frame[2] * side))  # a few at a time stay in the cache
    if not all(projection.fills(tileset) for _, tileset in layers):
        whole = _one_by_one(projection, layers, frame, framed)
        height, width = whole.shape[:2]
        return Bands(width, height, rows, lambda top, band: np.copyto(band, whole[top : top + rows]))
    groups = [
        (offset, [_Layer(*pair) for pair in group])
        for offset, group in groupby(layers, lambda pair: (pair[0]["x"], pair[0]["y"]))
    ]

    def draw(top: int, band: Pixels) -> None:
        for number, ((x, y), aligned) in enumerate(groups):
            above = top + frame[1] - y
            first, last = max(0, above // side), min(level["height"], -(-(above + len(band)) // side))
            if first >= last:
                continue
            cells = _stacked(aligned, slice(first, last))
            strip = cells.reshape(*cells.shape[:2], side, -1).swapaxes(1, 2)
            if number == x == y == 0 and frame[2:] == projection.size:
                band.reshape(strip.shape)[:] = strip
            else:
                paste(band, strip.reshape(-1, projection.size[0], 4), x - frame[0], first * side - above)

    return Bands(frame[2], frame[3], rows, draw)


def map_tiles(pack: Pack, level: Record, palette: Pixels) -> Pixels:
    """The same, whole."""
    width, height, rows, draw = map_bands(pack, level, palette)
    picture = np.zeros((height, width, 4), np.uint8)
    for top in range(0, height, rows):
        draw(top, picture[top : top + rows])
    return picture
