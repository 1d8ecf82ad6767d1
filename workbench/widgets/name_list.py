"""A short list of a document's named things, such as its animations."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from workbench.widgets import theme


class NameList(QListWidget):
    """It is as tall as its rows, up to a point, and hidden with none. Its signals come only from the designer."""

    chosen = Signal(int)
    renamed = Signal(int, str)

    def __init__(self, most_rows: int = 8) -> None:
        super().__init__()
        self._most_rows = most_rows
        self.setIconSize(theme.icon_size())
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QListWidget.EditTrigger.DoubleClicked)
        self.itemSelectionChanged.connect(lambda: self.chosen.emit(self.currentRow()))
        self.itemChanged.connect(lambda item: self.renamed.emit(self.row(item), item.text().strip()))

    def show_rows(
        self, rows: Sequence[tuple[str, QIcon]], current: int = -1, rename_from: int | None = None
    ) -> None:
        """Rows are changed in place, so that scrolling and typing go on undisturbed."""
        self.blockSignals(True)
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for number, (text, icon) in enumerate(rows):
            if number == self.count():
                item = QListWidgetItem(self)
                if rename_from is not None and number >= rename_from:
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.item(number).setText(text)
            self.item(number).setIcon(icon)
        self.setCurrentRow(current)
        self.blockSignals(False)
        self.setFixedHeight(self.sizeHintForRow(0) * min(len(rows), self._most_rows) + 2 if rows else 0)
        self.setHidden(not rows)
