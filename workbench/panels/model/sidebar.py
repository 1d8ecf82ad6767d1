"""The pages beside the view: parts, colours and build."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QSlider, QTabWidget, QWidget

from engine.content.models.fields import BUILD
from engine.content.names import free_name
from workbench.model.edits import Put
from workbench.model.models import colors_of
from workbench.panels.model.commands import Commands, ask_word
from workbench.panels.model.editing import Editing
from workbench.panels.model.outline import OutlineEditor
from workbench.panels.model.tree import PartTree
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, row, tip, tool_button, toolbar
from workbench.widgets.named_colors import SIDE, NamedColors
from workbench.widgets.panel_parts import show_words, side_bar

PARTS, COLORS, BUILDS = range(3)


class Sidebar(QTabWidget):
    def __init__(self, editing: Editing, owner: QWidget) -> None:
        super().__init__()
        self.editing, self.commands = editing, Commands(editing, owner)
        self.tree, self.outline = PartTree(editing), OutlineEditor(editing)
        self.tree.itemDoubleClicked.connect(self.commands.rename.trigger)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._menu = QMenu(self)
        self._menu.addActions([*self.commands.actions, self.commands.override, self.commands.reset])
        self.tree.customContextMenuRequested.connect(lambda at: self._menu.popup(self.tree.mapToGlobal(at)))
        self._heritage = toolbar(self.commands.override, self.commands.reset)
        show_words(self._heritage, *self._heritage.actions())
        parts = column(self.commands.bar, self.tree, self._heritage, self.outline, gap=0, grow=self.tree)
        add, rename = (
            tool_button("plus", "Add colour", self._add),
            tool_button("rename-box-outline", "Rename colour", self._rename),
        )
        self.colors = NamedColors(editing.workspace, editing.path, add, rename)
        about = label("Parts use these by name, so one change reaches them all.", "dim", wrap=True)
        self.sliders = {name: self._slider(name) for name in BUILD["properties"]}
        self._shares = {name: label(role="dim") for name in self.sliders}
        builds = column(gap=0.2)
        for name, schema in BUILD["properties"].items():
            reset = tool_button(
                "restore", f"Reset {schema['title'].lower()}", partial(self._build, name, 100)
            )
            builds.addLayout(row(label(schema["title"]), None, self._shares[name], reset))
            builds.addWidget(self.sliders[name])
        self.addTab(holder(parts), "Parts")
        self.addTab(side_bar(column(self.colors, about)), "Colours")
        self.addTab(side_bar(builds), "Build")
        self.setFixedWidth(theme.em(14.7))
        self._followed: object = None
        editing.changed.connect(self.refresh)
        self.currentChanged.connect(self.refresh)
        self.refresh()

    def _slider(self, name: str) -> QSlider:
        slider, schema = QSlider(Qt.Orientation.Horizontal), BUILD["properties"][name]
        slider.setRange(schema["minimum"], schema["maximum"])
        slider.setAccessibleName(schema["title"])
        slider.setToolTip(tip(schema["description"]))
        slider.valueChanged.connect(partial(self._build, name))
        slider.sliderReleased.connect(self.editing.project.end_merging)
        return slider

    def _build(self, name: str, value: int) -> None:
        edit = Put(self.editing.path, ("build", name), value)
        self.editing.workspace.edit(f"Change {name}", [edit], (edit.document, edit.field))

    def _inherited(self) -> dict[str, str]:
        """The colours that it would have with none of its own."""
        return colors_of(self.editing.modeller.data | {"colors": {}}, self.editing.project.data)

    def refresh(self) -> None:
        editing = self.editing
        self.outline.setVisible(self.outline.part is not None)
        self._heritage.setVisible(any(each.isVisible() for each in self._heritage.actions()))
        for name, slider in self.sliders.items():
            with QSignalBlocker(slider):
                slider.setValue(editing.modeller.data["build"][name])
            self._shares[name].setText(f"{slider.value()} %")
        if editing.record and editing.part != self._followed:
            self.colors.current = editing.record.get("color", self.colors.current)
        self._followed = editing.part
        if self.currentIndex() == COLORS:
            self.colors.show_colors(("colors",), self._inherited(), editing.side)

    def _taken(self) -> set[str]:
        return {*self._inherited(), *self.editing.modeller.data["colors"], *SIDE}

    def _add(self) -> None:
        if name := ask_word(self, "New colour", free_name("colour", self._taken()), self._taken(), "Add"):
            self.editing.workspace.edit("Add colour", [Put(self.editing.path, ("colors", name), "#b0a898")])
            self.colors.choose(name)

    def _rename(self) -> None:
        old, modeller = self.colors.current, self.editing.modeller
        if old in modeller.base.colors or old not in modeller.data["colors"]:
            self.editing.workspace.refused.emit(
                "Only a colour that this model names itself can be renamed here."
            )
        elif new := ask_word(self, "Rename colour", old, self._taken() - {old}, "Rename"):
            self.editing.attempt("Rename colour", lambda modeller: modeller.rename_color(old, new))
            self.colors.choose(new)
