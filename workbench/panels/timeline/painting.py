"""Drawing the rows, keys and ruler that are in view."""

from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from engine.core.data import Record
from workbench.model.texts import spelled
from workbench.panels.timeline import looks
from workbench.panels.timeline.plans import Key, Lane
from workbench.panels.timeline.sheet import Sheet
from workbench.panels.timeline.waves import Waves
from workbench.widgets import theme
from workbench.widgets.theme import tint
from workbench.widgets.time_axis import clock

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


@cache
def _diamond(color: str, chosen: bool, reach: int, ratio: float) -> QPixmap:
    """A selected key is larger as well as brighter."""
    pixmap = QPixmap(round(2 * reach * ratio), round(2 * reach * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    size = reach - (1 if chosen else 2)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(reach, reach)
        painter.setPen(QPen(QColor(theme.ACCENT if chosen else theme.WELL), 2 if chosen else 1))
        painter.setBrush(QColor(theme.TEXT if chosen else color))
        painter.drawPolygon([QPointF(-size, 0), QPointF(0, -size), QPointF(size, 0), QPointF(0, size)])
    return pixmap


class Painting:
    def __init__(self, painter: QPainter, sheet: Sheet, waves: Waves, chosen: set[Key]) -> None:
        self._painter, self._sheet, self._waves, self._chosen = painter, sheet, waves, chosen
        self._editing, self._em = sheet.editing, theme.em()
        self._metrics, self._ratio = painter.fontMetrics(), painter.device().devicePixelRatioF()

    def paint(self) -> None:
        painter, sheet = self._painter, self._sheet
        rows = sheet.rows_between(sheet.ruler, sheet.height)
        times = sheet.round_times()
        painter.fillRect(0, 0, sheet.width, sheet.height, QColor(theme.WELL))
        painter.setPen(QColor(theme.PANEL))
        painter.drawLines([QLineF(x, 0, x, sheet.height) for x in map(round, map(sheet.x_of, times))])
        for row in rows:
            self._lane(sheet.rows[row], sheet.y_of(row))
        end = max(0, min(sheet.x_of(self._editing.data["length"]) + sheet.reach, sheet.width))
        painter.fillRect(QRectF(end, 0, sheet.width - end, sheet.height), tint(theme.RAISED, 130))
        for grip in sheet.grips():
            painter.fillRect(grip.adjusted(2, 0, -2, 0), QColor(theme.ACCENT))
        self._ruler(times)
        painter.fillRect(0, 0, sheet.header, sheet.height, QColor(theme.PANEL))
        for row in rows:
            self._header(sheet.rows[row], sheet.y_of(row))
        painter.fillRect(0, 0, sheet.header, sheet.ruler, QColor(theme.RAISED))

    def _plays(self, track: Record) -> bool:
        return not track["muted"] and track["variant"] in (0, self._editing.variant)

    def _text(self, left: float, top: float, width: float, text: str, color: str) -> None:
        self._painter.setPen(QColor(color))
        shown = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))
        self._painter.drawText(QRectF(left, top, width, self._sheet.row_height), _MIDDLE, shown)

    def _lane(self, lane: Lane, top: int) -> None:
        painter, sheet, track = self._painter, self._sheet, self._editing.data["tracks"][lane[0]]
        (keys, times, places), kind, reach = sheet.order(lane), track["type"], sheet.reach
        color = looks.color_of(kind) if self._plays(track) else theme.DISABLED
        if lane == self._editing.lane:
            painter.fillRect(0, top, sheet.width, sheet.row_height, tint(theme.SELECTED, 70))
            if not keys:
                self._text(
                    sheet.header + 2 * self._em, top, sheet.width, "Double-click to add a key", theme.DIM
                )
        painter.fillRect(0, top, sheet.width, 1, QColor(theme.LINE if lane[1] == "keys" else theme.PANEL))
        seen, middle = (
            sheet.between(lane, sheet.header - reach, sheet.width + reach),
            top + sheet.row_height // 2,
        )
        zero, marks = sheet.x_of(0), dict[int, bool]()
        for rank in range(max(0, seen.start - 1), seen.stop):
            x = zero + times[rank] * sheet.scale
            marks[round(x) // 2] = marks.get(round(x) // 2) or (*lane, places[rank]) in self._chosen
            last = rank + 1 == len(times)
            following = sheet.width if last else min(zero + times[rank + 1] * sheet.scale, sheet.width)
            if following - x > 2 * reach:
                self._stretch(lane, rank, max(x, sheet.header - reach), following, top, color)
        plain, bright = (_diamond(color, chosen, reach, self._ratio) for chosen in (False, True))
        for half, chosen in marks.items():
            if half > 0:
                painter.drawPixmap(2 * half - reach, middle - reach, bright if chosen else plain)

    def _stretch(self, lane: Lane, rank: int, left: float, right: float, top: int, color: str) -> None:
        """What lies between a key and the next: a bar or a line, and the key in words."""
        painter, sheet = self._painter, self._sheet
        (keys, times, places), kind = sheet.order(lane), self._editing.data["tracks"][lane[0]]["type"]
        key, middle, words = keys[places[rank]], top + sheet.row_height // 2, left + 2 * sheet.reach + 2
        end, audio = sheet.bar_end(lane, rank), None
        if end is not None and (stop := min(sheet.x_of(end), sheet.width)) > left:
            painter.fillRect(QRectF(left, top + 3, stop - left, sheet.row_height - 5), tint(color, 60))
            if kind in ("sound", "music") and (
                audio := self._editing.project.builder.compiled(kind, key[kind])
            ):
                first = rank
                while kind == "music" and first and keys[places[first - 1]][kind] == key[kind]:
                    first -= 1  # music that is asked for again plays on
                place = range(int(left), int(stop)), sheet.x_of(times[first]), sheet.scale
                painter.setPen(tint(color, 150))
                painter.drawLines(
                    self._waves.lines((kind, key[kind]), audio, *place, middle, sheet.row_height / 2 - 3)
                )
                words = max(words, stop + 4) if kind == "sound" and right - stop > 3 * self._em else words
        elif "ease" in key and "text" not in key and rank + 1 < len(times):
            y = top + sheet.row_height - 4
            dashes = Qt.PenStyle.DotLine if key["ease"] == "step" else Qt.PenStyle.SolidLine
            painter.setPen(QPen(tint(color, 130), 2, dashes))
            painter.drawLine(QLineF(left, y, right, y))
        if (room := right - words - sheet.reach) > 2 * self._em:
            text = spelled(self._editing.project, looks.words_of(kind, lane[1], key))
            if audio:
                wide = min(room, self._metrics.horizontalAdvance(text)) + 4
                painter.fillRect(
                    QRectF(words - 2, top + 3, wide, sheet.row_height - 5), tint(theme.WELL, 190)
                )
            self._text(words, top, room, text, theme.TEXT if end else theme.DIM)

    def _header(self, lane: Lane, top: int) -> None:
        painter, sheet, track, em = (
            self._painter,
            self._sheet,
            self._editing.data["tracks"][lane[0]],
            self._em,
        )
        height, main = sheet.row_height, lane[1] == "keys"
        if lane[0] == self._editing.track:
            shade = tint(theme.SELECTED, 255 if lane == self._editing.lane else 90)
            painter.fillRect(0, top, sheet.header, height, shade)
        title, left = looks.title_of(track, lane[1]), em * (1.7 if main else 2.3)
        if main:
            painter.fillRect(0, top, sheet.header, 1, QColor(theme.LINE))
            looks.icon_of(track["type"]).paint(painter, QRect(em // 3, top, em, height))
            eye = theme.icon("eye-off-outline" if track["muted"] else "eye-outline", theme.DIM)
            eye.paint(painter, QRect(sheet.header - height + 2, top, em, height))
            title += f" · variant {track['variant']}" if track["variant"] else ""
        color = theme.TEXT if main and self._plays(track) else theme.DIM
        self._text(left, top, sheet.header - left - height, title, color)

    def _ruler(self, times: range) -> None:
        painter, sheet, editing = self._painter, self._sheet, self._editing
        painter.fillRect(0, 0, sheet.width, sheet.ruler, QColor(theme.RAISED))
        painter.fillRect(0, 0, sheet.width, sheet.band, QColor(theme.PANEL))
        if editing.loop:
            left, right = (max(0, min(sheet.x_of(end), sheet.width + 9)) for end in editing.loop)
            painter.fillRect(QRectF(left, 2, right - left, sheet.band - 3), QColor(theme.GOOD))
            painter.fillRect(QRectF(left, sheet.band, right - left, sheet.height), tint(theme.GOOD, 16))
        painter.setPen(QColor(theme.DIM))
        grip = end_grip(sheet)
        for time in times:
            x = round(sheet.x_of(time))
            painter.drawLine(x, sheet.band + 3, x, sheet.ruler - 1)
            text = clock(time, exact=False)
            if not QRectF(x, 0, self._metrics.horizontalAdvance(text) + 6, sheet.ruler).intersects(grip):
                painter.drawText(x + 4, sheet.band + self._metrics.ascent(), text)
            for part in range(1, 5):
                x = round(sheet.x_of(time + times.step * part / 5))
                painter.drawLine(x, sheet.ruler - 3, x, sheet.ruler - 1)
        painter.fillRect(grip, QColor(theme.DIM))


def end_grip(sheet: Sheet) -> QRectF:
    """It stands just after the end, so that a click on the end itself still moves the playhead."""
    x = sheet.x_of(sheet.editing.data["length"]) + sheet.reach
    return QRectF(x, sheet.band, sheet.reach, sheet.ruler - sheet.band)


def paint_playhead(painter: QPainter, sheet: Sheet) -> None:
    editing, x, size = sheet.editing, round(sheet.x_of(sheet.editing.time)), sheet.reach
    painter.setPen(QColor(theme.TEXT))
    text = f"{clock(editing.time)} / {clock(editing.data['length'], exact=False)}"
    painter.drawText(QRectF(size, 0, sheet.header - size, sheet.ruler), _MIDDLE, text)
    if sheet.header <= x <= sheet.width:
        painter.setPen(QColor(theme.ERROR))
        painter.setBrush(QColor(theme.ERROR))
        painter.drawLine(x, sheet.band, x, sheet.height)
        top = sheet.ruler - size - 1
        painter.drawPolygon(
            QPolygonF([QPointF(x - size, top), QPointF(x + size, top), QPointF(x, top + size)])
        )
