"""A ruler to scrub an animation with, and under it a row of keys for each bone that has some."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from workbench.model.models import Modeller
from workbench.model.project import Gesture
from workbench.panels.model.editing import Editing, continue_with
from workbench.widgets import theme


class KeyStrip(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.setAccessibleName("Keys of the animation")
        self.editing = editing
        self._drag: tuple[Gesture, Modeller, int] | None = None
        self._scrubs = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        editing.changed.connect(self.refresh)
        editing.moved.connect(self.refresh)
        self.refresh()

    def bones(self) -> list[str]:
        editing = self.editing
        keyed = {editing.bone, *map(editing.bone_of, editing.modeller.keys(editing.animation))}
        return [name for name in editing.skeleton.names if name in keyed and editing.keying]

    def refresh(self) -> None:
        self.setMinimumHeight(theme.em(1.5) * (1 + len(self.bones())))
        self.update()

    def _span(self) -> tuple[float, float]:
        left = theme.em(6.5 if self.editing.keying else 1)
        return left, max(self.width() - left - theme.em(1.2), 1)

    def place(self, percent: float, bone: str = "") -> QPointF:
        left, width = self._span()
        return QPointF(left + width * percent / 100, theme.em(1.5) * (["", *self.bones()].index(bone) + 0.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        editing, line, size = self.editing, theme.em(1.5), theme.em(0.4)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            for percent in range(0, 101, 5):
                x = round(self.place(percent).x())
                painter.setPen(QColor(theme.LINE))
                painter.drawLine(
                    x, line * 3 // 4 if percent % 25 else 0, x, line if percent % 25 else self.height()
                )
                painter.setPen(QColor(theme.DIM))
                if percent % 25 == 0 and percent < 100:
                    painter.drawText(x + 4, theme.em(0.95), f"{percent}%")
            for bone in self.bones():
                box = QRectF(theme.em(0.5), self.place(0, bone).y() - line / 2, theme.em(5.5), line)
                painter.setPen(QColor(theme.ACCENT if bone == editing.bone else theme.DIM))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, bone)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.drawLine(
                QPointF(x := round(self.place(editing.percent).x()), 0), QPointF(x, self.height())
            )
            painter.setPen(QColor(theme.WELL))
            chosen = editing.key
            for index, key in enumerate(editing.modeller.keys(editing.animation) * editing.keying):
                at = self.place(key["at"], editing.bone_of(key))
                painter.setBrush(QColor(theme.WARNING if index == chosen else theme.TEXT))
                painter.drawPolygon(
                    QPolygonF([at + QPointF(*way) * size for way in ((1, 0), (0, 1), (-1, 0), (0, -1))])
                )

    def _percent(self, event: QMouseEvent) -> int:
        left, width = self._span()
        return min(max(round((event.position().x() - left) / width * 100), 0), 100)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editing, row = self.editing, int(event.position().y() // theme.em(1.5))
        bone = next(iter(self.bones()[row - 1 :]), "") if row else ""
        near = [
            (abs(self.place(key["at"]).x() - event.position().x()), index, key["at"])
            for index, key in enumerate(editing.modeller.keys(editing.animation))
            if editing.bone_of(key) == bone
        ]
        if near and (found := min(near))[0] < theme.em(0.55):
            self._drag = editing.project.begin("Move key"), editing.modeller, found[1]
            editing.show(editing.animation, found[2])
        else:
            self._scrubs = True
            self.mouseMoveEvent(event)
        if bone:
            editing.select(bone=bone)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        editing, at = self.editing, self._percent(event)
        if self._drag and self._drag[0].open:
            gesture, modeller, index = self._drag
            keys = modeller.keys(editing.animation)
            key = keys[index]
            if any(each is not key and (each["bone"], each["at"]) == (key["bone"], at) for each in keys):
                return
            keys[index], editing.percent = key | {"at": at}, at
            continue_with(gesture, modeller.with_keys(editing.animation, keys))
        elif self._scrubs:
            editing.show(editing.animation, at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, self._scrubs = self._drag, None, False
        if drag:
            drag[0].commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (drag := self._drag):
            self._drag = None
            drag[0].cancel()
        else:
            super().keyPressEvent(event)
