"""The named colours of a model, or those that a portrait changes: a list, and a picker for the chosen one."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QWidget

from engine.content.problems import Field
from engine.content.schema import value_at
from workbench.model.edits import Delete, Put
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, push_button, row, tip, tool_button
from workbench.widgets.color_picker import ColorPicker
from workbench.widgets.name_list import NameList
from workbench.widgets.workspace import Workspace

SIDE = {"side": "#3f6fd1", "trim": "#f0c850"}
"""What a side's two colours are shown as, until one is chosen."""


def swatch(color: str, side: Mapping[str, str] = SIDE) -> QIcon:
    pixmap = QPixmap(theme.icon_size(2))
    pixmap.fill(QColor(side.get(color, color)))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


class NamedColors(QWidget):
    def __init__(self, workspace: Workspace, path: str, *buttons: QWidget) -> None:
        super().__init__()
        self._workspace, self._path = workspace, path
        self._field: Field = ("colors",)
        self._names: list[str] = []
        self._again: Callable[[], None] = lambda: None
        self.current = ""
        self.list, self.picker = NameList(10), ColorPicker(lines=5.5)
        self.list.setAccessibleName("Colours")
        self.list.setAccessibleName("Named colours")
        self.list.chosen.connect(lambda at: self.choose(self._names[at]))
        self.picker.changed.connect(lambda: self._set(self.picker.color.name(), merge=True))
        self.picker.finished.connect(workspace.project.end_merging)
        self.reset = tool_button("restore", "Reset colour", self._reset)
        sides = [push_button(name.title(), partial(self._set, name)) for name in SIDE]
        for button, which in zip(sides, ("colour", "second colour"), strict=True):
            button.setToolTip(tip(f"Make it the {which} of the side that the model fights for"))
        self._editor = holder(column(self.picker, row(*sides)))
        self.setLayout(column(row(*buttons, None, self.reset, gap=0), self.list, self._editor))

    def show_colors(self, field: Field, inherited: Mapping[str, str], side: Mapping[str, str]) -> None:
        """`field` is the table that is edited, on top of `inherited`."""
        self._field, self._again = field, partial(self.show_colors, field, inherited, side)
        own = value_at(self._workspace.project.documents[self._path].data, field)
        colors = {**inherited, **own}
        self._names = list(colors)
        if self.current not in colors:
            self.current = next(iter(colors), "")
        rows = [
            (name + " (changed)" * (name in own and name in inherited), swatch(color, side))
            for name, color in colors.items()
        ]
        self.list.show_rows(rows, self._names.index(self.current) if colors else -1)
        self._editor.setVisible(bool(colors))
        self.reset.setEnabled(self.current in own)
        self.reset.setToolTip(tip("Reset colour" if self.current in inherited else "Delete colour"))
        if colors:
            self.picker.set_color(QColor(side.get(colors[self.current], colors[self.current])))

    def choose(self, name: str) -> None:
        self.current = name
        self._again()

    def _set(self, color: str, merge: bool = False) -> None:
        field = *self._field, self.current
        edits = [Put(self._path, field, color)]
        self._workspace.edit(f"Change colour “{self.current}”", edits, (self._path, field) if merge else None)

    def _reset(self) -> None:
        self._workspace.edit(
            f"Reset colour “{self.current}”", [Delete(self._path, (*self._field, self.current))]
        )
