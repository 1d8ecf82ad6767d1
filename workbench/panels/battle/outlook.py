"""The battle's forecast for one side and mode, beside the one from before the last edit."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.content.kinds import name_of
from engine.scenes.battle.bots.skills import SKILLS
from workbench.balance.figures import Forecast
from workbench.balance.forecaster import Job, forecaster
from workbench.balance.jobs import Changed
from workbench.balance.runs import Question
from workbench.panels.battle.editing import Editing
from workbench.widgets.forecasting import Follower


class Outlook(QObject):
    changed = Signal()
    asked_otherwise = Signal()
    """It is about another side, mode or bot."""

    def __init__(self, owner: QWidget, editing: Editing) -> None:
        super().__init__(owner)
        self.editing = editing
        self.hard, self.skill = False, SKILLS[-1]
        self._side = ""
        self._subject: tuple[str, bool] | None = None
        self.now: dict[str, Forecast] = {}
        """By skill. Until a new one has a run, the last one stands in for it."""
        self.before: dict[str, Forecast] = {}
        self._settled: dict[str, Forecast] = {}  # the last that had all their runs
        self._earlier: dict[str, Forecast] = {}  # and those before the edit
        self._fresh: set[str] = set()
        self.follower = Follower(owner, editing.workspace, self._ask)
        self.follower.asked.connect(self._on_asked)
        self.follower.updated.connect(self._gather)
        editing.changed.connect(self._follow_subject)

    @property
    def all_sides(self) -> dict[str, str]:
        """The army that each fights."""
        combat = self.editing.project.data("combat", self.editing.data["combat"])
        return {side["name"]: side["against"] for side in combat["sides"]} if combat else {}

    @property
    def sides(self) -> list[str]:
        """Those that meet the attack that is showing."""
        army = self.editing.attack.data["army"]
        return [side for side, against in self.all_sides.items() if army and against == army]

    @property
    def side(self) -> str:
        sides = self.sides
        return next((side for side in (self._side, self.editing.data["side"], *sides) if side in sides), "")

    @property
    def question(self) -> Question:
        return Question(name_of(self.editing.path), self.side, self.hard, self.skill)

    def choose(self, side: str, hard: bool, skill: str) -> None:
        """It shows the attack that the side meets."""
        armies, army = [each["army"] for each in self.editing.data["attacks"]], self.all_sides.get(side)
        self._side, self.hard, other, self.skill = side, hard, skill != self.skill, skill
        if army in armies and side not in self.sides:
            self.editing.show_attack(armies.index(army))
        self._follow_subject()
        if other:
            self.asked_otherwise.emit()
        self.changed.emit()

    def _follow_subject(self) -> None:
        if (subject := (self.side, self.hard)) != self._subject:
            self._subject, self.now, self.before, self._settled, self._earlier = subject, {}, {}, {}, {}
            self.follower.again()
            self.asked_otherwise.emit()

    def _ask(self, changed: Changed) -> list[Job[Forecast]]:
        skills = sorted(SKILLS, key=lambda skill: skill != self.skill) if self.side else []
        questions = [replace(self.question, skill=skill) for skill in skills]
        return [forecaster().forecast(self.editing.project, each, changed=changed) for each in questions]

    def _on_asked(self) -> None:
        """An edit that the battle does not depend on leaves the comparison as it was."""
        jobs = self.follower.jobs
        if not all(job.done and job.result == self._settled.get(job.result.question.skill) for job in jobs):
            self._earlier = dict(self._settled)

    def _gather(self) -> None:
        self._fresh = set()
        for forecast in [] if self.follower.stale else [job.result for job in self.follower.jobs]:
            skill = forecast.question.skill
            if forecast.runs or forecast.problems:
                self._fresh.add(skill)
                self.now[skill] = forecast
                self._compare(skill, forecast)
        self.changed.emit()

    def _compare(self, skill: str, forecast: Forecast) -> None:
        """Over the same seeds, so that a forecast that is still coming in differs only by the edit."""
        self.before.pop(skill, None)
        if forecast.runs and (earlier := self._earlier.get(skill)):
            seeds = {run.seed for run in forecast.runs}
            self.before[skill] = replace(
                earlier, runs=tuple(run for run in earlier.runs if run.seed in seeds)
            )
        if len(forecast.runs) == forecast.seeds and not forecast.problems:
            self._settled[skill] = forecast

    def is_stale(self, skill: str = "") -> bool:
        return (skill or self.skill) not in self._fresh

    def pair(self, skill: str = "") -> tuple[Forecast | None, Forecast | None]:
        """Now and before, where they have runs. By default they are the chosen bot's."""
        now, before = (each.get(skill or self.skill) for each in (self.now, self.before))
        return now if now and now.runs else None, before if before and before.runs else None
