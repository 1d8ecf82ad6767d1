"""What a graph is made of, and where each piece lies."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QImage, QPainterPath

GRID = 8
WIDTH = 168
HEADER = 28
PICTURE = 104
ROW = 22
_CLEAR = 22  # how far an edge that doubles back keeps from a card
_LANE = 22
_BEND = 12


@dataclass(frozen=True)
class Port:
    name: str
    wanting: bool = False  # it should have an edge, and has none
    optional: bool = False


@dataclass(frozen=True)
class Node:
    title: str
    x: int
    y: int
    icon: str = ""
    ports: tuple[Port, ...] = ()
    picture: QImage | None = None
    text: str = ""  # shown where there is no picture
    badges: tuple[str, ...] = ()  # icons
    flag: str = ""  # a word above the card
    warning: str = ""
    about: str = ""  # its tooltip

    @cached_property
    def box(self) -> QRectF:
        return QRectF(self.x, self.y, WIDTH, HEADER + PICTURE + ROW * len(self.ports) + 8)

    @property
    def inlet(self) -> QPointF:
        return QPointF(self.x, self.y + HEADER / 2)

    def row(self, port: int) -> QRectF:
        return QRectF(self.x, self.y + HEADER + PICTURE + 4 + ROW * port, WIDTH, ROW)

    def outlet(self, port: int) -> QPointF:
        return QPointF(self.x + WIDTH, self.row(port).center().y())


@dataclass(frozen=True)
class Edge:
    key: tuple[int, int]  # its source's number, and its own among that one's edges
    port: int
    target: int
    label: str = ""
    warning: str = ""
    about: str = ""

    @property
    def source(self) -> int:
        return self.key[0]


def curve(start: QPointF, end: QPointF) -> QPainterPath:
    path, pull = QPainterPath(start), QPointF(max(abs(end.x() - start.x()) * 0.55, 24), 0)
    path.cubicTo(start + pull, end - pull, end)
    return path


def routes(nodes: list[Node], edges: list[Edge]) -> list[QPainterPath]:
    """An edge that leads back goes round the cards, in a lane that it shares with no other."""
    paths, taken = [], list[QRectF]()
    cards = [node.box.adjusted(0, -_CLEAR * bool(node.flag), 0, 0) for node in nodes]
    for edge in edges:
        source, target = nodes[edge.source], nodes[edge.target]
        start, end = source.outlet(edge.port), target.inlet
        if end.x() - start.x() >= _CLEAR:
            paths.append(curve(start, end))
            continue
        right, left = start.x() + _CLEAR + 6 * (len(source.ports) - 1 - edge.port), end.x() - _CLEAR
        left -= 12 * (end.y() < start.y())  # apart from those that come down to the card below
        lane = QRectF(left, source.box.bottom() + _CLEAR - _LANE / 2, right - left, _LANE - 1)
        while hit := next(filter(lane.intersects, chain(cards, taken)), None):
            lane.moveTop(hit.bottom() + (1 if hit.height() < _LANE else _CLEAR - _LANE / 2))
        taken.append(lane)
        y = lane.center().y()
        corners = [(right, start.y()), (right, y), (left, y), (left, end.y())]
        paths.append(_rounded([start, *(QPointF(*corner) for corner in corners), end]))
    return paths


def _rounded(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, after in pairwise(QLineF(a, b) for a, b in pairwise(points) if a != b):
        bend = min(_BEND, before.length() / 2, after.length() / 2)
        path.lineTo(before.pointAt(1 - bend / before.length()))
        path.quadTo(before.p2(), after.pointAt(bend / after.length()))
    path.lineTo(points[-1])
    return path
