"""A battle's map as it is in 3D: the picture, and the perspective through which the tools then work."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QTransform

from engine.content.kinds import name_of
from engine.content.kinds.land import KIND, SCHEMA
from engine.content.schema import filled
from engine.core.data import Record
from engine.graphics.frame import Frame
from engine.land.framing import bare_stage
from engine.stage.camera import Camera, Size
from workbench.panels.map.editing import Editing
from workbench.widgets.easel import Easel

_LARGEST = 2400  # pixels to a side of the picture
_HEADROOM = 70  # of the map's pixels, for what stands at its far edge
_NO_PALETTE = np.zeros((256, 4), np.uint8)


class Relief:
    """Its picture covers the map's own rectangle, so the canvas zooms and pans it as it does the flat one."""

    def __init__(self, editing: Editing, parent: QObject) -> None:
        self._editing, self.easel = editing, Easel(parent)
        self.shown = False
        self._framed: tuple[Size, Camera, QTransform] | None = None
        self._asked: tuple[list[object], Size] = [], (0, 0)

    def _framing(self) -> tuple[Size, Camera, QTransform]:
        """It depends on the map's size alone, so nothing shifts under a drag."""
        size = width, height = int(self._editing.bounds.width()), int(self._editing.bounds.height())
        if not self._framed or self._framed[0] != size:
            corners = [(x, up, z) for x in (0, width) for up, z in ((_HEADROOM, 0), (0, height))]
            camera = Camera().fitted(np.array(corners, float), size, (0, 0, *size))
            matrix = camera.ground_matrix(size)
            self._framed = size, camera, QTransform(*(matrix / matrix[2, 2]).T.ravel().tolist())
        return self._framed

    @property
    def perspective(self) -> QTransform:
        return self._framing()[2]

    @property
    def is_current(self) -> bool:
        return bool(self._asked[0]) and self._asked[0][0] is self._editing.data and not self.easel.busy

    def _land(self) -> Record | None:
        """That of the first battle on this map which has one."""
        project, name = self._editing.project, name_of(self._editing.path)
        battles = (each for _, each in sorted(project.documents.items()) if each.kind.name == "battle")
        lands = (each.data["land"] for each in battles if not each.broken and each.data["map"] == name)
        return next(filter(None, (project.builder.compiled("land", each) for each in lands if each)), None)

    def follow(self, pixels: QSize) -> None:
        """Have it drawn again if anything has changed. The land is built on the easel's thread."""
        level, land, camera = self._editing.data, self._land(), self._framing()[1]
        names = filter(None, (land["castle"], land["platform"]) if land else ())
        models = {
            name: found for name in names if (found := self._editing.project.builder.compiled("model", name))
        }
        shrink = min(1, _LARGEST / max(pixels.width(), pixels.height(), 1))
        size = max(1, round(pixels.width() * shrink)), max(1, round(pixels.height() * shrink))
        basis: list[object] = [level, land, *models.values()]
        if (list(map(id, basis)), size) == (list(map(id, self._asked[0])), self._asked[1]):
            return
        self._asked = basis, size

        def frame() -> Frame:
            stage = bare_stage(level, land or KIND.compile(filled(SCHEMA, {})), models, size)
            return Frame(*size, _NO_PALETTE, [replace(stage, camera=camera)])

        self.easel.draw(frame)
