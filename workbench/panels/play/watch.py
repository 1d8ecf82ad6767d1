"""The game's variables as they are now, and as "play from here" starts them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QIcon
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.data import Record
from engine.core.variables import EMPTY, convert, shown
from workbench.model.project import Change
from workbench.panels.play.player import Player
from workbench.rewind.breakpoints import COMPARISONS, OnVariable
from workbench.widgets import theme
from workbench.widgets.basics import caption, delayed
from workbench.widgets.chooser import Choice
from workbench.widgets.dialogs import ask_name

_NAME, _NOW, _START = range(3)
_TYPING_PAUSE_MS = 300


class VariableWatch(QTreeWidget):
    picked = Signal(str)
    """The designer wants to know what changed a variable."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player, self.project = player, player.workspace.project
        self._variables: list[Record] = []
        self._typing = delayed(self, _TYPING_PAUSE_MS, self._list)
        self._game: object = self.project.game.get("variables")
        self._values: object = None
        self.menu_entries: list[Callable[[str], list[Choice]]] = []
        """Each gives more for the menu of a variable."""
        self.setHeaderLabels(["Variable", "Now", "Start"])
        self.headerItem().setToolTip(
            _NAME, "Click a name to see what changed it. Right-click to pause on it."
        )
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
        player.workspace.breakpoints_changed.connect(self._show_breakpoints)
        player.changed.connect(self._show_values)
        player.drawn.connect(self._show_values)
        self._list()

    def _on_change(self, change: Change) -> None:
        if (own := self.project.game.get("variables")) is not self._game:
            self._game = own
            self._list()
        elif any(path.endswith(".yarn") for path in change.documents):
            self._typing.start()

    def _list(self) -> None:
        """The game's own, and then those that only its dialogue has."""
        variables = [*self.project.game.get("variables", []), *self.project.builder.dialogue().variables]
        if variables == self._variables and self.topLevelItemCount():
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
        self._show_breakpoints()
        self._show_values()

    def _holds(self, name: str) -> str:
        return next((each["holds"] for each in self._variables if each["name"] == name), "text")

    def _breakpoints(self, name: str) -> list[OnVariable]:
        points = self.player.workspace.breakpoints
        return [each for each in points if isinstance(each, OnVariable) and each.name == name]

    def _show_breakpoints(self) -> None:
        with QSignalBlocker(self):
            for item in map(self.topLevelItem, range(self.topLevelItemCount())):
                has_one = self._breakpoints(item.text(_NAME))
                item.setIcon(_NAME, theme.icon("circle-medium", theme.ERROR) if has_one else QIcon())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not (item := self.itemAt(event.pos())) or item.isDisabled():
            return
        name, menu, toggle = item.text(_NAME), QMenu(self), self.player.workspace.toggle_breakpoint
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("What changed it?", partial(self.picked.emit, name))
        menu.addSeparator()
        holds, points = self._holds(name), self._breakpoints(name)
        flags = [OnVariable(name, "==", each) for each in (True, False) if holds == "flag"]
        for point in dict.fromkeys([OnVariable(name), *flags, *points]):
            entry = menu.addAction(caption(f"Pause when {point}"), partial(toggle, point))
            entry.setCheckable(True)
            entry.setChecked(point in points)
        for compare in {"flag": (), "number": ("==", "<", ">")}.get(holds, ("==", "!=")):
            title = f"Pause when “{name}” {COMPARISONS[compare]}"
            menu.addAction(
                caption(f"{title}…"), partial(self._ask_value, title, OnVariable(name, compare), holds)
            )
        menu.addSeparator()
        for choice in (choice for entries in self.menu_entries for choice in entries(name)):
            menu.addAction(caption(choice.title), choice.run)
        menu.popup(event.globalPos())

    def _ask_value(self, title: str, point: OnVariable, holds: str) -> None:
        def why_not(text: str) -> str:
            try:
                convert(text, holds)
            except ValueError as error:
                return str(error)
            return ""

        now = shown(self.player.loop.game.shown_variables().get(point.name, "")) if self.player.loop else ""
        text = ask_name(self, title, now or shown(EMPTY[holds]), why_not, "Set breakpoint", "Value")
        if text is not None:
            point = point._replace(value=convert(text, holds))
            if point not in self.player.workspace.breakpoints:
                self.player.workspace.toggle_breakpoint(point)

    def _show_values(self) -> None:
        now, starts = (
            self.player.loop.game.shown_variables() if self.player.loop else {},
            self.player.start_values,
        )
        if (now, starts) == self._values or self.state() == QTreeWidget.State.EditingState:
            return
        self._values = now, dict(starts)
        with QSignalBlocker(self):
            for number, variable in enumerate(self._variables):
                item, name = self.topLevelItem(number), variable["name"]
                item.setText(_NOW, shown(now.get(name, "")))
                item.setText(_START, shown(({name: variable["start"]} | starts)[name]))
                item.setForeground(
                    _START, self.palette().link() if name in starts else self.palette().placeholderText()
                )

    def _edit(self, index: QModelIndex) -> None:
        if index.column() == _NAME and self._variables:
            self.picked.emit(index.data())
        editable = index.column() == _START or (index.column() == _NOW and self.player.loop)
        if editable and self.state() != QTreeWidget.State.EditingState:
            self.edit(index)

    def _typed(self, item: QTreeWidgetItem, column: int) -> None:
        name, text = item.text(_NAME), item.text(column)
        try:
            if column == _START and not text:
                self.player.start_values.pop(name, None)
            elif column == _START:
                self.player.start_values[name] = convert(text, self._holds(name))
            elif self.player.loop and name in self.player.loop.game.variables:
                self.player.set_variable(name, text)
        except ValueError as error:
            self.player.workspace.refused.emit(str(error))
        self._values = None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self._show_values()
