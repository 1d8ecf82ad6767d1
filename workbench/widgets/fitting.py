"""The dialog that shows what fitting art to the palette would do."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from engine.core.data import Pixels
from workbench.model import colors
from workbench.model.dithering import WAYS
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, row
from workbench.widgets.dialogs import Dialog, in_background
from workbench.widgets.pixel_canvas import PixelCanvas

TITLE = "Convert to indexed colour"
_NEAREST = next(iter(WAYS))


def _fit(parent: QWidget, way: str, pixels: Pixels, palette: Pixels) -> tuple[Pixels, int] | None:
    """The indexes, and how many pixels they change."""

    def match(progress: object) -> tuple[Pixels, int]:
        indexes = WAYS[way](pixels, palette)
        return indexes, colors.changed_by(pixels, indexes, palette)

    return in_background(parent, "Matching colours", match)


class FitDialog(Dialog):
    def __init__(self, parent: QWidget, pixels: Pixels, palette: Pixels, nearest: tuple[Pixels, int]) -> None:
        content = row(gap=1)
        super().__init__(parent, TITLE, content, "Convert")
        self._art, self._fits, self._way = (pixels, palette), {_NEAREST: nearest}, _NEAREST
        self._original = QCheckBox("Show the original")
        self.canvas = PixelCanvas(
            lambda: [pixels if self._original.isChecked() else self.indexes], lambda: palette
        )
        self.canvas.unsetCursor()
        self._original.toggled.connect(lambda: self.canvas.update())
        self._buttons = {way: QRadioButton(way) for way in WAYS}
        for way, button in self._buttons.items():
            button.clicked.connect(partial(self._choose, way))
        self._summary = label(role="dim", wrap=True)
        side = holder(column(*self._buttons.values(), self._summary, None, self._original, gap=0.5))
        side.setFixedWidth(theme.em(14))
        content.addWidget(self.canvas, 1)
        content.addWidget(side)
        self.resize(theme.em(48), theme.em(30))
        self._choose(_NEAREST)

    @property
    def indexes(self) -> Pixels:
        return self._fits[self._way][0]

    def _choose(self, way: str, *_: object) -> None:
        if fit := self._fits.get(way) or _fit(self, way, *self._art):
            self._fits[way], self._way = fit, way
        self._buttons[self._way].setChecked(True)
        self._summary.setText(
            f"{self._fits[self._way][1]:,} of the pixels would change. "
            "Each takes a colour of the palette, and is either opaque or transparent."
        )
        self.canvas.update()


def fitted(parent: QWidget, pixels: Pixels, palette: Pixels) -> Pixels | None:
    """The art as indexes, or None if the designer thinks better of it. It asks only if a pixel would change."""
    if not (nearest := _fit(parent, _NEAREST, pixels, palette)):
        return None
    if not nearest[1]:
        return nearest[0]
    dialog = FitDialog(parent, pixels, palette, nearest)
    return dialog.indexes if dialog.accepts() else None
