from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from workbench.model.edits import Put

LEVELS = ["Level 2", "Level 3", "Specialisation A", "Specialisation B"]


def test_a_new_tower_has_a_tree_that_grows_by_copies_and_is_deleted_whole(towers):
    towers.bench.press_button("New tower")
    towers.bench.type("mage")
    towers.keys("Return")
    assert towers.column("Name", 11) == ["archer", *LEVELS, "mage", *LEVELS, "guards"]
    towers.select((7, "Cost"))
    towers.bench.press_button("Add upgrade")
    assert towers.column("Name")[10] == "Specialisation C"
    assert towers.column("Damage")[10] == towers.column("Damage")[7] == "25"
    towers.select((10, "Name"))
    towers.type("Storm")
    towers.select_rows(10)
    towers.bench.press_button("Move rows up")
    assert towers.column("Name")[8:11] == ["Specialisation A", "Storm", "Specialisation C"]
    towers.select_rows(5, 7)
    towers.keys("Ctrl+D")
    assert [each["name"] for each in towers.panel.data["towers"]] == [
        "archer",
        "mage",
        "mage 2",
        "guards",
        "cannon",
    ]
    towers.keys("Delete")
    assert "mage 2" not in towers.column("Name") and len(towers.column("Name")) == 21
    towers.keys("Ctrl+Z")
    assert len(towers.column("Name")) == 27


def test_typing_changes_every_selected_cell_that_matters_in_one_step(towers):
    before, steps = towers.column("Cost"), towers.steps
    towers.select((0, "Cost"), (2, "Range"))
    towers.type("*1.1")
    assert towers.column("Cost", 4) == ["77", "116", "173", "235"]
    assert towers.column("Range", 1) == ["121 px"] and towers.steps == steps + 1
    towers.keys("Ctrl+Z")
    assert towers.column("Cost") == before
    towers.select((4, "Splash"), (10, "Splash"))
    towers.type("+5")
    assert towers.column("Splash")[4:11] == ["5 px"] + ["0 px"] * 5 + ["45 px"]
    dimmed, plain = (towers.index(row, "Splash").data(Qt.ItemDataRole.ToolTipRole) for row in (5, 10))
    assert "makes no difference" in dimmed and not plain


def test_a_bad_value_is_refused_by_its_row_and_column_and_changes_nothing(towers):
    before = towers.panel.data
    towers.select((1, "Cooldown"))
    towers.type("0")
    towers.select((0, "Cost"))
    towers.paste("90\nplenty")
    assert towers.panel.data is before
    assert towers.refusals[0].startswith("Row 2, Cooldown:") and "“plenty” is not" in towers.refusals[1]


def test_figures_follow_costs_soldiers_and_the_chosen_armour(towers):
    assert towers.column("Total cost", 5) == ["70", "175", "332", "567", "567"]
    assert towers.column("Damage/s")[::5] == ["11.4", "12.0", "10.0"]
    towers.open(10, "Damage type")
    towers.bench.pick("physical")
    towers.bench.press_button("Armour to work out damage against")
    towers.bench.pick("plate")
    assert towers.column("Damage/s")[::5] == ["11.4", "12.0", "5.0"]
    assert towers.column("Per 100 gold")[10] == "4.5"
    towers.open(10, "Kind")
    towers.bench.pick("aura")
    assert towers.column("Damage/s")[10] == ""


def test_pickers_in_cells_make_what_they_lack_in_the_same_step(towers):
    steps, rules = towers.steps, lambda: towers.project.data("combat", "combat")
    towers.select((0, "Inflicts"), (1, "Inflicts"))
    towers.keys("Return")
    towers.bench.pick("New status “poison”", typed="poison")
    assert towers.column("Inflicts", 3) == ["poison", "poison", ""]
    assert rules()["statuses"][-1]["name"] == "poison" and towers.steps == steps + 1
    towers.open(1, "Inflicts")
    towers.bench.pick("slow")
    towers.open(0, "Inflicts")
    towers.bench.pick("poison")
    assert towers.column("Inflicts", 2) == ["", "poison, slow"]


def test_names_stay_in_view_and_can_be_clicked_far_to_the_right(towers):
    towers.tick(2, "Detect")
    assert towers.panel.data["towers"][0]["upgrades"][0]["upgrades"][0]["detect"]
    names = towers.sheet.names
    assert names.isVisible() and names.x() == towers.sheet.viewport().x()
    towers.bench.click(names.viewport(), names.visualRect(towers.index(5, "Name")).center())
    assert towers.panel.selected() == [("towers", 1)] and names.isVisible()
    towers.type("watch")
    assert towers.project.data("combat", "combat")["sides"][0]["towers"][1] == {"tower": "watch"}


