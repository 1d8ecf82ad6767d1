"""Placing a graph's cards."""

from collections import deque
from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF

from workbench.widgets.graph.shapes import GRID, WIDTH, Edge, Node

_STRIDE = WIDTH + 128
_GAP = 40
_BAND_GAP = 96


def _depths(count: int, edges: list[Edge], first: int) -> dict[int, int]:
    """How many edges each card is from the first. Those that it never leads to carry on after the rest."""
    onward: dict[int, list[int]] = {}
    for edge in sorted(edges, key=lambda edge: edge.port):
        onward.setdefault(edge.source, []).append(edge.target)
    depths: dict[int, int] = {}
    for root in (first, *range(count)):
        todo = deque([(root, max(depths.values(), default=-1) + 1)])
        while todo:
            number, depth = todo.popleft()
            if number not in depths:
                depths[number] = depth
                todo += [(target, depth + 1) for target in onward.get(number, ())]
    return depths


def arranged(nodes: list[Node], edges: list[Edge], first: int) -> dict[int, tuple[int, int]]:
    """Columns from left to right, which wrap like text so that a long story still fits a window."""
    columns: dict[int, list[int]] = {}
    for number, depth in _depths(len(nodes), edges, first).items() if nodes else ():
        columns.setdefault(depth, []).append(number)
    across = max(4, ceil(sqrt(len(nodes) * 1.3)))
    places, top, bottom = {}, 0, -_BAND_GAP
    for depth, numbers in sorted(columns.items()):
        y = top = top if depth % across else bottom + _BAND_GAP
        for number in numbers:
            places[number] = depth % across * _STRIDE, y
            y += ceil(nodes[number].box.height() / GRID) * GRID
            bottom, y = max(bottom, y), y + _GAP
    return places


def free_place(nodes: list[Node], beside: Node | None) -> tuple[int, int]:
    """To the right of a card, or as far below there as it takes to be clear of the others."""
    if not beside:
        return 0, 0
    box = QRectF(QPointF(beside.x + _STRIDE, beside.y), beside.box.size())
    while hit := next((node for node in nodes if node.box.intersects(box)), None):
        box.moveTop(ceil(hit.box.bottom() / GRID) * GRID + _GAP)
    return int(box.x()), int(box.y())
