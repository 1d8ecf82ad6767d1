"""A slider for each of a preset's numbers."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from engine.content.kinds.shader import SCHEMA
from engine.content.schema import matters
from engine.core.data import Record
from workbench.model.edits import Put
from workbench.widgets import theme
from workbench.widgets.basics import label, tip
from workbench.widgets.workspace import Workspace

FIELDS = {name: field for name, field in SCHEMA["properties"].items() if field.get("x-unit") == "%"}


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the column


class Sliders(QWidget):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__()
        self._workspace, self._path = workspace, path
        self.sliders = {name: _Slider(Qt.Orientation.Horizontal) for name in FIELDS}
        self._labels = {name: (label(field["title"]), label(role="dim")) for name, field in FIELDS.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for number, (name, field) in enumerate(FIELDS.items()):
            slider, (title, amount) = self.sliders[name], self._labels[name]
            slider.setRange(field["minimum"], field["maximum"])
            slider.setAccessibleName(field["title"])
            slider.valueChanged.connect(partial(self._set, name))
            slider.sliderPressed.connect(workspace.project.end_merging)
            slider.sliderReleased.connect(workspace.project.end_merging)
            amount.setMinimumWidth(amount.fontMetrics().horizontalAdvance("200%"))
            amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for place, widget in enumerate((title, slider, amount)):
                widget.setToolTip(tip(field["description"]))
                grid.addWidget(widget, number, place)
        grid.setSpacing(theme.em(0.4))

    def _set(self, name: str, value: int) -> None:
        step = f"Change {FIELDS[name]['title'].lower()}"
        self._workspace.edit(step, [Put(self._path, (name,), value)], (self._path, name))

    def show_preset(self, data: Record) -> None:
        for name, slider in self.sliders.items():
            with QSignalBlocker(slider):
                slider.setValue(data[name])
            self._labels[name][1].setText(f"{data[name]}%")
            for widget in (slider, *self._labels[name]):
                widget.setVisible(matters(FIELDS[name], data))
