"""Drawing cards and edges, in the graph's own units."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from workbench.widgets import theme
from workbench.widgets.graph.shapes import HEADER, WIDTH, Node

_ALIGN = Qt.AlignmentFlag
_RADIUS = 7
_LINE = 15
_LONGEST_LABEL = 190
_LEAST_LINE = 8  # pixels on the screen
_LARGEST_TITLE = 36


@cache
def _font(size: int = 12, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _text(
    painter: QPainter, box: QRectF, text: str, color: str, font: QFont, align: Qt.AlignmentFlag
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(color))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | _ALIGN.AlignVCenter, shown)


def _icon(painter: QPainter, name: str, color: str, x: float, y: float) -> None:
    pixmap = theme.icon(name, color).pixmap(32, 32)
    painter.drawPixmap(QRectF(x, y, 16, 16), pixmap, QRectF(pixmap.rect()))


def _shape(painter: QPainter, box: QRectF, fill: str, line: str | QColor = "", width: float = 1) -> None:
    painter.setPen(QPen(QColor(line), width) if line else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, _RADIUS, _RADIUS)


def _tag(painter: QPainter, x: float, y: float, text: str, color: str) -> float:
    """A word above a card. Gives where the next may start."""
    box = QRectF(x, y - 20, QFontMetricsF(_font(11, True)).horizontalAdvance(text) + 16, 16)
    _shape(painter, box, color)
    _text(painter, box, text, theme.WELL, _font(11, True), _ALIGN.AlignHCenter)
    return box.right() + 4


def paint_node(
    painter: QPainter, node: Node, chosen: bool, lit: str, linked: set[int], hot: int | None
) -> None:
    """`lit` is a word for why it glows, `linked` the ports with edges, and `hot` the one under the mouse."""
    box, glow = node.box, QColor(theme.GOOD)
    glow.setAlpha(40)
    for width in (16, 10, 5) if lit else ():
        _shape(painter, box, "", glow, width)
    _shape(painter, box, theme.PANEL if node.faint else theme.RAISED)
    _paint_picture(painter, node, QRectF(node.x, node.y + HEADER, WIDTH, node.body))
    marks = [(name, theme.DIM) for name in node.badges] + [("alert", theme.WARNING)] * bool(node.warning)
    for number, (name, color) in enumerate(reversed(marks), 1):
        _icon(painter, name, color, box.right() - 4 - 18 * number, node.y + 6)
    if node.icon:
        _icon(painter, node.icon, theme.DIM, node.x + 8, node.y + 6)
    title = QRectF(node.x + 30, node.y, WIDTH - 36 - 18 * len(marks), HEADER)
    _text(
        painter, title, node.title, theme.DIM if node.faint else theme.TEXT, _font(13, True), _ALIGN.AlignLeft
    )
    line = theme.ACCENT if chosen else theme.GOOD if lit else theme.LINE
    _shape(painter, box, "", line, 2 if chosen or lit else 1)
    x = _tag(painter, node.x, node.y, node.flag, theme.TEXT) if node.flag else node.x
    if lit:
        _tag(painter, x, node.y, lit, theme.GOOD)
    for number, port in enumerate(node.ports):
        color = theme.WARNING if port.wanting else theme.DIM if port.optional else theme.TEXT
        color = theme.ACCENT if number == hot else color
        _text(painter, node.row(number).adjusted(8, 0, -13, 0), port.name, color, _font(), _ALIGN.AlignRight)
        painter.setPen(QPen(QColor(color), 1.5))
        painter.setBrush(QColor(color if number in linked else theme.WELL))
        painter.drawEllipse(node.outlet(number), 5, 5)


def paint_title_over(painter: QPainter, node: Node, scale: float) -> None:
    """Where a card's words are too small to read, its title takes their place."""
    if node.lines and _LINE * scale < _LEAST_LINE:
        area = QRectF(node.x, node.y, WIDTH, HEADER + node.body).adjusted(3, 3, -3, -1)
        painter.fillRect(area, QColor(theme.RAISED))
        fitting = int(12 * area.width() / (QFontMetricsF(_font()).horizontalAdvance(node.title) + 1))
        font = _font(min(_LARGEST_TITLE, round(11 / scale), max(fitting, round(8 / scale))))
        _text(
            painter,
            area,
            node.title,
            theme.WARNING if node.warning else theme.TEXT,
            font,
            _ALIGN.AlignHCenter,
        )


def _paint_picture(painter: QPainter, node: Node, area: QRectF) -> None:
    painter.fillRect(area, QColor(theme.PANEL))
    if node.lines:
        for number, line in enumerate(node.lines):
            row = QRectF(area.x() + 8, area.y() + 3 + _LINE * number, WIDTH - 16, _LINE)
            _text(painter, row, line, theme.TEXT, _font(11), _ALIGN.AlignLeft)
        row = QRectF(area.x() + 8, area.bottom() - _LINE - 2, WIDTH - 16, _LINE)
        _text(painter, row, node.text, theme.DIM, _font(10), _ALIGN.AlignLeft)
        return
    if node.picture is None:
        _text(painter, area.adjusted(8, 0, -8, 0), node.text, theme.DIM, _font(), _ALIGN.AlignHCenter)
        return
    box = QRectF(
        QPointF(), QSizeF(node.picture.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    box.moveCenter(area.center())
    painter.drawImage(box, node.picture)


def paint_edge(painter: QPainter, path: QPainterPath, color: str, width: float = 1.8) -> None:
    painter.strokePath(path, QPen(QColor(color), width, c=Qt.PenCapStyle.FlatCap))
    end = path.currentPosition()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawPolygon(QPolygonF([end + QPointF(1, 0), end + QPointF(-9, -5), end + QPointF(-9, 5)]))


@lru_cache(maxsize=4096)
def _size_of(label: str, longest: float) -> QSizeF:
    return QSizeF(min(QFontMetricsF(_font()).horizontalAdvance(label) + 16, longest), 20)


def box_after(path: QPainterPath, label: str) -> QRectF:
    return QRectF(path.currentPosition() + QPointF(2, -10), _size_of(label, _LONGEST_LABEL / 2))


def label_box(path: QPainterPath, label: str, taken: list[QRectF]) -> QRectF:
    """On its edge, as near the middle as is clear of what is `taken`."""
    size = _size_of(label, _LONGEST_LABEL)
    for along in (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.5):
        box = QRectF(path.pointAtPercent(along) - QPointF(size.width(), size.height()) * 0.5, size)
        if not any(map(box.intersects, taken)):
            break
    return box


def paint_label(painter: QPainter, box: QRectF, label: str, color: str) -> None:
    _shape(painter, box, theme.PANEL, color)
    _text(painter, box.adjusted(6, 0, -6, 0), label, theme.TEXT, _font(), _ALIGN.AlignHCenter)
