import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from engine.scenes.battle.sim.records import Command
from tests.workbench.panels.art import LEFT


def make_battle(bench):
    with bench.answering("Create"):
        bench.ask_for_new("battle")


def test_the_tree_shows_only_the_kinds_in_use_and_a_new_battle_plays_at_once(open_bench):
    bench = open_bench("blank")
    tree, before = bench.bench.tree, set(bench.project.documents)

    def headings():
        items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return {each.text(0) for each in items if not each.isHidden()}

    assert headings() == {"Game", "Maps", "Actors", "Sprites", "Tile sets", "Screens", "Palettes"}
    make_battle(bench)
    assert {"Battles", "Tower tables", "Armies", "Combat rules"} < headings()
    assert bench.project.problems() == [] and bench.project.history.position == 1
    bench.keys("F6")
    battle = bench.game.scene.match.battle
    assert (len(battle.setup.ground.slots), len(battle.setup.waves), battle.lives) == (8, 1, 20)
    bench.keys("F8", "Ctrl+Z")
    assert set(bench.project.documents) == before and "Battles" not in headings()


@pytest.mark.parametrize(("template", "starts_with_it"), [("blank", True), ("arcade", False)])
def test_a_game_starts_with_its_first_battle_unless_it_has_a_level(open_bench, template, starts_with_it):
    bench = open_bench(template)
    make_battle(bench)
    bench.keys("F5")
    assert (bench.game.context.scene == "battle:battle") == starts_with_it


def test_a_long_group_starts_folded_and_unfolds_for_the_document_that_is_opened(open_bench):
    bench = open_bench("defense")
    sprites, battles = (
        bench.bench.tree.items[path].parent() for path in ("sprites/bat.yaml", "battles/meadow.yaml")
    )
    assert battles.isExpanded() and not sprites.isExpanded()
    bench.workspace.open("sprites/bat.yaml")
    assert sprites.isExpanded()


def test_a_boss_that_splits_on_death_is_made_by_mouse_alone(open_bench):
    bench = open_bench("blank")
    make_battle(bench)
    sheet = bench.open("armies/army.yaml").page.sheet
    bench.click(sheet.viewport(), sheet.visualRect(sheet.cells.index(2, 0)).center())
    bench.press_button("Duplicate rows")
    health = next(
        e for e in bench.bench.inspector.findChildren(QLabel) if e.isVisible() and e.text() == "Health"
    )
    bench.drag(health, [QPoint(2, 5), QPoint(82, 5)])
    bench.press_button("Add rule")
    bench.pick("Enemy dies")
    bench.press_button("Add effect")
    bench.pick("Spawn enemies")
    bench.choose("Enemy", "runner")
    assert "When an enemy dies: spawn 2 runner where the enemy is" in bench.texts()

    waves = bench.open("battles/battle.yaml").waves
    place = QPoint(round(waves.sheet.x_of(13_000)), round(waves.sheet.y_of(0)) + waves.sheet.lane // 2)
    QTest.mouseDClick(waves.viewport(), LEFT, pos=place)
    bench.settle()
    bench.choose("Enemy", "brute 2")
    assert bench.project.problems() == []

    bench.press_button("Play from here")
    match, fallen = bench.game.scene.match, []
    battle = match.battle
    for slot in list(battle.setup.ground.slots)[:3]:
        assert not match.command(Command("build", slot, "archer"))
    assert not match.command(Command("wave"))
    battle.listen("death", fallen.append, "brute 2")
    while not fallen and not battle.result:
        assert all(each.breed.name != "runner" for each in battle.enemies.values())
        match.advance(1)
    runners = [each for each in battle.field().enemies if each.name == "runner"]
    assert len(runners) == 2
    assert all(abs(each.x - fallen[0].x) + abs(each.y - fallen[0].y) < 32 for each in runners)
    assert bench.project.data("army", "army")["enemies"][3]["health"] == 200
