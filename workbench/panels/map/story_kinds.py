"""The objects that stand on a story's cells: how they look, are hit and are reshaped."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from engine.core.data import Record
from engine.core.projection import Projection
from workbench.panels.map.object_kinds import Box, Handle, ObjectKind, Point
from workbench.widgets import marks, theme
from workbench.widgets.map_art import Art
from workbench.widgets.story_art import Piece, footprint_of

STEPS = {"se": (1, 0), "sw": (0, 1), "nw": (-1, 0), "ne": (0, -1)}
MIRRORED = {"se": "sw", "sw": "se", "ne": "nw", "nw": "ne"}
MOST_CELLS = 64
_ON_ICON, _ON_PICTURE = 4, 3  # ranks


class OnCells(ObjectKind):
    color = theme.GOOD

    def __init__(self, projection: Projection, art: Art) -> None:
        self.projection, self.art = projection, art

    def outline(self, each: Record) -> QPolygonF:
        return QPolygonF([QPointF(*corner) for corner in self.projection.outline(*footprint_of(each))])

    def middle(self, each: Record) -> QPointF:
        return QPointF(*self.projection.middle(*footprint_of(each)))

    def bounds(self, each: Record) -> QRectF:
        return self.outline(each).boundingRect()

    def box(self, each: Record, art: Art) -> Box:
        rect = self.bounds(each).toAlignedRect()
        return rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height()

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        (column, row), (left, top, columns, rows) = (
            self.projection.cell_at(at.x(), at.y()),
            footprint_of(each),
        )
        return 0 <= column - left < columns and 0 <= row - top < rows

    def rank_at(self, each: Record, at: QPointF, reach: float) -> int:
        """Its icon is drawn over every picture, so there it takes the click."""
        return _ON_ICON if QLineF(at, self.middle(each)).length() <= 1.5 * reach else self.rank

    def paint_outline(self, painter: QPainter, each: Record, box: Box, color: str, bold: bool) -> None:
        marks.polygon(painter, self.outline(each), color, dashed=not bold, bold=bold)

    def handles(self, each: Record) -> list[Handle]:
        """None is on the far corner, which a figure's own picture covers."""
        column, row, columns, rows = footprint_of(each)
        keys = ((1, 0), (1, 1), (0, 1)) if "columns" in each else ()
        return [Handle(*self.projection.point(column + a * columns, row + d * rows), (a, d)) for a, d in keys]

    def reshaped(self, each: Record, handle: Handle, to: Point) -> Record:
        projection, new = self.projection, dict(each)
        sides = ("column", "columns", projection.columns), ("row", "rows", projection.rows)
        for (start, size, most), far, at in zip(sides, handle.key, projection.grid_point(*to), strict=True):
            at, end = max(0, min(most, round(at))), each[start] + each[size]
            new[size] = max(1, min(MOST_CELLS, at - each[start] if far else end - at))
            new[start] = each[start] if far else end - new[size]
        return new

    def mark(self, painter: QPainter, each: Record, color: str, icon: str, text: str) -> None:
        """An exit is named on the side away from the map's middle, and an entrance on the side that it faces."""
        far = self.middle(each).y() < self.projection.size[1] / 2
        above = each["facing"].startswith("n") if "facing" in each else far
        marks.polygon(painter, self.outline(each), color, fill=70)
        marks.emblem(painter, self.middle(each), icon, color, text, above)


class Figure(OnCells):
    rank = 2

    def piece(self, each: Record) -> Piece:
        return self.art.story.figure(self.projection, each)

    def bounds(self, each: Record) -> QRectF:
        picture = QRectF(*self.piece(each).rect) if each["sprite"] else QRectF()
        return super().bounds(each) | picture

    def _shows_at(self, each: Record, at: QPointF) -> bool:
        if not each["sprite"]:
            return False
        piece = self.piece(each)
        x, y = int(at.x() // 1) - piece.x, int(at.y() // 1) - piece.y
        return piece.image.valid(x, y) and piece.image.pixelColor(x, y).alpha() > 0

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        return self._shows_at(each, at) or super().hit(each, at, reach, box)

    def rank_at(self, each: Record, at: QPointF, reach: float) -> int:
        return _ON_PICTURE - each["flat"] if self._shows_at(each, at) else 0

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        if not each["sprite"]:
            self.mark(painter, each, theme.DIM, "eye-off-outline", each["name"] * named)
        elif named and (each["interactions"] or each["if"]):
            talks = any(one["dialogue"] for one in each["interactions"])
            icon = "message-text" if talks else "hand-back-right" if each["interactions"] else "eye-outline"
            top = QPointF(
                self.middle(each).x(), self.piece(each).y - theme.em(0.4) / painter.transform().m11()
            )
            marks.emblem(painter, top, icon, theme.WARNING if each["if"] else theme.TEXT)


class Exit(OnCells):
    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        lost = not self.art.project.data("map", each["map"])
        color = theme.ERROR if lost else theme.WARNING if each["if"] else theme.ACCENT
        text = f"to {each['map'] or 'nowhere yet'}"
        self.mark(painter, each, color, "lock" if each["if"] else "exit-run", text * named)


class Spot(OnCells):
    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        (across, down), middle = STEPS[each["facing"]], self.middle(each)
        ahead = QPointF(*self.projection.middle(each["column"] + across * 0.65, each["row"] + down * 0.65))
        self.mark(painter, each, self.color, "map-marker", each["name"] * named)
        if named:
            marks.arrowhead(painter, ahead, ahead - middle, theme.TEXT)


def story_kinds(projection: Projection, art: Art) -> dict[str, ObjectKind]:
    return {"figure": Figure(projection, art), "exit": Exit(projection, art), "spot": Spot(projection, art)}


def turning(facing: str, clockwise: bool) -> str:
    ways = list(STEPS)
    return ways[(ways.index(facing) + (1 if clockwise else -1)) % len(ways)]
