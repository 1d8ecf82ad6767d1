from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.content.build import build_folder
from workbench.model import operations
from workbench.model.edits import Insert, Put
from workbench.widgets.graph import Edge, Node, Port, arranged

FLOW = "flows/story.yaml"
RIGHT = Qt.MouseButton.RightButton


@pytest.fixture
def bench(open_bench):
    """A new timeline, then the first map, which is won by pressing X."""
    bench = open_bench("blank")
    rule = {"when": {"type": "press"}, "do": [{"type": "finish", "outcome": "won"}]}
    bench.workspace.edit(
        "Prepare",
        [
            Insert("maps/level 1.yaml", ("rules", 0), rule),
            Insert("game.yaml", ("variables", 0), {"name": "money"}),
        ],
    )
    bench.create("flow", "story")
    bench.press_button("Add the first scene")
    bench.pick("New timeline “intro”", typed="intro")
    bench.activate()
    bench.press_button("Add a scene")
    bench.pick("level 1")
    bench.activate()
    bench.panel.setFocus()
    return bench


def at(bench, point):
    return bench.panel.graph.to_widget(point.x(), point.y())


def card(bench, number):
    return at(bench, bench.panel.graph.nodes[number].box.center())


def link(bench, source, end, **how):
    graph = bench.panel.graph
    bench.drag(graph, [at(bench, graph.nodes[source].outlet(0)), end], **how)


def links(bench):
    return [
        (node["name"], each["outcome"], each["to"]) for node in bench.panel.nodes for each in node["links"]
    ]


def test_scenes_are_added_with_their_pictures_and_outcomes_and_a_new_one_undoes_whole(bench):
    graph = bench.panel.graph
    bench.qtbot.waitUntil(lambda: all(node.picture for node in graph.nodes))
    assert [(node.title, node.ports) for node in graph.nodes] == [
        ("intro", (Port("done", wanting=True),)),
        ("level 1", (Port("won", wanting=True),)),
    ]
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert "timelines/intro.yaml" not in bench.project.documents
    assert bench.button("Add the first scene")


def test_dragging_from_an_outcome_links_it_and_mends_the_problems(bench):
    assert len(bench.project.problems()) == 3
    link(bench, 0, card(bench, 1))
    link(bench, 1, card(bench, 1))
    assert links(bench) == [("intro", "done", "level 1"), ("level 1", "won", "level 1")]
    assert bench.project.problems() == []
    bench.choose("Transition", "wipe left")
    bench.activate()
    bench.press_button("Make this the game's flow")
    bench.keys("Ctrl+S")
    pack = build_folder(bench.project.root)
    assert pack["flow"][pack.game["flow"]]["nodes"][1]["links"][0]["transition"] == "wipe_left"


def test_a_link_is_given_an_effect_and_shows_it(bench):
    link(bench, 1, card(bench, 0))
    bench.press_button("Add effect")
    bench.pick("Add to a variable")
    bench.activate()
    bench.choose("Variable", "money")
    assert [edge.label for edge in bench.panel.graph.edges] == ["add 1 to money"]


def test_a_second_link_is_tried_first_and_shows_its_condition(bench):
    link(bench, 1, card(bench, 0))
    link(bench, 1, card(bench, 1))
    bench.press_button("Add condition")
    bench.pick("Compare a variable")
    bench.activate()
    bench.choose("Variable", "money")
    bench.activate()
    bench.fill("Value", "200")
    graph = bench.panel.graph
    assert [(edge.label, edge.target) for edge in graph.edges] == [("money ≥ 200", 1), ("otherwise", 0)]
    bench.click(graph, at(bench, graph.labels[1].center()))
    bench.keys("Del")
    assert links(bench) == [("level 1", "won", "level 1")]


def test_far_links_into_a_much_used_scene_are_short_and_name_it(bench):
    link(bench, 1, card(bench, 0))
    bench.click(graph := bench.panel.graph, card(bench, 1))
    bench.keys("Ctrl+D")
    assert graph.labels == {}
    bench.keys("Ctrl+D", "L")
    assert [graph.label_of(edge) for edge in graph.edges] == ["intro"] * 3
    bench.click(graph, at(bench, graph.labels[2].center()))
    assert bench.panel.selected() == [("nodes", 3, "links", 0)]


def test_a_link_dropped_on_nothing_adds_the_scene_there_in_one_step(bench):
    below = bench.panel.graph.nodes[0].box.bottomRight() + QPointF(40, 60)
    link(bench, 0, at(bench, below))
    bench.pick("New screen “menu”", typed="menu")
    bench.activate()
    assert links(bench) == [("intro", "done", "menu")]
    assert (bench.panel.graph.nodes[2].inlet - below).manhattanLength() < 12
    bench.keys("Ctrl+Z")
    assert (links(bench), len(bench.panel.nodes)) == ([], 2)


