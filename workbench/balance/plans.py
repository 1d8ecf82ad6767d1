"""The runs that forecasts and grids need, and how those become figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from engine.scenes.battle.bots.skills import NOBODY
from workbench.balance.figures import Forecast
from workbench.balance.grid import Cell, Grid
from workbench.balance.inputs import Inputs
from workbench.balance.jobs import Plan, Step
from workbench.balance.pool import Task
from workbench.balance.runs import Question, Run

T = TypeVar("T")


@dataclass(frozen=True)
class Study:
    """One forecast to be made."""

    inputs: Inputs
    skill: str
    hard: bool
    seeds: range

    @property
    def question(self) -> Question:
        return Question(self.inputs.battle, self.inputs.side, self.hard, self.skill)

    def tasks(self, waves: int = 0) -> list[Task]:
        seeds = () if self.inputs.problems else self.seeds
        return [Task(self.inputs, self.question, seed, waves) for seed in seeds]

    def forecast(self, runs: Sequence[Run | None]) -> Forecast:
        inputs, played = self.inputs, [run for run in runs if run]
        if inputs.problems:
            return Forecast(self.question, problems=inputs.problems)
        faults = {run.fault.place: run.fault for run in played[::-1] if run.fault}
        return Forecast(
            self.question,
            len(self.seeds),
            () if faults else tuple(played),
            tuple(map(inputs.problem, faults.values())),
            inputs.own["lives"],
            len(inputs.waves),
            inputs.labels,
        )


def tasks_of(studies: list[Study]) -> list[Task]:
    return [task for study in studies for task in study.tasks()]


def figures(studies: list[Study], runs: Sequence[Run | None]) -> list[Forecast]:
    """From the runs of their tasks."""
    left = iter(runs)
    return [
        each.forecast(list(islice(left, 0 if each.inputs.problems else len(each.seeds)))) for each in studies
    ]


def forecasts(studies: list[Study], result: Callable[[list[Forecast]], T]) -> Plan[T]:
    runs = yield Step(tasks_of(studies), so_far=lambda runs: result(figures(studies, runs)))
    return result(figures(studies, runs))


def grid(pairs: list[Inputs], hard: bool, seeds: int) -> Plan[Grid]:
    def gathered(found: list[Forecast]) -> Grid:
        return Grid(
            {(each.battle, each.side): Cell(*found[3 * n : 3 * n + 3]) for n, each in enumerate(pairs)}
        )

    counts = {"good": seeds, "poor": seeds, NOBODY: 1}
    return forecasts(
        [Study(each, skill, hard, range(n)) for each in pairs for skill, n in counts.items()], gathered
    )
