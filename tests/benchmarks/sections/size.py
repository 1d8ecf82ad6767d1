"""The sample's zip, and the workbench's memory with the sample open."""

from tests.benchmarks.figures import Figure


def measure(session):
    project = session.sample()
    session.python("workbench", "export", project, "--out", session.folder / "out")
    yield Figure("The sample's zip", (session.folder / "out.zip").stat().st_size / 1e6, unit="MB", limit=40)
    peak = session.probe("memory", project)["peak"][0]
    yield Figure("Peak memory, all of the sample open and played", peak, unit="MB", limit=400)
