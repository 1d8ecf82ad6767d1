"""The pictures of a story's map, in the order that the game draws them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QTransform

from engine.core.data import Cells, Record
from engine.core.projection import Projection
from engine.graphics.art import Memo
from engine.graphics.depth import depth_order
from engine.graphics.diamonds import placed, reach
from engine.graphics.frame import Images, Rect
from engine.graphics.sheets import styled
from engine.scenes.story.looks import look_of
from workbench.widgets.pictures import image_of
from workbench.widgets.workspace import Workspace

_HEADROOM = 3  # cells


class Piece(NamedTuple):
    x: int
    y: int
    image: QImage
    footprint: tuple[int, int, int, int]

    @property
    def rect(self) -> Rect:
        return self.x, self.y, self.image.width(), self.image.height()


def from_cells(projection: Projection) -> QTransform:
    """From columns and rows to pixels."""
    (x, y), across, down = (projection.point(*at) for at in ((0, 0), (1, 0), (0, 1)))
    return QTransform(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y)


def extent_of(level: Record) -> QRectF:
    """A map's picture. An isometric one has room round it for what is tall, and for a thick floor."""
    projection = Projection.of(level)
    cell = projection.cell_height * projection.isometric
    return QRectF(0, 0, *projection.size).adjusted(0, -_HEADROOM * cell, 0, cell)


def footprint_of(each: Record) -> tuple[int, int, int, int]:
    return each["column"], each["row"], each.get("columns", 1), each.get("rows", 1)


def back_to_front(pieces: list[Piece], isometric: bool) -> list[int]:
    if not pieces:
        return []
    footprints, rects = (
        np.array([each.footprint for each in pieces]),
        np.array([each.rect for each in pieces]),
    )
    return depth_order(footprints, rects, isometric)


class StoryArt:
    """It holds only until art changes. The engine remembers records by identity, so it is given copies."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._project = workspace, workspace.project
        self._tilesets: dict[tuple[str, str, int], Record | None] = {}
        self._sprites: dict[str, Record] = {}
        self._images, self._layers = Memo(256), Memo(16)

    def _image(self, images: Images, wanted: list[int]) -> dict[int, QImage]:
        made: dict[int, QImage] = self._images.get(images, None, dict)
        for which in set(wanted) - made.keys():
            made[which] = image_of(images.pixels[which], self._project.palette)
        return made

    def figure(self, projection: Projection, each: Record) -> Piece:
        if (name := each["sprite"]) not in self._sprites:
            self._sprites[name] = dict(self._workspace.sprite_of("sprite", name))
        look, footprint = look_of(self._sprites[name], each["facing"]), footprint_of(each)
        x, y = projection.middle(*footprint)
        return Piece(x + look.x, y + look.y, self._image(look.images, [0])[0], footprint)

    def _cast(self, projection: Projection, layer: Record) -> tuple[list[tuple[Piece, bool]], NDArray[Any]]:
        """A layer's figures, each with whether it lies flat, and their rectangles."""

        def make() -> tuple[list[tuple[Piece, bool]], NDArray[Any]]:
            seen = (each for each in layer["objects"] if each["type"] == "figure" and each["sprite"])
            cast = [(self.figure(projection, each), each["flat"]) for each in seen]
            return cast, np.array([piece.rect for piece, _ in cast], np.int64).reshape(-1, 4)

        return self._layers.get(layer["objects"], projection, make)

    def is_staged(self, level: Record) -> bool:
        """Whether a map is drawn as a story draws it."""
        projection = Projection.of(level)
        layers = (layer for layer in level["layers"] if "objects" in layer)
        return projection.isometric or any(self._cast(projection, layer)[0] for layer in layers)

    def tileset(self, layer: Record) -> Record | None:
        """A layer's, with its tint and opacity."""
        key = layer["tileset"], layer["tint"], layer["opacity"]
        if key not in self._tilesets:
            data = self._project.data("tileset", layer["tileset"])
            self._tilesets[key] = data and dict(styled(data, layer, self._project.palette))
        return self._tilesets[key]

    def tiles(
        self,
        projection: Projection,
        layer: Record,
        view: Rect,
        cells: Cells,
        corner: tuple[int, int] = (0, 0),
    ) -> Iterator[tuple[Piece, bool]]:
        """Those in view of a block whose first cell is `corner`, each with whether it is tall."""
        if not (tileset := self.tileset(layer)):
            return
        left, top = view[:2]
        view = left - layer["x"], top - layer["y"], view[2], view[3]
        rows, columns = (
            slice(max(span.start, start), max(span.stop, start))
            for span, start in zip(reach(projection, tileset, view), corner[::-1], strict=True)
        )
        part = cells[rows.start - corner[1] : rows.stop - corner[1]]
        part = part[:, columns.start - corner[0] : columns.stop - corner[0]]
        tiles = placed(projection, tileset, part, (rows, columns), view)
        images = self._image(tiles.cut.images, tiles.which.tolist())
        for which, x, y, column, row, tall in zip(*(each.tolist() for each in tiles[1:]), strict=True):
            yield Piece(x + left, y + top, images[which], (column, row, 1, 1)), tall

    def strata(self, level: Record, view: Rect) -> tuple[list[Piece | Record], list[Piece | Record]]:
        """What lies on the ground, and all the rest. A record is a picture layer."""
        projection, (left, top, width, height) = Projection.of(level), view
        under, over, flat, standing, figures = (list[Any]() for _ in range(5))
        pictures = under
        for layer in (each for each in level["layers"] if each["visible"]):
            if layer["type"] == "objects":
                pictures, (cast, rects) = over, self._cast(projection, layer)
                x, y, across, down = rects.T
                near = (x < left + width) & (x + across > left) & (y < top + height) & (y + down > top)
                for piece, lies in (cast[number] for number in np.flatnonzero(near).tolist()):
                    (flat if lies else figures).append(piece)
            elif layer["type"] == "image":
                pictures.append(layer)
            else:
                depth = layer["depth"]
                for piece, tall in self.tiles(projection, layer, view, layer["tiles"]):
                    stands = depth == "standing" or (depth == "auto" and tall and projection.isometric)
                    (standing if stands else over if depth == "above" else under).append(piece)
        standing += figures
        return under + flat, [standing[n] for n in back_to_front(standing, projection.isometric)] + over
