"""What `check` says of battles that were edited by hand."""

import pytest

from engine.content.build import check_folder
from tests.engine.battles import battle_project, enemy
from tests.engine.games import w
from workbench.model.edits import Insert
from workbench.model.project import Project
from workbench.model.templates import create_project, templates


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("towers/towers.yaml", "cooldown: 700", "cooldown: 0"),
        ("armies/goblins.yaml", "speed: 32", "speed: 0"),
        ("combat/rules.yaml", "slow: 40", "slow: fast"),
        ("maps/meadow.yaml", "x: 112, y: 136", "x: 1120, y: 136"),
        ("battles/meadow.yaml", "enemy: wolf", "enemy: wulf"),
        ("battles/meadow.yaml", "count: 6", "count: 1000000"),
        ("battles/crossing.yaml", "like: meadow", "like: meadw"),
        ("battles/crossing.yaml", "like: meadow", "like: crossing"),
    ],
)
def test_one_slip_is_one_problem_on_its_own_line(tmp_path, file, old, new):
    create_project(folder := tmp_path / "game", templates()["defense"])
    before, _, after = (folder / file).read_text().partition(old)
    (folder / file).write_text(before + new + after)
    assert [(each.file, each.line) for each in check_folder(folder)] == [(file, before.count("\n") + 1)]


def test_a_tower_has_a_warning_until_a_side_offers_it(tmp_path):
    create_project(folder := tmp_path / "game", templates()["defense"])
    project = Project(folder)
    assert not project.problems()
    project.edit("Add", [Insert("towers/towers.yaml", ("towers", 0), {"name": "spare"})])
    [problem] = project.problems()
    assert (problem.severity, problem.field) == ("warning", ("towers", 0, "name"))
    assert "No side offers “spare”" in problem.message
    project.edit("Offer", [Insert("combat/rules.yaml", ("sides", 0, "towers", 0), {"tower": "spare"})])
    assert not project.problems()


def spawning(name, event, spawned, **rule):
    return enemy(name, rules=[{"when": w(event), "do": [w("summon", enemy=spawned)]} | rule])


def messages(*enemies):
    return [each.message for each in battle_project(enemies=list(enemies)).builder.problems()]


@pytest.mark.parametrize("event", ["arrival", "death", "leak"])
def test_enemies_that_always_bring_each_other_back_are_named(event):
    found = messages(spawning("boss", event, "a"), spawning("a", event, "b"), spawning("b", event, "a"))
    assert len(found) == 2 and "“a” → “b” → “a”" in found[0] and "“b” → “a” → “b”" in found[1]


def test_spawning_that_can_stop_is_no_problem():
    assert not messages(spawning("boss", "death", "slime"), enemy("slime"))
    assert not messages(spawning("boss", "death", "boss", once=True))
    assert not messages(spawning("boss", "death", "boss", **{"if": [w("chance")]}))
    assert not messages(spawning("boss", "death", "egg"), spawning("egg", "leak", "boss"))
