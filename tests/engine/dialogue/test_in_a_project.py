"""Yarn files among a project's other documents."""

import pytest

from engine.content.build import check_folder
from engine.content.kinds import KINDS
from engine.content.schema import filled
from engine.content.vocabulary.fields import EFFECT
from engine.content.yarn.commands import command_of, effect_of
from engine.core.game import Game
from tests.engine.dialogue.yarn import node
from tests.engine.games import w
from workbench.model import operations, symbols
from workbench.model.edits import Insert, Put
from workbench.model.project import Project
from workbench.model.templates import create_project, templates

TALK = "dialogues/talk.yarn"


@pytest.fixture
def written(tmp_path):
    """Opens a blank game that has the item “old key”, the variable “boss health” and some Yarn."""

    def written(content):
        create_project(root := tmp_path / "game", templates()["blank"])
        (root / "dialogues").mkdir()
        (root / TALK).write_bytes(content if isinstance(content, bytes) else content.encode())
        project = Project(root)
        table = operations.create(project, KINDS["table"], "things")
        project.edit("", [Insert(table, ("items", 0), {"name": "old key"})])
        project.edit("", [Insert("game.yaml", ("variables", 0), {"name": "boss health"})])
        project.save()
        return project

    return written


@pytest.mark.parametrize(
    ("command", "effect"),
    [
        ('give "old key" 2', w("give", item="item:old key", count=2)),
        ("give {0} {1}", w("give", item="parameter:0", count=w("parameter", parameter="1"))),
        ("wait 1.5", w("wait", ms=1500)),
        ("shake strength=5", w("shake", strength=5)),
        ("finish won", w("finish", outcome="won")),
        ("run pay price=3", w("call", group="pay", arguments=[{"parameter": "price", "value": 3}])),
    ],
)
def test_a_command_is_an_effect_and_back(command, effect):
    assert effect_of(command) == filled(EFFECT, effect)
    assert command_of(effect_of(command)) == command


def test_problems_name_the_file_and_line(written):
    body = (
        '<<give "old kye">>\n<<flip Ann>>\n<<sound>>\n<<give {"old key"}>>\n{has("rope")}\n<<jump Nowhere>>'
    )
    found = [(each.file, each.line, each.severity) for each in check_folder(written(node(body)).root)]
    assert sorted(found) == [(TALK, line, "warning" if line == 4 else "error") for line in (3, 4, 5, 7, 8)]


def test_yarns_variables_are_the_games(written):
    project = written(node("<<declare $gold = 7>>\n<<if $met>>\n{$boss_health}\n<<endif>>"))
    assert Game(project.pack()).variables == {"boss health": 0, "gold": 7, "met": False}
    assert "gold" in project.builder.names("variable")


def test_renames_follow_into_yarn(written):
    project = written(node('<<give "old key">>\nAn old key <<if has("old key") and $boss_health > 0>>'))
    symbols.rename_symbol(project, "tables/things.yaml", ("items", 0, "name"), "bone")
    assert project.documents[TALK].data["lines"][2] == "<<give bone>>"
    symbols.rename_symbol(project, "game.yaml", ("variables", 0, "name"), "life")
    assert project.documents[TALK].data["lines"][3] == 'An old key <<if has("bone") and $life > 0>>'
    assert project.problems() == []


def test_saving_keeps_a_writers_bytes(written):
    content = b"\xef\xbb\xbf" + node("\tAnn: Hi #line:a  \nBye").replace("\n", "\r\n").encode()
    project = written(content)
    project.edit("", [Put(TALK, ("lines", 3), "Farewell #line:b")])
    project.save()
    assert (project.root / TALK).read_bytes() == content.replace(b"Bye", b"Farewell #line:b")


def test_accents_written_apart_name_the_same_things(tmp_path):
    create_project(folder := tmp_path / "game", templates()["blank"])
    for name, text in {
        "tables/things.yaml": "format: 1\nitems: [{name: cl\u00e9}]\n",
        "dialogues/talk.yarn": "title: Start\n---\n<<give cle\u0301>>\nHere.\n===\n",
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    assert check_folder(folder) == []


@pytest.mark.parametrize("repeats", [1, 120])
def test_a_renamed_character_keeps_its_lines(written, repeats):
    body = (
        "<<enter ann>>\n"
        + "Ann: Ann, you say? #happy\n" * repeats
        + "=> ann:Hm.\nAnnie: Hi.\n// Ann: no\n<<leave ann>>"
    )
    project = written(node(body))
    operations.rename(project, operations.create(project, KINDS["character"], "ann"), "old bet")
    lines = project.documents[TALK].data["lines"]
    assert list(dict.fromkeys(lines[2:-2])) == [
        '<<enter "old bet">>',
        "Old bet: Ann, you say? #happy",
        "=> old bet:Hm.",
        "Annie: Hi.",
        "// Ann: no",
        '<<leave "old bet">>',
    ]
    project.undo()
    assert "\n".join(project.documents[TALK].data["lines"]) == node(body)
