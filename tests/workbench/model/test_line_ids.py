"""Line ids, and what else follows from an edit to dialogue."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.kinds import KINDS
from engine.content.yarn.lines import read_line
from workbench.model import line_ids, operations
from workbench.model.edits import Delete, Insert, Put, Replace
from workbench.model.project import Project

A, B = "dialogues/a.yarn", "dialogues/b.yarn"
TEXT = b"title: Start\r\n---\r\nAnn: One. #line:one\r\n\r\n"
TEXT += b"-> Two   // why\r\n<<wait 1>>\r\nThree. #line:three\r\n===\r\n"
_PIECES = ["Ann: Hi", ' {"a//b"}', " \\/\\/", " \\#1", "\\\\", " é", " [b]x[/b]"]
_ENDS = ["", " #happy", "#a #b", ' <<if $x == "//">>', " <<once>> #t", "  // a #line:z", "//", " \t"]
_LINES = st.tuples(
    st.sampled_from(["", "  ", "\t-> ", "=> "]),
    st.lists(st.sampled_from(_PIECES), min_size=1).map("".join),
    st.sampled_from(_ENDS),
).map("".join)


@given(st.lists(_LINES, min_size=1, max_size=8))
def test_adding_ids_changes_no_other_byte_and_no_meaning(body):
    lines = ["title: Start", "---", *body, "<<stop>>", "// aside", "Copy #shadow:x", "==="]
    changes = line_ids.adding(lines, set())
    assert sorted(changes) == list(range(2, 2 + len(body)))
    for row, text in changes.items():
        old, new = read_line(lines[row].strip()), read_line(text.strip())
        assert text.replace(f" #{new.tags.pop()}", "") == lines[row]
        assert new == old
    after = [changes.get(row, text) for row, text in enumerate(lines)]
    assert len({own for _, own in line_ids.ids_of(after)} - {""}) == len(body)


@pytest.fixture
def project(new_folder):
    (folder := new_folder() / "dialogues").mkdir()
    (folder / "a.yarn").write_bytes(TEXT)
    (folder / "b.yarn").write_text("title: Other\n---\nNo id.\n===\n")
    return Project(folder.parent)


def lines(project, path=A):
    return project.documents[path].data["lines"]


def test_saving_adds_ids_to_edited_files_only_and_one_undo_takes_all_back(project):
    before = lines(project)
    project.edit("Type", [Put(A, ("lines", 2), "Ann: Uno. #line:one")])
    project.save()
    saved = (project.root / A).read_bytes()
    assert re.sub(rb"Two #line:\w{8}", b"Two", saved) == TEXT.replace(b"One", b"Uno") != saved
    assert (project.dirty, lines(project, B)[2]) == (set(), "No id.")
    project.undo()
    assert lines(project) == before


@pytest.mark.parametrize(("path", "row"), [(A, 4), (A, 2), (A, 7), (B, 2)])
def test_a_pasted_line_gets_a_new_id_and_the_original_keeps_its_own(project, path, row):
    before = lines(project, path)
    project.edit("Paste", [Put(path, ("lines",), [*before[:row], "Three. #line:three", *before[row:]])])
    assert re.fullmatch(r"Three\. #line:\w{8}", lines(project, path)[row])
    assert lines(project, path)[:row] + lines(project, path)[row + 1 :] == before
    assert not project.builder.errors()
    project.undo()
    assert lines(project, path) == before


def test_a_line_that_is_cut_and_pasted_into_another_file_keeps_its_id(project):
    project.edit("Cut", [Delete(A, ("lines", 2))])
    project.edit("Paste", [Insert(B, ("lines", 2), "Ann: One. #line:one")])
    assert lines(project, B)[2] == "Ann: One. #line:one"


def test_a_copy_of_a_file_has_ids_of_its_own_but_a_renamed_one_keeps_them(project):
    before = lines(project)
    project.edit("Duplicate", [Replace("dialogues/copy.yarn", project.documents[A])])
    assert (project.builder.errors(), lines(project)) == ([], before)
    operations.rename(project, A, "moved")
    assert lines(project, "dialogues/moved.yarn") == before


def test_a_duplicate_made_outside_is_an_error_and_is_left_as_it_is(project):
    (project.root / B).write_text("title: Other\n---\nAgain. #line:one\n===\n")
    project.follow_disk()
    assert ["Each line needs its own" in each.message for each in project.builder.errors()] == [True]


def test_a_talk_follows_its_nodes_title_as_that_is_erased_and_typed_anew(project):
    group = operations.create(project, KINDS["group"], "chat")
    project.edit("", [Insert(group, ("do", 0), {"type": "talk", "dialogue": "a", "node": "Start"})])
    for title in ("Sta", "", "I", "Inn"):
        project.edit("Type", [Put(A, ("lines", 0), f"title: {title}")], merge="typing")
    assert project.documents[group].data["do"][0]["node"] == "Inn"
    project.undo()
    assert project.documents[group].data["do"][0]["node"] == "Start"
