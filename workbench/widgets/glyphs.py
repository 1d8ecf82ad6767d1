"""Material Design icons, from the font that QtAwesome ships.

Its own code is not imported: that loads seven fonts and all of Qt's classes, and paints each icon through Python.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPixmap

_FILL = 0.875  # of the square


@cache
def _font() -> tuple[str, dict[str, str]]:
    """Its family, and each icon's code point in hexadecimal."""
    package = find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).with_name("fonts")
    (face,), (names,) = (folder.glob(f"materialdesignicons6-*.{suffix}") for suffix in ("ttf", "json"))
    number = QFontDatabase.addApplicationFont(str(face))
    return QFontDatabase.applicationFontFamilies(number)[0], json.loads(names.read_bytes())


def glyph(name: str, color: str, side: int) -> QPixmap:
    family, codes = _font()
    font, character, pixmap = QFont(family), chr(int(codes[name], 16)), QPixmap(side, side)
    font.setPixelSize(round(side * _FILL))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(color))
        painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, character)
    return pixmap
