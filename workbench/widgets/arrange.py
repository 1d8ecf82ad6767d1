"""Panels that lay out one list of records as boxes, such as a screen's elements or a world's rooms."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.model.project import Change, Gesture
from workbench.widgets import marks, theme
from workbench.widgets.canvas import Canvas, Pointer, Tool
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import attempt
from workbench.widgets.workspace import Workspace


def span(box: QRect, axis: int) -> tuple[int, int]:
    """Where a box starts and ends along an axis, of which 0 is x."""
    return (box.y(), box.y() + box.height()) if axis else (box.x(), box.x() + box.width())


def around(boxes: Iterable[QRect]) -> QRect:
    whole = QRect()
    for box in boxes:
        whole |= box
    return whole


def least_shift(shifts: Iterable[int], reach: float) -> int | None:
    return min((shift for shift in shifts if abs(shift) <= reach), key=abs, default=None)


class BoxPanel(DocumentPanel):
    """Each record has an `x` and a `y`. Subclasses make the `canvas`, and give `boxes`."""

    key: ClassVar[str]
    """The list's field, which is also what its records are called."""
    canvas: Canvas

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.chosen: list[int] = []

    @property
    def records(self) -> list[Record]:
        return self.data[self.key]

    @property
    def boxes(self) -> list[QRect]:
        raise NotImplementedError

    def refresh(self, change: Change) -> None:
        self.choose([number for number in self.chosen if number < len(self.records)])
        self.canvas.update()

    def choose(self, numbers: Iterable[int]) -> None:
        if (chosen := sorted(numbers)) != self.chosen:
            self.chosen = chosen
            self.canvas.update()
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        return [(self.key, number) for number in self.chosen if number < len(self.records)]

    def reveal(self, field: Field) -> None:
        match field:
            case (self.key, int(number), *_) if number < len(self.records):
                self.choose(self.chosen if number in self.chosen else [number])
            case (self.key, *_) | ():
                pass
            case _:
                self.choose([])

    def insert(
        self, label: str, new: Sequence[Record], first: Sequence[Edit] = (), at: int | None = None
    ) -> None:
        """Add records, at the front unless told where, and select them. `first` is part of the same step."""
        at = len(self.records) if at is None else at
        edits = [Insert(self.path, (self.key, at + number), each) for number, each in enumerate(new)]
        if self.workspace.edit(label, [*first, *edits]):
            self.choose(range(at, at + len(new)))
            self.canvas.setFocus()

    def changes(self, number: int, values: Record) -> list[Edit]:
        return [Put(self.path, (self.key, number, key), value) for key, value in values.items()]

    def perform(self, command: EditCommand) -> None:
        if command == "select_all":
            self.choose(range(len(self.records)))
        elif command == "delete":
            fields = self.selected()[::-1]
            self.choose([])
            attempt(self.workspace, f"Remove {self.key}", lambda: [Delete(self.path, f) for f in fields])

    def view_state(self) -> Record:
        return self.canvas.view_state()

    def restore_view(self, state: Record) -> None:
        self.canvas.restore_view(state)


class Arrange(Tool):
    """It selects and moves boxes. Subclasses say what they snap to."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, panel: BoxPanel) -> None:
        self.panel = panel
        self.guides: list[QLineF] = []
        self.gesture: Gesture | None = None
        self.start: QPointF | None = None  # of the drag
        self.before: dict[int, Record] = {}
        self.box = QRect()  # round what is dragged, where that was
        self.others: list[QRect] = []
        self._band: QRectF | None = None
        self._kept: list[int] = []

    def snapping(self, box: QRect) -> QPoint:
        """How much farther a dragged box goes. It may set `guides`."""
        raise NotImplementedError

    def stride(self, far: bool) -> tuple[int, int]:
        """How far an arrow key moves the selection."""
        raise NotImplementedError

    def under(self, pointer: Pointer) -> int | None:
        hits = (n for n, box in enumerate(self.panel.boxes) if QRectF(box).contains(pointer.x, pointer.y))
        return max(hits, default=None)

    def grab(self, pointer: Pointer) -> None:
        """Take hold of the selection."""
        panel, boxes = self.panel, self.panel.boxes
        self.start = QPointF(pointer.x, pointer.y)
        self.before = {number: panel.records[number] for number in panel.chosen}
        self.box = around(boxes[number] for number in panel.chosen)
        self.others = [box for number, box in enumerate(boxes) if number not in self.before]

    def press(self, pointer: Pointer) -> None:
        panel, hit = self.panel, self.under(pointer)
        if hit is None:
            self._kept, self._band = panel.chosen * pointer.shift, QRectF()
            panel.choose(self._kept)
        elif pointer.shift:
            panel.choose({*panel.chosen} ^ {hit})
        elif hit not in panel.chosen:
            panel.choose([hit])
        self.grab(pointer)

    def dragged(self, by: QPoint, pointer: Pointer) -> tuple[str, list[Edit]]:
        """The name of the step, and its edits, for a drag this far."""
        by += QPoint() if pointer.ctrl else self.snapping(self.box.translated(by))
        return f"Move {self.panel.key}", self._moved(self.before, by.x(), by.y())

    def _moved(self, before: dict[int, Record], dx: int, dy: int) -> list[Edit]:
        places = ((number, {"x": each["x"] + dx, "y": each["y"] + dy}) for number, each in before.items())
        return [edit for number, place in places for edit in self.panel.changes(number, place)]

    def drag(self, pointer: Pointer) -> None:
        panel, here = self.panel, QPointF(pointer.x, pointer.y)
        if self.start is None:
            return
        if self._band is not None:
            self._band = QRectF(self.start, here).normalized()
            inside = (n for n, box in enumerate(panel.boxes) if self._band.intersects(QRectF(box)))
            panel.choose({*inside, *self._kept})
        elif self.gesture or QLineF(self.start, here).length() * panel.canvas.scale >= theme.em(0.15):
            self.guides = []
            label, edits = self.dragged((here - self.start).toPoint(), pointer)
            self.gesture = self.gesture or panel.project.begin(label)
            self.gesture.apply(edits)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        if self.gesture:
            self.gesture.commit()
        elif self.start is not None and not pointer.shift and self._band is None:
            self.panel.choose([] if (hit := self.under(pointer)) is None else [hit])
        self.let_go()

    def cancel(self) -> None:
        if self.gesture:
            self.gesture.cancel()
        else:
            self.panel.choose([])
        self.let_go()

    def let_go(self) -> None:
        self.gesture, self.start, self._band, self.guides = None, None, None, []

    def nudge(self, dx: int, dy: int, far: bool) -> None:
        panel = self.panel
        if panel.chosen:
            across, down = self.stride(far)
            edits = self._moved({n: panel.records[n] for n in panel.chosen}, dx * across, dy * down)
            panel.workspace.edit(f"Move {panel.key}", edits, merge=(panel.path, *panel.chosen))

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        boxes = self.panel.boxes
        if canvas.pointer and self.start is None and (hovered := self.under(canvas.pointer)) is not None:
            marks.frames(painter, [QRectF(boxes[hovered])], theme.TEXT, dashed=True)
        chosen = [QRectF(box) for number, box in enumerate(boxes) if number in self.panel.chosen]
        marks.frames(painter, chosen, theme.ACCENT, bold=True)
        for guide in self.guides:
            marks.line(painter, [guide.p1(), guide.p2()], theme.WARNING, width=1)
        if self._band is not None:
            painter.fillRect(self._band, marks.tinted(theme.ACCENT, 40))
            marks.frames(painter, [self._band], theme.ACCENT)
