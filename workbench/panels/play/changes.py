"""Which rule or line changed a variable, and when."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QTreeView, QWidget

from engine.content.sentences import capitalized
from engine.core.variables import shown
from engine.text.messages import translated
from workbench.panels.play.player import Player
from workbench.panels.play.travel import clock
from workbench.rewind.ledger import Write
from workbench.rewind.origins import origins
from workbench.widgets import theme
from workbench.widgets.basics import column, delayed, label, tip

Index = QModelIndex | QPersistentModelIndex
_WHEN, _VALUE, _CAUSE = range(3)
_ROLE = Qt.ItemDataRole
_REFRESH_MS = 250
_UNTRACED = "the game itself, as for typed text"


class _Rows(QAbstractTableModel):
    """The latest first. Those after the moment that is shown are greyed."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._player = player
        self.writes: list[Write] = []
        self.variable, self.tick = "", 0

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.writes)

    def columnCount(self, parent: Index | None = None) -> int:
        return 3

    def headerData(self, section: int, _: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        return ("When", self.variable, "Changed by")[section] if role == _ROLE.DisplayRole else None

    def at(self, index: Index) -> Write:
        return self.writes[-1 - index.row()]

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        (tick, value, cause), part, run = self.at(index), index.column(), self._player.last_run
        is_link = part == _WHEN or (part == _CAUSE and bool(cause.place))
        if role == _ROLE.DisplayRole:
            if isinstance(value, str) and run:
                value = translated(run.game.pack, run.game.context.language, value)
            return (clock(tick), shown(value), capitalized(cause.title or _UNTRACED))[part]
        if role == _ROLE.ForegroundRole:
            return QColor(theme.DIM if tick > self.tick else theme.ACCENT if is_link else theme.TEXT)
        if role == _ROLE.ToolTipRole and is_link:
            return tip(f"Go to tick {tick}." if part == _WHEN else "Open it.")
        return None


class ChangeList(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player, self._rows, self.view = player, _Rows(player), QTreeView()
        self._empty = label(role="dim", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view.setModel(self._rows)
        self.view.setRootIsDecorated(False)
        self.view.setUniformRowHeights(True)
        self.view.setColumnWidth(_WHEN, theme.em(5))
        self.view.setColumnWidth(_VALUE, theme.em(8))
        self.view.clicked.connect(self._go)
        self.view.activated.connect(self._go)
        self.setLayout(column(self._empty, self.view, gap=0))
        self._soon = delayed(self, _REFRESH_MS, self._refresh)
        player.changed.connect(self._refresh)
        player.drawn.connect(self._follow_play)

    def follow(self, variable: str) -> None:
        self._rows.variable, self._rows.writes = variable, []
        self._rows.modelReset.emit()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _follow_play(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        run, rows = self._player.last_run, self._rows
        writes = run.history.ledger.writes.get(rows.variable, []) if run else []
        rows.tick = run.history.tick if run else 0
        known = len(rows.writes)
        if writes[:known] != rows.writes:
            rows.beginResetModel()
            rows.writes = list(writes)
            rows.endResetModel()
        elif writes[known:]:
            rows.beginInsertRows(QModelIndex(), 0, len(writes) - known - 1)
            rows.writes = list(writes)
            rows.endInsertRows()
        self.view.viewport().update()
        self.view.setVisible(bool(writes))
        self._empty.setVisible(not writes)
        if not rows.variable:
            self._empty.setText("Click a variable's name to see what changed it.")
        else:
            self._empty.setText(
                f"Nothing has changed “{rows.variable}”{' in this run' if run else '. F5 plays'}."
            )

    def _go(self, index: QModelIndex) -> None:
        write, player = self._rows.at(index), self._player
        if index.column() != _CAUSE:
            player.seek(write.tick)
        elif player.last_run:
            for each in origins(player.workspace.project, player.last_run.latest, write.cause)[:1]:
                player.workspace.open(*each)
