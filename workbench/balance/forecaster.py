"""Forecasts in the background.

    job = forecaster().forecast(project, Question("ford", "knights"), changed=signal.emit)

Each call reads the project at once, on the caller's thread, and returns without waiting. After an edit, cancel
the job and ask again: runs are cached by all that they depend on, so a job that needs no new run is done when it
is returned. `changed` is called from another thread, whenever `result`, `progress` or `done` has changed, and
never once `cancel` has returned.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, Literal, TypeVar

from workbench.balance.figures import Forecast
from workbench.balance.grid import Grid
from workbench.balance.runs import Question
from workbench.balance.targets import Proposal
from workbench.model.project import Project

T = TypeVar("T")
Changed = Callable[[], None]


class Job(Generic[T]):
    result: T
    """Immutable, and replaced as runs come in."""
    progress: float  # from 0 to 1
    done: bool

    def cancel(self) -> None:
        raise NotImplementedError

    def wait(self) -> T:
        raise NotImplementedError


class Forecaster:
    def warm_up(self) -> None:
        """Start the workers now, since a forecast is likely to be wanted."""

    def forecast(
        self, project: Project, question: Question, seeds: int = 8, changed: Changed | None = None
    ) -> Job[Forecast]:
        """It goes ahead of grids and tuning."""
        raise NotImplementedError

    def grid(
        self,
        project: Project,
        campaign: str,
        hard: bool = False,
        seeds: int = 3,
        changed: Changed | None = None,
    ) -> Job[Grid]:
        raise NotImplementedError

    def tune(
        self, project: Project, question: Question, lives: Sequence[float], changed: Changed | None = None
    ) -> Job[Proposal]:
        """Scale each wave's health so that so many lives are left after it. See `targets.curve`."""
        raise NotImplementedError

    def tune_campaign(
        self,
        project: Project,
        campaign: str,
        wanted: Sequence[float],
        measure: Literal["lives", "wins"] = "lives",
        skill: str = "fair",
        hard: bool = False,
        changed: Changed | None = None,
    ) -> Job[Proposal]:
        """Scale each stage so that its sides keep, on average, a percentage of their lives, or win so often."""
        raise NotImplementedError


@cache
def forecaster() -> Forecaster:
    """The one that panels share. Its workers start when first needed, and end with this process."""
    return Forecaster()
