"""The game's variables as they are now, and as "play from here" starts them."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.variables import convert, shown
from workbench.model.project import Change
from workbench.panels.play.player import Player
from workbench.widgets import theme

_NAME, _NOW, _START = range(3)


class VariableWatch(QTreeWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player, self.project = player, player.workspace.project
        self._variables: object = None
        self._values: object = None
        self.setHeaderLabels(["Variable", "Now", "Start"])
        self.headerItem().setToolTip(_NOW, "Click a value to change it in the running game.")
        self.headerItem().setToolTip(
            _START, "Click to set what it starts as in Play from here. Empty it to reset."
        )
        self.setRootIsDecorated(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in (_NOW, _START):
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
            self.header().resizeSection(column, theme.em(3.3))
        self.header().setMinimumSectionSize(theme.em(2))
        self.clicked.connect(self._edit)
        self.activated.connect(self._edit)
        self.itemChanged.connect(self._typed)
        player.workspace.changed.connect(self._on_change)
        player.changed.connect(self._show_values)
        player.drawn.connect(self._show_values)
        self._on_change(Change())

    def _on_change(self, change: Change) -> None:
        if (variables := self.project.game.get("variables", [])) is self._variables:
            return
        self._variables, self._values = variables, None
        self.clear()
        for variable in variables:
            item = QTreeWidgetItem([variable["name"]])
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.addTopLevelItem(item)
        if not variables:
            empty = QTreeWidgetItem(self, ["Add variables under Game."])
            empty.setFirstColumnSpanned(True)
            empty.setDisabled(True)
        self._show_values()

    def _show_values(self) -> None:
        now, starts = (
            self.player.loop.game.shown_variables() if self.player.loop else {},
            self.player.start_values,
        )
        if (now, starts) == self._values or self.state() == QTreeWidget.State.EditingState:
            return
        self._values = now, dict(starts)
        with QSignalBlocker(self):
            for number, variable in enumerate(self.project.game.get("variables", [])):
                item, name = self.topLevelItem(number), variable["name"]
                item.setText(_NOW, shown(now.get(name, "")))
                item.setText(_START, shown(starts.get(name, variable["start"])))
                item.setForeground(
                    _START, self.palette().link() if name in starts else self.palette().placeholderText()
                )

    def _edit(self, index: QModelIndex) -> None:
        editable = index.column() == _START or (index.column() == _NOW and self.player.loop)
        if editable and self.state() != QTreeWidget.State.EditingState:
            self.edit(index)

    def _typed(self, item: QTreeWidgetItem, column: int) -> None:
        name, text = item.text(_NAME), item.text(column)
        try:
            if column == _START and not text:
                self.player.start_values.pop(name, None)
            elif column == _START:
                self.player.start_values[name] = convert(text, self.project.builder.holds()["variable", name])
            elif self.player.loop and name in self.player.loop.game.variables:
                self.player.set_variable(name, text)
        except ValueError as error:
            self.player.workspace.refused.emit(str(error))
        self._values = None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self._show_values()
