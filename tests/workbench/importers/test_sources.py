"""An import remembers its source, and importing it again keeps what was added here."""

import shutil
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from engine.content.build import build_folder
from engine.core import serial
from tests.disks import contents
from tests.workbench.importers.commands import brought, run
from tests.workbench.importers.test_small_formats import TEXT
from workbench import importers
from workbench.importers.importer import Draft
from workbench.importers.merging import Merge, marks
from workbench.model import operations
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.publish.sources import files_of_folder


def paint(file, color, size=(8, 4)):
    Image.new("RGBA", size, color).save(file)
    return file


def test_a_changed_source_updates_its_renamed_document_and_keeps_what_was_set_here(new_folder, tmp_path):
    with closing(Project(new_folder())) as project:
        importers.bring(project, [file := paint(tmp_path / "hero.png", "red")])
        path = operations.rename(project, "sprites/hero.yaml", "knight")
        project.edit("Edit", [Put(path, ("pivot", "x"), 1), Put(path, ("frames", 0, "ms"), 77)])
        project.save()
    moved = tmp_path / "moved"
    moved.mkdir()
    file, folder = shutil.move(paint(file, "blue"), moved), moved / "game"
    shutil.move(project.root, folder)
    assert run("import", folder, file) == {"documents": [{"kind": "sprite", "path": path}], "notes": []}
    sprite = Project(folder).data("sprite", "knight")
    assert (sprite["pixels"][0, 0].tolist(), sprite["pivot"]["x"], sprite["frames"][0]["ms"]) == (
        [0, 0, 255, 255],
        1,
        77,
    )


def test_a_document_that_takes_a_deleted_ones_name_is_never_overwritten(new_folder, tmp_path):
    with closing(Project(new_folder())) as project:
        importers.bring(project, [file := paint(tmp_path / "hero.png", "red")])
        kind = project.documents["sprites/hero.yaml"].kind
        operations.delete(project, "sprites/hero.yaml")
        mine = project.documents[operations.create(project, kind, "hero")]
        assert importers.bring(project, [paint(file, "blue")]).documents == ["sprites/hero 2.yaml"]
        assert project.documents[mine.path] is mine


def test_references_follow_a_name_that_was_taken(new_folder, tmp_path):
    paint(tmp_path / "page.png", "#fffffffe")
    brought(folder := new_folder(), paint(tmp_path / "a glyphs.png", "red"))
    assert brought(folder, tmp_path / "a.fnt", TEXT)[0]["glyphs"] == 2
    assert Project(folder).data("font", "a")["sheet"] == "a glyphs 2"


def test_one_bad_file_takes_back_all_the_others(new_folder, tmp_path):
    (tmp_path / "ca.csv").write_text("Key,ca\nhello,hola\n")
    (tmp_path / "bad.csv").write_text("Enemy,Health\nimp,3\n")
    with closing(Project(new_folder())) as project:
        before = contents(project.root)
        with pytest.raises(importers.ImportFailure, match=r"bad\.csv"):
            importers.bring(
                project, [paint(tmp_path / "a.png", "red"), tmp_path / "ca.csv", tmp_path / "bad.csv"]
            )
        project.save()
        assert contents(project.root) == before and not project.history.last_done


def test_no_pack_or_release_says_where_a_source_is(new_folder, tmp_path):
    (tmp_path / "hush").mkdir()
    brought(folder := new_folder(), paint(tmp_path / "hush/a.png", "red"))
    assert b"hush" in b"".join(contents(folder).values())
    assert b"hush" not in b"".join(files_of_folder(folder).values()) + serial.to_bytes(
        build_folder(folder).content
    )


def test_a_merge_takes_each_change_from_the_side_that_made_it():
    def level(*objects, tiles):
        return {
            "layers": [{"name": "a", "tiles": np.array(tiles), "objects": [dict(each) for each in objects]}]
        }

    one, two, three, four, five = ({"id": number, "x": 0} for number in range(1, 6))
    draft = Draft(
        "map", "m", level(one, two, three, four, tiles=[1]), keys={"layers": "name", "objects": "id"}
    )
    here = level(one | {"x": 5}, {"id": 9}, two | {"rules": ["mine"]}, three, tiles=[2])
    there = level(one, two | {"x": 7}, four, five, tiles=[1])
    merge = Merge(replace(draft, fields=there), set(marks(draft.fields, draft.keys)))
    [layer] = merge.document(here, there, gently=True)["layers"]
    assert layer["objects"] == [one | {"x": 5}, {"id": 9}, two | {"x": 7, "rules": ["mine"]}, five]
    assert layer["tiles"].tolist() == [2] and not merge.lost
    assert merge.document(here, level(tiles=[3]), gently=True)["layers"][0]["tiles"].tolist() == [3]
    assert merge.lost == ["tiles"]


def test_yarn_nodes_that_were_added_or_edited_here_outlast_a_change_to_another(new_folder, tmp_path):
    text = "title: Start\n---\nOne.\n<<jump B>>\n===\ntitle: B\n---\nTwo.\n<<jump C>>\n===\n"
    brought(folder := new_folder(), file := tmp_path / "a.yarn", text)
    here = folder / "dialogues/a.yarn"
    here.write_text(here.read_text().replace("One.", "Mine.") + "title: C\n---\nThree.\n===\n")
    assert brought(folder, file, text.replace("Two.", "Theirs."))[1] == []
    events = run("dialogue", folder, "dialogues/a.yarn")["events"]
    assert [each["line"] for each in events] == ["Mine.", "Theirs.", "Three."]
    assert "changed here too" in brought(folder, file, text.replace("One.", "Both."))[1][0]


def test_a_source_whose_document_was_deleted_on_disk_leaves_its_successor_alone(new_folder, tmp_path):
    (tmp_path / "other").mkdir()
    brought(folder := new_folder(), tmp_path / "a.hex", "010101")
    (folder / "palettes/a.yaml").unlink()
    brought(folder, tmp_path / "other/a.hex", "020202")
    brought(folder, tmp_path / "a.hex", "030303")
    assert run("show", folder, "palettes/a.yaml")["colors"] == [[2, 2, 2]]
