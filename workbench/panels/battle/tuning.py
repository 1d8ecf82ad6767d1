"""Tuning an attack: the health of each wave, for the lives that should be left after it."""

from workbench.balance.forecaster import Job, forecaster
from workbench.balance.jobs import Changed
from workbench.balance.targets import Proposal
from workbench.panels.battle.outlook import Outlook
from workbench.widgets.figures import amount
from workbench.widgets.lives_chart import lives_of
from workbench.widgets.tuner import Tuner


class Tuning(Tuner):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook.editing.workspace)
        self._outlook, self._editing = outlook, outlook.editing
        outlook.changed.connect(self.refresh)
        outlook.asked_otherwise.connect(self.follower.again)

    def shape(self) -> tuple[int, int]:
        return self._editing.data["lives"], len(self._editing.attack.waves) if self._outlook.side else 0

    def present(self) -> list[float]:
        return lives_of(self._outlook.pair()[0])

    def job(self, wanted: list[float], changed: Changed) -> Job[Proposal]:
        return forecaster().tune(self._editing.project, self._outlook.question, wanted, changed)

    def invitation(self) -> str:
        return f"Choose or drag the lives that the {self._outlook.skill} bot should have after each wave."

    def outcome(self, proposal: Proposal) -> tuple[list[float], dict[int, str], str]:
        expected = proposal.expected[0]
        words = (
            f"With the health that is under each wave, the {expected.question.skill} bot wins "
            f"{expected.win_rate:.0%} of its battles, and keeps {amount(expected.lives)} lives."
        )
        return lives_of(expected), {each.wave: f"{each.after}%" for each in proposal.scalings}, words
