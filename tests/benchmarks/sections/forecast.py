"""Bots playing the Bastion sample, and how soon a forecast follows an edit."""

from contextlib import closing
from statistics import median
from threading import Event
from time import process_time

from tests.benchmarks.figures import Figure
from tests.benchmarks.session import ROOT
from tests.benchmarks.timing import timed
from workbench.balance.forecaster import Forecaster
from workbench.balance.inputs import pairs_of
from workbench.balance.playing import play
from workbench.balance.runs import Question
from workbench.model.edits import Put, apply
from workbench.model.project import Project


def _first_figures(forecaster, project, question):
    changed = Event()
    job = forecaster.forecast(project, question, changed=changed.set)
    changed.wait()
    assert job.result.runs
    return job


def _cpu_time(pack, question):
    start = process_time()
    play(pack, question, 0)
    return (process_time() - start) * 1000


def measure(session):
    project = Project(ROOT / "projects/bastion")
    pack = project.pack()
    questions = [Question(*pair) for pair in pairs_of(project.documents, project.builder.names("battle"))]
    times = [_cpu_time(pack, each) for each in questions]
    yield Figure("CPU time of a battle with the good bot, median of the sample's", median(times), limit=250)
    yield Figure("The slowest of those", max(times), limit=250)

    question, cold, warm = questions[0], [], []
    for number in range(session.rounds):
        with closing(Forecaster()) as forecaster:
            for found in (cold, warm):
                gold = 300 + 2 * number + (found is warm)
                apply(project.documents, Put(f"battles/{question.battle}.yaml", ("gold",), gold))
                jobs = []
                found.append(
                    timed(lambda jobs=jobs: jobs.append(_first_figures(forecaster, project, question)))
                )
                jobs[0].wait()
    yield Figure("Edit to first forecast, starting the workers", median(cold), limit=2000)
    yield Figure("Edit to first forecast, after that", median(warm), limit=2000)
