"""The samples' playtests: the whole command, what judging adds to bare play, and what they add to start-up."""

from statistics import median

from engine.content.build import build_folder
from engine.content.document import decode
from engine.content.folder import read_source
from engine.content.kinds.playtest import replay_of
from engine.hosts import headless
from tests.benchmarks.figures import Figure
from tests.benchmarks.session import ROOT
from tests.benchmarks.timing import timed
from workbench.playtests import hunt
from workbench.playtests.judge import judge

PATH = "playtests/finish.yaml"


def _read(folder):
    return decode(PATH, read_source(folder, PATH, folder / PATH)).data


def measure(session):
    def usual(work, *arguments):
        return median(timed(work, *arguments) for _ in range(session.rounds))

    for name in ("pyramid", "chronicle", "beacon", "bastion"):
        seconds = timed(session.python, "workbench", "test", ROOT / "projects" / name) / 1000
        yield Figure(f"`playbench test` on {name}", seconds, unit="s", limit=30)
    for name in ("pyramid", "bastion"):
        pack, data = build_folder(folder := ROOT / "projects" / name), _read(folder)
        ticks = len(replay := replay_of(data))
        ours, bare = (
            1000 * each / ticks for each in (usual(judge, data, pack), usual(headless.run, pack, replay))
        )
        yield Figure(f"A tick of {name}'s playtest", ours, bare, "bare play", "µs", ratio=0.6)
        yield Figure(f"Reading {name}'s playtest at start-up", usual(_read, folder), limit=10)
        yield Figure(f"The trace of {name}, a minute", len(data["file"]) / ticks * 3.6, unit="kB", limit=15)
        yield Figure(
            f"A monkey's two minutes in {name}", usual(hunt.hunt, hunt.starts(pack, 0)[0], hunt.TICKS, pack)
        )
