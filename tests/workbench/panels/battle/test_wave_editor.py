from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.content.document import Document
from engine.content.kinds.battle import KIND
from engine.content.schema import filled
from tests.driver import LEFT, NO_KEYS
from workbench.model.edits import Put, apply
from workbench.panels.battle.plans import Attack, written_wave

GOBLINS, MORE, WOLVES, OGRES = (
    ("goblin", 6, 0, 10_000),
    ("goblin", 8, 0, 8000),
    ("wolf", 3, 12_000, 5000),
    ("ogre", 2, 0, 5000),
)
WRITTEN = [[GOBLINS], [MORE, WOLVES], [OGRES]]


def test_a_bar_is_dragged_in_time_or_to_another_wave_and_stretched_each_in_one_step(open_battle):
    desk = open_battle()
    desk.drag(desk.at(0, 5000), desk.at(0, 8050))
    assert desk.waves[0] == [("goblin", 6, 3000, 10_000)]
    desk.drag(desk.at(0, 12_950), desk.at(0, 19_950))
    desk.drag(desk.at(0, 3050), desk.at(0, 6050))
    assert desk.waves[0] == [("goblin", 6, 6000, 14_000)]
    desk.drag(desk.at(1, 14_000), desk.at(2, 14_000))
    assert desk.waves[1:] == [[MORE], [OGRES, WOLVES]]
    desk.d.fill("Count", "9", desk.d.bench.inspector)
    assert desk.waves[2][1] == ("wolf", 9, 12_000, 5000)
    desk.d.keys(*["Ctrl+Z"] * 5)
    assert desk.waves == WRITTEN


def test_ctrl_drags_without_snapping(open_battle):
    desk = open_battle()
    desk.drag(desk.at(0, 5000), desk.at(0, 8200), modifiers=Qt.KeyboardModifier.ControlModifier)
    assert 3100 < desk.waves[0][0][2] < 3300


def test_esc_or_another_edit_abandons_a_drag(open_battle):
    desk = open_battle()
    for interrupt in (
        lambda: desk.d.keys("Esc"),
        lambda: desk.d.project.edit("Gold", [Put(desk.panel.path, ("gold",), 5)]),
    ):
        desk.drag(desk.at(0, 5000), desk.at(2, 9000), release=False)
        interrupt()
        QTest.mouseRelease(desk.view, LEFT, NO_KEYS, desk.at(2, 9000))
        assert desk.waves == WRITTEN


def test_groups_are_made_by_drawing_double_clicking_and_choosing(open_battle):
    desk = open_battle()
    desk.drag(desk.at(0, 14_000, 1), desk.at(0, 20_000, 1))
    assert desk.waves[0] == [GOBLINS, ("goblin", 7, 14_000, 6000)]
    desk.click(desk.at(1, 14_000))
    desk.double_click(desk.at(2, 9000))
    assert desk.waves[2] == [OGRES, ("wolf", 5, 9000, 5000)]
    desk.d.press_button("Add enemies")
    desk.d.pick("New enemy “imp”", "imp")
    assert desk.waves[2][2] == ("imp", 5, 14_000, 5000)
    assert desk.d.project.data("army", "goblins")["enemies"][-1]["name"] == "imp"


def test_a_box_of_bars_is_nudged_copied_and_deleted(open_battle):
    desk = open_battle()
    desk.drag(desk.at(0, 11_000), desk.at(1, 2000))
    desk.d.keys("Right")
    step = desk.sheet.grid
    assert desk.waves == [[("goblin", 6, step, 10_000)], [("goblin", 8, step, 8000), WOLVES], [OGRES]]
    desk.d.keys("Left", "Left", "Ctrl+C", "Del")
    assert desk.waves == [[], [WOLVES], [OGRES]]
    desk.click(desk.title(2))
    desk.d.keys("Ctrl+V")
    assert desk.waves == [[], [WOLVES], [OGRES, GOBLINS], [MORE]]
    desk.click(desk.at(1, 14_000))
    desk.d.keys("Up", "Ctrl+D")
    assert desk.waves[:2] == [[WOLVES, ("wolf", 3, 18_000, 5000)], []]


def test_waves_are_added_duplicated_reordered_paused_and_deleted(open_battle):
    desk = open_battle()
    desk.drag(desk.title(0), desk.title(2))
    assert desk.waves == [[MORE, WOLVES], [OGRES], [GOBLINS]]
    desk.d.keys("Ctrl+D")
    desk.click(desk.sheet.add_button().center().toPoint())
    desk.click(desk.title(0))
    desk.d.keys("Del", "Alt+Down")
    assert desk.waves == [[GOBLINS], [OGRES], [GOBLINS], []]
    desk.drag(desk.at(1, 20_000), desk.at(1, 9000))
    assert desk.panel.data["attacks"][0]["waves"][1]["pause"] == 4000


