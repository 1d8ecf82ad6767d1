"""An isometric tile set: the switch that makes it one, and each tile's cell as a guide."""

from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPolygonF, QTransform

from engine.core.projection import Projection
from workbench.model import story_starter, tilesets
from workbench.model.shapes import Cell
from workbench.widgets import marks, theme
from workbench.widgets.basics import action, tip
from workbench.widgets.canvas import line_pen
from workbench.widgets.panel_parts import attempt
from workbench.widgets.pixel_panel import PixelPanel
from workbench.widgets.story_art import from_cells

_SMALLEST = 12  # widget pixels across a diamond


class Diamonds:
    def __init__(self, panel: PixelPanel) -> None:
        self._panel = panel
        self.size: tuple[int, int] | None = None
        """Of a cell, if the tile set is isometric."""
        self.toggle = action(panel, "Isometric", self._regrid, "cube-outline", checkable=True)
        self.refresh()

    def refresh(self) -> None:
        panel = self._panel
        project, name = panel.project, panel.document.name
        self.size = story_starter.cell_of(project, name, panel.data)
        used = story_starter.cell_of(project, name, panel.data | {"grid": "square"})
        self.toggle.setChecked(bool(self.size))
        self.toggle.setEnabled(not used)
        about = "Isometric, since an isometric map uses it" if used else "Draw these tiles for isometric maps"
        self.toggle.setToolTip(tip(about))
        panel.canvas.update()

    def _regrid(self) -> None:
        panel, wanted = self._panel, self.toggle.isChecked()
        title = f"Make the tile set {'isometric' if wanted else 'square'}"
        attempt(
            panel.workspace,
            title,
            lambda: story_starter.regridding_tiles(panel.project, panel.document, wanted),
        )

    def floor(self, tile: Cell) -> QTransform:
        """From a cell, one unit each way, to where it lies in a tile on the sheet."""
        data = self._panel.data
        width, height = data["tile_width"], data["tile_height"]
        across, down = self.size or (width, height)
        projection = Projection(1, 1, across, down, bool(self.size))
        left, top = projection.tile_corner(data, 0, 0)
        return from_cells(projection) * QTransform.fromTranslate(
            tile[0] * width - left, tile[1] * height - top
        )

    def paint(self, painter: QPainter, visible: QRectF) -> None:
        data = self._panel.data
        if not self.size or self.size[0] * self._panel.canvas.scale < _SMALLEST:
            return
        sheet = Projection(*tilesets.size_of(data), data["tile_width"], data["tile_height"], False)
        rows, columns = sheet.span(visible.left(), visible.top(), visible.right(), visible.bottom())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(line_pen(marks.tinted(theme.ACCENT, 170), dashed=True))
        for tile in product(range(columns.start, columns.stop), range(rows.start, rows.stop)):
            painter.drawPolygon(self.floor(tile).map(QPolygonF(QRectF(0, 0, 1, 1))))
