"""The game's variables and actions, and the rules that hold on every map."""

from PySide6.QtWidgets import QLayout

from workbench.model.project import Change
from workbench.widgets.basics import column, label
from workbench.widgets.form_panel import FormPanel


class GamePanel(FormPanel):
    columns = (("variables", "actions"), ("rules",))

    def header(self) -> QLayout:
        self._title = label(self.project.name, "title", wrap=True)
        about = "Variables last from map to map, and these rules hold on all of them. Settings are in the inspector."
        return column(self._title, label(about, "dim", wrap=True), gap=0.2)

    def refresh(self, change: Change) -> None:
        self._title.setText(self.project.name)
