"""A part's place and size in the inspector."""

from engine.content.models.starters import starters
from workbench.widgets.forms import Form
from workbench.widgets.workspace import Selection


def test_typing_one_number_of_a_place_saves_only_that_and_undoes(open_bench, qtbot):
    bench, path = open_bench(), "models/sword.yaml"
    file, text = bench.project.root / path, starters()["sword"].source.yaml
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(text)
    qtbot.waitUntil(lambda: path in bench.project.documents)
    panel = bench.open(path)
    form = Form(bench.workspace, Selection(path, (("parts", 3),)))
    panel.layout().addWidget(form)
    bench.settle()
    bench.click(bench.field("Place", form))
    bench.keys("Ctrl+A")
    bench.type("7")
    bench.keys("Return", "Ctrl+S")
    assert file.read_bytes() == text.replace(b"[0, -15, 0]", b"[7, -15, 0]")
    bench.keys("Ctrl+Z")
    assert bench.project.documents[path].data["parts"][3]["at"] == [0, -15, 0]
