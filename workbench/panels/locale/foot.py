"""What lies under a sheet: a note on the current cell, a filter and a search."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from workbench.widgets import theme
from workbench.widgets.basics import label, row, set_role, tip
from workbench.widgets.chooser import Choice, Chooser


class Foot(QWidget):
    changed = Signal()

    def __init__(self, things: str, views: dict[str, str]) -> None:
        """`views` are the filter's choices, of which one is "all"."""
        super().__init__()
        self.view, self._views, self._counts = "all", views, dict.fromkeys(views, 0)
        self.filter, self.search, self.note = QToolButton(), QLineEdit(), label(role="dim", wrap=True)
        self.filter.setAccessibleName(f"Show only some {things}")
        self.filter.setToolTip(tip(f"Show only some {things}"))
        self.filter.setIcon(theme.icon("filter-variant"))
        self.filter.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.search.setPlaceholderText("Find")
        self.search.setAccessibleName("Find")
        self.search.setToolTip(tip(f"Show only the {things} with these words"))
        self.search.setMaximumWidth(theme.em(10))
        self.setLayout(row(self.note, self.filter, self.search, margin=0.25, grow=self.note))
        self.filter.clicked.connect(self._choose)
        self.search.textEdited.connect(lambda: self.changed.emit())

    def count(self, counts: dict[str, int]) -> None:
        self._counts = counts
        self.filter.setText(f"{self._views[self.view]} ({counts[self.view]})")

    def say(self, fault: str, otherwise: str) -> None:
        self.note.setText(fault or otherwise[:200])
        set_role(self.note, "warning" if fault else "dim")

    def show_all(self) -> None:
        self.search.clear()
        self._set_view("all")

    def _choose(self) -> None:
        choices = [
            Choice(title, partial(self._set_view, view), str(self._counts[view]), None, view == self.view)
            for view, title in self._views.items()
        ]
        Chooser(self.filter, choices, prompt="Show")

    def _set_view(self, view: str) -> None:
        self.view = view
        self.changed.emit()
