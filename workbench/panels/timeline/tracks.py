"""The track view: it scrolls and zooms, and hands the mouse to a drag."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)

from engine.content.kinds.timeline import KIND, LANES
from workbench.panels.timeline import commands, drags, plans
from workbench.panels.timeline.editing import Editing
from workbench.panels.timeline.painting import Painting, end_grip, paint_playhead
from workbench.panels.timeline.sheet import Sheet
from workbench.panels.timeline.waves import Waves
from workbench.widgets import theme
from workbench.widgets.basics import delayed
from workbench.widgets.time_axis import DragView

_SHIFT, _CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ROWS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TrackView(DragView[drags.Drag]):
    play_toggled = Signal()
    menu_requested = Signal(QPoint)

    def __init__(self, editing: Editing) -> None:
        sheet = Sheet(editing)
        super().__init__(sheet)
        self.setAccessibleName("Tracks")
        self.editing, self.sheet, self._waves = editing, sheet, Waves(self)
        self._picture: QPixmap | None = None  # all but the playhead
        self._creep = delayed(self, 30, self._creep_on)
        self.setMinimumSize(self.sheet.header + theme.em(6), theme.em(6))
        editing.changed.connect(self.lay_out)
        editing.time_changed.connect(self._follow_time)
        self._waves.grew.connect(self.redraw)

    def point_of(self, track: int, lane: str, time: int) -> QPoint:
        sheet = self.sheet
        return QPoint(round(sheet.x_of(time)), sheet.y_of(sheet.row_of[track, lane]) + sheet.row_height // 2)

    # The view

    def lay_out(self) -> None:
        sheet, data, down = self.sheet, self.editing.data, self.verticalScrollBar()
        sheet.lay_out()
        sheet.width, sheet.height = self.viewport().width(), self.viewport().height()
        if not self._drag:
            lanes = (track[lane] for track in data["tracks"] for lane in LANES[track["type"]])
            end = max([data["length"], *(key["at"] for keys in lanes for key in keys)])
            self.span(end, sheet.width - sheet.header)
        down.setRange(0, max(0, sheet.ruler + (len(sheet.rows) + 1) * sheet.row_height - sheet.height))
        down.setPageStep(sheet.height - sheet.ruler)
        self.redraw()

    def redraw(self) -> None:
        self._picture = None
        self.viewport().update()

    def zoom_by(self, steps: float) -> None:
        """About the playhead."""
        sheet = self.sheet
        self.zoom_about(steps, max(sheet.header, min(sheet.x_of(self.editing.time), sheet.width)))

    def show_time(self, time: int) -> None:
        sheet = self.sheet
        if not self._drag and not sheet.header <= sheet.x_of(time) <= sheet.width - sheet.reach:
            self.horizontalScrollBar().setValue(round(time * sheet.scale - sheet.margin))

    def show_lane(self) -> None:
        sheet, bar = self.sheet, self.verticalScrollBar()
        if (lane := self.editing.lane) and lane in sheet.row_of and not self._drag:
            row = sheet.row_of[lane]
            last = max(sheet.row_of.get((lane[0], name), row) for name in ("keys", "visibility"))
            lowest = sheet.ruler + (last + 1) * sheet.row_height - sheet.height
            bar.setValue(min(max(bar.value(), lowest), row * sheet.row_height))

    def _follow_time(self) -> None:
        self.show_time(self.editing.time)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet, drag, ratio = self.sheet, self._drag, self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.viewport().size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as painter:
                painter.setFont(self.font())
                Painting(
                    painter, sheet, self._waves, drag.boxed if drag and drag.box else self.editing.keys
                ).paint()
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._picture)
            paint_playhead(painter, sheet)
            if drag and drag.box:
                painter.setPen(QColor(theme.ACCENT))
                painter.setBrush(theme.tint(theme.ACCENT, 40))
                painter.drawRect(drag.box & QRectF(sheet.header, sheet.ruler, sheet.width, sheet.height))
            if drag and drag.line is not None:
                painter.fillRect(0, drag.line - 1, sheet.width, 3, QColor(theme.ACCENT))

    # The mouse

    def _drag_at(self, point: QPointF, shift: bool) -> tuple[type[drags.Drag], Callable[[], drags.Drag]]:
        """What a press there would start."""
        sheet = self.sheet
        kind: type[drags.Drag]
        more: tuple[object, ...] = ()
        if point.x() < sheet.header:
            kind = drags.Reorder if sheet.lane_at(point.y()) else drags.Drag
        elif end_grip(sheet).contains(point):
            kind = drags.Length
        elif point.y() < sheet.ruler:
            kind = drags.Loop if shift or point.y() < sheet.band else drags.Scrub
        elif sides := [side for side, grip in enumerate(sheet.grips()) if grip.contains(point)]:
            kind, more = drags.Stretch, (sides[0],)
        elif key := sheet.key_at(point):
            kind, more = drags.Move, (key,)
        else:
            kind, more = drags.Box, (shift,)
        return kind, partial(kind, sheet, point, *more)

    def _mute_at(self, point: QPointF) -> int | None:
        lane = self.sheet.lane_at(point.y())
        over = 0 < self.sheet.header - point.x() <= self.sheet.row_height
        return lane[0] if over and lane and lane[1] == "keys" else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editing, point, shift = self.editing, event.position(), _SHIFT in event.modifiers()
        if self._drag:
            return
        self._mouse, self._panning = point, event.button() == Qt.MouseButton.MiddleButton
        if event.button() != Qt.MouseButton.LeftButton:
            return
        (kind, start), key = self._drag_at(point, shift), self.sheet.key_at(point)
        if (track := self._mute_at(point)) is not None:
            commands.toggle_mute(editing, track)
        elif kind is drags.Move and key and shift:
            editing.select(editing.keys ^ {key}, key[:2])
        else:
            self._drag = drags.Drag(self.sheet, point)  # so that selecting does not scroll the view
            if kind is drags.Move and key and key not in editing.keys:
                editing.select({key}, key[:2])
            elif point.x() < self.sheet.header:
                editing.select(set(), self.sheet.lane_at(point.y()))
            self._drag = start()
            if kind is drags.Scrub:
                self._drag.move(point, _CTRL in event.modifiers())

    def _hover(self, event: QMouseEvent) -> None:
        point = event.position()
        kind = self._drag_at(point, _SHIFT in event.modifiers())[0]
        sizing = kind in (drags.Stretch, drags.Length)
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if sizing else Qt.CursorShape.ArrowCursor)
        muting = self._mute_at(point) is not None
        self.editing.workspace.hinted.emit(
            "Click to mute the track, in the game too." if muting else kind.hint
        )

    def _drag_on(self) -> None:
        if self._drag and self._drag.moved:
            self._drag.move(self._mouse, self._flip)
            if self._drag.box:
                self._picture = None
            self.viewport().update()
            if not self._creep.isActive():
                self._creep.start()

    def _creep_on(self) -> None:
        """A drag that is held beyond an edge scrolls the view."""
        sheet, x, y, was = self.sheet, self._mouse.x(), self._mouse.y(), (self.sheet.left, self.sheet.top)
        if self._drag:
            across = not isinstance(self._drag, drags.Reorder)
            down = isinstance(self._drag, drags.Reorder | drags.Box)
            self.scroll_by(
                across * (x - max(sheet.header, min(x, sheet.width))) / 2,
                down * (y - max(sheet.ruler, min(y, sheet.height))) / 2,
            )
            if was != (sheet.left, sheet.top):
                self._drag_on()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panning = False
        if (drag := self._drag) and event.button() == Qt.MouseButton.LeftButton:
            drag.release()
            self._drag = None
            self.lay_out()

    def abandon(self) -> None:
        drag, self._drag, self._panning = self._drag, None, False
        if drag:
            drag.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        self.abandon()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        editing, sheet, point = self.editing, self.sheet, event.position()
        lane, key = sheet.lane_at(point.y()), sheet.key_at(point)
        if not lane or event.button() != Qt.MouseButton.LeftButton or self._mute_at(point) is not None:
            self.mousePressEvent(event)
        elif point.x() < sheet.header:
            editing.select(set(), lane)
            commands.rename_track(editing, self)
        elif not key:
            time = sheet.snapped(sheet.time_at(point.x()), sheet.marks(set()), _CTRL in event.modifiers())
            commands.add_key(editing, lane, time)
            editing.seek(time)
        elif (inner := key.of(editing.data).get("timeline")) and KIND.path(
            inner
        ) in editing.project.documents:
            editing.workspace.open(KIND.path(inner))
        else:
            editing.seek(key.of(editing.data)["at"])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        key = self.sheet.key_at(QPointF(event.pos()))
        if not self._drag:
            if key not in self.editing.keys:
                self.editing.select({key} if key else set(), self.sheet.lane_at(event.pos().y()))
            self.menu_requested.emit(event.globalPos())

    # The keyboard

    def event(self, event: QEvent) -> bool:
        renames = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2 and self.editing.lane
        if renames and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # or it would rename the document
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing, key, sheet = self.editing, event.key(), self.sheet
        if key == Qt.Key.Key_Escape:
            self.abandon() if self._drag else editing.select(set(), editing.lane if editing.keys else None)
        elif self._drag:
            return
        elif key == Qt.Key.Key_Space:
            self.play_toggled.emit()
        elif key == Qt.Key.Key_F2:
            commands.rename_track(editing, self)
        elif key in _ARROWS:
            by = _ARROWS[key] * (1 if _CTRL in event.modifiers() else editing.grid)
            by *= 10 if _SHIFT in event.modifiers() else 1
            if editing.keys:
                editing.commit("Move keys", plans.shifted(editing.stored, editing.keys, by))
            else:
                editing.seek(editing.time + by)
        elif key in _ROWS and sheet.rows:
            row = sheet.row_of.get(editing.lane or (-1, ""), -1) + _ROWS[key]
            editing.select(set(), sheet.rows[max(0, min(row, len(sheet.rows) - 1))])
        else:
            super().keyPressEvent(event)
