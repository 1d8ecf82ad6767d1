"""The dialog that cuts a picture into frames or tiles."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRegion
from PySide6.QtWidgets import QCheckBox, QFormLayout, QRadioButton, QWidget

from engine.content.limits import MAX_IMAGE_SIDE
from engine.core.data import Pixels
from workbench.importers.sheets import Cut, Use
from workbench.model.edits import EditError
from workbench.model.sprites import Grid, drawn_on
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, column, holder, label, row
from workbench.widgets.canvas import line_pen
from workbench.widgets.dialogs import Dialog
from workbench.widgets.pixel_canvas import PixelCanvas

_USES: dict[Use, str] = {"whole": "One picture", "frames": "Frames of a sprite", "tiles": "A tile set"}
_MOST_OUTLINES = 8192


class SliceDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        accept: str,
        art: tuple[Pixels, Pixels],
        cut: Cut,
        uses: Sequence[Use] = tuple(_USES),
        more: Sequence[QWidget] = (),
    ) -> None:
        """`art` is pixels and their palette, `cut` is where the fields start, and `more` goes under them."""
        content = row(gap=1)
        super().__init__(parent, title, content, accept)
        self._pixels, self._taken = art[0], np.zeros((0, 0), bool)
        self._canvas = PixelCanvas(lambda: art[:1], lambda: art[1])
        self._canvas.over.append(self._paint_cells)
        self._canvas.unsetCursor()
        self._uses = {use: QRadioButton(_USES[use]) for use in uses}
        self._uses[cut.use].setChecked(True)
        self._form, self._numbers = QFormLayout(), []
        grid = cut.grid
        for name, low, value in (
            ("Width", 1, grid.width),
            ("Height", 1, grid.height),
            ("Margin", 0, grid.margin),
            ("Spacing", 0, grid.spacing),
        ):
            self._numbers.append(box := SpinBox(low, MAX_IMAGE_SIDE, value, "px"))
            box.setAccessibleName(name)
            box.valueChanged.connect(self._update)
            self._form.addRow(name, box)
        self._skip = QCheckBox("Skip empty frames")
        self._skip.setChecked(cut.skip_empty)
        for button in (self._skip, *self._uses.values()):
            button.toggled.connect(self._update)
        self._summary = label(role="dim", wrap=True)
        self._fields = holder(column(self._form))
        choices = list(self._uses.values()) if len(uses) > 1 else []
        side = holder(column(*choices, self._fields, self._skip, *more, None, self._summary, gap=0.5))
        side.setFixedWidth(theme.em(14))
        content.addWidget(self._canvas, 1)
        content.addWidget(side)
        self.resize(theme.em(48), theme.em(30))
        self._update()
        (self._uses[cut.use] if choices else self._numbers[0]).setFocus()

    def cut(self) -> Cut:
        use: Use = next((use for use, button in self._uses.items() if button.isChecked()), "whole")
        return Cut(use, Grid(*(box.value() for box in self._numbers)), self._skip.isChecked())

    def _update(self) -> None:
        cut, (height, width) = self.cut(), self._pixels.shape[:2]
        self._fields.setEnabled(cut.use != "whole")
        self._skip.setEnabled(cut.use == "frames")
        summary = f"The picture is {width}×{height}."
        try:
            self._taken = cut.cells(self._pixels)[1]
        except EditError as error:
            self._taken = np.zeros((0, 0), bool)
            self.set_fault(str(error))
        else:
            self.set_fault(None)
            rows, columns = self._taken.shape
            if cut.use != "whole":
                frames = "one frame" if (count := self._taken.sum()) == 1 else f"{count} frames"
                made = frames if cut.use == "frames" else f"{columns}×{rows} tiles"
                summary += f" It makes {made}."
                summary += " Art beyond the last cell is left out." * self._leaves_art(
                    cut.grid, columns, rows
                )
        self._summary.setText(summary)
        self._canvas.update()

    def _leaves_art(self, grid: Grid, columns: int, rows: int) -> bool:
        right, bottom = columns * (grid.width + grid.spacing), rows * (grid.height + grid.spacing)
        rest = self._pixels[:, right + 2 * grid.margin :], self._pixels[bottom + 2 * grid.margin :]
        return any(drawn_on(part[None, None]).any() for part in rest)

    def _paint_cells(self, painter: QPainter, visible: QRectF) -> None:
        """What is left out is dimmed."""
        cut = self.cut()
        if cut.use == "whole" or self._taken.sum() > _MOST_OUTLINES:
            return
        grid = cut.grid
        corners = (
            np.argwhere(self._taken) * (grid.height + grid.spacing, grid.width + grid.spacing) + grid.margin
        )
        cells = [QRectF(x, y, grid.width, grid.height) for y, x in corners.tolist()]
        painter.fillRect(visible, QColor(0, 0, 0, 150))
        kept = QRegion()
        for cell in cells:
            kept += cell.toRect()
        painter.setClipRegion(kept)
        self._canvas.paint_checkerboard(painter, visible)
        self._canvas.paint_pixels(painter, visible, self._pixels)
        painter.setClipping(False)
        painter.setPen(line_pen(theme.ACCENT))
        painter.drawRects(cells)
