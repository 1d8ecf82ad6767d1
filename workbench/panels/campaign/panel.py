"""The campaign panel: its commands, and the forecast that fills its board."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QSplitter, QStackedWidget, QTabWidget, QWidget

from engine.content.kinds import KINDS
from engine.content.problems import Field
from engine.core.data import GameError, Record
from engine.hosts.files import write_whole
from workbench.balance.forecaster import Job, forecaster
from workbench.balance.grid import Grid
from workbench.balance.jobs import Changed
from workbench.balance.report import as_csv
from workbench.model.edits import Delete, Edit, Insert, Put, moved
from workbench.model.project import Change
from workbench.panels.campaign.board import Board, Place
from workbench.panels.campaign.findings import Findings
from workbench.panels.campaign.tuning import Tuning
from workbench.widgets import theme
from workbench.widgets.basics import action, ask, column, holder, push_button, row, scrolling, toolbar
from workbench.widgets.chooser import Chooser
from workbench.widgets.forecasting import Follower, ThinProgress
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import Aside, empty_page, show_words
from workbench.widgets.workspace import Workspace

_LEGEND = "How often the good bot wins, and the lives ♥ that it keeps."


class CampaignPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.board, self.findings = Board(), Findings(workspace, self._open)
        self.follower = Follower(self, workspace, self._ask)
        self.status, self._progress = Aside(), ThinProgress()
        add = action(self, "Add a stage", lambda: self._add(bar.widgetForAction(add)), "plus", "A")
        self._of_stage = [
            action(self, "Move the stage up", partial(self._step, -1), "arrow-up", "Alt+Up"),
            action(self, "Move the stage down", partial(self._step, 1), "arrow-down", "Alt+Down"),
            action(self, "Remove the stage", partial(self.perform, "delete"), "delete-outline"),
        ]
        self._export = action(self, "Export CSV…", self._write_csv, "file-export-outline")
        settings = action(self, "The campaign's settings", partial(self._select, None), "cog-outline")
        bar = toolbar(add, None, *self._of_stage, None, settings, self._export)
        show_words(bar, add, self._export)
        self._area, self._split = scrolling(self.board), QSplitter(Qt.Orientation.Vertical)
        self._split.setChildrenCollapsible(False)
        self._split.addWidget(self._area)
        self.tuning, self.tabs = Tuning(workspace, self.document.name, self.board), QTabWidget()
        self.tabs.addTab(self.findings, "What stands out")
        self.tabs.addTab(self.tuning, "Tune to target")
        self.tabs.setCornerWidget(self.tuning.bot)
        self.tuning.bot.hide()
        self.tabs.currentChanged.connect(self.tuning.bot.setVisible)
        self._split.addWidget(self.tabs)
        first = push_button("Add a stage", lambda: self._add(first), "plus")
        about = (
            "Each stage is a battle, and winning it opens the next. Bots then try each one with every side."
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(empty_page("This campaign has no stages yet", about, first))
        head = row(bar, self.status, grow=self.status)
        self._pages.addWidget(holder(column(head, self._progress, self._split, gap=0, grow=self._split)))
        self.setLayout(column(self._pages))
        self.setFocusProxy(self.board)
        self.board.chosen.connect(self._select)
        self.board.moved.connect(self._move)
        self.board.opened.connect(self._open)
        self.board.hinted.connect(workspace.hinted)
        self.follower.updated.connect(self._gather)
        self.refresh(Change())
        self._gather()

    # The forecast

    def _ask(self, changed: Changed) -> list[Job[Grid]]:
        return [
            forecaster().grid(self.project, self.document.name, hard, changed=changed)
            for hard in (False, True)
        ]

    def _gather(self) -> None:
        """A cell's old figures stand, dimmed, until it has new ones."""
        board, follower = self.board, self.follower
        board.stale = set()
        for hard, old in enumerate(board.grids):
            cells = dict(old.cells if follower.stale else follower.jobs[hard].result.cells or old.cells)
            for key, cell in cells.items():
                waiting = follower.stale or not (cell.done and follower.jobs[hard].result.cells)
                if waiting and key in old.cells and old.cells[key].done:
                    cells[key] = old.cells[key]
                    board.stale.add(Place(*key, bool(hard)))
            board.grids[hard] = follower.jobs[hard].result if follower.done else Grid(cells)
        board.update()
        self.tuning.refresh()
        self.findings.show_grids(board.grids, follower.done)
        self.findings.setEnabled(not board.stale)
        self._progress.follow(not follower.done, follower.progress)
        self._export.setEnabled(follower.done)
        text = _LEGEND if follower.done else f"Playing… {follower.progress:.0%}"
        self.status.setText(
            text if board.sides else "Choose combat rules that have sides, in the campaign's settings."
        )

    def _open(self, place: Place) -> None:
        self.workspace.open(
            KINDS["battle"].path(place.battle), ("forecast", *place[1:]) if place.side else ()
        )

    def _write_csv(self) -> None:
        forecasts = [
            each
            for grid in self.board.grids
            for cell in grid.cells.values()
            for each in (cell.good, cell.poor, cell.nobody)
        ]
        suggestion = str(self.project.root.parent / f"{self.document.name}.csv")
        if name := QFileDialog.getSaveFileName(
            self, "Export the forecast", suggestion, "Spreadsheets (*.csv)"
        )[0]:
            try:
                write_whole(Path(name), as_csv(forecasts))
            except GameError as error:
                ask(self, "Export the forecast", str(error))

    # The stages

    def _select(self, stage: int | None) -> None:
        self.board.current = stage
        if stage is not None:
            area = self.board.title_rect(stage).toRect()
            self._area.ensureVisible(
                self._area.horizontalScrollBar().value(), area.center().y(), 0, area.height() // 2
            )
        for each in self._of_stage:
            each.setEnabled(stage is not None)
        self.board.update()
        self.selection_changed.emit()

    def _add(self, anchor: QWidget) -> None:
        def take(battle: str, edits: list[Edit]) -> None:
            place = len(self.data["stages"]) if self.board.current is None else self.board.current + 1
            if self.workspace.edit(
                "Add a stage", [*edits, Insert(self.path, ("stages", place), {"battle": battle})]
            ):
                self._select(place)

        names, used = Names(self.workspace, "battle"), {stage["battle"] for stage in self.data["stages"]}
        Chooser(
            anchor,
            [each for each in names.known(take) if each.title not in used],
            partial(names.new, take),
            NEW_PROMPT,
        )

    def _step(self, by: int) -> None:
        self._move((self.board.current or 0) + by)

    def _move(self, to: int) -> None:
        stage = self.board.current
        possible = stage not in (None, to) and 0 <= to < len(self.data["stages"])
        if possible and self.workspace.edit("Move a stage", moved(self.document, ("stages", stage or 0), to)):
            self._select(to)

    def perform(self, command: EditCommand) -> None:
        """Stages that opened after a removed one open after the stage before them."""
        if command == "delete" and (stage := self.board.current) is not None:
            stages = self.data["stages"]
            freed = [n for n, each in enumerate(stages) if each["after"] == stages[stage]["battle"]]
            edits: list[Edit] = [Put(self.path, ("stages", number, "after"), "") for number in freed]
            self.workspace.edit("Remove a stage", [*edits, Delete(self.path, ("stages", stage))])
            self._select(min(stage, len(stages) - 2) if len(stages) > 1 else None)

    def refresh(self, change: Change) -> None:
        stages, combat = self.data["stages"], self.project.data("combat", self.data["combat"])
        self.board.show_stages(stages, [side["name"] for side in combat["sides"]] if combat else [])
        self._pages.setCurrentIndex(bool(stages))
        if not change.edits or (self.board.current or 0) >= len(stages):
            self._select(None)

    def selected(self) -> list[Field]:
        return [] if self.board.current is None else [("stages", self.board.current)]

    def reveal(self, field: Field) -> None:
        match field:
            case ("stages", int(stage), *_) if stage < len(self.data["stages"]):
                self._select(stage)

    def view_state(self) -> Record:
        return {"split": self._split.sizes()}

    def restore_view(self, state: Record) -> None:
        self._split.setSizes(state["split"] if any(state.get("split", ())) else [theme.em(27), theme.em(17)])
