"""Drawing part of a map as the game shows it, at any zoom."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QTransform

from engine.core.data import Cells, Record
from engine.scenes.arcade.walls import layer_collision
from workbench.widgets.map_art import Art
from workbench.widgets.pictures import color_of


class MapPainter:
    def __init__(self, painter: QPainter, art: Art, level: Record, area: QRectF) -> None:
        """The painter works in the map's pixels, and `area` is the part of the map that is wanted."""
        self._painter, self._art, self._level, self._area = painter, art, level, area
        self._zoom = painter.transform().m11()
        self._cell: tuple[int, int] = level["tile_width"], level["tile_height"]

    def layers(self, paint_objects: Callable[[int], None]) -> None:
        """`paint_objects` is given the number of each object layer, in its turn."""
        self._painter.fillRect(self._area, color_of(self._art.project.palette, self._level["background"]))
        for number, layer in enumerate(self._level["layers"]):
            if layer["visible"] and layer["type"] == "objects":
                paint_objects(number)
            elif layer["visible"] and not self._area.isEmpty():
                {"tiles": self._tiles, "image": self._picture}[layer["type"]](layer)

    def actors(self, layer: Record, placed: Iterable[Record]) -> None:
        looks = [(each, self._art.placed(each)) for each in placed]
        looks.sort(key=lambda pair: pair[1].depth(layer, pair[0]))
        for each, look in looks:
            self._painter.drawImage(QPointF(each["x"] + look.left, each["y"] + look.top), look.image)

    def walls(self) -> None:
        """Those of hidden layers too, since they count in the game."""
        for layer in (each for each in self._level["layers"] if each["type"] == "tiles"):
            for place, cells in self._cells(layer):
                walls = layer_collision(layer, self._art.project.data("tileset", layer["tileset"]), cells)
                if walls.any():
                    self._painter.drawImage(place, self._art.walls(walls, self._zoom * self._cell[0] / 16))

    def _cells(self, layer: Record) -> Iterator[tuple[QRectF, Cells]]:
        """The tiles in the area, if there are any, and where they go. Cells under a pixel in size are sampled."""
        (width, height), area = self._cell, self._area
        step = max(1, floor(1 / (max(width, height) * self._zoom)))
        left, top = floor(area.left() / width / step) * step, floor(area.top() / height / step) * step
        cells = layer["tiles"][
            top : ceil(area.bottom() / height) : step, left : ceil(area.right() / width) : step
        ]
        if cells.any():
            rows, columns = cells.shape
            yield QRectF(left * width, top * height, columns * step * width, rows * step * height), cells

    def _tiles(self, layer: Record) -> None:
        if tileset := self._art.project.data("tileset", layer["tileset"]):
            # A tile set of the wrong size is squeezed into the cells, so it needs no more detail than they do.
            zoom = self._zoom * min(1, self._cell[0] / tileset["tile_width"])
            for place, cells in self._cells(layer):
                self._painter.drawImage(place, self._art.tiles(tileset, cells, zoom))

    def _picture(self, layer: Record) -> None:
        image, area = self._art.picture(layer["sprite"]), self._area
        if image.isNull():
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
