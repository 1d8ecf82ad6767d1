import pytest

from engine.content.document import new_document
from engine.content.kinds import KINDS
from workbench.model.edits import Put, Replace
from workbench.model.project import Project


@pytest.fixture
def make(new_folder):
    """A blank project with some fields of its game, and documents by (kind, name)."""

    def make(documents, **game):
        project = Project(new_folder())
        made = [new_document(KINDS[kind], name, fields) for (kind, name), fields in documents.items()]
        edits = [Replace(each.path, each) for each in made]
        project.edit("Set up", edits + [Put("game.yaml", (field,), value) for field, value in game.items()])
        return project

    return make
