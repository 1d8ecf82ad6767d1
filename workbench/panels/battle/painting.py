"""Drawing the waves, bars and ruler that are in view."""

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from workbench.panels.battle.drags import Drag, span_of
from workbench.panels.battle.plans import end_of
from workbench.panels.battle.sheet import Placed, Sheet, words_of
from workbench.widgets import theme
from workbench.widgets.figures import amount, draw_text
from workbench.widgets.theme import tint
from workbench.widgets.time_axis import clock


def describe(sheet: Sheet, point: QPointF) -> str:
    """The tooltip of a bar, or of a wave's title."""
    editing, wave = sheet.editing, sheet.wave_at(point.y())
    if placed := sheet.placed_at(point):
        group = placed.group
        return (
            f"{words_of(group)}, each with {editing.roster.health(group, placed.wave):,} health\n"
            f"{span_of(group)}, along {group.path or 'each path in turn'}"
        ) + (f"\nInherited from “{group.source}”" if group.source else "")
    if wave is None or point.x() >= sheet.header:
        return ""
    groups, (health, gold) = (
        editing.attack.waves[wave].groups,
        editing.roster.totals(editing.attack.waves[wave], wave),
    )
    text = f"{sum(each.count for each in groups):,} enemies, with {health:,} health and {gold:,} gold in all"
    return text + "\nDouble-click to give it a health and pause of its own" * (
        wave >= len(editing.attack.own)
    )


