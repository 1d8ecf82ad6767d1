"""Placing a graph's cards."""

from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF

from workbench.widgets.graph.shapes import GRID, WIDTH, Edge, Node

_STRIDE = WIDTH + 128
_GAP = 40
_BAND_GAP = 96


def _in_order(root: int, onward: list[list[int]], seen: set[int]) -> list[int]:
    """The unseen cards that `root` leads to, each before those that follow it unless they are in a loop."""
    finished, path = [], [(root, reversed(onward[root]))]
    seen.add(root)
    while path:
        if (number := next((each for each in path[-1][1] if each not in seen), None)) is None:
            finished.append(path.pop()[0])
        else:
            seen.add(number)
            path.append((number, reversed(onward[number])))
    return finished[::-1]


def _depths(count: int, edges: list[Edge], first: int) -> dict[int, int]:
    """The longest way to each card from the first. Those that it never leads to carry on after the rest."""
    onward: list[list[int]] = [[] for _ in range(count)]
    for edge in sorted(edges, key=lambda edge: edge.port):
        onward[edge.source].append(edge.target)
    depths: dict[int, int] = {}
    for root in (each for each in (first, *range(count)) if each not in depths):
        least = {root: max(depths.values(), default=-1) + 1}
        for number in _in_order(root, onward, set(depths)):
            depths[number] = least[number]
            least |= {target: max(least.get(target, 0), least[number] + 1) for target in onward[number]}
    return depths


def arranged(nodes: list[Node], edges: list[Edge], first: int) -> dict[int, tuple[int, int]]:
    """Columns from left to right, which wrap like text so that a long story still fits a window."""
    columns: dict[int, list[int]] = {}
    for number, depth in _depths(len(nodes), edges, first).items() if nodes else ():
        columns.setdefault(depth, []).append(number)
    across = max(4, ceil(sqrt(len(nodes) * 1.6)))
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
