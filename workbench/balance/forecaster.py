"""Forecasts in the background.

    job = forecaster().forecast(project, Question("ford", "knights"), changed=signal.emit)

Each call reads the project at once, on the caller's thread, and returns without waiting. After an edit, cancel
the job and ask again: runs are cached by all that they depend on, so a job that needs no new run is done when it
is returned. `changed` is called from another thread, whenever `result`, `progress` or `done` has changed, and
never once `cancel` has returned.
"""

import atexit
from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeVar

from workbench.balance import plans, tuning
from workbench.balance.figures import Forecast
from workbench.balance.grid import Grid
from workbench.balance.inputs import Inputs, Reader, Source, data_of, pairs_of
from workbench.balance.jobs import Cache, Changed, Plan
from workbench.balance.jobs import Job as Job
from workbench.balance.plans import Study
from workbench.balance.pool import Pool
from workbench.balance.runs import Question
from workbench.balance.targets import Proposal
from workbench.processes import cores

T = TypeVar("T")
_FORECAST, _TUNING, _GRID = range(3)


class Forecaster:
    def __init__(self, workers: int = 0, niceness: int = 5) -> None:
        self.pool = Pool(workers or cores(), niceness)
        self._cache, self._reader = Cache(), Reader()

    def warm_up(self) -> None:
        """Start the workers now, since a forecast is likely to be wanted."""
        self.pool.warm_up()

    def close(self) -> None:
        self.pool.close()

    def _job(self, rank: int, plan: Plan[T], blank: T, changed: Changed | None) -> Job[T]:
        return Job(self.pool, self._cache, rank, plan, blank, changed)

    def _study(self, project: Source, question: Question, seeds: range) -> Study:
        [inputs] = self._reader.read(project, [(question.battle, question.side)])
        return Study(inputs, question.skill, question.hard, seeds)

    def _stages(self, project: Source, battles: list[str]) -> list[Inputs]:
        return self._reader.read(project, pairs_of(project.documents, list(dict.fromkeys(battles))))

    def forecast(
        self, project: Source, question: Question, seeds: int = 8, changed: Changed | None = None
    ) -> Job[Forecast]:
        """It goes ahead of grids and tuning."""
        plan = plans.forecasts([self._study(project, question, range(seeds))], lambda found: found[0])
        return self._job(_FORECAST, plan, Forecast(question), changed)

    def forecasts(self, project: Source, questions: list[Question], seeds: range) -> Job[list[Forecast]]:
        read = self._reader.read(project, [(each.battle, each.side) for each in questions])
        studies = [
            Study(inputs, each.skill, each.hard, seeds) for inputs, each in zip(read, questions, strict=True)
        ]
        return self._job(_GRID, plans.forecasts(studies, list), [], None)

    def grid(
        self,
        project: Source,
        campaign: str,
        hard: bool = False,
        seeds: int = 3,
        changed: Changed | None = None,
    ) -> Job[Grid]:
        pairs = self._stages(project, _battles(project, campaign))
        return self._job(_GRID, plans.grid(pairs, hard, seeds), Grid(), changed)

    def tune(
        self, project: Source, question: Question, lives: Sequence[float], changed: Changed | None = None
    ) -> Job[Proposal]:
        """Scale each wave's health so that so many lives are left after it. See `targets.curve`."""
        plan = tuning.tune_attack(self._study(project, question, tuning.SEEDS), list(lives))
        return self._job(_TUNING, plan, Proposal(), changed)

    def tune_campaign(
        self,
        project: Source,
        campaign: str,
        wanted: Sequence[float],
        measure: Literal["lives", "wins"] = "lives",
        skill: str = "fair",
        hard: bool = False,
        changed: Changed | None = None,
    ) -> Job[Proposal]:
        """Scale each stage so that its sides keep, on average, a percentage of their lives, or win so often."""
        goals = dict(zip(_battles(project, campaign), wanted, strict=False))
        studies = [Study(each, skill, hard, tuning.SEEDS) for each in self._stages(project, list(goals))]
        return self._job(_TUNING, tuning.tune_stages(studies, goals, measure), Proposal(), changed)


def _battles(project: Source, campaign: str) -> list[str]:
    data = data_of(project.documents, "campaign", campaign)
    return [stage["battle"] for stage in data["stages"]] if data else []


@cache
def forecaster() -> Forecaster:
    """The one that panels share. Its workers start when first needed, and end with this process."""
    shared = Forecaster()
    atexit.register(shared.close)
    return shared
