"""How a grid of cells looks, for the panels that are spreadsheets."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPolygon
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from workbench.widgets import theme
from workbench.widgets.basics import push_button
from workbench.widgets.focus import LetsTabPass
from workbench.widgets.panel_parts import empty_page

_STYLE = f"""
QTableView {{ background: {theme.WELL}; gridline-color: {theme.RAISED}; }}
QTableView QLineEdit {{ border-radius: 0; padding: 0 3px; }}
QHeaderView {{ background: {theme.WELL}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {theme.PANEL}; border: none;
    border-right: 1px solid {theme.RAISED}; border-bottom: 1px solid {theme.RAISED};
}}
QHeaderView::section:checked {{ background: {theme.RAISED}; color: {theme.TEXT}; }}
"""


def dress(view: QTableView) -> None:
    LetsTabPass(view)
    view.setStyleSheet(_STYLE)
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.setWordWrap(False)
    view.setIconSize(theme.icon_size(1.1))
    across, down = view.horizontalHeader(), view.verticalHeader()
    down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    down.setDefaultSectionSize(theme.em(1.7))
    down.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    down.setMinimumWidth(theme.em(2.2))
    across.setFixedHeight(theme.em(1.8))
    across.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)


class Spreadsheet(QTableView):
    def __init__(self) -> None:
        super().__init__()
        dress(self)

    def event(self, event: QEvent) -> bool:
        """F2 edits the cell, though elsewhere it renames the document."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2:
            event.accept()
            return True
        return super().event(event)


def empty_state(heading: str, text: str, button: str, add: Callable[[], object]) -> QWidget:
    return empty_page(heading, text, push_button(button, add, "plus"))


def mark_cell(painter: QPainter, area: QRect, severity: str, current: bool) -> None:
    """A tint and a corner for a problem of some severity, and a frame round the current cell."""
    painter.save()
    if severity:
        color, corner, side = QColor(theme.SEVERITY[severity][1]), area.topLeft(), theme.em(0.6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawPolygon(QPolygon([corner, corner + QPoint(side, 0), corner + QPoint(0, side)]))
        color.setAlpha(45)
        painter.fillRect(area, color)
    if current:
        painter.setPen(QPen(QColor(theme.ACCENT)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(area.adjusted(0, 0, -1, -1))
    painter.restore()