def test_a_waves_totals_follow_its_scaling_and_its_enemies(open_battle):
    desk = open_battle()
    army = desk.d.project.data("army", "goblins")["enemies"]
    for number, more in enumerate(({"health": 30, "gold": 5, "growth": 10}, {"health": 40, "gold": 7})):
        desk.d.project.edit("Set up", [Put("armies/goblins.yaml", ("enemies", number), army[number] | more)])
    desk.click(desk.title(1))
    desk.d.fill("Health", "200", desk.d.bench.inspector)
    editing = desk.panel.editing
    assert editing.roster.totals(editing.attack.waves[1], 1) == (8 * 66 + 3 * 80, 8 * 5 + 3 * 7)


def test_inherited_bars_stay_put_lead_to_their_source_and_can_be_made_the_battles_own(open_battle):
    desk = open_battle("crossing")
    desk.drag(desk.at(1, 14_000), desk.at(1, 19_000))
    assert "Inherited from “meadow”" in desk.d.window.statusBar().currentMessage() + desk.d.texts()
    desk.d.keys("Del")
    assert desk.waves == []
    desk.double_click(desk.at(1, 14_000))
    assert (desk.d.panel.path, desk.d.panel.selected()) == (
        "battles/meadow.yaml",
        [("attacks", 0, "waves", 1, "groups", 1)],
    )
    desk.d.open("battles/crossing.yaml")
    desk.double_click(desk.at(2, 9000))
    assert desk.waves == [[], [], [("goblin", 5, 9000, 5000)]]
    desk.d.fill("Inherited count", "300", desk.panel)
    desk.menu(desk.at(0, 5000), "Stop inheriting")
    attack = desk.panel.data["attacks"][0]
    assert desk.waves[2] == [("ogre", 6, 0, 5000), ("goblin", 5, 9000, 5000)]
    assert (attack["like"], [each["health"] for each in attack["waves"][2]["groups"]]) == ("", [150, 100])


def test_waves_that_inherit_from_themselves_say_so(open_battle):
    desk = open_battle()
    desk.d.choose("Like", "crossing", within=desk.panel)
    assert "inherit from themselves" in desk.d.texts(desk.panel)
    assert len(desk.sheet.rows) == 3


def test_attacks_are_duplicated_reordered_deleted_and_added(open_battle):
    desk = open_battle()
    tabs = desk.panel.attacks.tabs

    def armies():
        return [each["army"] for each in desk.panel.data["attacks"]]

    desk.menu(tabs.tabRect(0).center(), "Duplicate for another army…", tabs)
    desk.d.pick("New army “orcs”", "orcs")
    assert (armies(), tabs.currentIndex(), desk.waves) == (["goblins", "orcs"], 1, WRITTEN)
    desk.menu(tabs.tabRect(1).center(), "Move left", tabs)
    assert armies() == ["orcs", "goblins"]
    for _ in range(2):
        desk.menu(tabs.tabRect(0).center(), "Delete the attack", tabs)
    assert "Nobody attacks here yet" in desk.d.texts()
    desk.d.press_button("Add an attack")
    desk.d.pick("goblins")
    desk.double_click(QPoint(desk.at(0, 0).x(), 90))
    assert (armies(), desk.waves) == (["goblins"], [[("goblin", 5, 0, 5000)]])


def test_undo_scrolls_to_the_wave_that_it_changes(open_battle):
    desk = open_battle(waves=[{"groups": [{"enemy": "goblin"}]}] * 200)
    desk.d.project.edit(
        "Count", [Put(desk.panel.path, ("attacks", 0, "waves", 180, "groups", 0, "count"), 9)]
    )
    desk.d.keys("Ctrl+Z")
    assert desk.sheet.ruler <= desk.sheet.y_of(180) < desk.sheet.y_of(181) <= desk.view.height()
    assert desk.panel.selected() == [("attacks", 0, "waves", 180, "groups", 0)]


_PERCENT = st.integers(1, 400)
_GROUP = st.fixed_dictionaries({"enemy": st.just("imp"), "count": st.integers(1, 50), "health": _PERCENT})
_WAVE = st.fixed_dictionaries(
    {"health": _PERCENT, "pause": st.integers(0, 2), "groups": st.lists(_GROUP, max_size=3)}
)
_ATTACK = st.fixed_dictionaries({"health": _PERCENT, "count": _PERCENT, "waves": st.lists(_WAVE, max_size=3)})


@given(st.lists(_ATTACK, min_size=2, max_size=3))
def test_to_stop_inheriting_changes_no_enemy(attacks):
    battles = {
        str(number): filled(KIND.schema, {"attacks": [attack | {"army": "imps", "like": str(number + 1)}]})
        for number, attack in enumerate(attacks)
    }
    path = KIND.path("0")
    documents = {path: Document(path, battles["0"])}
    before = Attack(path, 0, battles["0"]["attacks"][0], battles.get)
    for edit in before.disinheriting():
        apply(documents, edit)
    after = Attack(path, 0, documents[path].data["attacks"][0], battles.get)
    assert after.inherited == 0
    assert list(map(written_wave, after.waves)) == list(map(written_wave, before.waves))
