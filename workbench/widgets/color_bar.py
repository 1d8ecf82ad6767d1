"""The colour to draw with: one of the palette's for indexed art, and any at all for full-colour art."""

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from engine.core.data import Pixels
from workbench.widgets import theme
from workbench.widgets.art_view import ArtView
from workbench.widgets.basics import column, discard, label, row, tool_button
from workbench.widgets.color_picker import ColorPicker
from workbench.widgets.pictures import color_of, image_of
from workbench.widgets.swatches import Swatches
from workbench.widgets.workspace import Workspace


class ColorBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.swatches = Swatches(lambda: workspace.project.palette, workspace.color)
        self._picker: ColorPicker | None = None  # only full-colour art has one
        self._chip, self._name = ArtView(), label(role="dim")
        self._chip.setFixedSize(theme.em(1.2), theme.em(1.2))
        edit = tool_button("palette-outline", "Edit this colour in the palette", self._open_palette)
        self._items = column(row(self._chip, self._name, None, edit), self.swatches, gap=0.3)
        self.setLayout(self._items)
        self.swatches.chosen.connect(self._choose)
        self.swatches.activated.connect(self._open_palette)
        workspace.color_changed.connect(self._follow)
        self._follow()

    def refresh(self, indexed: bool) -> None:
        """The palette may have changed, or the art's sort of colour."""
        if indexed and self._picker:
            discard(self._picker)
            self._picker = None
        elif not indexed and not self._picker:
            self._picker = ColorPicker(alpha=True, lines=4.5)
            self._picker.changed.connect(self._describe)
            self._items.insertWidget(1, self._picker)
            self._follow()
        self.swatches.update()
        self._describe()

    def ink(self) -> Pixels:
        """One pixel of the colour."""
        return np.array([[self._picker.color.getRgb() if self._picker else self._workspace.color]], np.uint8)

    def take(self, pixel: Pixels) -> None:
        if self._picker:
            self._picker.set_color(QColor(*pixel.tolist()))
            self._describe()
        else:
            self._choose(int(pixel))

    def _choose(self, index: int) -> None:
        self._workspace.set_color(index)
        self._follow()

    def _follow(self) -> None:
        index = self._workspace.color
        color = color_of(self._workspace.project.palette, index)
        color.setAlpha(255 if index else 0)
        self.swatches.set_current(index)
        if self._picker:
            self._picker.set_color(color)
        self._describe()

    def _describe(self) -> None:
        palette, index = self._workspace.project.palette, self._workspace.color
        self._chip.show_image(image_of(self.ink(), palette))
        if not self._picker:
            self._name.setText(
                f"Colour {index}  {color_of(palette, index).name() if index else 'transparent'}"
            )
        else:
            self._name.setText(f"{self._picker.color.name()}  {self._picker.color.alphaF():.0%}")

    def _open_palette(self) -> None:
        project = self._workspace.project
        if project.palette_path in project.documents:
            self._workspace.open(project.palette_path, ("colors", self._workspace.color))
        else:
            self._workspace.open("game.yaml", ("palette",))
