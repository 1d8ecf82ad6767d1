from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.model import coverage, symbols, tables
from workbench.model.battle_sheets import ENEMIES, TOWERS
from workbench.model.battle_starter import new_battle
from workbench.model.edits import EditError, Put
from workbench.model.formulas import guarded, unguarded
from workbench.model.project import Project
from workbench.model.sheet_edits import Grid

PATH = "towers/towers.yaml"


@pytest.fixture
def project(new_folder):
    project = Project(new_folder())
    project.edit("New battle", new_battle(project, "first"))
    return project


def grid_of(project, path=PATH, layout=TOWERS):
    return Grid(project, path, layout, layout.rows(project.documents[path].data), layout.columns())


@given(
    title=st.text("=+-@'\"\t\n aé;", max_size=8),
    status=st.sampled_from(["slow", "a;b", "=1", "x; y"]),
    chance=st.integers(1, 100),
    cost=st.integers(0, 10**9),
)
def test_towers_come_back_from_a_spreadsheet_as_they_went(project, title, status, chance, cost):
    level, inflicts = ("towers", 0, "upgrades", 0), [{"status": status, "chance": chance}] * 2
    values = {"title": title, "cost": cost, "inflicts": inflicts}
    project.edit("Change", [Put(PATH, (*level, key), value) for key, value in values.items()])
    grid = grid_of(project)
    block = grid.texts(range(len(grid.rows)), range(len(grid.columns)))
    assert not any(text.startswith(tuple("=+-@")) for line in block for text in line)
    project.edit(
        "Paste", grid.writing(grid.cells_of(tables.from_text(tables.as_text(block)), len(grid.rows), 0))
    )
    towers = project.documents[PATH].data["towers"]
    assert towers[3:] == [each | {"name": f"{each['name']} 2"} for each in towers[:3]]
    project.undo()


@given(st.text("=+-@'a", max_size=5))
def test_guarded_text_reads_back(text):
    assert unguarded(guarded(text)) == text


@pytest.mark.parametrize(
    ("typed", "health"),
    [
        ("*1.1", 44),
        ("x2", 80),
        ("/3", 13),
        ("+5", 45),
        ("-100", 1),
        ("+25%", 50),
        ("*50%", 20),
        ("12.5", 13),
        ("", 40),
    ],
)
def test_a_number_may_be_a_change_to_the_one_that_is_there(project, typed, health):
    grid = grid_of(project, "armies/army.yaml", ENEMIES)
    project.edit("Type", grid.writing({(0, 1): typed}, relative=True))
    assert project.data("army", "army")["enemies"][0]["health"] == health


@pytest.mark.parametrize("typed", ["/0", "1e999", "nan", "*", "9" * 400, "*" + "9" * 400 + "x"])
def test_nonsense_is_refused_by_its_place(project, typed):
    with pytest.raises(EditError, match="Row 1, Health"):
        project.edit(
            "Type", grid_of(project, "armies/army.yaml", ENEMIES).writing({(0, 1): typed}, relative=True)
        )


@pytest.mark.parametrize("kind", ["tower", "enemy", "side", "damage type", "armour", "status", "path"])
def test_a_picker_can_make_any_name_of_a_battle_in_a_blank_project(new_folder, kind):
    project = Project(new_folder())
    _, edits = next(symbols.creations(project, kind, "plate", "game.yaml", "", ""))
    project.edit("New", edits)
    assert [each.kind for each, _ in project.builder.definitions() if each.name == "plate"].count(kind) == 1


def test_a_second_battle_shares_all_but_its_map(project):
    before = set(project.documents)
    project.edit("New battle", new_battle(project, "second"))
    assert set(project.documents) - before == {"battles/second.yaml", "maps/second.yaml"}
    assert project.problems() == []


POINTS = st.tuples(st.integers(0, 200), st.integers(0, 200))


@given(st.lists(POINTS, min_size=2, max_size=4), st.lists(POINTS, max_size=3), st.integers(0, 120))
def test_covered_length_agrees_with_walking_the_road(points, slots, reach):
    roads, walked = [coverage.Road(tuple(points), 32)], 0
    for leg in coverage.legs(roads):
        places = (coverage.along(*leg, (step + 0.5) / 500) for step in range(500))
        walked += sum(any(dist(at, slot) < reach for slot in slots) for at in places) * dist(*leg) / 500
    assert coverage.length(coverage.covered(roads, slots, reach)) == pytest.approx(walked, abs=3)
