from PySide6.QtCore import QPoint

from workbench.model.edits import Put

GOBLINS = {"enemy": "goblin", "count": 4}
UNSTOPPABLE = {"enemy": "bat", "count": 3, "at": 8000, "health": 100_000}
WAVES = [{"groups": [GOBLINS]}, {"groups": [GOBLINS, UNSTOPPABLE]}]


def lives_column(desk):
    """As it is drawn."""
    return desk.view.grab().toImage().copy(desk.sheet.right, 0, desk.sheet.figures, desk.sheet.y_of(2))


def test_dragging_a_wave_bar_changes_the_forecast_and_undo_brings_it_back(open_battle):
    desk = open_battle(waves=WAVES, sides=True)
    first, nothing = desk.forecast()
    drawn = lives_column(desk)
    assert ([wave.lives for wave in first.waves], nothing) == ([20, 17], None)
    desk.drag(desk.at(1, 10_000), desk.at(0, 10_000))
    assert desk.panel.outlook.is_stale() and desk.panel.status.text() == "Out of date…"
    moved, before = desk.forecast()
    assert [(wave.lives, wave.leaked) for wave in moved.waves] == [(17, {"bat": 3}), (17, {})]
    assert before == first and lives_column(desk) != drawn
    assert desk.panel.summary.leaks.rows() == [("bat", 3, 3)]
    desk.d.press_button("Before", desk.panel)
    assert sum(desk.panel.summary.heat.spots().values()) == 4  # the selected wave's goblins
    desk.d.keys("Ctrl+Z")
    assert desk.forecast() == (first, moved)
    desk.d.project.edit("No matter", [Put(desk.panel.path, ("title",), "The field")])
    assert desk.forecast() == (first, moved)


def test_a_hidden_forecast_waits_and_then_follows_edits_to_other_documents(open_battle):
    desk = open_battle(waves=WAVES[:1], sides=True)
    first, _ = desk.forecast()
    jobs = desk.panel.outlook.follower.jobs
    desk.d.open("armies/goblins.yaml")
    desk.d.project.edit("Tougher", [Put("armies/goblins.yaml", ("enemies", 0, "health"), 100_000)])
    desk.d.qtbot.wait(300)
    assert desk.panel.outlook.follower.jobs is jobs
    desk.d.open("battles/meadow.yaml")
    now, before = desk.forecast()
    assert (now.lives, before.lives) == (first.lives - 4, first.starting_lives)
    desk.d.press_button("Poor bot", desk.panel)
    assert desk.forecast()[0].question.skill == "poor"


def test_a_faulty_battle_says_why_it_has_no_forecast(open_battle):
    desk = open_battle(waves=[{"groups": [{"enemy": "nobody"}]}], sides=True)
    desk.until(lambda: "no forecast until" in desk.d.texts(desk.panel))
    desk.d.press_button("Show me")
    assert desk.panel.selected() == [("attacks", 0, "waves", 0, "groups", 0)]


def test_tuning_proposes_for_a_dragged_curve_and_applies_it_in_one_step(open_battle):
    desk = open_battle(waves=[{"groups": [{"enemy": "goblin", "count": 20, "over": 10_000}]}], sides=True)
    first, _ = desk.forecast()
    tuning, written = desk.panel.tuning, desk.panel.data
    desk.tab(1)
    desk.d.press_button("Steep")
    desk.d.press_button("Cancel")
    desk.until(lambda: tuning.follower.done)
    assert tuning.proposal is None
    end = tuning.chart.point_of(1, 10).toPoint()
    desk.d.drag(tuning.chart, [end + QPoint(0, 20), end])
    desk.until(lambda: desk.d.button("Apply").isEnabled())
    [scaling] = tuning.proposal.scalings
    assert desk.panel.data is written and abs(tuning.proposal.expected[0].lives - 10) < 3
    desk.d.press_button("Apply")
    assert desk.panel.data["attacks"][0]["waves"][0]["health"] == scaling.after != 100
    assert abs(desk.forecast()[0].lives - 10) < abs(first.lives - 10)
    desk.d.keys("Ctrl+Z")
    assert desk.panel.data == written
