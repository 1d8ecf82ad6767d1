"""The wave view: it hands the mouse to a drag, and keys to commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip

from workbench.panels.battle import commands, drags
from workbench.panels.battle.columns import Columns
from workbench.panels.battle.editing import Editing
from workbench.panels.battle.painting import Painting, describe
from workbench.panels.battle.plans import LONGEST
from workbench.panels.battle.sheet import Placed, Sheet
from workbench.widgets import theme
from workbench.widgets.basics import delayed, tip
from workbench.widgets.time_axis import DragView

_SHIFT, _CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _inherited(placed: Placed) -> str:
    return f"Inherited from “{placed.group.source}”. Double-click to edit it there, or stop inheriting."


class WaveView(DragView[drags.Drag]):
    menu_requested = Signal(QPoint, object)
    """Where, and the bar that is there, if any."""

    def __init__(self, editing: Editing, columns: Columns) -> None:
        sheet = Sheet(editing)
        super().__init__(sheet)
        self.setAccessibleName("Waves")
        self.editing, self.sheet, self.columns = editing, sheet, columns
        self._creep = delayed(self, 30, self._creep_on)
        self.setMinimumSize(sheet.header + theme.em(12), theme.em(7))
        editing.changed.connect(self.abandon)
        editing.changed.connect(self.lay_out)
        editing.selected.connect(self._show_selection)

    def lay_out(self) -> None:
        sheet, down, count = self.sheet, self.verticalScrollBar(), len(self.editing.attack.waves)
        sheet.width, sheet.height = self.viewport().width(), self.viewport().height()
        sheet.figures = self.columns.fit(sheet.width)
        end = max((sheet.next_at(wave) for wave in range(count)), default=0)
        self.span((end // 5000 + 1) * 5000, sheet.right - sheet.header)  # in steps, so that it seldom jumps
        sheet.lay_out()
        down.setRange(0, max(0, sheet.ruler + sheet.depth + 2 * sheet.lane - sheet.height))
        down.setPageStep(sheet.height - sheet.ruler)
        self.redraw()

    def _show_selection(self) -> None:
        sheet, wave, bar = self.sheet, self.editing.wave, self.verticalScrollBar()
        if wave is not None and not self._drag and len(self.editing.bars) < 2:
            top, bottom = (sheet.y_of(each) + sheet.top for each in (wave, wave + 1))
            bar.setValue(min(max(bar.value(), bottom - sheet.height), top - sheet.ruler))
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            Painting(painter, self.sheet, self._drag or drags.Drag(self.sheet, QPointF())).paint()
            self.columns.paint(painter, self.sheet)

    # The mouse

    def _drag_at(
        self, point: QPointF, shift: bool
    ) -> tuple[type[drags.Drag], Callable[[], drags.Drag], bool]:
        """What a press there would start, and whether that changes a length."""
        sheet, wave, placed = self.sheet, self.sheet.wave_at(point.y()), self.sheet.placed_at(point)
        kind: type[drags.Drag]
        more: tuple[object, ...] = ()
        side = placed and sheet.side_at(placed, point.x())
        if not sheet.header <= point.x() < sheet.right or point.y() < sheet.ruler:
            kind = drags.Drag if wave is None else drags.Reorder
        elif placed:
            kind, more = (drags.Retime, (placed, side)) if placed.bar else (drags.Drag, ())
        elif wave is not None and wave + 1 < len(sheet.rows) and self._on_pause(wave, point.x()):
            kind = drags.Pause
        else:
            kind, more = drags.Sweep, (shift,)
        sizing = kind is drags.Pause or (kind is drags.Retime and side is not None)
        return kind, partial(kind, sheet, point, *more), sizing

    def _on_pause(self, wave: int, x: float) -> bool:
        return abs(self.sheet.x_of(self.sheet.next_at(wave)) - x) <= self.sheet.reach

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editing, sheet, point, shift = self.editing, self.sheet, event.position(), _SHIFT in event.modifiers()
        if self._drag:
            return
        self._mouse, self._panning = point, event.button() == Qt.MouseButton.MiddleButton
        if event.button() != Qt.MouseButton.LeftButton:
            return
        (kind, start, _), placed = self._drag_at(point, shift), sheet.placed_at(point)
        if sheet.add_button().contains(point):
            commands.add_wave(editing)
        elif placed and placed.bar and shift:
            editing.select(editing.bars ^ {placed.bar})
        else:
            self._drag = drags.Drag(sheet, point)  # so that selecting does not scroll the view
            if placed and placed.bar:
                editing.select(editing.bars if placed.bar in editing.bars else [placed.bar])
            elif kind in (drags.Drag, drags.Reorder):
                editing.select((), sheet.wave_at(point.y()))
            self._drag = start()

    def _hover(self, event: QMouseEvent) -> None:
        point = event.position()
        (kind, _, sizing), placed = self._drag_at(point, False), self.sheet.placed_at(point)
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if sizing else Qt.CursorShape.ArrowCursor)
        self.editing.workspace.hinted.emit(_inherited(placed) if placed and not placed.bar else kind.hint)

    def _drag_on(self) -> None:
        if (drag := self._drag) and drag.moved:
            drag.move(self._mouse, self._flip)
            self.editing.workspace.hinted.emit(f"{drag.says}. Esc abandons." if drag.says else drag.hint)
            self.redraw()
            if not self._creep.isActive():
                self._creep.start()

    def _creep_on(self) -> None:
        """A drag that is held beyond an edge scrolls the view."""
        sheet, x, y, was = self.sheet, self._mouse.x(), self._mouse.y(), (self.sheet.left, self.sheet.top)
        if self._drag:
            across = (
                0 if isinstance(self._drag, drags.Reorder) else x - max(sheet.header, min(x, sheet.right))
            )
            self.scroll_by(across / 2, (y - max(sheet.ruler, min(y, sheet.height))) / 2)
            if was != (sheet.left, sheet.top):
                self._drag_on()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning = False
        if (drag := self._drag) and event.button() == Qt.MouseButton.LeftButton:
            self.abandon()
            if drag.moved and (placed := self.sheet.placed_at(drag.start)) and not placed.bar:
                self.editing.workspace.refused.emit(_inherited(placed))
            drag.release(self)

    def abandon(self) -> None:
        self._drag, self._panning = None, False
        self.redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self.abandon()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        editing, sheet, point = self.editing, self.sheet, event.position()
        wave, placed = sheet.wave_at(point.y()), sheet.placed_at(point)
        if event.button() != Qt.MouseButton.LeftButton or point.y() < sheet.ruler or (placed and placed.bar):
            self.mousePressEvent(event)
        elif placed:
            commands.go_to_source(editing, placed)
        elif sheet.header <= point.x() < sheet.right:
            time = sheet.snapped(
                sheet.time_at(point.x()), sheet.marks(frozenset()), _CTRL in event.modifiers()
            )
            commands.add_group(
                editing, self, len(sheet.rows) if wave is None else wave, {"at": min(time, LONGEST)}
            )
        elif wave is not None and wave < editing.attack.inherited:
            commands.own_settings(editing, wave)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        placed = self.sheet.placed_at(QPointF(event.pos()))
        bar = placed.bar if placed else None
        if not self._drag:
            if bar not in self.editing.bars:
                self.editing.select([bar] if bar else (), self.sheet.wave_at(event.pos().y()))
            self.menu_requested.emit(event.globalPos(), placed)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            point = QPointF(event.pos())
            beside = point.x() >= self.sheet.right
            text = self.columns.describe(self.sheet, point) if beside else describe(self.sheet, point)
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing, key = self.editing, event.key()
        if key == Qt.Key.Key_Escape:
            self.abandon() if self._drag else editing.select()
        elif self._drag or key not in _ARROWS:
            super().keyPressEvent(event)
        elif editing.bars:
            step = self.sheet.grid * (10 if _SHIFT in event.modifiers() else 1)
            commands.nudge(editing, _ARROWS[key][0] * step, _ARROWS[key][1])
        elif count := len(editing.attack.waves):
            wave = 0 if editing.wave is None else editing.wave + _ARROWS[key][1]
            editing.select((), max(0, min(wave, count - 1)))
