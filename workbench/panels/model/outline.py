"""The flat shape of a lathe, plate or sheet, with points to drag, add and remove."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.content.models.outlines import distinct, smoothed
from engine.core.data import Record
from engine.models.model import Floats
from workbench.model.edits import EditError
from workbench.model.models import Modeller, whole_numbers
from workbench.model.project import Gesture
from workbench.panels.model.editing import Editing, continue_with
from workbench.panels.model.gizmo import polygon
from workbench.widgets import marks, theme
from workbench.widgets.basics import tip

LISTS = {"lathe": "profile", "plate": "outline", "sheet": ""}
"""The field of each kind's points. A sheet's are its corners and the middle of its hem."""
_ABOUT = "Drag a point. Drag from a line to add one, and right-click one to remove it."


def _points(part: Record) -> list[list[int]]:
    if field := LISTS[part["type"]]:
        return list(part[field])
    width, length = part["size"]
    return [[width // 2, 0], [width * part["flare"] // 200, -length], [0, part["notch"] - length]]


def _moved(part: Record, points: list[list[int]], index: int, to: list[int]) -> Record:
    if field := LISTS[part["type"]]:
        to = [max(to[0], 0), to[1]] if field == "profile" else to
        return {field: [*points[:index], to, *points[index + 1 :]]}
    (width, length), (x, y) = part["size"], to
    if index == 2:
        return {"notch": whole_numbers([y + length])[0]}
    if index == 1:
        return {"size": whole_numbers([width, -y], 1), "flare": whole_numbers([x * 200 / width], 0, 1000)[0]}
    return {"size": whole_numbers([2 * x, length], 1)}


@dataclass
class _Drag:
    gesture: Gesture
    modeller: Modeller
    part: int
    points: list[list[int]]
    index: int
    fit: tuple[float, Floats]


class OutlineEditor(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self._drag: _Drag | None = None
        self.setFixedHeight(theme.em(13))
        self.setToolTip(tip(_ABOUT))
        self.setAccessibleName("Outline")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        editing.changed.connect(self.update)

    @property
    def part(self) -> Record | None:
        part = self.editing.record
        return part if part and part["type"] in LISTS else None

    def _shape(self, part: Record) -> Floats:
        points = np.array(_points(part), float)
        if part.get("smooth") and len(apart := distinct(points, part["type"] == "plate")) > 2:
            points = smoothed(apart, 6, part["type"] == "plate")
        return points if part["type"] == "plate" else np.concatenate([points, points[::-1] * (-1, 1)])

    def _fit(self, part: Record) -> tuple[float, Floats]:
        """Pixels to a centimetre, and where the origin is. It holds still during a drag."""
        if self._drag:
            return self._drag.fit
        shape, room = self._shape(part), np.array([self.width(), self.height()], float)
        scale = float((room * 0.72 / np.maximum(np.ptp(shape, axis=0), 10)).min())
        return scale, room / 2 - (shape.min(0) + shape.max(0)) / 2 * (scale, -scale)

    def placed(self, points: Floats) -> Floats:
        scale, origin = self._fit(self.part) if self.part else (1.0, np.zeros(2))
        return origin + points * (scale, -scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            if not (part := self.part):
                return
            x, y = self._fit(part)[1].round().clip(-1, 9999).astype(int).tolist()
            painter.setPen(QColor(theme.LINE))
            painter.drawLine(x, 0, x, self.height())
            painter.drawLine(0, y, self.width(), y)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.ACCENT), 1.5))
            painter.setBrush(marks.tinted(theme.ACCENT, 45))
            painter.drawPolygon(polygon(self.placed(self._shape(part))))
            points = _points(part)
            for index, point in enumerate(self.placed(np.array(points, float)).tolist()):
                held = self._drag is not None and self._drag.index == index
                marks.dot(painter, QPointF(*point), theme.WARNING if held else theme.TEXT, 0.28)
            title = (
                "{}, {} cm".format(*points[self._drag.index])
                if self._drag and self._drag.index < len(points)
                else ""
            )
            marks.tag(
                painter, QPointF(), title or (LISTS[part["type"]] or "cloth").title(), theme.DIM, above=False
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        part, editing = self.part, self.editing
        if not part or editing.part is None or self._drag:
            return
        at, points, field = np.array(event.position().toTuple()), _points(part), LISTS[part["type"]]
        placed, which = self.placed(np.array(points, float)), editing.part
        away = np.hypot(*(placed - at).T)
        index, hit = int(away.argmin()), away.min() < theme.em(0.6)
        if event.button() == Qt.MouseButton.RightButton:
            if hit and field:
                editing.attempt(
                    "Remove point", lambda m: m.change(which, {field: points[:index] + points[index + 1 :]})
                )
            return
        if not hit and not field:
            return
        if not hit:
            starts, lines = placed, np.roll(placed, -1, 0) - placed
            shares = (((at - starts) * lines).sum(1) / np.maximum((lines * lines).sum(1), 1e-9)).clip(0, 1)
            gaps = np.hypot(*(starts + lines * shares[:, None] - at).T)[: len(points) - (field == "profile")]
            index = int(gaps.argmin()) + 1
            points.insert(index, points[index - 1])
        gesture = editing.project.begin("Move point" if hit else "Add point")
        self._drag = _Drag(gesture, editing.modeller, which, points, index, self._fit(part))
        if not hit:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if drag := self._drag:
            scale, origin = drag.fit
            to = whole_numbers((np.array(event.position().toTuple()) - origin) / (scale, -scale))
            fields = _moved(drag.modeller.plan.parts[drag.part], drag.points, drag.index, to)
            try:
                continue_with(drag.gesture, drag.modeller.change(drag.part, fields))
            except EditError as error:
                self.editing.workspace.refused.emit(str(error))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if drag := self._drag:
            self._drag = None
            drag.gesture.commit()
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (drag := self._drag):
            self._drag = None
            drag.gesture.cancel()
        else:
            super().keyPressEvent(event)
