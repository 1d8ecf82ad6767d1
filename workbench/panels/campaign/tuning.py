"""Tuning a campaign: the health of each stage's waves, for the share of lives that its sides should keep."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox

from engine.scenes.battle.bots.skills import SKILLS
from workbench.balance.figures import Forecast, mean
from workbench.balance.forecaster import Job, forecaster
from workbench.balance.jobs import Changed
from workbench.balance.targets import Proposal
from workbench.panels.campaign.board import Board
from workbench.widgets.basics import tip
from workbench.widgets.tuner import Tuner
from workbench.widgets.workspace import Workspace


class Tuning(Tuner):
    def __init__(self, workspace: Workspace, campaign: str, board: Board) -> None:
        super().__init__(workspace)
        self._campaign, self._board, self.bot = campaign, board, QComboBox()
        self.chart.title = "Lives kept, in %"
        self.bot.addItems([f"{skill.capitalize()} bot" for skill in SKILLS])
        self.bot.setCurrentIndex(len(SKILLS) - 1)
        self.bot.setToolTip(tip("The bot that the curve is for"))
        self.bot.setAccessibleName("Bot")
        self.bot.activated.connect(lambda: self.follower.again())

    @property
    def _skill(self) -> str:
        return SKILLS[self.bot.currentIndex()]

    def _kept(self, forecasts: Iterable[Forecast]) -> list[float]:
        played = [each for each in forecasts if each.runs and each.question.skill == self._skill]
        return [
            mean(
                100 * each.lives / each.starting_lives
                for each in played
                if each.question.battle == stage["battle"]
            )
            for stage in (self._board.stages if played else ())
        ]

    def shape(self) -> tuple[int, int]:
        return 100, len(self._board.stages) if self._board.sides else 0

    def present(self) -> list[float]:
        cells = self._board.grids[0].cells.values()
        return self._kept(
            each for cell in cells for each in (cell.good, cell.poor) if all(c.done for c in cells)
        )

    def job(self, wanted: list[float], changed: Changed) -> Job[Proposal]:
        return forecaster().tune_campaign(
            self.workspace.project, self._campaign, wanted, skill=self._skill, changed=changed
        )

    def invitation(self) -> str:
        return f"Choose or drag the share of its lives that the {self._skill} bot should keep at each stage."

    def outcome(self, proposal: Proposal) -> tuple[list[float], dict[int, str], str]:
        scales = {
            number: f"×{mean(found):.2f}"
            for number, stage in enumerate(self._board.stages)
            if (
                found := [
                    each.after / each.before for each in proposal.scalings if each.battle == stage["battle"]
                ]
            )
        }
        wins = mean(each.win_rate for each in proposal.expected)
        words = (
            f"With each stage's health scaled as shown, the {self._skill} bot wins {wins:.0%} of its battles."
        )
        return self._kept(proposal.expected), scales, words
