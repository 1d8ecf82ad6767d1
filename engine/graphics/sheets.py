"""Cutting frames and tiles out of sheets."""

import numpy as np
from numpy.typing import NDArray

from engine.core.data import Cells, Pixels, Record
from engine.core.tiles import EMPTY, FLIP_D, FLIP_H, FLIP_V, FLIPS, parse_cell, place


def sheet_size(pixels: Pixels, width: int, height: int) -> tuple[int, int]:
    """How many whole columns and rows of that size a sheet holds."""
    return pixels.shape[1] // width, pixels.shape[0] // height


def frame_origin(sprite: Record, number: int) -> tuple[int, int]:
    """Where a frame starts in its sheet."""
    row, column = divmod(number, sheet_size(sprite["pixels"], sprite["width"], sprite["height"])[0])
    return column * sprite["width"], row * sprite["height"]


def frame_pixels(sprite: Record, number: int) -> Pixels:
    """A view of one frame, not a copy."""
    x, y = frame_origin(sprite, number)
    pixels: Pixels = sprite["pixels"][y : y + sprite["height"], x : x + sprite["width"]]
    return pixels


def hitbox(sprite: Record) -> tuple[int, int, int, int]:
    """The hit box in a frame, as x, y, width and height."""
    box = sprite["hitbox"]
    if box["width"] and box["height"]:
        return box["x"], box["y"], box["width"], box["height"]
    return 0, 0, sprite["width"], sprite["height"]


def tile_pixels(tileset: Record, cells: Cells) -> Pixels:
    """A block of cells as one picture. Empty cells, and those outside the sheet, are transparent."""
    sheet, width, height = tileset["pixels"], tileset["tile_width"], tileset["tile_height"]
    used, which = np.unique(cells, return_inverse=True)
    tiles = np.zeros((len(used), height, width, *sheet.shape[2:]), np.uint8)
    for index, value in enumerate(used.tolist()):
        column, row = place(value)
        tile = sheet[row * height : (row + 1) * height, column * width : (column + 1) * width]
        if value == EMPTY or tile.shape[:2] != (height, width):
            continue
        if value & FLIP_D and width == height:
            tile = tile.swapaxes(0, 1)
        tiles[index] = tile[:: -1 if value & FLIP_V else 1, :: -1 if value & FLIP_H else 1]
    rows, columns = cells.shape
    picture = tiles[which.reshape(cells.shape)].swapaxes(1, 2)
    return picture.reshape(rows * height, columns * width, *sheet.shape[2:])


def animated(tileset: Record, cells: Cells, milliseconds: int) -> Cells:
    """The cells with each animated tile as it shows at a moment. Flips stay."""
    shown = cells
    for animation in tileset["animations"]:
        names = animation["tiles"]
        first = parse_cell(animation["tile"] or names[0])
        now = parse_cell(names[milliseconds // animation["ms"] % len(names)])
        if first != now:
            shown = np.where(
                cells & ~np.uint32(FLIPS) == first, cells & np.uint32(FLIPS) | np.uint32(now), shown
            )
    return shown


def opaque(pixels: Pixels) -> NDArray[np.bool_]:
    """Where a picture of either kind shows anything."""
    shows: NDArray[np.bool_] = (pixels if pixels.ndim == 2 else pixels[..., 3]) != 0
    return shows


def to_rgba(pixels: Pixels, palette: Pixels) -> Pixels:
    """Art in full colour. Index 0 is transparent."""
    if pixels.ndim == 3:
        return pixels
    table = palette.copy()
    table[0] = 0
    return look_up(pixels, table)


def tinted(pixels: Pixels, tint: str, opacity: int) -> Pixels:
    """Full-colour art multiplied by a colour, and by an opacity in per cent.

    As in Tiled, a colour shows through where the art is partly transparent.
    """
    if tint != "#ffffff":
        alpha = pixels[..., 3:].astype(np.uint16)
        pixels = np.concatenate([(pixels[..., :3] * alpha + 127) // 255 + 255 - alpha, alpha], axis=-1)
    factors = np.array([*bytes.fromhex(tint[1:]), (opacity * 255 + 50) // 100], np.uint16)
    return ((pixels * factors + 127) // 255).astype(np.uint8)


def is_plain(layer: Record) -> bool:
    return bool(layer["opacity"] == 100 and layer["tint"] == "#ffffff")


def styled(tileset: Record, layer: Record, palette: Pixels) -> Record:
    """A tile set with a layer's tint and opacity."""
    if is_plain(layer):
        return tileset
    return tileset | {"pixels": tinted(to_rgba(tileset["pixels"], palette), layer["tint"], layer["opacity"])}


def look_up(indexes: Pixels, palette: Pixels) -> Pixels:
    return palette.view(np.uint32)[:, 0].take(indexes).view(np.uint8).reshape(*indexes.shape, 4)


def _placeholder() -> Record:
    pixels = np.zeros((16, 16, 4), np.uint8)
    pixels[1:-1], pixels[:, 1:-1] = (58, 30, 84, 255), (58, 30, 84, 255)
    pixels[1:-1, 1:-1] = (196, 120, 255, 255)
    pixels[5:8, 5:7] = pixels[5:8, 10:12] = pixels[11, 6:11] = (58, 30, 84, 255)
    return {
        "width": 16,
        "height": 16,
        "pivot": {"x": 8, "y": 8},
        "hitbox": {"x": 1, "y": 1, "width": 14, "height": 14},
        "frames": [{"ms": 100, "attack": {"x": 0, "y": 0, "width": 0, "height": 0}, "do": []}],
        "animations": [],
        "pixels": pixels,
    }


PLACEHOLDER_SPRITE = _placeholder()
"""Stands in wherever no sprite is chosen yet."""
