"""Handles, labels and outlines. They are placed in pixels of art, and keep their size at any zoom."""

from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from workbench.widgets import theme
from workbench.widgets.canvas import line_pen


def tinted(color: str, alpha: int) -> QColor:
    made = QColor(color)
    made.setAlpha(alpha)
    return made


def _move_to(painter: QPainter, at: QPointF) -> None:
    """Save the painter, and have it draw in the widget's pixels about a point."""
    painter.save()
    place = painter.transform().map(at).toPoint()
    painter.setTransform(QTransform.fromTranslate(place.x(), place.y()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def tag(painter: QPainter, at: QPointF, text: str, color: str, above: bool = True) -> None:
    _move_to(painter, at)
    font = painter.font()
    font.setPointSizeF(font.pointSizeF() * 0.85)
    painter.setFont(font)
    metrics, gap = painter.fontMetrics(), theme.em(0.25)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, theme.em(12))
    box = QRectF(0, gap, metrics.horizontalAdvance(text) + 2 * gap, metrics.height())
    box.translate(*((0, -box.height() - 2 * gap) if above else (gap, 0)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(theme.WELL, 200))
    painter.drawRoundedRect(box, 3, 3)
    painter.setPen(QColor(color))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def dot(painter: QPainter, at: QPointF, color: str, size: float = 0.25) -> None:
    _move_to(painter, at)
    painter.setPen(line_pen(theme.WELL))
    painter.setBrush(QColor(color))
    painter.drawEllipse(QPointF(), theme.em(size), theme.em(size))
    painter.restore()


def arrowhead(painter: QPainter, at: QPointF, way: QPointF, color: str) -> None:
    _move_to(painter, at)
    painter.rotate(degrees(atan2(way.y(), way.x())))
    size = theme.em(0.55)
    painter.setPen(line_pen(theme.WELL))
    painter.setBrush(QColor(color))
    painter.drawPolygon(QPolygonF([QPointF(), QPointF(-size, -size / 2), QPointF(-size, size / 2)]))
    painter.restore()


def line(painter: QPainter, points: list[QPointF], color: str, dashed: bool = False, width: int = 2) -> None:
    """It has a dark edge, so that it shows on any art."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for pen in (line_pen(tinted(theme.WELL, 150), width + 2), line_pen(color, width, dashed)):
        painter.setPen(pen)
        painter.drawPolyline(points)
    painter.restore()


def band(painter: QPainter, points: list[QPointF], color: QColor, width: float) -> None:
    """A road or a river, whose width is in pixels of art."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(
        QPen(color, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    )
    painter.drawPolyline(points)
    painter.restore()


def bow(start: QPointF, end: QPointF) -> list[QPointF]:
    """An arrow's line. It bends to one side, so that two which go opposite ways lie apart."""
    way = end - start
    bend = (start + end) * 0.5 + QPointF(way.y(), -way.x()) * 0.15
    shares = (step / 12 for step in range(13))
    return [start * (1 - t) ** 2 + bend * (2 * t * (1 - t)) + end * t**2 for t in shares]


def arrow(painter: QPainter, start: QPointF, end: QPointF, color: str, dashed: bool = False) -> None:
    points = bow(start, end)
    line(painter, points, color, dashed)
    arrowhead(painter, end, end - points[-2], color)


def viewfinder(painter: QPainter, box: QRectF, color: str) -> None:
    """A thin frame with bold corners."""
    frames(painter, [box], color)
    arm = min(theme.em(1.2) / painter.transform().m11(), box.width() / 3, box.height() / 3)
    for x, dx in ((box.left(), arm), (box.right(), -arm)):
        for y, dy in ((box.top(), arm), (box.bottom(), -arm)):
            line(painter, [QPointF(x + dx, y), QPointF(x, y), QPointF(x, y + dy)], color, width=4)


def badge(painter: QPainter, at: QPointF, color: str) -> None:
    """A small diamond."""
    _move_to(painter, at)
    painter.rotate(45)
    painter.setPen(line_pen(theme.WELL))
    painter.setBrush(QColor(color))
    size = theme.em(0.2)
    painter.drawRect(-size, -size, 2 * size, 2 * size)
    painter.restore()


def frames(
    painter: QPainter, boxes: list[QRectF], color: str, dashed: bool = False, bold: bool = False
) -> None:
    under = [line_pen(theme.WELL, 4 if bold else 1)] if dashed or bold else []
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (*under, line_pen(color, 2 if bold else 1, dashed)):
        painter.setPen(pen)
        painter.drawRects(boxes)


def polygon(
    painter: QPainter, shape: QPolygonF, color: str, dashed: bool = False, bold: bool = False, fill: int = 0
) -> None:
    """`fill` is how opaque its inside is, of 255."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(tinted(color, fill))
    for pen in (line_pen(tinted(theme.WELL, 150), 3 + bold), line_pen(color, 1 + bold, dashed)):
        painter.setPen(pen)
        painter.drawPolygon(shape)
        painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.restore()


def emblem(painter: QPainter, at: QPointF, icon: str, color: str, text: str = "", above: bool = True) -> None:
    """An icon on a disc, with some words above or below it."""
    radius = theme.em(0.55)
    if text:
        half = painter.fontMetrics().horizontalAdvance(text) * 0.425 + theme.em(0.25 if above else 0.5)
        shift = QPointF(-min(half, theme.em(6.5)), radius * (-0.7 if above else 0.7))
        tag(painter, at + shift * (1 / painter.transform().m11()), text, color, above)
    _move_to(painter, at)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(theme.WELL, 215))
    painter.drawEllipse(QPointF(), radius, radius)
    half = round(radius * 0.75)
    theme.icon(icon, color).paint(painter, -half, -half, 2 * half, 2 * half)
    painter.restore()
