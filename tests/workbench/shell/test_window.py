import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QListWidget

from engine.content.kinds import KINDS
from workbench.model.operations import creatable_kinds


def tab_titles(bench):
    return [bench.bench.tabs.tabText(index) for index in range(bench.bench.tabs.count())]


# A language is picked from a list, not named.
@pytest.mark.parametrize("kind", [kind.name for kind in creatable_kinds() if kind.name != "locale"])
def test_any_document_can_be_created_duplicated_renamed_and_deleted_and_all_of_it_undone(open_bench, kind):
    bench, kind = open_bench(), KINDS[kind]
    before = set(bench.project.documents)
    bench.create(kind.title.lower(), "a & b")
    needed = (
        set(bench.project.documents) - {kind.path("a & b")} if kind.name in ("battle", "story") else set()
    )
    bench.bench.tree.setFocus()
    bench.keys("Ctrl+D")
    with bench.answering(bench.naming("third")):
        bench.keys("F2")
    assert set(bench.project.documents) - before - needed == {kind.path("a & b"), kind.path("third")}
    assert tab_titles(bench)[-2:] == ["a && b •", "third •"]
    bench.bench.tree.setFocus()
    bench.keys("Del")
    assert kind.path("third") not in bench.project.documents
    bench.keys(*["Ctrl+Z"] * 4)
    assert (set(bench.project.documents), bench.project.dirty) == (before, set())


def test_delete_shows_the_uses_first_and_a_click_on_the_problem_goes_to_the_field(open_bench):
    bench = open_bench("arcade")
    bench.open("sprites/beetle.yaml")
    bench.bench.tree.setFocus()

    def read_and_delete(dialog):
        assert dialog.findChild(QListWidget).item(0).text() == "actors/beetle.yaml  ›  Sprite"
        bench.press_button("Delete", dialog)

    with bench.answering(read_and_delete):
        bench.keys("Del")
    bench.qtbot.waitUntil(lambda: bool(bench.workspace.problems))
    bench.click_item(bench.bench.problems, bench.bench.problems.topLevelItem(0))
    assert bench.panel.path == "actors/beetle.yaml"
    assert QApplication.focusWidget() is bench.field("Sprite")
    assert "There is no sprite “beetle”." in bench.texts(bench.bench.inspector)


def test_renaming_a_variable_renames_it_in_rules_and_on_the_hud(open_bench):
    bench = open_bench("arcade")
    bench.keys("Ctrl+P")
    bench.pick("coins", typed="coins")
    bench.type("gold")
    bench.keys("Return")
    assert any("{gold}" in each.get("text", "") for each in bench.project.data("screen", "hud")["elements"])
    assert (bench.project.builder.uses("variable", "coins"), bench.project.problems()) == ([], [])
    bench.keys("Ctrl+Z")
    assert not bench.project.dirty


def test_the_command_palette_has_the_open_panels_commands_too(open_bench):
    bench = open_bench()
    bench.open("screens/hud.yaml")
    bench.keys("Ctrl+Shift+P")
    bench.pick("Add bar", typed="bar")
    assert [each["type"] for each in bench.panel.elements] == ["bar"]


def test_scrubbing_a_number_is_one_step_and_undo_goes_back_to_its_panel(open_bench):
    bench = open_bench()
    bench.open("game.yaml")
    title = next(each for each in bench.bench.inspector.findChildren(QLabel) if each.text() == "Screen width")
    bench.drag(title, [QPoint(x, 5) for x in (5, 15, 25, 45)])
    assert (bench.project.game["width"], len(bench.project.history.steps)) == (360, 1)
    bench.open("screens/hud.yaml")
    bench.keys("Ctrl+Z")
    assert (bench.panel.path, bench.field("Screen width").value()) == ("game.yaml", 320)


def test_a_click_in_the_history_goes_back_to_that_step(open_bench):
    bench = open_bench()
    bench.open("screens/hud.yaml")
    for kind in ("text", "box", "image"):
        bench.press_button(f"Add {kind}")
    history = bench.bench.history
    history.scrollTo(index := history.model().index(1))
    bench.click(history.viewport(), history.visualRect(index).center())
    assert [each["type"] for each in bench.panel.elements] == ["text"]


