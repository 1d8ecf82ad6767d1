import csv

from PySide6.QtWidgets import QLineEdit

from workbench.model.edits import Delete, Put

PATH = "campaigns/valley.yaml"


def stages(panel):
    return [(each["battle"], each["after"]) for each in panel.data["stages"]]


def title(panel, stage):
    return panel.board.title_rect(stage).center().toPoint()


def test_stages_are_added_reordered_gated_and_removed(open_battle):
    d = open_battle().d
    panel = d.open(PATH)
    d.drag(panel.board, [title(panel, 0), title(panel, 1)])
    assert stages(panel) == [("crossing", ""), ("meadow", "")]
    d.press_button("Add a stage")
    d.pick("New battle “keep”", "keep")
    d.choose("Opens after", "crossing")
    assert stages(panel) == [("crossing", ""), ("meadow", ""), ("keep", "crossing")]
    d.click(panel.board, title(panel, 0))
    d.keys("Del")
    assert stages(panel) == [("meadow", ""), ("keep", "")]
    d.keys("Del", "Del")
    assert "no stages yet" in d.texts(panel)
    d.keys(*["Ctrl+Z"] * 6)
    assert stages(panel) == [("meadow", ""), ("crossing", "")]


def test_the_grid_flags_pairs_and_towers_in_words_exports_them_and_opens_a_battle(open_battle, tmp_path):
    desk = open_battle(waves=[{"groups": [{"enemy": "goblin", "count": 3}]}], sides=True)
    d = desk.d
    tower = d.project.data("towers", "towers")["towers"][0]["name"]
    edits = [
        Put("battles/crossing.yaml", ("attacks", 0, "health"), 100_000),
        Put("battles/crossing.yaml", ("lives",), 2),
        Put("towers/towers.yaml", ("towers", 0, "cost"), 1_000_000),
    ]
    d.project.edit("Set up", edits)
    panel = d.open(PATH)
    desk.until(lambda: d.button("Export CSV…").isEnabled())
    said = [panel.findings.item(row).text() for row in range(panel.findings.count())]
    assert "Unwinnable: kingdom at crossing. The good bot gets no further than wave 1." in said
    assert "Trivial: kingdom at meadow in hard mode. Building nothing wins." in said
    [unused] = [
        row for row, words in enumerate(said) if words.lower().startswith(f"never worth building: {tower}")
    ]

    def save(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setFocus()
        d.type(str(tmp_path / "grid.csv"))
        d.keys("Return")

    with d.answering(save):
        d.press_button("Export CSV…")
    rows = list(csv.DictReader((tmp_path / "grid.csv").read_text("utf-8-sig").splitlines()))
    assert {(row["map"], row["side"]) for row in rows} == {("meadow", "kingdom"), ("crossing", "kingdom")}
    d.click_item(panel.findings, panel.findings.item(unused))
    assert d.panel.path == "towers/towers.yaml"
    d.open(PATH)
    d.click(panel.board, panel.board.cell_rect(1, 0, True).center().toPoint())
    question = d.panel.outlook.question
    assert (question.battle, question.side, question.hard) == ("crossing", "kingdom", True)


def test_a_campaign_is_tuned_to_a_curve_in_one_step(open_battle):
    desk = open_battle(waves=[{"groups": [{"enemy": "goblin", "count": 20}]}], sides=True)
    d = desk.d
    d.project.edit("Set up", [Delete(PATH, ("stages", 1))])
    panel, written = d.open(PATH), desk.panel.data
    d.click(panel.tabs.tabBar(), panel.tabs.tabBar().tabRect(1).center())
    d.press_button("Steady")
    desk.until(lambda: d.button("Apply").isEnabled())
    d.press_button("Apply")
    desk.until(lambda: d.button("Export CSV…").isEnabled())
    assert 7 < panel.board.grids[0].cells["meadow", "kingdom"].good.lives < 15
    d.keys("Ctrl+Z")
    assert d.project.data("battle", "meadow") == written
