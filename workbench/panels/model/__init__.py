"""A model's rig and build."""

from PySide6.QtWidgets import QLayout

from workbench.widgets.basics import column, label
from workbench.widgets.form_panel import FormPanel


class ModelPanel(FormPanel):
    columns = (("extends", "rig", "fight", "build", "remove"),)

    def header(self) -> QLayout:
        return column(label(self.document.name, "title"))
