"""A model's parts, under their bones."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from workbench.panels.model.editing import Editing
from workbench.widgets import theme
from workbench.widgets.basics import tip

ICONS = {
    "box": "cube-outline",
    "ball": "sphere",
    "cylinder": "cylinder",
    "lathe": "chess-pawn",
    "limb": "pill",
    "plate": "shield-outline",
    "sheet": "flag-variant-outline",
    "model": "package-variant-closed",
}


class PartTree(QTreeWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.items: dict[tuple[str, int | str], QTreeWidgetItem] = {}
        """By "part" and its place, or by "bone" or "removed" and its name."""
        self._shown: object = None
        self.setHeaderHidden(True)
        self.setAccessibleName("Parts")
        self.setUniformRowHeights(True)
        self.setIndentation(theme.em(0.9))
        self.setIconSize(theme.icon_size())
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._on_selection)
        editing.changed.connect(self.refresh)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The outline editor takes some of its room as a part is selected."""
        super().resizeEvent(event)
        for item in self.selectedItems():
            self.scrollToItem(item)

    def _on_selection(self) -> None:
        for (what, which), item in self.items.items():
            if item.isSelected():
                if what == "part":
                    self.editing.select(int(which))
                else:
                    self.editing.select(
                        bone=str(which) * (what == "bone"), removed=str(which) * (what != "bone")
                    )
                return

    def refresh(self) -> None:
        editing, modeller = self.editing, self.editing.modeller
        rows = [
            (
                part["name"],
                part["type"],
                editing.bone_of(part),
                at < modeller.first_own,
                modeller.overrides(at),
            )
            for at, part in enumerate(modeller.plan.parts)
        ]
        shown = editing.skeleton.names, rows, modeller.data["remove"], modeller.data["extends"]
        with QSignalBlocker(self):
            if shown != self._shown:
                self._shown, scroll = shown, self.verticalScrollBar().value()
                self._fill(rows)
                self.executeDelayedItemsLayout()
                self.verticalScrollBar().setValue(scroll)
            keys = ("part", editing.part), ("bone", editing.bone), ("removed", editing.removed)
            chosen = next((item for key, item in self.items.items() if key in keys), None)
            if chosen is None:
                self.clearSelection()
            elif not chosen.isSelected():
                self.setCurrentItem(chosen)

    def _fill(self, rows: list[tuple[str, str, str, bool, bool]]) -> None:
        self.clear()
        self.items, data = {}, self.editing.modeller.data
        for name in self.editing.skeleton.names:
            item = self.items["bone", name] = QTreeWidgetItem(self, [name])
            item.setIcon(0, theme.icon("bone", theme.DIM))
            item.setExpanded(True)
        for at, (name, kind, bone, is_inherited, overrides) in enumerate(rows):
            item = self.items["part", at] = QTreeWidgetItem(self.items["bone", bone], [name or kind])
            item.setIcon(0, theme.icon(ICONS[kind], theme.DIM if is_inherited else theme.ACCENT))
            if overrides:
                item.setText(0, f"{name} (overrides)")
            if is_inherited:
                self._dim(item, f"Inherited from “{data['extends']}”. Changing it here overrides it.")
        for name in data["remove"]:
            item = self.items["removed", name] = QTreeWidgetItem(self, [f"{name} (removed)"])
            item.setIcon(0, theme.icon("eye-off-outline", theme.DIM))
            self._dim(item, "Reset brings it back.")

    def _dim(self, item: QTreeWidgetItem, about: str) -> None:
        font = self.font()
        font.setItalic(True)
        item.setFont(0, font)
        item.setForeground(0, QColor(theme.DIM))
        item.setToolTip(0, tip(about))
