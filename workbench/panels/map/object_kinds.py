"""How each kind of object looks, is hit, snaps and is reshaped. A new kind is a class and a line in KINDS."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from engine.core.data import Record
from workbench.widgets import marks, theme
from workbench.widgets.canvas import line_pen
from workbench.widgets.map_art import Art, Look

Point: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom."""
SLOT_RADIUS = 14
_CAMERA_COLOR = theme.TEXT


@dataclass(frozen=True)
class Lattice:
    """The places that something snaps to."""

    step: Point = (1, 1)
    offset: Point = (0, 0)

    def nearest(self, x: float, y: float) -> Point:
        (across, down), (left, top) = self.step, self.offset
        return round((x - left) / across) * across + left, round((y - top) / down) * down + top

    def in_cell(self, cell: Point) -> Point:
        return cell[0] * self.step[0] + self.offset[0], cell[1] * self.step[1] + self.offset[1]


@dataclass(frozen=True)
class Handle:
    x: float
    y: float
    key: Point  # which one it is, as its kind counts them
    minor: bool = False


def rect_of(box: Box) -> QRectF:
    return QRectF(box[0], box[1], box[2] - box[0], box[3] - box[1])


def standing(look: Look, cell: Point) -> Lattice:
    """Where an actor's frame is in the middle of as many cells as it needs, on their floor."""
    spare = -look.image.width() % cell[0]
    return Lattice(cell, (spare // 2 - look.left, cell[1] - look.image.height() - look.top))


class ObjectKind:
    rank = 1
    """Where objects overlap, a click takes the one of highest rank."""

    def box(self, each: Record, art: Art) -> Box:
        raise NotImplementedError

    def lattice(self, each: Record, art: Art, cell: Point, player: str) -> Lattice:
        return Lattice(cell)

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        """Asked only for a point within `reach` of the box."""
        return True

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        """Draw what the game does not show."""

    def rank_at(self, each: Record, at: QPointF, reach: float) -> int:
        return self.rank

    def paint_outline(self, painter: QPainter, each: Record, box: Box, color: str, bold: bool) -> None:
        """Show that it is selected, or with no `bold`, under the pointer."""
        marks.frames(painter, [rect_of(box)], color, dashed=not bold, bold=bold)

    def handles(self, each: Record) -> list[Handle]:
        return []

    def reshaped(self, each: Record, handle: Handle, to: Point) -> Record:
        return each

    def without(self, each: Record, handle: Handle) -> Record | None:
        """The object less the part that a handle holds, if it can do without."""
        return None


class Actor(ObjectKind):
    rank = 2

    def box(self, each: Record, art: Art) -> Box:
        look = art.placed(each)
        x, y = each["x"] + look.left, each["y"] + look.top
        return x, y, x + look.image.width(), y + look.image.height()

    def lattice(self, each: Record, art: Art, cell: Point, player: str) -> Lattice:
        return standing(art.look(each["actor"], overrides=each.get("overrides")), cell)

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        return rect_of(box).contains(at) or box[2] - box[0] < reach


class Entrance(ObjectKind):
    rank = 3

    def box(self, each: Record, art: Art) -> Box:
        return each["x"] - 2, each["y"] - 2, each["x"] + 2, each["y"] + 2

    def lattice(self, each: Record, art: Art, cell: Point, player: str) -> Lattice:
        """It is mostly the player who arrives here."""
        return standing(art.look(player), cell)

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        at = QPointF(each["x"], each["y"])
        marks.dot(painter, at, theme.GOOD, 0.4)
        marks.dot(painter, at, theme.WELL, 0.12)
        if named:
            marks.tag(
                painter, at + QPointF(theme.em(0.4) / painter.transform().m11(), 0), each["name"], theme.GOOD
            )


class Area(ObjectKind):
    rank = 0

    def box(self, each: Record, art: Art | None = None) -> Box:
        return each["x"], each["y"], each["x"] + each["width"], each["y"] + each["height"]

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        """One that holds the camera is as large as a room, so only its edge takes a click."""
        return not (each["camera"] and rect_of(box).adjusted(reach, reach, -reach, -reach).contains(at))

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        rect = rect_of(self.box(each))
        if each.get("camera"):
            marks.viewfinder(painter, rect, _CAMERA_COLOR)
            if named:
                marks.tag(painter, rect.topLeft(), f"camera: {each['name']}", _CAMERA_COLOR, above=False)
            return
        painter.fillRect(rect, marks.tinted(theme.GOOD, 50))
        marks.frames(painter, [rect], theme.GOOD, bold=True)
        if named:
            marks.tag(painter, rect.topLeft(), each["name"], theme.GOOD)

    def handles(self, each: Record) -> list[Handle]:
        keys = [(across, down) for across in range(3) for down in range(3) if (across, down) != (1, 1)]
        return [
            Handle(each["x"] + each["width"] * a / 2, each["y"] + each["height"] * d / 2, (a, d), 1 in (a, d))
            for a, d in keys
        ]

    def reshaped(self, each: Record, handle: Handle, to: Point) -> Record:
        sides = list(self.box(each))
        for axis, end in enumerate(handle.key):
            if end != 1 and to[axis] != sides[axis + 2 - end]:
                sides[axis + end] = to[axis]
        (left, right), (top, bottom) = sorted(sides[0::2]), sorted(sides[1::2])
        return each | {"x": left, "y": top, "width": right - left, "height": bottom - top}


class Path(ObjectKind):
    color = theme.WARNING

    def box(self, each: Record, art: Art) -> Box:
        xs, ys = zip(*each["points"], strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def lattice(self, each: Record, art: Art, cell: Point, player: str) -> Lattice:
        """Half cells, since one actor's pivot is in its middle and another's at its feet."""
        return Lattice((cell[0] // 2, cell[1] // 2))

    def corners(self, each: Record) -> list[QPointF]:
        return [QPointF(*point) for point in each["points"] + each["points"][: each["loop"]]]

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        corners = self.corners(each)
        return any(distance(at, a, b) <= reach for a, b in pairwise(corners[:1] + corners))

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        corners = self.corners(each)
        marks.line(painter, corners, self.color)
        for corner in corners:
            marks.dot(painter, corner, self.color, 0.18)
        if len(corners) > 1:
            way = corners[1] - corners[0]
            marks.arrowhead(painter, corners[0] + way * 0.8, way, self.color)
        if named:
            marks.tag(painter, corners[-1 - each["loop"]], each["name"], self.color, above=False)

    def handles(self, each: Record) -> list[Handle]:
        """One on each point, and between each two, one that makes a new point."""
        middles = [(a + b) * 0.5 for a, b in pairwise(self.corners(each))]
        return [Handle(x, y, (n, n + 1)) for n, (x, y) in enumerate(each["points"])] + [
            Handle(at.x(), at.y(), (n + 1, n + 1), minor=True) for n, at in enumerate(middles)
        ]

    def reshaped(self, each: Record, handle: Handle, to: Point) -> Record:
        start, end = handle.key
        return each | {"points": [*each["points"][:start], list(to), *each["points"][end:]]}

    def without(self, each: Record, handle: Handle) -> Record | None:
        points = each["points"][: handle.key[0]] + each["points"][handle.key[1] :]
        return each | {"points": points} if 0 < len(points) < len(each["points"]) else None


class Water(Path):
    rank, color = 0, theme.ACCENT

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        blue, corners = marks.tinted(self.color, 90), self.corners(each)
        marks.band(painter, corners, blue, each["width"])
        if each["loop"]:
            lake = QPainterPath()
            lake.addPolygon(corners)
            painter.fillPath(lake, blue)
        super().paint(painter, each, named)


class Site(ObjectKind):
    """A slot or the base: a disc with an icon."""

    rank = 3

    def __init__(self, radius: int, icon: str, color: str) -> None:
        self._radius, self._icon, self._color = radius, icon, color

    def box(self, each: Record, art: Art | None = None) -> Box:
        x, y, radius = each["x"], each["y"], self._radius
        return x - radius, y - radius, x + radius, y + radius

    def lattice(self, each: Record, art: Art, cell: Point, player: str) -> Lattice:
        return Lattice((cell[0] // 2, cell[1] // 2))

    def hit(self, each: Record, at: QPointF, reach: float, box: Box) -> bool:
        return QLineF(at, rect_of(box).center()).length() <= max(reach, self._radius)

    def paint(self, painter: QPainter, each: Record, named: bool) -> None:
        disc = painter.transform().mapRect(rect_of(self.box(each)))
        inset = disc.width() / 6
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line_pen(self._color, 2))
        painter.setBrush(marks.tinted(theme.WELL, 190))
        painter.drawEllipse(disc)
        theme.icon(self._icon, self._color).paint(
            painter, disc.adjusted(inset, inset, -inset, -inset).toRect()
        )
        painter.restore()


def distance(at: QPointF, a: QPointF, b: QPointF) -> float:
    way = b - a
    along = QPointF.dotProduct(at - a, way) / (QPointF.dotProduct(way, way) or 1)
    return QLineF(at, a + way * max(0, min(1, along))).length()


KINDS: dict[str, ObjectKind] = {
    "actor": Actor(),
    "entrance": Entrance(),
    "area": Area(),
    "path": Path(),
    "water": Water(),
    "slot": Site(SLOT_RADIUS, "chess-rook", theme.TEXT),
    "base": Site(24, "castle", theme.ACCENT),
}
