"""Writing figures, and how they have changed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from workbench.widgets import theme


def amount(value: float) -> str:
    """Short enough for a narrow column: 7.5, 1,240, 125k, 3.2M."""
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M")):
        if value >= size:
            return f"{value / size:.3g}{suffix}"
    if value >= 100_000:
        return f"{value / 1000:.0f}k"
    return f"{value:,.0f}" if value >= 100 else f"{round(value, 1):g}"


def delta(now: float, before: float | None, more_is_better: bool = True) -> tuple[str, str]:
    """The change as words with an arrow, and its colour: green where the player gains. Nothing for none."""
    if before is None or amount(now) == amount(before):
        return "", theme.DIM
    rose = now > before
    color = theme.GOOD if rose == more_is_better else theme.ERROR
    return f"{'▲' if rose else '▼'}{amount(abs(round(now, 1) - round(before, 1)))}", color


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    color: str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    bold: bool = False,
) -> int:
    """One line, cut short if it does not fit. Gives its width."""
    font = painter.font()
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(color))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()) + 1)
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter, shown)
    return metrics.horizontalAdvance(shown)


def draw_figure(
    painter: QPainter, area: QRectF, text: str, change: tuple[str, str], color: str = theme.TEXT
) -> None:
    """A figure, and beside it what `delta` gave."""
    width = draw_text(painter, area, text, color)
    draw_text(painter, area.adjusted(width + theme.em(0.3), 0, 0, 0), *change)
