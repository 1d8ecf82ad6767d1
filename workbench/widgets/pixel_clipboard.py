"""Pixels on the clipboard, as an image that other programs can take and give."""

import numpy as np
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from engine.core.data import Pixels
from engine.graphics.sheets import to_rgba

_INDEXES = "application/x-playbench-indexes"  # a palette may have one colour at several indexes


def copy(pixels: Pixels, palette: Pixels) -> None:
    rgba, content = np.ascontiguousarray(to_rgba(pixels, palette)), QMimeData()
    height, width = rgba.shape[:2]
    content.setImageData(QImage(rgba.data, width, height, width * 4, QImage.Format.Format_RGBA8888).copy())
    if pixels.ndim == 2:
        content.setData(_INDEXES, pixels.tobytes())
    QGuiApplication.clipboard().setMimeData(content)


def pasted(palette: Pixels) -> Pixels | None:
    """Indexes if they were copied and still give the same colours, else full colour."""
    clipboard = QGuiApplication.clipboard()
    image = clipboard.image().convertToFormat(QImage.Format.Format_RGBA8888)
    if image.isNull():
        return None
    rgba = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()
    indexes = np.frombuffer(clipboard.mimeData().data(_INDEXES).data(), np.uint8)
    if indexes.size * 4 == rgba.size and (to_rgba(indexes, palette).ravel() == rgba.ravel()).all():
        return indexes.reshape(rgba.shape[:2]).copy()
    return rgba
