"""What a graph is made of, and where each piece lies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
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
_STUB = 24
_HUB = 3  # edges into one card
CROWD = 80
"""With more cards than this, edges and labels do not look for a clear way, and every far edge is a stub."""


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
    lines: tuple[str, ...] = ()  # shown from the top, above `text`
    body: int = PICTURE  # the height between its header and its ports
    faint: bool = False  # it stands for something that is kept elsewhere

    @cached_property
    def box(self) -> QRectF:
        return QRectF(self.x, self.y, WIDTH, HEADER + self.body + ROW * len(self.ports) + 8)

    @property
    def inlet(self) -> QPointF:
        return QPointF(self.x, self.y + HEADER / 2)

    def row(self, port: int) -> QRectF:
        return QRectF(self.x, self.y + HEADER + self.body + 4 + ROW * port, WIDTH, ROW)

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


class Boxes:
    """Many rectangles, of which those that meet another are found at once."""

    def __init__(self, boxes: Iterable[QRectF] = ()) -> None:
        self._sides = np.array([box.getCoords() for box in boxes], float).reshape(-1, 4).T

    def meeting(self, box: QRectF, margin: float = 0) -> list[int]:
        left, top, right, bottom = self._sides
        box = box.adjusted(-margin, -margin, margin, margin)
        near = (left <= box.right()) & (right >= box.left()) & (top <= box.bottom()) & (bottom >= box.top())
        return np.flatnonzero(near).tolist()


def curve(start: QPointF, end: QPointF) -> QPainterPath:
    path, pull = QPainterPath(start), QPointF(max(abs(end.x() - start.x()) * 0.55, _STUB), 0)
    path.cubicTo(start + pull, end - pull, end)
    return path


def stubs(nodes: list[Node], edges: list[Edge]) -> set[tuple[int, int]]:
    """Edges from afar into a card that many lead to. Drawn whole they would hide the rest, so they name it."""
    arrivals = Counter(edge.target for edge in edges)
    ports = Counter((edge.source, edge.port) for edge in edges)

    def is_near(edge: Edge) -> bool:
        way = nodes[edge.target].inlet - nodes[edge.source].outlet(edge.port)
        reach = WIDTH if len(nodes) <= CROWD else 3 * WIDTH
        return _CLEAR <= way.x() <= reach and abs(way.y()) <= 1.5 * reach

    alone = (edge for edge in edges if ports[edge.source, edge.port] == 1)
    hub = _HUB if len(nodes) <= CROWD else 1
    return {edge.key for edge in alone if arrivals[edge.target] >= hub and not is_near(edge)}


def routes(nodes: list[Node], edges: list[Edge], short: set[tuple[int, int]]) -> list[QPainterPath]:
    """An edge that leads back or past other cards goes round them, in a lane that it shares with no other."""
    paths, taken = [], list[QRectF]()
    cards = [node.box.adjusted(0, -_CLEAR * bool(node.flag), 0, 0) for node in nodes]
    for edge in edges:
        source, target = nodes[edge.source], nodes[edge.target]
        start, end = source.outlet(edge.port), target.inlet
        end = start + QPointF(_STUB, 0) if edge.key in short else end
        direct, across = curve(start, end), end.x() - start.x()
        between = (card for card in cards if start.x() < card.left() and card.right() < end.x())
        if len(nodes) > CROWD or (
            across >= _CLEAR and not (across > WIDTH and any(map(direct.intersects, between)))
        ):
            paths.append(direct)
            continue
        right, left = start.x() + _CLEAR + 6 * (len(source.ports) - 1 - edge.port), end.x() - _CLEAR
        left -= 12 * (end.y() < start.y())  # apart from those that come down to the card below
        lane = QRectF(
            min(left, right), source.box.bottom() + _CLEAR - _LANE / 2, abs(right - left), _LANE - 1
        )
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
