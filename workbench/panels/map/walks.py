"""Shows where on a story's map the player can never walk."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from workbench.model.story_maps import Reach
from workbench.panels.map.editing import Editing
from workbench.widgets import marks, theme
from workbench.widgets.basics import delayed
from workbench.widgets.pictures import image_of
from workbench.widgets.story_art import from_cells

_DELAY_MS = 100
_TINT = 230, 30, 50, 130


class Walks:
    """It needs the whole map, so it is worked out a moment after an edit, and never in mid-stroke."""

    def __init__(self, editing: Editing, canvas: QWidget) -> None:
        self._editing, self._canvas = editing, canvas
        self._shown = self._stale = False
        self._image = QImage()
        self.reach: Reach | None = None
        self._timer = delayed(canvas, _DELAY_MS, self._work_out)
        editing.damaged.connect(self._outdate)

    def show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown, self.reach = shown, None
            self._outdate()
            self._canvas.update()

    def _outdate(self, area: QRectF | None = None) -> None:
        self._stale = True

    def _work_out(self) -> None:
        project = self._editing.project
        if project.gesture or not self._shown:
            return
        self._stale, self.reach = False, Reach(project, self._editing.data)
        red = np.array([[0, 0, 0, 0], _TINT], np.uint8)
        cut_off = self.reach.cut_off
        self._image = image_of(red[cut_off.view(np.uint8)], project.palette) if cut_off.any() else QImage()
        self._canvas.update()

    def paint(self, painter: QPainter) -> None:
        if self._shown and self._stale:
            self._timer.start()
        projection = self._editing.projection
        if not self.reach or self.reach.site.projection != projection:
            return
        painter.save()
        painter.setTransform(from_cells(projection), combine=True)
        painter.drawImage(0, 0, self._image)
        painter.restore()
        for thing in self.reach.stranded:
            at = QPointF(
                *projection.point(*(thing.footprint[n] + thing.footprint[n + 2] + 0.2 for n in (0, 1)))
            )
            marks.emblem(painter, at, "alert", theme.ERROR, "cannot be walked to", above=False)