class Painting:
    def __init__(self, painter: QPainter, sheet: Sheet, drag: Drag) -> None:
        self._painter, self._sheet, self._drag = painter, sheet, drag
        self._editing, self._em = sheet.editing, theme.em()

    def paint(self) -> None:
        painter, sheet, drag = self._painter, self._sheet, self._drag
        waves, times = sheet.waves_between(sheet.ruler, sheet.height), sheet.round_times()
        painter.fillRect(0, 0, sheet.width, sheet.height, QColor(theme.WELL))
        painter.setPen(QColor(theme.PANEL))
        painter.drawLines([QLineF(x, 0, x, sheet.height) for x in map(round, map(sheet.x_of, times))])
        for wave in waves:
            self._row(wave)
        for ghost in drag.ghosts:
            if ghost.wave in waves:
                self._bar(ghost, True)
        if drag.box:
            painter.setPen(QColor(theme.ACCENT))
            painter.setBrush(tint(theme.ACCENT, 40))
            painter.drawRect(drag.box)
        painter.fillRect(0, 0, sheet.header, sheet.height, QColor(theme.PANEL))
        for wave in waves:
            self._header(wave)
        button = sheet.add_button()
        painter.fillRect(QRectF(0, button.top(), sheet.width, 1), QColor(theme.LINE))
        self._labelled("plus", theme.ACCENT, "Add a wave", theme.DIM, button.adjusted(self._em / 2, 0, 0, 0))
        if drag.line is not None:
            painter.fillRect(0, drag.line - 1, sheet.width, 3, QColor(theme.ACCENT))
        self._ruler(times)

    def _labelled(self, icon: str, icon_color: str, text: str, color: str, area: QRectF) -> None:
        side = round(self._em * 0.85)
        theme.icon(icon, icon_color).paint(
            self._painter, QRectF(area.x(), area.y(), side, area.height()).toRect()
        )
        draw_text(self._painter, area.adjusted(side + 3, 0, 0, 0), text, color)

    def _row(self, number: int) -> None:
        painter, sheet, drag, wave = (
            self._painter,
            self._sheet,
            self._drag,
            self._editing.attack.waves[number],
        )
        top, bottom = sheet.y_of(number), sheet.y_of(number + 1)
        if number == self._editing.wave:
            painter.fillRect(0, top, sheet.width, bottom - top, tint(theme.SELECTED, 60))
        if number + 1 < len(sheet.rows):
            held = drag.pause if drag.wave == number else None
            x = max(0, min(sheet.x_of(end_of(wave) + (held or sheet.pause_of(number))), sheet.width + 9))
            painter.fillRect(QRectF(x, top, sheet.width, bottom - top), tint(theme.RAISED, 110))
            grip = QRectF(x - 1.5, top + self._em / 2, 3, bottom - top - self._em)
            painter.fillRect(
                grip, QColor(theme.ACCENT if held else theme.DIM if wave.pause else theme.DISABLED)
            )
            if wave.groups and sheet.right - x > 5 * self._em:
                area = QRectF(x + self._em / 2, top, sheet.width, bottom - top)
                draw_text(painter, area, f"wave {number + 2}", theme.DISABLED)
        painter.fillRect(0, top, sheet.width, 1, QColor(theme.LINE))
        if not wave.groups and not drag.ghosts:
            area = QRectF(sheet.header + self._em, top, sheet.right - sheet.header - self._em, bottom - top)
            draw_text(painter, area, "Double-click or drag to add enemies", theme.DIM)
        for placed in sheet.rows[number]:
            lifted = placed.bar in drag.lifted
            painter.setOpacity(0.25 if lifted else 1)
            self._bar(placed, placed.bar in drag.chosen and not lifted)
        painter.setOpacity(1)

    def _bar(self, placed: Placed, chosen: bool) -> None:
        """An inherited one is hollow, dashed and has a link. The notches are its enemies, setting out."""
        painter, sheet, group, roster = self._painter, self._sheet, placed.group, self._editing.roster
        whole, color, inside = sheet.rect_of(placed), roster.color(group.enemy), sheet.holds_words(group)
        if whole.left() > sheet.right or whole.bottom() < 0 or whole.top() > sheet.height:
            return
        rect = whole & QRectF(-self._em * 20, whole.top(), sheet.width + self._em * 40, whole.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(theme.WELL))
        painter.setBrush(QBrush(tint(color, 14 if group.source else 105 if chosen else 62)))
        dashes = Qt.PenStyle.DashLine if group.source else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(theme.TEXT), 2) if chosen else QPen(tint(color, 200), 1, dashes))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.restore()
        if group.count > 2 and (gap := group.over * sheet.scale / (group.count - 1)) >= 4:
            first = max(1, int((sheet.header - whole.left()) / gap))
            xs = (
                whole.left() + n * gap for n in range(first, min(group.count - 1, first + sheet.width // 4))
            )
            painter.setPen(QColor(color))
            painter.drawLines([QLineF(x, rect.bottom() - 3, x, rect.bottom() - 1) for x in xs])
        left = whole.left()
        if inside:  # they stay in view while any of the bar is
            left = min(max(left, sheet.header), whole.right() - sheet.lane - sheet.room_for(group))
        if left < -sheet.width:
            return
        roster.icon(group.enemy).paint(
            painter, QRect(round(left), round(whole.top()), sheet.lane, sheet.lane - 2)
        )
        words = QRectF(whole)
        words.setLeft(left + sheet.lane if inside else whole.right() + sheet.pad)
        words.setWidth(sheet.room_for(group))
        if group.source:
            self._labelled("link-variant", theme.DIM, words_of(group), theme.TEXT, words)
        else:
            draw_text(painter, words, words_of(group), theme.TEXT)

    def _header(self, number: int) -> None:
        painter, sheet, editing, em = self._painter, self._sheet, self._editing, self._em
        top, bottom, attack = sheet.y_of(number), sheet.y_of(number + 1), editing.attack
        if number == editing.wave:
            painter.fillRect(
                0, top, sheet.header, bottom - top, tint(theme.SELECTED, 110 if editing.bars else 255)
            )
        painter.fillRect(0, top, sheet.header, 1, QColor(theme.LINE))
        title = QRectF(em / 2, top + 2 * sheet.pad, sheet.header - em, em * 1.3)
        wide = draw_text(painter, title, f"Wave {number + 1}", theme.TEXT, bold=True)
        if number < attack.inherited:
            self._labelled("link-variant", theme.DIM, "", theme.DIM, title.adjusted(wide + em / 4, 0, 0, 0))
        if number < len(attack.own) and (scale := attack.own[number]["health"]) != 100:
            draw_text(painter, title, f"{scale}%", theme.WARNING, Qt.AlignmentFlag.AlignRight)
        health, gold = editing.roster.totals(attack.waves[number], number)
        totals = title.translated(0, em * 1.3)
        self._labelled("heart", theme.ERROR, amount(health), theme.DIM, totals)
        self._labelled(
            "circle-slice-8", theme.WARNING, amount(gold), theme.DIM, totals.adjusted(em * 4.5, 0, em / 2, 0)
        )

    def _ruler(self, times: range) -> None:
        painter, sheet = self._painter, self._sheet
        painter.fillRect(0, 0, sheet.width, sheet.ruler, QColor(theme.RAISED))
        for x, time in ((round(sheet.x_of(time)), time) for time in times):
            if x + 2.5 * self._em > sheet.right:
                break
            draw_text(
                painter, QRectF(x + 4, 0, 4 * self._em, sheet.ruler), clock(time, exact=False), theme.DIM
            )
            painter.drawLine(x, sheet.ruler // 2, x, sheet.ruler - 1)
        painter.fillRect(0, 0, sheet.header, sheet.ruler, QColor(theme.RAISED))
        draw_text(painter, QRectF(self._em / 2, 0, sheet.header, sheet.ruler), "Health and gold", theme.DIM)
