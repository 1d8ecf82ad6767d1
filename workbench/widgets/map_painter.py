"""Drawing part of a map as the game shows it, at any zoom."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import ceil, floor

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from engine.core.data import Cells, Record
from engine.core.projection import Projection
from engine.scenes.arcade.walls import SOLID, layer_collision
from workbench.widgets.map_art import Art
from workbench.widgets.pictures import color_of
from workbench.widgets.story_art import Piece, extent_of, from_cells

_CHUNK_CELLS, _CHUNK_PIXELS = 32, 1024
_DOTS_BELOW = 10  # device pixels across a cell of a large story map
_SMALL_MAP = 64 * 64


class MapPainter:
    def __init__(self, painter: QPainter, art: Art, level: Record, area: QRectF) -> None:
        """The painter works in the map's pixels, and `area` is the part of the map that is wanted."""
        self._painter, self._art, self._level, self._area = painter, art, level, area
        self._zoom = painter.transform().m11()
        self._cell: tuple[int, int] = level["tile_width"], level["tile_height"]
        self._projection = Projection.of(level)

    def layers(
        self, paint_objects: Callable[[int], None], floor_marks: Callable[[], None] = lambda: None
    ) -> None:
        """`paint_objects` is given the number of each object layer, in its turn.

        `floor_marks` draws over the ground, and on a story's map, under what stands on it.
        """
        level = self._level
        background = color_of(self._art.project.palette, level["background"])
        self._painter.fillRect(self._area & extent_of(level), background)
        staged = self._art.story.is_staged(level) and not self._is_far()
        if staged:
            self._stage(floor_marks)
        for number, layer in enumerate(self._level["layers"]):
            if layer["visible"] and layer["type"] == "objects":
                paint_objects(number)
            elif layer["visible"] and not (staged or self._area.isEmpty()):
                {"tiles": self._tiles, "image": self._picture}[layer["type"]](layer)
        if not staged:
            floor_marks()

    def _chunks(self) -> list[QRect]:
        near = extent_of(self._level).adjusted(-_CHUNK_PIXELS, -_CHUNK_PIXELS, _CHUNK_PIXELS, _CHUNK_PIXELS)
        area = (self._area & near).toAlignedRect()
        width, height = (min(_CHUNK_PIXELS, side * _CHUNK_CELLS) for side in self._cell)
        corners = product(
            range(area.x(), area.right() + 1, width), range(area.y(), area.bottom() + 1, height)
        )
        return [QRect(x, y, width, height) & area for x, y in corners]

    def _stage(self, floor_marks: Callable[[], None]) -> None:
        """A chunk at a time, since putting long footprints in order costs the square of what is in view."""
        chunks = self._chunks()
        strata = [self._art.story.strata(self._level, (c.x(), c.y(), c.width(), c.height())) for c in chunks]
        for chunk, (under, _) in zip(chunks, strata, strict=True):
            self._pieces(chunk, under)
        floor_marks()
        for chunk, (_, rest) in zip(chunks, strata, strict=True):
            self._pieces(chunk, rest)

    def _pieces(self, chunk: QRect, pieces: list[Piece | Record]) -> None:
        """They are put together at their own size, so that no zoom opens a seam between two tiles."""
        if not pieces:
            return
        image = QImage(chunk.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.translate(-chunk.x(), -chunk.y())
            for each in pieces:
                if isinstance(each, Piece):
                    painter.drawImage(each.x, each.y, each.image)
                else:
                    area = QRectF(chunk) & extent_of(self._level)
                    MapPainter(painter, self._art, self._level, area)._picture(each)
        self._painter.drawImage(QRectF(chunk), image)

    def actors(self, layer: Record, placed: Iterable[Record]) -> None:
        looks = [(each, self._art.placed(each)) for each in placed]
        looks.sort(key=lambda pair: pair[1].depth(layer, pair[0]))
        for each, look in looks:
            self._painter.drawImage(QPointF(each["x"] + look.left, each["y"] + look.top), look.image)

    def walls(self) -> None:
        """Those of hidden layers too, since they count in the game."""
        for layer in (each for each in self._level["layers"] if each["type"] == "tiles"):
            for place, cells in self._cells(layer, self._area):
                walls = layer_collision(layer, self._art.project.data("tileset", layer["tileset"]), cells)
                if self._projection.isometric:  # a story knows no slopes or ladders
                    walls = walls * (walls == SOLID)
                if walls.any():
                    self._on_cells(place, self._art.walls(walls, self._zoom * self._cell[0] / 16))

    def _on_cells(self, place: QRectF, image: QImage) -> None:
        self._painter.save()
        self._painter.setTransform(from_cells(self._projection), combine=True)
        self._painter.drawImage(place, image)
        self._painter.restore()

    def _cells(self, layer: Record, area: QRectF) -> Iterator[tuple[QRectF, Cells]]:
        """The tiles in the area, if there are any, and their cells. Cells under a pixel in size are sampled."""
        step = max(1, floor(1 / (max(self._cell) * self._zoom)))
        area = from_cells(self._projection).inverted()[0].mapRect(area)
        left, top = (max(0, floor(side / step) * step) for side in (area.left(), area.top()))
        right, bottom = (max(0, ceil(side)) for side in (area.right(), area.bottom()))
        if (cells := layer["tiles"][top:bottom:step, left:right:step]).any():
            yield QRectF(left, top, cells.shape[1] * step, cells.shape[0] * step), cells

    def _tiles(self, layer: Record) -> None:
        if not (tileset := self._art.story.tileset(layer)):
            return
        fills = self._projection.fills(tileset)
        if not (fills or self._is_far()):
            for chunk in self._chunks():
                view = chunk.x(), chunk.y(), chunk.width(), chunk.height()
                tiles = self._art.story.tiles(self._projection, layer, view, layer["tiles"])
                self._pieces(chunk, [piece for piece, _ in tiles])
            return
        # A tile set of the wrong size is squeezed into the cells, so it needs no more detail than they do.
        zoom = self._zoom * min(1, self._cell[0] / tileset["tile_width"])
        self._painter.translate(layer["x"], layer["y"])
        for place, cells in self._cells(layer, self._area.translated(-layer["x"], -layer["y"])):
            if fills:
                place = from_cells(self._projection).mapRect(place)
                self._painter.drawImage(place, self._art.tiles(tileset, cells, zoom))
            else:
                self._on_cells(place, self._art.dots(tileset, cells))
        self._painter.translate(-layer["x"], -layer["y"])

    def _is_far(self) -> bool:
        """Whether too many tiles are in view to draw one by one."""
        large = self._level["width"] * self._level["height"] > _SMALL_MAP
        return bool(large and self._cell[0] * self._zoom < _DOTS_BELOW)

    def _picture(self, layer: Record) -> None:
        image, area = self._art.picture(layer["sprite"]), self._area
        if image.isNull():
            return
        if self._projection.isometric and layer["parallax"] < 100 and layer["repeat"] == "none":
            self._painter.drawImage(extent_of(self._level), image)  # a sky, which goes along with the camera
            return
        x, width = (
            (area.x(), area.width()) if layer["repeat"] in ("x", "both") else (layer["x"], image.width())
        )
        y, height = (
            (area.y(), area.height()) if layer["repeat"] in ("y", "both") else (layer["y"], image.height())
        )
        brush = QBrush(image)
        brush.setTransform(QTransform.fromTranslate(layer["x"], layer["y"]))
        self._painter.fillRect(QRectF(x, y, width, height) & area, brush)


def map_picture(art: Art, level: Record, area: QRectF, zoom: float) -> QImage:
    size = max(1, int(area.width() * zoom)), max(1, int(area.height() * zoom))
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(color_of(art.project.palette, level["background"]))
    with QPainter(image) as painter:
        painter.scale(image.width() / area.width(), image.height() / area.height())
        painter.translate(-area.x(), -area.y())
        drawing = MapPainter(painter, art, level, area)

        def actors(number: int) -> None:
            layer = level["layers"][number]
            drawing.actors(layer, (each for each in layer["objects"] if each["type"] == "actor"))

        drawing.layers(actors)
    return image
