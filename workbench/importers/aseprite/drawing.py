"""An Aseprite file's frames, as Aseprite shows them."""

from collections.abc import Sequence

import numpy as np

from engine.content.limits import MAX_IMAGE_PIXELS
from engine.content.problems import ReadError
from engine.core.data import Pixels
from engine.graphics.sheets import look_up
from workbench.importers.aseprite.blending import NORMAL, blend, times
from workbench.importers.aseprite.reading import (
    GREY,
    INDEXED,
    AsepriteFile,
    Block,
    Cel,
    Frame,
    Layer,
    damaged,
)

_MOST_UNPACKED, _MOST_DRAWN = 2 * MAX_IMAGE_PIXELS, 8 * MAX_IMAGE_PIXELS
_MOST_CELS = 1 << 19


class Painter:
    def __init__(self, file: AsepriteFile) -> None:
        self._file, self._unpacked = file, dict[Block, Pixels]()
        cels = [cel for frame in file.frames for cel in frame.cels.values()]
        blocks = {cel.block for cel in cels} | {each.block for each in file.tilesets.values()}
        area, groups = file.width * file.height, sum(each.children is not None for each in file.layers)
        drawn = sum(
            area if cel.block.masks else min(area, cel.block.width * cel.block.height) for cel in cels
        )
        drawn += file.composes_groups * groups * area * len(file.frames)
        if len(file.layers) * len(file.frames) > _MOST_CELS:
            raise ReadError(f"Its layers times its frames are more than the limit of {_MOST_CELS:,}.")
        if sum(each.width * each.height for each in blocks) > _MOST_UNPACKED or drawn > _MOST_DRAWN:
            raise ReadError(
                f"Its layers have too many pixels. The limit is {_MOST_UNPACKED:,}, or {_MOST_DRAWN:,} with links."
            )

    def blank(self) -> Pixels:
        return np.zeros((self._file.height, self._file.width, 4), np.uint8)

    def whole(self, frame: Frame) -> Pixels:
        file = self._file
        return self._stack(frame, file.top if file.composes_groups else file.layers)

    def alone(self, frame: Frame, layer: Layer) -> Pixels:
        canvas = self.blank()
        self._draw(canvas, frame, layer, NORMAL)
        return canvas

    def _stack(self, frame: Frame, layers: Sequence[Layer]) -> Pixels:
        canvas, order = self.blank(), []
        for place, layer in enumerate(layers):
            z = frame.cels[layer.number].z if layer.number in frame.cels else 0
            order.append((not layer.background, place + z, z, place))
        for layer in (layers[each[-1]] for each in sorted(order)):
            if layer.shown and layer.children is None:
                self._draw(canvas, frame, layer, layer.mode)
            elif layer.shown and layer.children and self._file.composes_groups:
                blend(canvas, self._stack(frame, layer.children), layer.mode, layer.opacity)
        return canvas

    def _draw(self, canvas: Pixels, frame: Frame, layer: Layer, mode: int) -> None:
        if not (cel := frame.cels.get(layer.number)):
            return
        left, top = max(cel.x, 0), max(cel.y, 0)
        area = canvas[top:, left:]
        rows, columns = (
            slice(at, at + size) for at, size in zip((top - cel.y, left - cel.x), area.shape, strict=False)
        )
        if cel.block.masks:
            pixels = self._tiles(frame, layer, cel, rows, columns)
        else:
            pixels = self._colors(self._pixels(cel.block)[rows, columns], frame, layer)
        opacity = int(times(np.array(cel.opacity), layer.opacity))
        blend(area[: pixels.shape[0], : pixels.shape[1]], pixels, mode, opacity)

    def _pixels(self, block: Block) -> Pixels:
        if block not in self._unpacked:
            self._unpacked[block] = block.unpacked()
        return self._unpacked[block]

    def _colors(self, pixels: Pixels, frame: Frame, layer: Layer) -> Pixels:
        if self._file.depth == INDEXED:
            palette = frame.palette.copy()
            palette[self._file.transparent] *= layer.background
            return look_up(pixels[..., 0], palette)
        return pixels[..., [0, 0, 0, 1]] if self._file.depth == GREY else pixels

    def _tiles(self, frame: Frame, layer: Layer, cel: Cel, rows: slice, columns: slice) -> Pixels:
        """Only the part of a tile map that is asked for is laid out."""
        if layer.tileset is None or not (tileset := self._file.tilesets.get(layer.tileset)):
            raise damaged(f"the layer “{layer.name}” has no tile set")
        sheet, width, height = self._pixels(tileset.block), tileset.block.width, tileset.tile_height
        row, y = np.divmod(np.arange(rows.start, min(rows.stop, cel.block.height * height))[:, None], height)
        column, x = np.divmod(np.arange(columns.start, min(columns.stop, cel.block.width * width)), width)
        words = self._pixels(cel.block).view(f"<u{cel.block.depth}")[row, column, 0].astype(np.int64)
        number, across, down, diagonal = (words & mask for mask in cel.block.masks)
        x, y = np.where(across, width - 1 - x, x), np.where(down, height - 1 - y, y)
        x, y = np.where(diagonal, y, x), np.where(diagonal, x, y)
        drawn = (
            (number >= tileset.zero_is_empty) & (number * height < len(sheet)) & (x < width) & (y < height)
        )
        pixels = np.zeros((*words.shape, 4), np.uint8)
        pixels[drawn] = self._colors(sheet[(number * height + y)[drawn], x[drawn]][None], frame, layer)[0]
        return pixels
