"""The real window, outside pytest."""

from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from tests.benchmarks.timing import finish_gl
from tests.driver import Driver
from workbench.widgets import theme

_PATIENCE = 30  # seconds


@contextmanager
def workbench(project):
    qt_api.set_qt_api("pyside6")
    app = QApplication([])
    theme.apply(app)
    driver = Driver(QtBot(None), Path(project))
    driver.qtbot.wait(500)  # as a designer would, before doing anything
    driver.qtbot.waitUntil(lambda: not driver.bench.warming.isActive(), timeout=_PATIENCE * 1000)
    yield driver
    driver.finish()


class Frames:
    """Counts the game's frames as they reach the screen."""

    def __init__(self, driver):
        self.count, self.swaps = 0, []
        self.player, self.viewport = driver.bench.player, driver.bench.play_panel.viewport
        self.player.drawn.connect(self._on_swap)

    def _on_swap(self):
        finish_gl()
        self.count += 1
        self.swaps.append(perf_counter())

    def until(self, count):
        start = perf_counter()
        while self.count < count:
            QApplication.processEvents()
            assert perf_counter() - start < _PATIENCE, self.player.error or "No frame came"

    def show(self, color):
        """Whether the X server's own picture of the viewport has that colour in it."""
        corner, size = self.viewport.mapToGlobal(QPoint()), self.viewport.size()
        shot = self.viewport.screen().grabWindow(0, *corner.toTuple(), *size.toTuple())
        image = shot.toImage().convertToFormat(QImage.Format.Format_RGB32)
        return bool((np.frombuffer(image.constBits(), np.uint32) & 0xFFFFFF == int(color, 16)).any())
