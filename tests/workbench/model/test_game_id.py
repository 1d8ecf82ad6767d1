import shutil
from pathlib import Path

from engine.hosts.storage import UserFolder
from workbench.model.edits import Put
from workbench.model.project import Project

BLANK = Path(__file__).parents[3] / "resources/templates/blank"


def test_a_game_without_an_id_keeps_its_players_files_when_it_is_renamed(tmp_path):
    project = Project(shutil.copytree(BLANK, tmp_path / "game"))
    before = project.game
    assert not before["id"]
    UserFolder(before).write("save.json", b"kept")
    for name in ("Another", "Yet another"):
        project.edit("Rename", [Put("game.yaml", ("name",), name)])
        assert UserFolder(project.game).read("save.json") == b"kept"
    project.undo()
    project.undo()
    assert project.game == before
