from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolBar, QToolButton

from engine.content.kinds.map import objects
from engine.scenes.story.view import View
from tests.driver import LEFT


def add_exit(level, *cells):
    level.bench.press_button("Place an exit")
    level.drag(*cells)
    with level.bench.answering("Create"):
        level.bench.pick("New map…")


def page(bench, title):
    bar = bench.panel.pages.tabBar()
    bench.click(bar, bar.tabRect([bar.tabText(n) for n in range(bar.count())].index(title)).center())


def test_a_new_story_in_a_blank_project_plays_at_once_and_undoes_in_one_step(story):
    bench = story.bench
    assert story.project.problems() == [] and story.steps == 1
    for key in ("F6", "F5"):
        bench.keys(key)
        assert bench.game.scene.play.player.cell == (3, 5)
        bench.keys("F8")
    bench.keys("Ctrl+Z")
    assert not story.project.dirty and "tilesets/blocks.yaml" not in story.project.documents


def test_a_figure_is_placed_picked_by_its_picture_dragged_and_given_a_footprint(story):
    story.take_figure("walker")
    story.click((5, 3))
    story.click((5, 3))
    assert story.objects("figure", "name", "column", "row") == [("friend", 4, 2), ("walker", 5, 3)]
    story.keys("S", "Escape")
    story.click(story.above((5, 3), 18), px=True)  # its head is over the friend's cell, and hides its feet
    assert [each["name"] for each in story.panel.editing.chosen] == ["walker"]
    story.drag(story.above((5, 3), 18), story.above((2, 3), 18), px=True)
    corner = story.panel.editing.projection.point
    story.drag(corner(3, 4), corner(5, 5), px=True)
    story.keys("Z", "Left")
    assert story.objects("figure", "column", "row", "columns", "rows", "facing")[1] == (1, 3, 3, 2, "sw")
    story.keys("Ctrl+C")
    story.hover(7, 7)
    story.keys("Ctrl+V")
    assert story.objects("figure", "column", "row")[2] == (5, 6) and story.project.problems() == []
    story.keys(*["Ctrl+Z"] * 6)
    assert story.objects("figure", "name") == [("friend",)]


def test_an_exit_makes_its_map_its_entrance_and_the_way_back_and_a_double_click_follows_it(story):
    add_exit(story, (7, 3), (7, 4))
    assert story.objects("exit", "column", "row", "rows", "map", "entrance") == [
        (7, 3, 2, "map", "from green")
    ]
    assert story.objects("spot", "name", "column")[1] == ("from map", 6)
    arrival, back = (each for _, each in objects(story.project.data("map", "map")))
    assert (back["column"], back["map"], back["entrance"]) == (0, "green", "from map")
    assert (arrival["column"], arrival["row"], arrival["facing"]) == (1, back["row"], "se")
    assert story.project.problems() == [] and story.steps == 2
    story.keys("S")
    story.double_click(7, 3)
    assert story.bench.panel.path == "maps/map.yaml" and story.bench.panel.editing.chosen == [arrival]
    story.keys("Ctrl+Z")
    assert "maps/map.yaml" not in story.project.documents and not story.objects("exit")


def test_floor_and_figures_that_are_walled_off_are_marked_until_the_wall_is_opened(story):
    walks = story.canvas.walks
    story.take_tiles((1, 1))
    story.drag((0, 3), (7, 3))
    story.bench.qtbot.waitUntil(lambda: bool(walks.reach and walks.reach.stranded))
    assert walks.reach.cut_off[2, 2] and not walks.reach.cut_off[5, 2]
    shown = story.canvas.grab().toImage().pixelColor(story.canvas.center_of(6, 1))
    assert shown.red() > 100 and [each.data["name"] for each in walks.reach.stranded] == ["friend"]
    story.keys("E")
    story.click((3, 3))
    story.bench.qtbot.waitUntil(lambda: not walks.reach.stranded)
    story.take_figure("walker")
    story.click((3, 3))
    story.bench.qtbot.waitUntil(lambda: bool(walks.reach.stranded))
    story.bench.press_button("Add interaction")  # which may send it out of the gap
    story.bench.qtbot.waitUntil(lambda: not walks.reach.stranded)


def test_an_interactions_pickers_make_and_open_a_dialogue_and_a_node(story):
    bench = story.bench
    story.take_figure("walker")
    story.click((6, 3))
    bench.press_button("Add interaction")
    bench.choose("Dialogue", "New dialogue “guard”", "guard")
    bench.choose("From node", "New node “Halt”", "Halt")
    assert "title: Halt" in story.project.data("dialogue", "guard")["lines"]
    assert not [each for each in story.project.problems() if each.severity == "error"]
    bench.press_button("Go to it")
    assert bench.panel.path == "dialogues/guard.yarn"


def test_the_story_plays_from_any_cell_and_from_beside_one_that_is_a_wall(story):
    for cell, starts in (((6, 2), {(6, 2)}), ((3, 0), {(3, 1), (4, 0)})):
        story.bench.press_button("Play from a cell")
        story.click(cell)
        assert story.bench.game.scene.play.player.cell in starts
        story.keys("F8")


