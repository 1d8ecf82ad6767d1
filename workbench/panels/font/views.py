"""A font's sample text, and the grid of its glyphs."""

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.core.data import Pixels
from engine.graphics.text import Font
from workbench.widgets import theme
from workbench.widgets.pictures import image_of

INK = np.tile(np.array(QColor(theme.TEXT).getRgb(), np.uint8), (256, 1))
"""A palette in which all text is readable on the theme's background."""
INK[0, 3] = 0
_MARGIN = 10


class _Flowing(QWidget):
    """Its height follows from its width."""

    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def changed(self) -> None:
        self.updateGeometry()
        self.update()


class Sample(_Flowing):
    def __init__(self) -> None:
        super().__init__()
        self._font: Font | None = None
        self._text, self._zoom = "", 1

    def show_text(self, font: Font, text: str, zoom: int) -> None:
        self._font, self._text, self._zoom = font, text, zoom
        self.changed()

    def image(self, width: int) -> QImage:
        if not self._font:
            return QImage()
        wrap = max(width - 2 * _MARGIN, self._zoom)
        return image_of(self._font.image(self._text, 1, None, self._zoom, "left", wrap).pixels[0], INK)

    def heightForWidth(self, width: int) -> int:
        return self.image(width).height() + 2 * _MARGIN

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WELL))
            painter.drawImage(_MARGIN, _MARGIN, self.image(self.width()))


class Glyphs(_Flowing):
    """Each glyph over the character that it stands for."""

    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Glyphs")
        self._glyphs: list[tuple[str, Pixels]] = []
        self._zoom, self._cell = 1, QSize(1, 1)
        self._current = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_glyphs(self, glyphs: list[tuple[str, Pixels]]) -> None:
        height, width = (max((ink.shape[axis] for _, ink in glyphs), default=1) for axis in (0, 1))
        self._glyphs, self._zoom = glyphs, max(1, theme.em(2) // max(height, width, 1))
        self._cell = QSize(
            max(width * self._zoom, theme.em(1.2)) + 9, height * self._zoom + theme.em(1.2) + 7
        )
        self.changed()

    def _columns(self, width: int) -> int:
        return max(1, width // self._cell.width())

    def heightForWidth(self, width: int) -> int:
        return -(-len(self._glyphs) // self._columns(width)) * self._cell.height()

    def area(self, number: int) -> QRect:
        row, column = divmod(number, self._columns(self.width()))
        width, height = self._cell.width(), self._cell.height()
        return QRect(column * width, row * height, width - 1, height - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.DISABLED))
            for number, (character, ink) in enumerate(self._glyphs):
                if not (area := self.area(number)).intersects(event.rect()):
                    continue
                chosen = self.hasFocus() and number == self._current
                painter.fillRect(area, QColor(theme.SELECTED if chosen else theme.WELL))
                image = image_of(np.dstack([INK[np.ones_like(ink), :3], ink]), INK)
                size = image.size() * self._zoom
                left = area.x() + (area.width() - size.width()) // 2
                painter.drawImage(QRect(left, area.y() + 4, size.width(), size.height()), image)
                painter.drawText(
                    area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, character
                )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, across = Qt.Key, self._columns(self.width())
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -across, key.Key_Down: across}
        if step := steps.get(key(event.key())):
            self._current = max(0, min(len(self._glyphs) - 1, self._current + step))
            self.update()
        elif event.key() in (key.Key_Return, key.Key_Enter) and self._current < len(self._glyphs):
            self.clicked.emit(self._current)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        for number in (each for each in range(len(self._glyphs)) if self.area(each).contains(point)):
            self.clicked.emit(number)
