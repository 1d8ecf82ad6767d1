"""Searching for the waves' health that gives a wanted difficulty. Every trial is played by the bots."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from math import sqrt
from typing import Literal, TypeAlias

from engine.content.kinds import KINDS
from engine.content.kinds.battle import WAVE
from engine.content.schema import filled
from engine.core.data import Record
from engine.scenes.battle.waves import attack_of, scaled
from workbench.balance.figures import mean
from workbench.balance.inputs import Inputs, Part
from workbench.balance.jobs import Plan, Step
from workbench.balance.plans import Study, figures, tasks_of
from workbench.balance.runs import Run
from workbench.balance.targets import Proposal, Scaling
from workbench.model.edits import Edit, Insert, Put

Healths: TypeAlias = dict[tuple[str, str], list[int]]
"""Each wave's own percentage, by battle and army."""
Search: TypeAlias = Generator[Step[Proposal], list[Run], int]

SEEDS = range(8)
_STAGE_RUNS = 12  # for each trial, shared among the sides
_TRIALS = 9
_MOST = WAVE["properties"]["health"]["maximum"]
_SEARCHING = 0.95  # its share of the progress


def _own_waves(battle: Record, army: str) -> list[Record]:
    return (attack_of(battle, army) or {"waves": []})["waves"]


def _healths_of(inputs: Inputs) -> list[int]:
    own = [wave["health"] for wave in _own_waves(inputs.own, inputs.army)]
    return own + [100] * (len(inputs.waves) - len(own))


def _with(inputs: Inputs, healths: Healths) -> Inputs:
    """As they would be after the edits."""
    parts = dict(inputs.parts)
    for (name, army), percents in healths.items():
        if army == inputs.army and (battle := inputs.data("battle", name)):
            waves = list(_own_waves(battle, army))
            waves += [filled(WAVE, {})] * (_written(percents) - len(waves))
            waves = [wave | {"health": percent} for wave, percent in zip(waves, percents, strict=False)]
            attacks = [
                each | {"waves": waves} if each["army"] == army else each for each in battle["attacks"]
            ]
            parts["battle", name] = Part("battle", battle | {"attacks": attacks})
    return replace(inputs, parts=parts)


def _written(percents: list[int]) -> int:
    """How many waves must be in the document, since those that are only inherited are at 100%."""
    return max((number for number, percent in enumerate(percents, 1) if percent != 100), default=0)


def _search(
    start: int,
    wanted: float,
    close: float,
    studies: Callable[[int], list[Study]],
    measure: Callable[[Study, Run], float],
    span: tuple[float, float],
    waves: int = 0,
) -> Search:
    """The percentage whose mean measure, which falls as it rises, is nearest to what is wanted.

    It widens from the start and then bisects. Of equally good ones it takes the nearest to the start.
    """
    errors: dict[int, float] = {}
    easy, hard, percent = 0, 0, start
    for trial in range(_TRIALS):
        tasks = [(study, task) for study in studies(percent) for task in study.tasks(waves)]
        first, last = (span[0] + (span[1] - span[0]) * each / _TRIALS for each in (trial, trial + 1))
        runs = yield Step([task for _, task in tasks], (first * _SEARCHING, last * _SEARCHING))
        found = mean(
            0 if run.fault else measure(study, run) for (study, _), run in zip(tasks, runs, strict=True)
        )
        errors[percent] = abs(found - wanted)
        if errors[percent] <= close:
            break
        easy, hard = (percent, hard) if found > wanted else (easy, percent)
        stride = 1.25 ** (trial + 1)
        middle = sqrt(easy * hard) if easy and hard else percent * stride if easy else percent / stride
        if (percent := min(_MOST, max(1, round(middle)))) in errors:
            break
    return min(errors, key=lambda each: (errors[each], abs(each - start)))


def _proposal(studies: list[Study], healths: Healths) -> Plan[Proposal]:
    edits: list[Edit] = []
    scalings = []
    for (name, army), percents in healths.items():
        inputs = next(
            each.inputs for each in studies if (each.inputs.battle, each.inputs.army) == (name, army)
        )
        attack = [each["army"] for each in inputs.own["attacks"]].index(army)
        path, there = KINDS["battle"].path(name), len(_own_waves(inputs.own, army))
        for number, (before, after) in enumerate(zip(_healths_of(inputs), percents, strict=True)):
            field = "attacks", attack, "waves", number
            if there <= number < _written(percents):
                edits.append(Insert(path, field, {"health": after}))
            elif before != after:
                edits.append(Put(path, (*field, "health"), after))
            if before != after:
                scalings.append(Scaling(name, army, number, before, after))
    tuned = [replace(each, inputs=_with(each.inputs, healths)) for each in studies]
    expected = figures(tuned, (yield Step(tasks_of(tuned), (_SEARCHING, 1))))
    if problems := tuple(dict.fromkeys(problem for each in expected for problem in each.problems)):
        return Proposal(problems=problems)
    return Proposal(edits, scalings, expected)


def tune_attack(study: Study, lives: Sequence[float]) -> Plan[Proposal]:
    """Wave by wave, so that each search makes up for what the ones before missed."""
    if study.inputs.problems:
        return Proposal(problems=study.inputs.problems)
    key, percents = (study.inputs.battle, study.inputs.army), _healths_of(study.inputs)
    goals = lives[: len(percents)]
    for number, wanted in enumerate(goals):

        def trial(percent: int, number: int = number) -> list[Study]:
            tried = [*percents[:number], percent, *percents[number + 1 :]]
            return [replace(study, inputs=_with(study.inputs, {key: tried}))]

        span, close = (number / len(goals), (number + 1) / len(goals)), study.inputs.own["lives"] / 50
        percents[number] = yield from _search(
            percents[number], wanted, close, trial, lambda _, run: run.lives, span, number + 1
        )
    return (yield from _proposal([study], {key: percents}))


def tune_stages(
    studies: list[Study], wanted: dict[str, float], measure: Literal["lives", "wins"]
) -> Plan[Proposal]:
    """All the waves of an attack are scaled alike. A battle is tuned after those that it inherits from."""
    if problems := tuple(dict.fromkeys(problem for each in studies for problem in each.inputs.problems)):
        return Proposal(problems=problems)
    attacks: dict[tuple[str, str], list[Study]] = {}
    for study in sorted(studies, key=lambda each: sum(kind == "battle" for kind, _ in each.inputs.parts)):
        attacks.setdefault((study.inputs.battle, study.inputs.army), []).append(study)

    def percentage(study: Study, run: Run) -> float:
        return 100 * (run.won if measure == "wins" else run.lives / study.inputs.own["lives"])

    healths: Healths = {}
    for number, (key, sides) in enumerate(attacks.items()):
        sides[:] = [replace(each, seeds=range(max(2, _STAGE_RUNS // len(sides)))) for each in sides]
        before = _healths_of(sides[0].inputs)

        def trial(percent: int, key: tuple[str, str] = key, before: list[int] = before) -> list[Study]:
            healths[key] = [min(_MOST, scaled(each, percent)) for each in before]
            return [replace(each, inputs=_with(each.inputs, healths)) for each in attacks[key]]

        span = number / len(attacks), (number + 1) / len(attacks)
        trial((yield from _search(100, wanted[key[0]], 4, trial, percentage, span)))
    return (yield from _proposal([each for sides in attacks.values() for each in sides], healths))