def test_rows_go_to_a_spreadsheet_and_come_back_by_their_column_titles(army):
    army.select((0, "Name"), (1, "Health/gold"))
    army.keys("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "grunt\t40\t\t40\t5\t8.0\r\nrunner\t24\t\t70\t4\t6.0"
    army.select((2, "Name"))
    army.paste("Gold\tName\tFlies\tHealth\r\n20\togre\tno\t1,200\r\n3\tbat\tTRUE\t15\r\n")
    assert army.column("Name") == ["grunt", "runner", "ogre", "bat"]
    assert army.column("Health/gold")[2:] == ["60.0", "5.0"]
    assert [each["flies"] for each in army.panel.data["enemies"]] == [False, False, False, True]
    army.select((0, "Speed"), (3, "Gold"))
    army.bench.press_button("Fill down")
    assert (army.column("Speed"), army.column("Gold")) == (["40 px/s"] * 4, ["5"] * 4)
    army.keys("Ctrl+Z", "Ctrl+Z")
    assert army.column("Name") == ["grunt", "runner", "brute"]


def test_a_filter_narrows_edits_and_gives_way_to_undo_and_problems(army):
    army.tick(1, "Flies")
    army.keys("Ctrl+F")
    army.bench.type("flies")
    assert army.column("Name") == ["runner"]
    army.select((0, "Health"))
    army.type("-50%")
    assert [each["health"] for each in army.panel.data["enemies"]] == [40, 12, 160]
    army.project.edit("Break", [Put(army.panel.path, ("enemies", 2, "armour"), "mithril")])
    army.bench.workspace.check()
    (problem,) = army.bench.workspace.problems
    army.bench.workspace.open(problem.file, problem.field)
    assert army.sheet.currentIndex() == army.index(2, "Armour")
    assert "mithril" in army.index(2, "Armour").data(Qt.ItemDataRole.ToolTipRole)


def test_dragging_a_rows_number_moves_it_and_a_rename_reaches_the_waves(army):
    army.bench.drag(army.sheet.verticalHeader().viewport(), [army.number(row) for row in (0, 1, 2, 2)])
    assert army.column("Name") == ["runner", "brute", "grunt"]
    army.select((2, "Name"))
    army.type("orc")
    assert army.project.data("battle", "first")["attacks"][0]["waves"][0]["groups"][0]["enemy"] == "orc"
    army.select((0, "Name"))
    army.type("orc")
    assert army.refusals == ["Row 1: there is already an enemy named “orc”."]


def test_the_damage_table_has_a_column_for_each_armour(combat):
    combat.tab("Damage types")
    with combat.bench.answering(combat.bench.naming("hide")):
        combat.bench.press_button("New armour…")
    combat.select((0, "plate"), (1, "hide"))
    combat.type("+50")
    assert [combat.column(each) for each in ("plate", "ward", "hide")] == [
        ["100%", "150%"],
        ["150%", "100%"],
        ["150%", "150%"],
    ]
    combat.tab("Armours")
    combat.select((1, "Name"))
    combat.type("runes")
    assert combat.panel.data["damage"][0]["against"] == [
        {"armour": "runes", "percent": 150},
        {"armour": "hide", "percent": 150},
    ]
    combat.select_rows(1, 2)
    combat.keys("Delete")
    assert [each["against"] for each in combat.panel.data["damage"]] == [
        [],
        [{"armour": "plate", "percent": 150}],
    ]
    combat.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert combat.panel.page.listed.key == "damage" and combat.column("ward") == ["100%", "50%"]


def test_a_sides_hero_is_in_its_row_and_the_settings_are_one_click_away(combat):
    combat.select((0, "Skill damage"))
    combat.type("75")
    assert combat.panel.data["sides"][0]["hero"]["skill"]["damage"] == 75
    combat.bench.press_button("Prices, stars, hard mode, sounds and rules")
    combat.bench.fill("Selling returns", "55")
    assert combat.panel.data["refund"] == 55


def test_an_empty_sheet_offers_its_first_row(open_bench):
    bench = open_bench("blank")
    panel = bench.create("army", "horde")
    bench.press_button("Add the first enemy")
    bench.keys("Return")
    assert [each["name"] for each in panel.data["enemies"]] == ["enemy"]
    assert panel.minimumSizeHint().width() < 480


def test_a_model_made_from_an_enemys_field_starts_from_the_kit_in_one_step(army):
    bench, steps = army.bench, army.steps

    def take_a_wolf(dialog):
        (wolf,) = dialog.kit.findItems("wolf", Qt.MatchFlag.MatchExactly)
        bench.click(dialog.kit.viewport(), dialog.kit.visualItemRect(wolf).center())
        bench.press_button("Create", dialog)

    with bench.answering(take_a_wolf):
        bench.choose("Model", "New model…")
    documents = army.project.documents
    assert documents["armies/army.yaml"].data["enemies"][0]["model"] == "wolf"
    assert documents["models/wolf.yaml"].data["parts"] and army.steps == steps + 1
    assert not army.project.builder.problems()
