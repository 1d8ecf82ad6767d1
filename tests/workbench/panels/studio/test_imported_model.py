from engine.content.document import new_document
from engine.content.kinds import KINDS
from tests.workbench.importers.test_gltf import CORPUS, imported, needs_corpus
from workbench.model.edits import Replace


@needs_corpus
def test_the_inspector_chooses_which_clip_an_imported_model_walks_with(open_bench):
    bench, fox = open_bench(), new_document(KINDS["model"], "fox", imported(CORPUS / "gltf/fox/Fox.glb"))
    bench.project.edit("Add", [Replace(fox.path, fox)])
    panel = bench.open(fox.path)
    bench.qtbot.wait(400)
    bench.click(panel.view)
    bench.choose("Walk", "Run")
    assert panel.editing.model.animations["walk"].length == 1158 and not bench.project.problems()
    bench.activate()
    bench.keys("Ctrl+Z")
    assert panel.editing.model.animations["walk"].length == 708