def test_tabs_layout_and_recent_projects_come_back(open_bench, new_folder):
    folder = new_folder("arcade")
    bench = open_bench(folder)
    bench.open("actors/coin.yaml")
    bench.open("sprites/hero.yaml")
    bench.keys("Ctrl+-", "Ctrl+-")
    zoom = bench.panel.canvas.zoom
    bench.press_button("Hide this panel", bench.bench.docks["History"])
    bench.keys("Ctrl+Q")
    bench = open_bench(None)
    recent = bench.window.centralWidget().recent
    bench.click_item(recent, recent.item(0))
    assert (tab_titles(bench), bench.panel.canvas.zoom) == (["level 1", "coin", "hero"], zoom)
    assert bench.bench.docks["History"].isHidden() and bench.bench.docks["Problems"].isVisible()


def test_export_refuses_a_project_with_errors_and_goes_to_the_first(open_bench):
    bench = open_bench()
    bench.create("actor", "gun")
    bench.press_button("Add part")
    bench.pick("Shoot")
    bench.open("game.yaml")
    with bench.answering("OK") as said:
        bench.keys("Ctrl+E")
    assert "“Shot” is not chosen yet" in said[0] and bench.panel.path == "actors/gun.yaml"
    assert [each.name for each in bench.project.root.parent.iterdir()] == [bench.project.root.name]


def test_the_inspector_edits_several_things_at_once(open_bench):
    bench = open_bench()
    panel = bench.open("screens/hud.yaml")
    for _ in range(2):
        bench.press_button("Add box")
    panel.setFocus()
    bench.keys("Ctrl+A")
    bench.fill("Width", "99")
    assert [each["width"] for each in panel.elements] == [99, 99]


def test_hud_elements_are_dragged_and_esc_abandons_the_drag(open_bench):
    bench = open_bench()
    panel = bench.open("screens/hud.yaml")
    bench.press_button("Add box")
    at = panel.canvas.to_widget
    bench.drag(panel.canvas, [at(10, 10), at(60, 40)])
    assert (panel.elements[0]["x"], panel.elements[0]["y"]) == (54, 34)
    bench.drag(panel.canvas, [at(60, 40), at(200, 100)], release=False)
    bench.keys("Esc")
    bench.qtbot.mouseRelease(panel.canvas, Qt.MouseButton.LeftButton, pos=at(200, 100))
    assert (panel.elements[0]["x"], len(bench.project.history.steps)) == (54, 2)


def test_a_gif_dropped_on_the_window_becomes_a_sprite(open_bench, tmp_path):
    frames = [Image.new("RGB", (5, 3), color) for color in ("red", "blue")]
    frames[0].save(tmp_path / "flag.gif", save_all=True, append_images=frames[1:], duration=[40, 70])
    bench, dragged = open_bench(), QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(tmp_path / "flag.gif"))])
    over = bench.panel.canvas.mapTo(bench.window, bench.panel.canvas.rect().center())
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with bench.answering("Import"):
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(over, Qt.DropAction.CopyAction, dragged, *held)
            QApplication.sendEvent(bench.window.windowHandle(), event)
        bench.qtbot.waitUntil(lambda: bench.panel.path == "sprites/flag.yaml", timeout=60_000)
    assert [frame["ms"] for frame in bench.panel.data["frames"]] == [40, 70]


def test_a_tab_that_was_long_out_of_sight_comes_back_as_it_was_left(open_bench):
    bench = open_bench("arcade")
    bench.open("sprites/hero.yaml")
    bench.keys("Ctrl+-", "Ctrl+-")
    zoom = bench.panel.canvas.zoom
    for path in [path for path in bench.project.documents if path != "sprites/hero.yaml"][:12]:
        bench.open(path)
    titles = tab_titles(bench)
    assert (bench.open("sprites/hero.yaml").canvas.zoom, tab_titles(bench)) == (zoom, titles)


def test_a_fault_in_a_tool_is_reported_and_the_workbench_lives_on(open_bench, qtbot, monkeypatch):
    bench = open_bench()
    canvas = bench.open("maps/level 1.yaml").canvas
    monkeypatch.setattr(canvas.tool, "press", lambda pointer: [][0])
    with qtbot.capture_exceptions() as raised:
        try:
            bench.click(canvas)
        except IndexError as error:
            raised.append((IndexError, error, None))
    assert [kind for kind, *_ in raised] == [IndexError]
    assert bench.open("screens/hud.yaml").isVisible()


def test_an_open_action_that_is_deleted_out_of_sight_is_gone_when_its_tab_returns(open_bench):
    bench = open_bench()
    bench.open("game.yaml")
    count = len(bench.project.game["actions"])
    bench.press_button("Add action")
    bench.open("maps/level 1.yaml")
    bench.keys("Ctrl+Z")
    assert (bench.panel.path, len(bench.project.game["actions"])) == ("game.yaml", count)