def test_the_overview_joins_maps_by_dragging_and_shares_flags(story):
    bench = story.bench
    view = bench.open("stories/story.yaml").overview.view

    def at(point):
        return view.to_widget(point.x(), point.y())

    for _ in range(2):
        bench.press_button("Add a map")
        with bench.answering("Create"):
            bench.pick("New map…")
    assert [each.title for each in view.nodes] == ["green", "map", "map 2"] and len(view.edges) == 4
    bench.drag(view, [at(view.nodes[1].outlet(1)), at(view.nodes[2].box.center())])
    assert sorted((each.source, each.target) for each in view.edges)[3] == (1, 2)
    bench.click(view, at(view.paths[0].pointAtPercent(0.5)))
    bench.press_button("Add condition")
    bench.pick("Has an item")
    assert view.edges[0].label == "locked" and view.nodes[0].badges == ("lock",)
    view.setFocus()
    bench.keys("Delete")
    assert len(view.edges) == 5
    page(bench, "Shared")
    bench.press_button("Add shared flag")
    bench.pick("New variable “bell”", "bell")
    assert bench.panel.data["shared"] == ["bell"]
    flags = bench.panel.sharing.list
    bench.click(flags.viewport(), flags.visualItemRect(flags.item(0)).topLeft() + QPoint(10, 10))
    assert bench.panel.data["shared"] == []
    bench.keys(*["Ctrl+Z"] * 7)
    bench.open("stories/story.yaml")
    page(bench, "Maps")
    assert [each.title for each in view.nodes] == ["green"]


def test_describing_a_keepsake_adds_the_column_that_the_game_reads(story):
    bench = story.bench
    keepsakes = bench.open("stories/story.yaml").keepsakes
    page(bench, "Keepsakes")
    bench.press_button("Add keepsake")
    bench.pick("New item “key”", "key")
    bench.click(keepsakes.words)
    bench.type("Cold brass")
    chosen = bench.panel.data["keepsakes"]
    assert story.project.data("table", chosen["table"])["items"][0]["values"] == {
        chosen["description"]: "Cold brass"
    }
    assert story.project.problems() == [] and story.steps == 3
    story.project.undo()
    assert keepsakes.words.text() == "" and not story.project.data("table", "items")["fields"]


def click_in_game(bench, x, y):
    """Give the game's own pixel. The pointer goes there first, as a real one does."""
    viewport, game = bench.bench.play_panel.viewport, bench.game
    zoom = min(viewport.width() // 320, viewport.height() // 200)
    place = QPointF(viewport.width() / 2 + (x - 159.5) * zoom, viewport.height() / 2 + (y - 99.5) * zoom)
    for step in (QTest.mousePress, QTest.mouseRelease):
        tick = game.ticks
        step(viewport, LEFT, pos=place.toPoint())
        bench.qtbot.waitUntil(lambda tick=tick: game.ticks > tick + 1)


def visit(bench, cell):
    play = bench.game.scene.play
    bench.qtbot.waitUntil(lambda: play.idle and not play.acting.dark, timeout=20_000)
    view = View(play)
    x, y = view.projection.middle(*cell)
    click_in_game(bench, x - view.rect[0], y - view.rect[1] - 2)
    bench.qtbot.waitUntil(lambda: play.idle, timeout=20_000)


def test_a_story_with_a_keepsake_a_locked_exit_and_an_ending_is_made_and_finished_by_mouse_alone(story):
    bench, project = story.bench, story.project
    bench.open("stories/story.yaml")
    page(bench, "Keepsakes")
    bench.press_button("Add keepsake")
    with bench.answering("Create"):
        bench.pick("New item…")
    bench.choose("Icon", "friend")
    page(bench, "Endings")
    bench.press_button("Add ending")

    bench.open("maps/green.yaml")
    add_exit(story, (5, 5))
    bench.press_button("Add condition")
    bench.pick("Has an item")
    bench.choose("Item", "Item")
    story.take_figure("friend")
    story.click((2, 4))
    bench.press_button("Add interaction")
    bench.press_button("Add effect")
    bench.pick("Give an item")
    bench.choose("Item", "Item")
    bench.open("maps/map.yaml")
    beyond = type(story)(bench, "maps/map.yaml")
    beyond.take_figure("friend")
    beyond.click((3, 3))
    bench.press_button("Add interaction")
    bench.press_button("Add effect")
    bench.pick("Finish the scene")
    assert project.problems() == []

    commands = bench.window.findChild(QToolBar, "Toolbar")
    bench.press_button("Play", commands)
    play = bench.game.scene.play
    visit(bench, (5, 5))
    assert play.player.map == "green" and [each.kind for each in play.notes] == ["locked"]
    visit(bench, (2, 4))
    assert play.player.inventory == {"item": 1}
    visit(bench, (5, 5))
    assert play.player.map == "map" and not play.player.ended
    visit(bench, (3, 3))
    assert play.player.ended == project.data("story", "story")["endings"][0]["outcome"] != ""

    bench.press_button("Stop")
    for _ in range(story.steps):
        bench.click(next(b for b in commands.findChildren(QToolButton) if b.text().startswith("Undo")))
    assert story.steps == 0 and not project.dirty and not project.builder.names("story")


def test_a_new_figure_sprite_stands_on_its_cell_and_is_offered_a_storys_facings(story):
    bench = story.bench
    story.take_figure("walker")
    with bench.answering("Create"):
        bench.press_button("New sprite…", story.sidebar)
    assert (bench.panel.data["width"], bench.panel.data["pivot"]) == (32, {"x": 16, "y": 40})
    bench.keys("P")
    bench.press_button("New animation")
    bench.pick("walk_ne")
    assert "in a story, facing up right" in bench.texts()
    bench.open("maps/green.yaml")
    story.click((6, 3))
    assert story.objects("figure", "sprite")[1] == ("figure",)


def test_a_square_map_of_a_story_has_the_same_tools(story):
    story.bench.press_button("Isometric")
    assert (story.data["grid"], story.data["tile_height"]) == ("square", 48)
    story.keys("N")
    story.click((6, 3))
    story.keys("S")
    story.drag((4, 2), (5, 3))
    assert story.objects("spot", "column", "row")[1] == (6, 3)
    assert story.objects("figure", "column", "row") == [(5, 3)] and story.project.problems() == []
