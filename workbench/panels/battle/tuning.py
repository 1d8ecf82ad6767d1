"""Tune to target: a wanted curve of lives, and the wave scaling that is proposed for it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from workbench.balance.forecaster import Changed, Job, forecaster
from workbench.balance.targets import CURVES, Proposal, curve
from workbench.panels.battle.chart import Line, LivesChart, lives_of
from workbench.panels.battle.outlook import Outlook
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, set_role, tip
from workbench.widgets.figures import amount
from workbench.widgets.forecasting import Follower, ThinProgress


class Tuning(QWidget):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self._outlook, self._editing = outlook, outlook.editing
        self._preset = "steady"  # empty once the curve has been dragged
        self._wanted = False  # whether a proposal has been asked for
        self._shape = 0, 0
        self.chart, self._progress, self._note = LivesChart(), ThinProgress(), label(wrap=True)
        self.chart.setCursor(Qt.CursorShape.SizeVerCursor)
        self.chart.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.chart.setToolTip(tip("Drag to draw the lives that should be left after each wave"))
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
        buttons = row(self._start, self._cancel, self._apply, None)
        side = holder(
            column(
                row(*self._presets.values(), gap=0.2), self._note, self._progress, buttons, grow=self._note
            )
        )
        side.setFixedWidth(theme.em(16))
        self.setLayout(row(side, self.chart, gap=0.8, margin=0.5, grow=self.chart))
        self.follower = Follower(self, self._editing.workspace, self._ask)
        self.follower.updated.connect(self._refresh)
        self.chart.dragged.connect(partial(self._propose, ""))
        outlook.changed.connect(self._refresh)
        outlook.asked_otherwise.connect(self.follower.again)

    @property
    def proposal(self) -> Proposal | None:
        """Only one that suits the project as it is."""
        return next((job.result for job in self.follower.jobs), None) if self.follower.done else None

    def _ask(self, changed: Changed) -> list[Job[Proposal]]:
        if not (self._wanted and self._outlook.side and self.chart.wanted):
            return []
        return [forecaster().tune(self._editing.project, self._outlook.question, self.chart.wanted, changed)]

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
            self._editing.workspace.edit("Tune to target", proposal.edits)

    def _refresh(self) -> None:
        outlook, proposal, busy = self._outlook, self.proposal, self._wanted and not self.follower.done
        if (shape := (self._editing.data["lives"], len(self._editing.attack.waves))) != self._shape:
            self._shape, self._preset = shape, self._preset or "steady"
            self.chart.wanted = curve(self._preset, *shape)
        expected = next(iter(proposal.expected), None) if proposal else None
        lines = [
            Line("now", lives_of(outlook.pair()[0]), theme.DIM, Qt.PenStyle.DotLine),
            Line("expected", lives_of(expected), theme.GOOD),
        ]
        self.chart.notes = {each.wave: f"{each.after}%" for each in proposal.scalings} if proposal else {}
        self.chart.show_lines(*shape, lines)
        for name, button in self._presets.items():
            button.setChecked(name == self._preset)
        self._progress.follow(busy, self.follower.progress)
        self._start.setVisible(not busy and not proposal)
        self._start.setEnabled(bool(outlook.side and shape[1]))
        self._cancel.setVisible(busy or bool(proposal))
        self._apply.setEnabled(bool(proposal and proposal.edits))
        who = f"the {outlook.skill} bot"
        if proposal and proposal.problems:
            note = proposal.problems[0].message
        elif proposal and expected:
            count = sum(each.after != each.before for each in proposal.scalings)
            change = f"With the health under each wave, {who}" if count else f"Nothing needs to change: {who}"
            note = (
                f"{change} wins {expected.win_rate:.0%} of its battles, with {amount(expected.lives)} lives."
            )
        elif busy:
            note = f"Trying each wave's health on {who}… {self.follower.progress:.0%}"
        else:
            note = f"Choose or drag the lives that {who} should have after each wave."
        self._note.setText(note)
        set_role(self._note, "warning" if proposal and proposal.problems else "" if proposal else "dim")
