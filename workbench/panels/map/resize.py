"""The dialog that changes a map's size."""

from PySide6.QtWidgets import QFormLayout, QWidget

from engine.content.kinds import name_of
from engine.content.limits import MAX_MAP_SIDE
from engine.core.projection import Projection
from workbench.panels.map import layer_edits
from workbench.panels.map.editing import Editing
from workbench.widgets.anchor_picker import AnchorPicker
from workbench.widgets.basics import SpinBox, column, label, row
from workbench.widgets.dialogs import Dialog


class ResizeDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        form, note = QFormLayout(), label(role="dim", wrap=True)
        super().__init__(parent, "Resize map", column(form, note), "Resize")
        self._editing, self._note = editing, note
        self.columns, self.rows = (
            SpinBox(1, MAX_MAP_SIDE, editing.data[key], "tiles") for key in ("width", "height")
        )
        self._anchors = AnchorPicker("Keep the {}")
        self._anchors.show_anchor((0, 0))
        form.addRow("Width", self.columns)
        form.addRow("Height", self.rows)
        form.addRow("Anchor", row(self._anchors, None))
        for box in (self.columns, self.rows):
            box.valueChanged.connect(self._describe)
        self._describe()
        self.columns.setFocus()
        self.columns.selectAll()

    def _describe(self) -> None:
        data = self._editing.data
        width, height = self.columns.value(), self.rows.value()
        cut = width < data["width"] or height < data["height"]
        more = " Tiles beyond the new edges are cut off, and objects are kept." if cut else ""
        projection = Projection.of(data | {"width": width, "height": height})
        if projection.isometric:
            more += " Its width runs down to the right, and its top left is the far corner."
        self._note.setText("That is {} × {} px.{}".format(*projection.size, more))

    def run(self) -> None:
        editing = self._editing
        if self.accepts() and editing.project.data("map", name_of(editing.path)):
            size = self.columns.value(), self.rows.value()
            editing.workspace.edit(
                "Resize map",
                layer_edits.resizing(editing.path, editing.data, *size, self._anchors.anchor or (0, 0)),
            )
