"""The forecast's figures for each wave, lined up with its row."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from workbench.balance.figures import Forecast, WaveFigures
from workbench.panels.battle.outlook import Outlook
from workbench.panels.battle.roster import Roster
from workbench.panels.battle.sheet import Sheet
from workbench.widgets import theme
from workbench.widgets.figures import amount, delta, draw_figure, draw_text

STALE = 0.4
"""The opacity of figures that are from before an edit."""
_MORE_FOR_LEAKS = 2  # lines of text
_TITLES = ("Lives after", "Gold left", "Leaked")


def wave_of(forecast: Forecast | None, number: int) -> WaveFigures | None:
    return forecast.waves[number] if forecast and number < len(forecast.waves) else None


def leak_rows(
    now: dict[str, float], before: dict[str, float] | None
) -> list[tuple[str, float, float | None]]:
    """Each enemy that leaks or that did, the most first: how many, and how many before."""
    names = sorted(now | (before or {}), key=lambda name: -now.get(name, 0))
    return [(name, now.get(name, 0), None if before is None else before.get(name, 0)) for name in names]


def draw_leak(
    painter: QPainter, area: QRectF, roster: Roster, name: str, words: str, change: tuple[str, str]
) -> None:
    side = area.height()
    roster.icon(name).paint(painter, QRectF(area.x(), area.y(), side, side).toRect())
    draw_figure(painter, area.adjusted(side + 2, 0, 0, 0), words, change)


class Columns:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._count, self._width = outlook, 0, theme.em(5.6)

    def fit(self, room: int) -> int:
        """Take as many columns as suit a view's width, and give their width."""
        self._count = (3 if room > theme.em(42) else 1) if self._outlook.side else 0
        return self._count * self._width + _MORE_FOR_LEAKS * theme.em() * (self._count > 1)

    def paint(self, painter: QPainter, sheet: Sheet) -> None:
        (now, before), left, em = self._outlook.pair(), sheet.right, theme.em()
        if not self._count:
            return
        painter.fillRect(left, 0, sheet.figures, sheet.height, QColor(theme.PANEL))
        for number in sheet.waves_between(sheet.ruler, sheet.height):
            top = sheet.y_of(number)
            if number == sheet.editing.wave:
                painter.fillRect(
                    left, top, sheet.figures, sheet.y_of(number + 1) - top, theme.tint(theme.SELECTED, 110)
                )
            painter.fillRect(left, top, sheet.figures, 1, QColor(theme.LINE))
            if now and (wave := wave_of(now, number)):
                painter.setOpacity(STALE if self._outlook.is_stale() else 1)
                cell = QRectF(left + em / 2, top + 2 * sheet.pad, self._width - em * 0.6, em * 1.3)
                self._wave(painter, cell, now.starting_lives, wave, wave_of(before, number))
                painter.setOpacity(1)
        painter.fillRect(left, sheet.y_of(len(sheet.rows)), sheet.figures, 1, QColor(theme.LINE))
        painter.fillRect(left, 0, sheet.figures, sheet.ruler, QColor(theme.RAISED))
        painter.fillRect(left, 0, 1, sheet.height, QColor(theme.LINE))
        for place, title in enumerate(_TITLES[: self._count]):
            draw_text(
                painter,
                QRectF(left + em / 2 + place * self._width, 0, self._width, sheet.ruler),
                title,
                theme.DIM,
            )

    def _wave(
        self, painter: QPainter, cell: QRectF, full: int, wave: WaveFigures, old: WaveFigures | None
    ) -> None:
        below, change = cell.translated(0, cell.height()), delta(wave.lives, old.lives if old else None)
        draw_figure(painter, cell, amount(wave.lives) if wave.most else "lost", change)
        if old and change[0]:
            draw_text(painter, below, f"was {amount(old.lives)}", theme.DIM)
        else:
            share, track = (
                min(1, wave.lives / max(1, full)),
                QRectF(below.x(), below.center().y() - 2, below.width() * 0.8, 4),
            )
            painter.fillRect(track, QColor(theme.LINE))
            track.setWidth(track.width() * share)
            painter.fillRect(
                track, QColor(theme.GOOD if share > 0.6 else theme.WARNING if share > 0.3 else theme.ERROR)
            )
        if self._count == 1 or not wave.reached:
            return
        cell, below = (each.translated(self._width, 0) for each in (cell, below))
        old = old if old and old.reached else None
        change = delta(round(wave.gold), round(old.gold) if old else None)
        draw_figure(painter, cell, amount(round(wave.gold)), change)
        draw_text(
            painter,
            below,
            f"was {amount(round(old.gold))}" if old and change[0] else f"+{amount(round(wave.earned))}",
            theme.DIM,
        )
        cell, roster = cell.translated(self._width, 0), self._outlook.editing.roster
        cell.setWidth(cell.width() + theme.em(_MORE_FOR_LEAKS))
        leaks = leak_rows(wave.leaked, old.leaked if old else None)
        for line, (name, count, was) in enumerate(leaks[:2]):
            area = cell.translated(0, line * cell.height())
            if line and len(leaks) > 2:
                draw_text(painter, area, f"+{len(leaks) - 1} other kinds", theme.DIM)
            else:
                draw_leak(painter, area, roster, name, amount(count), delta(count, was, False))
        if not leaks:
            draw_text(painter, cell, "none", theme.DISABLED)

    def describe(self, sheet: Sheet, point: QPointF) -> str:
        number, (now, before) = sheet.wave_at(point.y()), self._outlook.pair()
        if number is None or not now or not (wave := wave_of(now, number)):
            return f"How the {self._outlook.skill} bot stands after each wave, on average"
        old = wave_of(before, number)
        lines = [
            f"The {self._outlook.skill} bot gets this far in {wave.reached:.0%} of {len(now.runs)} battles",
            f"Lives after it: {amount(wave.lives)}, from {wave.fewest} to {wave.most}",
            f"Gold: {wave.gold:,.0f} in hand, {wave.earned:,.0f} earned in this wave",
        ]
        for name, count, was in leak_rows(wave.leaked, old.leaked if old else None):
            lines.append(
                f"Leaked: {amount(count)} × {name}" + ("" if was is None else f", was {amount(was)}")
            )
        return "\n".join(lines)
