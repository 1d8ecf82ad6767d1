"""The view of a graph. It changes nothing itself: a finished gesture is a signal, and so one undo step."""

from collections.abc import Hashable
from dataclasses import replace
from functools import reduce
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPainterPath, QPainterPathStroker
from PySide6.QtWidgets import QToolTip

from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.canvas import Canvas, Pointer, Tool, line_pen
from workbench.widgets.graph import painting
from workbench.widgets.graph.shapes import CROWD, GRID, Boxes, Edge, Node, curve, routes, stubs

_DOTS = GRID * 4
_LEGIBLE = 0.3  # below this scale, a crowd of cards is drawn as plain boxes
_SLOP = 4  # screen pixels that a click may move and still be a click


class _Drawn(NamedTuple):
    path: QPainterPath
    label: QRectF | None
    reach: QRectF
    chord: QLineF


class GraphView(Canvas):
    zooms = (0.1, 0.15, 0.2, 0.25, 0.33, 0.4, 0.45, 0.5, 0.56, 0.63, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 2, 3, 4)
    closest_fit = 1

    chose = Signal()
    moved = Signal(object)
    """The new place of each card, by its number."""
    linked = Signal(int, int, int)
    """A card, its port, and the card that it was dragged to."""
    dropped = Signal(int, int, QPointF)
    """The same, dragged to an empty place."""
    opened = Signal(int)
    menu_wanted = Signal(QPointF)

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.setAccessibleName("Graph")
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.paths: list[QPainterPath] = []
        self.labels: dict[int, QRectF] = {}  # by the number of the edge
        self.chosen: list[int] = []
        self.chosen_edge: tuple[int, int] | None = None
        self.lit: dict[int, str] = {}  # cards that glow, each with a word for why
        self._stubs: set[tuple[int, int]] = set()
        self._cards, self._reaches, self._whole = Boxes(), Boxes(), QRectF()
        self._known: dict[Hashable, _Drawn] = {}
        self._chords: list[QLineF] = []
        self._linked: dict[int, set[int]] = {}  # each card's ports that have edges
        self._mouse = _Mouse(self)
        self._mouse.hint = hint
        self.set_tool(self._mouse)

    def show_graph(self, nodes: list[Node], edges: list[Edge]) -> None:
        """A drag goes on only if it is still the same cards."""
        if [(node.title, node.ports) for node in nodes] != [(node.title, node.ports) for node in self.nodes]:
            self._mouse.cancel()
        self.edges = edges
        self.place(self._mouse.carried(nodes))
        edge = self.chosen_edge if any(each.key == self.chosen_edge for each in edges) else None
        self.choose([number for number in self.chosen if number < len(nodes)], edge)

    def place(self, nodes: list[Node]) -> None:
        self._stubs, self.nodes, boxes = stubs(nodes, self.edges), nodes, [node.box for node in nodes]
        drawn = self._draw_in_crowd() if len(nodes) > CROWD else self._draw(self.edges, boxes)
        self.paths, self._chords = [each.path for each in drawn], [each.chord for each in drawn]
        self.labels = {number: each.label for number, each in enumerate(drawn) if each.label is not None}
        reaches = [each.reach for each in drawn]
        self._cards, self._reaches = Boxes(boxes), Boxes(reaches)
        self._whole = reduce(QRectF.united, (*boxes, *reaches), QRectF()).adjusted(-12, -28, 12, 12)
        self._linked = {}
        for edge in self.edges:
            self._linked.setdefault(edge.source, set()).add(edge.port)
        self.update()

    def _draw(self, edges: list[Edge], taken: list[QRectF]) -> list[_Drawn]:
        """Labels keep clear of what is `taken`, and then of each other too."""
        paths, labels = routes(self.nodes, edges, self._stubs), dict[int, QRectF]()
        for number in sorted(range(len(edges)), key=lambda each: edges[each].key not in self._stubs):
            edge, path = edges[number], paths[number]
            if edge.key in self._stubs:
                labels[number] = painting.box_after(path, self.label_of(edge))
            elif edge.label:
                labels[number] = painting.label_box(path, edge.label, taken and [*taken, *labels.values()])
        return [
            _Drawn(
                path,
                labels.get(number),
                path.boundingRect() | labels.get(number, QRectF()),
                QLineF(path.pointAtPercent(0), path.currentPosition()),
            )
            for number, path in enumerate(paths)
        ]

    def _draw_in_crowd(self) -> list[_Drawn]:
        """There an edge depends only on its ends and its label, so most are as they were."""

        def shape(edge: Edge) -> Hashable:
            source, target = self.nodes[edge.source], self.nodes[edge.target]
            ends = source.x, source.y, source.body, edge.port, target.x, target.y
            return ends, edge.key in self._stubs, self.label_of(edge)

        shapes, known = [shape(edge) for edge in self.edges], self._known
        new = {each: edge for each, edge in zip(shapes, self.edges, strict=True) if each not in known}
        known |= zip(new, self._draw(list(new.values()), []), strict=True)
        self._known = {each: known[each] for each in shapes}
        return [known[each] for each in shapes]

    def label_of(self, edge: Edge) -> str:
        return self.nodes[edge.target].title if edge.key in self._stubs else edge.label

    def choose(self, nodes: list[int], edge: tuple[int, int] | None = None) -> None:
        if (nodes, edge) != (self.chosen, self.chosen_edge):
            self.chosen, self.chosen_edge = nodes, edge
            self.update()
            self.chose.emit()

    def bring_into_view(self, number: int) -> None:
        if not self.in_view().contains(box := self.nodes[number].box):
            self.center_on(box.center().x(), box.center().y())

    def content_rect(self) -> QRectF:
        return self._whole

    # What is where

    def node_at(self, point: QPointF) -> int | None:
        return max(self._cards.meeting(QRectF(point, QSizeF(0, 0))), default=None)

    def port_at(self, point: QPointF) -> tuple[int, int] | None:
        """The right half of a port's row counts, and a little beyond the card."""
        for number in reversed(self._cards.meeting(QRectF(point, QSizeF(0, 0)), 10)):
            node = self.nodes[number]
            for port in range(len(node.ports)):
                if node.row(port).adjusted(node.box.width() / 2, 0, 10, 0).contains(point):
                    return number, port
            if node.box.contains(point):
                break
        return None

    def edge_at(self, point: QPointF) -> Edge | None:
        stroker = QPainterPathStroker()
        stroker.setWidth(12 / self.scale)
        labelled = (number for number, box in self.labels.items() if box.contains(point))
        around = self._reaches.meeting(QRectF(point, QSizeF(0, 0)), stroker.width())
        near = (number for number in around if stroker.createStroke(self.paths[number]).contains(point))
        return next((self.edges[number] for found in (labelled, near) for number in found), None)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            point = self.to_art(QPointF(event.pos()))
            number = self.node_at(point)
            under = self.edge_at(point) if number is None else self.nodes[number]
            QToolTip.showText(
                event.globalPos(), tip(f"{under.about}\n{under.warning}".strip()) if under else ""
            )
            return True
        return super().event(event)

    # Drawing

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self._paint_dots(painter, view := self.in_view())
        if len(self.nodes) > CROWD and self.scale < _LEGIBLE:
            self._paint_from_afar(painter, view)
            return
        colors = {number: self._color_of(self.edges[number]) for number in self._reaches.meeting(view, 12)}
        for number in sorted(colors, key=lambda each: colors[each] == theme.ACCENT):
            width = 3 if self.edges[number].key == self.chosen_edge else 1.8
            painting.paint_edge(painter, self.paths[number], colors[number], width)
        for edge in self.edges:  # a stub shows its whole way while it is selected
            if edge.key == self.chosen_edge and edge.key in self._stubs:
                way = curve(self.nodes[edge.source].outlet(edge.port), self.nodes[edge.target].inlet)
                painting.paint_edge(painter, way, theme.ACCENT)
        hot = self.pointer and self.port_at(QPointF(self.pointer.x, self.pointer.y))
        for number in self._cards.meeting(view, 24):
            chosen = number in self.chosen or number == self._mouse.target
            port, linked = hot[1] if hot and hot[0] == number else None, self._linked.get(number, set())
            painting.paint_node(painter, self.nodes[number], chosen, self.lit.get(number, ""), linked, port)
            painting.paint_title_over(painter, self.nodes[number], self.scale)
        for number in (each for each in colors if each in self.labels):
            painting.paint_label(
                painter, self.labels[number], self.label_of(self.edges[number]), colors[number]
            )

    def _paint_from_afar(self, painter: QPainter, view: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(line_pen(theme.DISABLED))
        painter.drawLines([self._chords[number] for number in self._reaches.meeting(view)])
        chosen, boxes = set(self.chosen), dict[str, list[QRectF]]()
        for number in self._cards.meeting(view):
            node = self.nodes[number]
            plain = theme.GOOD if number in self.lit else theme.WARNING if node.warning else theme.HOVER
            boxes.setdefault(theme.ACCENT if number in chosen else plain, []).append(node.box)
        for color, alike in boxes.items():
            painter.setBrush(QColor(color))
            painter.drawRects(alike)

    def _color_of(self, edge: Edge) -> str:
        if edge.key == self.chosen_edge or edge.source in self.chosen:
            return theme.ACCENT
        return theme.WARNING if edge.warning else theme.DIM

    def _paint_dots(self, painter: QPainter, view: QRectF) -> None:
        step = _DOTS * ceil(24 / (_DOTS * self.scale))
        across = range(int(view.left() // step) * step, ceil(view.right()), step)
        down = range(int(view.top() // step) * step, ceil(view.bottom()), step)
        painter.setPen(line_pen(theme.RAISED, 2))
        painter.drawPoints([QPointF(x, y) for x in across for y in down])


class _Mouse(Tool):
    """A drag from a port links, one from a card moves, and one from nothing selects a box."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, view: GraphView) -> None:
        self._view = view
        self._start = self._now = QPointF()
        self._end()

    def _end(self) -> None:
        self._port: tuple[int, int] | None = None
        self._origins: dict[int, tuple[int, int]] = {}
        self._places: dict[int, tuple[int, int]] = {}
        self._kept: list[int] | None = None  # what a box adds to
        self._dragged = False
        self.target: int | None = None

    def carried(self, nodes: list[Node], places: dict[int, tuple[int, int]] | None = None) -> list[Node]:
        """The cards, with those that are being dragged where they now are."""
        places = places or self._places
        return [
            replace(each, x=places[n][0], y=places[n][1]) if n in places else each
            for n, each in enumerate(nodes)
        ]

    def press(self, pointer: Pointer) -> None:
        view, point = self._view, QPointF(pointer.x, pointer.y)
        self._start = self._now = point
        if not pointer.right and (port := view.port_at(point)):
            self._port = port
        elif (number := view.node_at(point)) is not None:
            if pointer.shift:
                view.choose(sorted({*view.chosen} ^ {number}))
            elif number not in view.chosen:
                view.choose([number])
            self._origins = {each: (view.nodes[each].x, view.nodes[each].y) for each in view.chosen}
        elif edge := view.edge_at(point):
            view.choose([], edge.key)
        else:
            self._kept = view.chosen if pointer.shift else []
            view.choose(self._kept)

    def drag(self, pointer: Pointer) -> None:
        view, self._now = self._view, QPointF(pointer.x, pointer.y)
        by = self._now - self._start
        self._dragged = not pointer.right and (self._dragged or by.manhattanLength() * view.scale > _SLOP)
        if not self._dragged:
            return
        if self._port:
            self.target = view.node_at(self._now)
        elif self._origins:
            grid = 1 if pointer.ctrl else GRID
            self._places = {
                number: (round((x + by.x()) / grid) * grid, round((y + by.y()) / grid) * grid)
                for number, (x, y) in self._origins.items()
            }
            view.place(self.carried(view.nodes))
        elif self._kept is not None:
            box = QRectF(self._start, self._now).normalized()
            view.choose(
                [n for n, node in enumerate(view.nodes) if n in self._kept or node.box.intersects(box)]
            )

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        view, port, places, target, dragged = self._view, self._port, self._places, self.target, self._dragged
        self.cancel()
        if pointer.right:
            view.menu_wanted.emit(self._now)
        elif port and target is not None:
            view.linked.emit(*port, target)
        elif port and dragged:
            view.dropped.emit(*port, self._now)
        elif port:
            view.choose([port[0]])
        elif places:
            view.moved.emit(places)

    def double_click(self, pointer: Pointer) -> None:
        if (number := self._view.node_at(QPointF(pointer.x, pointer.y))) is None:
            self.press(pointer)
        else:
            self._view.opened.emit(number)

    def cancel(self) -> None:
        if self._places:
            self._view.place(self.carried(self._view.nodes, self._origins))
        self._end()

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        nodes, step = self._view.nodes, GRID * (4 if far else 1)
        if chosen := self._view.chosen:
            self._view.moved.emit({n: (nodes[n].x + dx * step, nodes[n].y + dy * step) for n in chosen})

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        nodes = self._view.nodes
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._dragged and self._port:
            end = self._now if self.target is None else nodes[self.target].inlet
            painting.paint_edge(
                painter, curve(nodes[self._port[0]].outlet(self._port[1]), end), theme.ACCENT, 2.5
            )
        elif self._dragged and self._kept is not None:
            tint = QColor(theme.ACCENT)
            tint.setAlpha(28)
            painter.setPen(line_pen(theme.ACCENT))
            painter.setBrush(tint)
            painter.drawRect(QRectF(self._start, self._now).normalized())
