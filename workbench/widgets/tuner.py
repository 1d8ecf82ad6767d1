"""Tune to target: a wanted curve of lives, and the scaling that is proposed for it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from workbench.balance.forecaster import Job
from workbench.balance.jobs import Changed
from workbench.balance.targets import CURVES, Proposal, curve
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, scrolling, set_role, tip
from workbench.widgets.forecasting import Follower, ThinProgress
from workbench.widgets.lives_chart import Line, LivesChart
from workbench.widgets.workspace import Workspace


class Tuner(QWidget):
    """A subclass says what the curve's steps are, and calls `refresh` when they may have changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._preset = "steady"  # empty once the curve has been dragged
        self._wanted = False  # whether a proposal has been asked for
        self._shape = 0, 0
        self.chart, self._progress, self._note = LivesChart(), ThinProgress(), label(wrap=True)
        self.chart.setCursor(Qt.CursorShape.SizeVerCursor)
        self.chart.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.chart.setToolTip(tip("Drag to draw the lives that should be left"))
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._presets = {
            name: push_button(name.capitalize(), partial(self._propose, name)) for name in CURVES
        }
        for name, button in self._presets.items():
            button.setCheckable(True)
            button.setToolTip(tip(f"End with {CURVES[name][0]:.0%} of the lives"))
        self._start = push_button("Propose", lambda: self._propose(self._preset), "auto-fix")
        self._cancel = push_button("Cancel", self._stop)
        self._apply = push_button("Apply", self._accept, "check")
        presets, buttons = (
            row(*self._presets.values(), gap=0.2),
            row(self._start, self._cancel, self._apply, None),
        )
        note = scrolling(self._note)
        side = holder(column(presets, note, self._progress, buttons, grow=note))
        side.setFixedWidth(theme.em(17))
        self.setLayout(row(side, self.chart, gap=0.8, margin=0.5, grow=self.chart))
        self.follower = Follower(self, workspace, self._ask)
        self.follower.updated.connect(self.refresh)
        self.chart.dragged.connect(partial(self._propose, ""))

    def shape(self) -> tuple[int, int]:
        """The curve's top, and how many steps it has. With none there is nothing to tune."""
        raise NotImplementedError

    def present(self) -> list[float]:
        """The curve as the project has it now, if that is known."""
        raise NotImplementedError

    def job(self, wanted: list[float], changed: Changed) -> Job[Proposal]:
        raise NotImplementedError

    def invitation(self) -> str:
        raise NotImplementedError

    def outcome(self, proposal: Proposal) -> tuple[list[float], dict[int, str], str]:
        """The expected curve, each step's scaling, and what is expected in words."""
        raise NotImplementedError

    @property
    def proposal(self) -> Proposal | None:
        """Only one that suits the project as it is."""
        return next((job.result for job in self.follower.jobs), None) if self.follower.done else None

    def _ask(self, changed: Changed) -> list[Job[Proposal]]:
        return [self.job(self.chart.wanted, changed)] if self._wanted and self.chart.wanted else []

    def _propose(self, preset: str) -> None:
        self._preset, self._wanted = preset, True
        if preset:
            self.chart.wanted = curve(preset, *self._shape)
        self.follower.again()

    def _stop(self) -> None:
        self._wanted = False
        self.follower.again()

    def _accept(self) -> None:
        if proposal := self.proposal:
            self._stop()
            self.workspace.edit("Tune to target", proposal.edits)

    def refresh(self) -> None:
        proposal, busy = self.proposal, self._wanted and not self.follower.done
        if (shape := self.shape()) != self._shape:
            self._shape, self._preset = shape, self._preset or "steady"
            self.chart.wanted = curve(self._preset, *shape)
        lines, self.chart.notes = [Line("now", self.present(), theme.DIM, Qt.PenStyle.DotLine)], {}
        note, role = (
            f"Bots are trying it out… {self.follower.progress:.0%}" if busy else self.invitation(),
            "dim",
        )
        if proposal and proposal.problems:
            note, role = proposal.problems[0].message, "warning"
        elif proposal and proposal.expected:
            expected, self.chart.notes, note = self.outcome(proposal)
            lines.append(Line("expected", expected, theme.GOOD))
            note, role = note if proposal.edits else "This is as near to the curve as scaling can get.", ""
        self.chart.show_lines(*shape, lines)
        self._note.setText(note)
        set_role(self._note, role)
        for name, button in self._presets.items():
            button.setChecked(name == self._preset)
        self._progress.follow(busy, self.follower.progress)
        self._start.setVisible(not busy and not proposal)
        self._start.setEnabled(bool(shape[1]))
        self._cancel.setVisible(busy or bool(proposal))
        self._apply.setEnabled(bool(proposal and proposal.edits))
