"""What tuning aims at, and what it proposes."""

from dataclasses import dataclass, field

from engine.content.problems import Problem
from workbench.balance.figures import Forecast
from workbench.model.edits import Edit

CURVES = {"gentle": (0.85, 1.5), "steady": (0.55, 1.0), "steep": (0.25, 2.5)}
"""The share that is kept at the end, and how late the losses come: 1 is evenly."""


def curve(name: str, start: float, steps: int) -> list[float]:
    """What is left of `start` after each step: lives after each wave, or from 100 a percentage for each stage."""
    kept, lateness = CURVES[name]
    return [start * (1 - (1 - kept) * (step / steps) ** lateness) for step in range(1, steps + 1)]


@dataclass(frozen=True)
class Scaling:
    """One wave's `health`, in percent."""

    battle: str
    army: str
    wave: int  # from 0
    before: int
    after: int


@dataclass(frozen=True)
class Proposal:
    """Its edits suit the project as it was when tuning began, and are meant for one `project.edit`."""

    edits: list[Edit] = field(default_factory=list)
    scalings: list[Scaling] = field(default_factory=list)
    expected: list[Forecast] = field(default_factory=list)  # with the edits: one for each battle and side
    problems: tuple[Problem, ...] = ()
