"""What stands out in a campaign's forecast, in words. A click goes to where it can be changed."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from workbench.balance.grid import Cell, Grid, Unused
from workbench.panels.campaign.board import VERDICTS, Place
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.focus import on_pick
from workbench.widgets.workspace import Workspace

_Finding = tuple[str, str, str, Callable[[], object]]  # its words, icon, colour, and what a click does


def _reason(cell: Cell) -> str:
    if problems := [problem for each in (cell.good, cell.poor, cell.nobody) for problem in each.problems]:
        return problems[0].message
    if cell.verdict == "trivial":
        return "Building nothing wins." if cell.nobody.win_rate else "The poor bot never loses a life."
    return f"The good bot gets no further than wave {max(len(run.waves) for run in cell.good.runs)}."


class Findings(QListWidget):
    def __init__(self, workspace: Workspace, open_place: Callable[[Place], object]) -> None:
        super().__init__()
        self.setAccessibleName("What stands out")
        self._workspace, self._open = workspace, open_place
        self._found: list[_Finding] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(theme.icon_size(1.1))
        self.setMinimumHeight(theme.em(3))
        on_pick(self, lambda item: self._found[self.row(item)][3]())

    def _of(self, grids: list[Grid]) -> Iterator[_Finding]:
        for verdict in ("faulty", "unwinnable", "trivial"):
            for hard, grid in enumerate(grids):
                for (battle, side), cell in grid.cells.items():
                    if cell.verdict == verdict:
                        words = f"{verdict.capitalize()}: {side} at {battle}{' in hard mode' * hard}. {_reason(cell)}"
                        go = partial(self._open, Place(battle, side, bool(hard)))
                        yield (
                            words,
                            "alert" if verdict == "trivial" else "alert-circle",
                            VERDICTS[verdict],
                            go,
                        )
        in_hard_mode = grids[1].unused
        for each in (each for each in grids[0].unused if each in in_hard_mode):
            words = f"Never worth building: {each.label}. The good bot of {each.side} passes it over in every battle."
            yield words, theme.KIND_ICONS["tower"], theme.WARNING, partial(self._open_tower, each)

    def _open_tower(self, unused: Unused) -> None:
        name, steps = unused.key
        for symbol, field in self._workspace.project.builder.definitions():
            if (symbol.kind, symbol.name) == ("tower", name):
                self._workspace.open(
                    symbol.owner, (*field[:-1], *(key for step in steps for key in ("upgrades", step)))
                )
                return

    def show_grids(self, grids: list[Grid], done: bool) -> None:
        found = list(self._of(grids))
        if not (done or found):
            words = "Bots are playing. Unwinnable or trivial battles and unused towers will be listed here."
            found = [(words, "timer-sand", theme.DIM, lambda: None)]
        elif not found and grids[0].cells:
            words = "Every battle can be won, none is trivial, and every tower has its use."
            found = [(words, "check-circle", theme.GOOD, lambda: None)]
        if [each[0] for each in found] != [each[0] for each in self._found]:
            scrolled = self.verticalScrollBar().value()
            self.clear()
            for words, icon, color, _ in found:
                QListWidgetItem(theme.icon(icon, color), words, self).setToolTip(tip(words))
            self.verticalScrollBar().setValue(scrolled)
        self._found = found
