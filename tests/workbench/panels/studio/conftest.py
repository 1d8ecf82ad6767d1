import pytest

from workbench.model.models import from_starter


@pytest.fixture
def studio(open_bench):
    """Opens the model "hero", which extends a starter or with none is empty."""

    def open_(starter="knight", template="blank"):
        bench = open_bench(template)
        bench.window.resize(1400, 900)
        bench.project.edit("New model", from_starter(bench.project, "hero", starter, extend=True))
        bench.settle()
        return bench, bench.open("models/hero.yaml")

    return open_
