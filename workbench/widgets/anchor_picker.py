"""Nine buttons, for the corners, the sides and the middle of something."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from workbench.widgets import theme
from workbench.widgets.basics import tip

_PLACES = {
    "top left": "arrow-top-left",
    "top": "arrow-up",
    "top right": "arrow-top-right",
    "left": "arrow-left",
    "middle": "circle-small",
    "right": "arrow-right",
    "bottom left": "arrow-bottom-left",
    "bottom": "arrow-down",
    "bottom right": "arrow-bottom-right",
}


class AnchorPicker(QWidget):
    """An anchor is 0, 1 or 2 for the start, middle or end of each axis."""

    chosen = Signal()

    def __init__(self, about: str) -> None:
        """`about` is each button's tooltip, with `{}` for its place."""
        super().__init__()
        self.anchor: tuple[int, int] | None = None
        self._buttons: dict[tuple[int, int], QToolButton] = {}
        grid = QGridLayout(self)
        grid.setSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        for number, (place, icon) in enumerate(_PLACES.items()):
            down, across = divmod(number, 3)
            button = self._buttons[across, down] = QToolButton()
            button.setCheckable(True)
            button.setIcon(theme.icon(icon))
            button.setIconSize(theme.icon_size(1))
            button.setToolTip(tip(about.format(place)))
            button.setAccessibleName(about.format(place))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, anchor=(across, down): self._choose(anchor))
            grid.addWidget(button, down, across)

    def show_anchor(self, anchor: tuple[int, int] | None) -> None:
        self.anchor = anchor
        for each, button in self._buttons.items():
            button.setChecked(each == anchor)

    def _choose(self, anchor: tuple[int, int]) -> None:
        self.show_anchor(anchor)
        self.chosen.emit()
