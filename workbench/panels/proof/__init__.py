"""The proof of the story: its verdict, what it found with the steps into each, and the walkthrough."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.replay import Replay
from workbench.proof.results import SUMMARIES, Way, Where
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tip
from workbench.widgets.panel_parts import widen_first_column
from workbench.widgets.proving import Proving

_MOST_ROWS = 300
_WHERE = Qt.ItemDataRole.UserRole
_WAITING = "timer-sand", theme.DIM
_STATES = {
    "no story": (
        "This game has no story or dialogue scene, so there is nothing to prove.",
        ("book-outline", theme.DIM),
    ),
    "waiting": ("The proof starts when your edits settle.", _WAITING),
    "proving": ("Exploring the story…", _WAITING),
    "errors": ("Mend the errors in Problems, and the proof will run.", theme.SEVERITY["error"]),
    "failed": ("The proof stopped on a fault in Playbench.", theme.SEVERITY["error"]),
}
_VERDICTS = {"sound": ("check-decagram", theme.GOOD), "faulty": theme.SEVERITY["error"]}


class ProofPanel(QWidget):
    def __init__(self, proving: Proving, play: Callable[[Replay], None]) -> None:
        super().__init__()
        self._proving, self._play = proving, play
        self._sign, self.status, self.list = label(), label(), QTreeWidget()
        self.list.setAccessibleName("Findings")
        self.status.setMinimumWidth(1)
        self.list.setColumnCount(3)
        self.list.setHeaderHidden(True)
        widen_first_column(self.list)
        self.list.itemClicked.connect(self._go)
        self.list.itemActivated.connect(self._go)
        self._wheres: list[Where] = []
        self.setLayout(column(row(self._sign, self.status, margin=0.3, grow=self.status), self.list, gap=0))
        proving.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        proof = self._proving.proof
        text, sign = (
            (SUMMARIES[proof.verdict], _VERDICTS.get(proof.verdict, theme.SEVERITY["warning"]))
            if proof
            else _STATES[self._proving.state]
        )
        self.status.setText(text)
        self._sign.setPixmap(theme.icon(*sign).pixmap(theme.icon_size()))
        self.list.clear()
        if not proof:
            return
        if proof.walkthrough:
            self._add("Walkthrough", "", ("map-marker-path", theme.GOOD), proof.walkthrough)
        self._wheres = [flaw.where for flaw in proof.flaws]
        found = zip(proof.flaws[:_MOST_ROWS], self._proving.workspace.proved, strict=False)
        for number, (flaw, problem) in enumerate(found):
            item = self._add(
                flaw.message, f"{problem.file}:{problem.line}", theme.SEVERITY[flaw.severity], flaw.way
            )
            item.setData(0, _WHERE, number)
        if proof.flaws[_MOST_ROWS:]:
            QTreeWidgetItem(self.list, [f"And {len(proof.flaws) - _MOST_ROWS} more."])
        if self.list.topLevelItemCount() == 1:
            self.list.expandAll()

    def _add(self, text: str, place: str, sign: tuple[str, str], way: Way | None) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self.list, [text, f"{len(way.steps)} steps" if way else ""])
        item.setIcon(0, theme.icon(*sign))
        item.setToolTip(0, tip(f"{place}\n{text}".strip()))
        item.setForeground(1, self.palette().placeholderText())
        if not way:
            return item
        for number, step in enumerate(way.steps, 1):
            line = QTreeWidgetItem(item, [f"{number}. {step}"])
            line.setToolTip(0, tip(step))
            line.setFirstColumnSpanned(True)
        if not way.shortest and place:
            QTreeWidgetItem(item, ["There may be a shorter way."]).setForeground(
                0, self.palette().placeholderText()
            )
        button = push_button(
            "Play steps", partial(self._play, way.replay) if way.replay else lambda: None, "play"
        )
        button.setEnabled(way.replay is not None)
        about = "Play these steps in the Game view. Then you can play on."
        if not way.whole:
            about = (
                "Play these steps up to the first that takes a player, such as a battle or another's move."
            )
        button.setToolTip(tip(about if way.replay else "No seed was found with which chance goes this way."))
        self.list.setItemWidget(item, 2, button)
        return item

    def _go(self, item: QTreeWidgetItem) -> None:
        item.setExpanded(True)
        if (number := item.data(0, _WHERE)) is not None:
            self._proving.workspace.open(*self._wheres[number])