def test_cards_move_together_in_one_step_and_esc_abandons_a_drag(bench):
    graph, before = bench.panel.graph, bench.panel.nodes
    corner = graph.nodes[0].box.topLeft() - QPointF(6, 30)
    bench.drag(graph, [at(bench, corner), card(bench, 1)])
    way = [card(bench, 0), at(bench, graph.nodes[0].box.center() + QPointF(0, 81))]
    bench.drag(graph, way, release=False)
    bench.keys("Esc")
    QTest.mouseRelease(graph, Qt.MouseButton.LeftButton, pos=way[1])
    assert (bench.panel.nodes, [node.y for node in graph.nodes]) == (before, [0, 0])
    bench.drag(graph, way)
    bench.keys("Down")
    assert [node["y"] for node in bench.panel.nodes] == [88, 88]
    bench.keys("Ctrl+Z", "Ctrl+Z")
    assert bench.panel.nodes == before


def test_deleting_a_scene_takes_the_links_to_it_and_renames_keep_them(bench):
    link(bench, 0, card(bench, 1))
    bench.click(bench.panel.graph, card(bench, 1), RIGHT)
    bench.pick("Start the game here")
    bench.activate()
    bench.fill("Name", "first")
    operations.rename(bench.project, "maps/level 1.yaml", "hall")
    data = bench.panel.data
    assert (links(bench), data["start"], data["nodes"][1]["scene"]) == (
        [("intro", "done", "first")],
        "first",
        "map:hall",
    )
    bench.press_button("Take out of the flow")
    assert (links(bench), bench.panel.data["start"]) == ([], "")
    bench.keys("Ctrl+Z")
    assert bench.project.documents[FLOW].data == data


def test_copies_link_among_themselves_and_laying_out_puts_them_in_order(bench):
    link(bench, 0, card(bench, 1))
    bench.keys("Ctrl+A", "Ctrl+C", "Ctrl+V", "L")
    assert links(bench)[1] == ("intro 2", "done", "level 2")
    across = [node["x"] for node in bench.panel.nodes]
    assert across == sorted(set(across))


def test_a_problem_goes_to_its_node_and_a_double_click_opens_the_scene(bench):
    problem = next(each for each in bench.project.problems() if "cannot be reached" in each.message)
    bench.click(bench.panel.graph, card(bench, 0))
    bench.workspace.open(problem.file, problem.field)
    bench.settle()
    assert bench.field("Name").text() == "level 1"
    QTest.mouseDClick(bench.panel.graph, Qt.MouseButton.LeftButton, pos=card(bench, 1))
    assert bench.panel.path == "maps/level 1.yaml"


def test_the_playing_scene_lights_up_and_f6_starts_at_the_selected_one(bench):
    link(bench, 1, card(bench, 0))
    bench.workspace.edit("Use", [Put("game.yaml", ("flow",), "story")])
    graph = bench.panel.graph
    bench.click(graph, card(bench, 1))
    bench.keys("F6")
    assert graph.lit == {1: "Playing"}
    bench.hold(Qt.Key.Key_X, lambda: graph.lit == {0: "Playing"})
    bench.keys("F8")
    assert graph.lit == {}
    bench.open("timelines/intro.yaml")
    bench.keys("F6")
    assert (bench.game.context.scene, graph.lit) == ("timeline:intro", {0: "Playing"})


@given(st.lists(st.integers(0, 5), min_size=1, max_size=24), st.data())
def test_laid_out_cards_never_overlap(ports, data):
    nodes, numbers = (
        [Node("", 0, 0, ports=(Port(""),) * count) for count in ports],
        st.integers(0, len(ports) - 1),
    )
    edges = [Edge((a, 0), 0, b) for a, b in data.draw(st.lists(st.tuples(numbers, numbers), max_size=40))]
    places = arranged(nodes, edges, data.draw(numbers))
    boxes = [node.box.translated(*places[number]) for number, node in enumerate(nodes)]
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_a_deleted_scene_is_one_problem_and_not_one_for_all_that_follows_it(bench):
    link(bench, 0, card(bench, 1))
    before = bench.project.problems()
    operations.delete(bench.project, "timelines/intro.yaml")
    assert [each.message for each in bench.project.problems() if each not in before] == [
        "There is no timeline “intro”."
    ]


def test_a_battle_is_offered_before_its_map_which_says_whose_it_is(open_bench):
    bench = open_bench("blank")
    bench.create("battle", "siege")
    bench.create("flow", "story")
    bench.press_button("Add the first scene")
    bench.type("siege")
    rows = QApplication.activePopupWidget().list.model().choices
    assert [each.detail for each in rows[:2]] == ["battle", "only the map of the battle “siege”"]
    bench.keys("Return")
    assert [node["scene"] for node in bench.panel.nodes] == ["battle:siege"]
