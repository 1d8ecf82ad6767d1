"""Art as Qt images."""

from functools import cache

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QImage, QPainter, QPixmap

from engine.core.data import Pixels
from engine.graphics.sheets import to_rgba
from workbench.widgets import theme


def image_of(pixels: Pixels, palette: Pixels) -> QImage:
    """A copy of indexed or full-colour art, in the format that Qt draws fastest."""
    rgba = np.ascontiguousarray(to_rgba(pixels, palette))
    height, width = rgba.shape[:2]
    if not rgba.size:
        return QImage()
    image = QImage(rgba.data, width, height, width * 4, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def color_of(palette: Pixels, index: int) -> QColor:
    return QColor(*palette[index, :3].tolist())


@cache
def checkerboard() -> QBrush:
    """What transparency looks like."""
    image = QImage(16, 16, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.CHECKER[0]))
    with QPainter(image) as painter:
        for corner in (0, 8):
            painter.fillRect(corner, corner, 8, 8, QColor(theme.CHECKER[1]))
    return QBrush(image)


def thumbnail(image: QImage, size: QSize, fill: bool = False) -> QPixmap:
    """The image centred in `size`: enlarged by whole device pixels, or else shrunk smoothly.

    With `fill`, what whole pixels leave over is made up smoothly too.
    """
    ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    room = size * ratio
    pixmap = QPixmap(room)
    pixmap.fill(Qt.GlobalColor.transparent)
    if not image.isNull():
        if scale := min(room.width() // image.width(), room.height() // image.height()):
            image = image.scaled(image.size() * scale)
        if fill or not scale:
            image = image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        place = QRect(image.rect())
        place.moveCenter(pixmap.rect().center())
        with QPainter(pixmap) as painter:
            painter.drawImage(place, image)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
