"""A rule group's parameters, effects and rules."""

from PySide6.QtWidgets import QLayout

from workbench.widgets.basics import column, label
from workbench.widgets.form_panel import FormPanel


class GroupPanel(FormPanel):
    columns = (("parameters", "do"), ("rules",))

    def header(self) -> QLayout:
        about = "Written once, used anywhere. To use a parameter, press (x) beside a value."
        return column(label(self.document.name, "title"), label(about, "dim", wrap=True), gap=0.2)
