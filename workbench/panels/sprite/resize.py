"""The dialog that asks for a sprite's new size."""

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFormLayout, QGridLayout, QToolButton, QWidget

from engine.content.limits import MAX_IMAGE_SIDE
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, holder, row, tip
from workbench.widgets.dialogs import Dialog

_ANCHORS = ("top-left", "up", "top-right", "left", "", "right", "bottom-left", "down", "bottom-right")
_MIDDLE = 4


def ask_size(parent: QWidget, width: int, height: int) -> tuple[int, int, tuple[int, int], bool] | None:
    """The width, height and anchor, and whether to stretch the art."""
    form, grid = QFormLayout(), QGridLayout()
    sides = {
        name: SpinBox(1, MAX_IMAGE_SIDE, value, "px")
        for name, value in (("Width", width), ("Height", height))
    }
    for name, box in sides.items():
        box.setAccessibleName(name)
        form.addRow(name, box)
    anchors, places, stretch = (
        QButtonGroup(form),
        holder(row(grid, None)),
        QCheckBox("Stretch the art to fit"),
    )
    grid.setSpacing(2)
    for number, way in enumerate(_ANCHORS):
        button = QToolButton()
        button.setCheckable(True)
        button.setChecked(number == _MIDDLE)
        button.setIcon(theme.icon(f"arrow-{way}" if way else "circle-medium"))
        button.setToolTip(tip(f"Keep the art {way.replace('-', ' ') or 'in the middle'}"))
        anchors.addButton(button, number)
        grid.addWidget(button, *divmod(number, 3))
    form.addRow("Keep the art", places)
    form.addRow("", stretch)
    stretch.toggled.connect(places.setDisabled)
    dialog = Dialog(parent, "Resize every frame", form, "Resize")
    sides["Width"].setFocus()
    sides["Width"].selectAll()
    if not dialog.accepts():
        return None
    down, across = divmod(anchors.checkedId(), 3)
    return sides["Width"].value(), sides["Height"].value(), (across, down), stretch.isChecked()
