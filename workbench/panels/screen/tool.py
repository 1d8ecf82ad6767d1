"""Moving and resizing a screen's elements with the mouse, with guides to line them up."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QPainter

from engine.core.data import Record
from engine.screens.layout import anchor_point
from workbench.model.edits import Edit
from workbench.panels.screen.preview import game_of
from workbench.widgets import marks, theme
from workbench.widgets.arrange import Arrange, BoxPanel, least_shift, span
from workbench.widgets.canvas import Canvas, Pointer

MARGIN = 4
"""What elements keep clear of the screen's edges and of each other."""
_LARGEST, _MOST_CELLS = 4096, 64
_Handle = tuple[int, int]  # 0, 1 or 2 for the start, middle or end of each axis
_CURSORS = (
    Qt.CursorShape.SizeFDiagCursor,
    Qt.CursorShape.SizeVerCursor,
    Qt.CursorShape.SizeBDiagCursor,
    Qt.CursorShape.SizeHorCursor,
)


class ArrangeElements(Arrange):
    hint = (
        "Drag an element to move it, or a handle to resize it; Ctrl drags freely. "
        "Shift on a grid's handle changes its rows and columns. Arrows nudge."
    )

    def __init__(self, panel: BoxPanel) -> None:
        super().__init__(panel)
        self._handle: _Handle | None = None
        panel.canvas.pointer_moved.connect(self._show_cursor)

    @property
    def _reach(self) -> float:
        return theme.em(0.35) / self.panel.canvas.scale

    def stride(self, far: bool) -> tuple[int, int]:
        return (8, 8) if far else (1, 1)

    def _shift(self, box: QRect, axis: int, ends: tuple[int, ...]) -> int:
        """What takes some ends of a box to a guide. Edges line up with edges, and middles with middles."""
        game, (start, end) = game_of(self.panel.project), span(box, axis)
        size, across = (game["height"], game["width"]) if axis else (game["width"], game["height"])
        spans = [span(other, axis) for other in self.others] + [(0, size), (MARGIN, size - MARGIN)]
        edges = [edge for each in spans for edge in each]
        lines = edges, [(a + b) // 2 for a, b in spans], edges
        own = start, (start + end) // 2, end
        shifts = {line - own[n]: line for n in ends for line in lines[n]}
        if (shift := least_shift(shifts, self._reach)) is None:
            return 0
        line = shifts[shift]
        self.guides.append(QLineF(0, line, across, line) if axis else QLineF(line, 0, line, across))
        return shift

    def snapping(self, box: QRect) -> QPoint:
        return QPoint(self._shift(box, 0, (0, 2, 1)), self._shift(box, 1, (0, 2, 1)))

    def _handles(self) -> dict[_Handle, QPointF]:
        """A side that is too short to have room for one has only those at its corners."""
        panel = self.panel
        if len(panel.chosen) != 1 or "width" not in panel.records[panel.chosen[0]]:
            return {}
        box = panel.boxes[panel.chosen[0]]
        across, down = (
            (0, 1, 2) if side > 3 * self._reach else (0, 2) for side in (box.width(), box.height())
        )
        return {
            (a, d): QPointF(box.x() + box.width() * a / 2, box.y() + box.height() * d / 2)
            for a in across
            for d in down
            if (a, d) != (1, 1)
        }

    def _handle_at(self, pointer: Pointer) -> _Handle | None:
        far = {key: QLineF(at, QPointF(pointer.x, pointer.y)).length() for key, at in self._handles().items()}
        return min((key for key in far if far[key] <= self._reach), key=far.__getitem__, default=None)

    def _show_cursor(self) -> None:
        canvas = self.panel.canvas
        if self.start is None and canvas.pointer:
            handle = self._handle_at(canvas.pointer)
            place = handle[1] * 3 + handle[0] if handle else 0
            canvas.setCursor(_CURSORS[min(place, 8 - place)] if handle else self.cursor)

    def press(self, pointer: Pointer) -> None:
        self._handle = self._handle_at(pointer)
        if self._handle:
            self.grab(pointer)
        else:
            super().press(pointer)

    def dragged(self, by: QPoint, pointer: Pointer) -> tuple[str, list[Edit]]:
        if not self._handle:
            return super().dragged(by, pointer)
        ((number, element),) = self.before.items()
        values: Record = {}
        for axis, end in enumerate(self._handle):
            if end != 1:
                shift = by.y() if axis else by.x()
                shift += 0 if pointer.ctrl else self._shift(self.box.translated(by), axis, (end,))
                values |= _resized(element, axis, shift if end else -shift, not end, pointer.shift)
        return "Resize element", self.panel.changes(number, values)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        panel, game = self.panel, game_of(self.panel.project)
        super().paint(painter, canvas)
        for anchor in {panel.records[number]["anchor"] for number in panel.chosen}:
            marks.badge(painter, QPointF(*anchor_point(game, anchor)), theme.WARNING)
        for at in self._handles().values():
            marks.dot(painter, at, theme.TEXT, 0.2)
        if self.gesture and self._handle and panel.chosen:
            each, box = panel.records[panel.chosen[0]], panel.boxes[panel.chosen[0]]
            cells = f"{each['columns']} × {each['rows']} of " if "rows" in each else ""
            marks.tag(
                painter, QPointF(box.topLeft()), f"{cells}{each['width']} × {each['height']}", theme.TEXT
            )


def _resized(element: Record, axis: int, growth: int, from_end: bool, by_cells: bool) -> Record:
    """The fields of an element that has grown along an axis. With `from_end`, its far end stays where it is."""
    place, side, counted = (("x", "width", "columns"), ("y", "height", "rows"))[axis]
    size, count, gap = element[side], element.get(counted, 1), element.get("gap", 0)
    before = count * (size + gap)
    if by_cells and counted in element:
        count = max(1, min(_MOST_CELLS, round((before + growth) / (size + gap))))
    else:
        size = max(1, min(_LARGEST, round((before + growth) / count) - gap))
    values = {side: size, place: element[place] - from_end * (count * (size + gap) - before)}
    return values | ({counted: count} if counted in element else {})
