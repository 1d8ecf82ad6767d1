import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.core.game import Game
from workbench.model.edits import Put

FERRY = """// The ferry.
title: Start
tags:   dusk // kept
---
Ferryman: Five coins. #line:a1
-> Pay #line:a2
    <<jump Crossing>>
-> Leave #line:a3
<<if $trusted and visited("Crossing")>>
    Ferryman: Again? #line:a4
<<endif>>
===

title: Crossing
---
The boat [b]slides[/b] away. #line:b1
<<jump Bank>>
===
"""
BANK = "title: Bank\n---\nAnn: The boat is gone. #line:c1\n<<detour Crossing>>\n===\n"


@pytest.fixture
def writer(open_bench, new_folder):
    def open_(text=FERRY):
        folder = new_folder("arcade")
        (folder / "dialogues").mkdir(exist_ok=True)
        (folder / "dialogues/ferry.yarn").write_text(text)
        (folder / "dialogues/bank.yarn").write_text(BANK * (text == FERRY))
        d = open_bench(folder)
        d.window.setGeometry(0, 0, 1600, 1000)
        return d, d.open("dialogues/ferry.yarn")

    return open_


def text(d, name="ferry"):
    return "\n".join(d.project.data("dialogue", name)["lines"])


def bare(d):
    return re.sub(r" #line:\w+", "", text(d))


def write(d, words):
    QTest.keyClicks(d.window.focusWidget(), words)
    d.settle()


def box_of(panel, kind, number=0):
    view = panel.cards.view
    return [box for card, box in zip(view.cards, view.boxes, strict=True) if card.kind == kind][number]


def click_card(d, kind, number=0):
    d.click(d.panel.cards.view, box_of(d.panel, kind, number).center())


def at(graph, point):
    return graph.to_widget(point.x(), point.y())


def heard(d):
    rehearsal = d.panel.preview.rehearsal
    return [each.text for each in rehearsal.log] if rehearsal else []


def test_a_conversation_with_a_choice_a_condition_and_an_effect_is_made_by_forms_and_previewed(writer):
    d, panel = writer(empty := "title: Start\n---\n===\n")
    d.press_button("Line")
    write(d, "Pay #1 {now} // or [not] <<ever>>")
    d.press_button("Speaker")
    d.pick("New character “Ann”", "Ann")
    d.press_button("Choices")
    write(d, "Yes")
    d.keys("Return")
    write(d, "No")
    click_card(d, "option")
    d.press_button("Variable", panel.cards)
    d.pick("New variable “paid”: yes or no", "paid")
    d.press_button("Effect")
    d.pick("Add to a variable", "Add to a")
    d.choose("Variable", "coins", within=panel)
    d.fill("Amount", "7", panel)
    click_card(d, "end", -1)
    d.pick("If")
    d.pick("paid")
    d.press_button("Go to")
    d.pick("New node “Thanks”", "Thanks")
    d.press_button("Open that node")
    d.press_button("Line")
    write(d, "-> Good: thanks")
    assert "-> Yes\n    <<set $paid to true>>\n    <<add coins 7>>\n" in bare(d)
    assert d.project.problems() == []
    d.keys("Ctrl+G")
    d.pick("Start")
    d.keys("Ctrl+Return", "Space")
    preview = panel.preview
    x, y, width, height = preview.rehearsal.game.reader.view.options()[0]
    box = preview.picture.place()
    d.click(
        preview.picture,
        box.topLeft()
        + QPoint(x + width // 2, y + height // 2) * (box.width() / preview.picture.image.width()),
    )
    assert heard(d) == ["Ann: Pay #1 {now} // or [not] <<ever>>", "Yes", "add coins 7", "-> Good: thanks"]
    assert (preview.rehearsal.context.variables["coins"], panel.graph.lit) == (7, {1: "Preview"})
    while d.project.history.last_done:
        d.keys("Ctrl+Z")
    assert (text(d), d.project.dirty) == (empty, set())


def test_cards_are_dragged_stepped_duplicated_and_deleted(writer):
    d, panel = writer()
    d.drag(
        panel.cards.view, [box_of(panel, "line").center(), box_of(panel, "end", 1).topLeft() + QPoint(9, 1)]
    )
    assert "-> Leave #line:a3\n    Ferryman: Five coins. #line:a1\n" in text(d)
    click_card(d, "option", 1)
    d.keys("Alt+Up")
    assert "---\n-> Leave\n    Ferryman: Five coins.\n-> Pay\n" in bare(d)
    d.keys("Ctrl+D")
    assert (bare(d).count("-> Leave"), text(d).count("#line:a3"), d.project.problems()) == (2, 1, [])
    d.press_button("Delete this card")
    assert bare(d).count("-> Leave") == 1
    d.keys(*["Ctrl+Z"] * 4)
    assert text(d) == FERRY


def test_conditions_are_built_from_rows_and_markup_survives_typing(writer):
    d, _ = writer()
    click_card(d, "option")
    d.press_button("Only if…")
    d.pick("coins")
    d.press_button("Comparison")
    d.pick("is less than")
    d.press_button("Another condition")
    d.pick("has been to Bank")
    d.press_button("Only once")
    assert '-> Pay <<once if $coins < 1 and visited("Bank")>> #line:a2' in text(d)
    click_card(d, "if")
    d.press_button("Otherwise")
    assert "Again? #line:a4\n<<else>>\n<<endif>>" in text(d)
    d.keys("Ctrl+G")
    d.pick("Crossing")
    click_card(d, "line")
    write(d, " [x]")
    assert "The boat [b]slides[/b] away. \\[x\\] #line:b1" in text(d)
    d.keys("Ctrl+Z")
    assert d.panel.cards.form.words.text() == "The boat [b]slides[/b] away."


def test_the_script_completes_indents_numbers_and_undoes_by_the_line(writer):
    d, panel = writer()
    d.keys("Ctrl+2", *["Down"] * 6, "End", "Return")
    write(d, "Fer")
    d.keys("Tab")
    write(d, "Bye")
    QApplication.sendEvent(panel.editor, QInputMethodEvent("に", []))
    committed = QInputMethodEvent()
    committed.setCommitString("日本😀")
    QApplication.sendEvent(panel.editor, committed)
    d.keys("Return")
    assert re.search(r"-> Leave #line:a3\n    Ferryman: Bye日本😀 #line:\w+\n    \n", text(d))
    write(d, "<<ju")
    d.keys("Return")
    write(d, " Ba")
    d.keys("Return")
    d.qtbot.waitUntil(lambda: "no closing" in d.texts(panel))
    write(d, ">>")
    d.qtbot.waitUntil(lambda: "no closing" not in d.texts(panel))
    assert "\n    <<jump Bank>>\n" in panel.editor.toPlainText() == text(d)
    d.keys("Ctrl+Z")
    assert ("jump Bank>>\n<<if" in text(d), "Bye" in text(d)) == (False, True)
    d.keys("Ctrl+Z", "Ctrl+Z")
    assert panel.editor.toPlainText() == text(d) == FERRY


def test_pasted_lines_get_ids_of_their_own(writer):
    d, panel = writer()
    QApplication.clipboard().setText("Ferryman: Five coins. #line:a1\r\nAnn: Hm.\r\n")
    d.keys("Ctrl+2", *["Down"] * 4, "Home", "Ctrl+V")
    ids = re.findall(r"#line:\w+", text(d))
    assert (len(ids), len(set(ids)), panel.editor.caret_row) == (7, 7, 7)
    assert panel.editor.toPlainText() == text(d)
    d.keys("Ctrl+Z")
    assert panel.editor.toPlainText() == text(d) == FERRY


def test_nodes_are_moved_linked_made_and_deleted_in_the_graph(writer):
    d, panel = writer()
    graph = panel.graph
    assert [(each.title, each.faint) for each in graph.nodes] == [
        ("Start", False),
        ("Crossing", False),
        ("Bank", True),
    ]
    grip = at(graph, graph.nodes[1].box.topLeft() + QPointF(60, 10))
    d.drag(graph, [grip, grip + QPoint(0, 30)])
    moved = graph.nodes[1]
    assert text(d) == FERRY.replace("title: Crossing\n", f"title: Crossing\nposition: {moved.x},{moved.y}\n")
    d.drag(graph, [at(graph, graph.nodes[0].outlet(1)), at(graph, graph.nodes[2].box.center())])
    assert "-> Leave #line:a3\n    <<jump Bank>>\n" in text(d)
    d.drag(graph, [at(graph, graph.nodes[0].outlet(3)), graph.rect().bottomLeft() + QPoint(40, -20)])
    d.pick("New node “Far_side”", "Far side")
    assert "<<endif>>\n-> Far side\n    <<jump Far_side>>\n===" in bare(d)
    d.activate()
    d.press_button("Lay out")
    assert text(d).count("position:") == 3
    d.click(graph, at(graph, graph.nodes[2].box.topLeft() + QPointF(60, 10)))
    d.keys("Del")
    assert "title: Far_side" not in text(d)
    d.keys(*["Ctrl+Z"] * 5)
    assert text(d) == FERRY


def test_renaming_a_node_is_followed_in_every_file(writer):
    d, _ = writer()
    d.keys("Ctrl+G")
    d.pick("Crossing")
    with d.answering(d.naming("The river")):
        d.keys("F2")
    assert (text(d), text(d, "bank")) == tuple(
        each.replace("Crossing", "The_river") for each in (FERRY, BANK)
    )
    d.keys("Ctrl+Z")
    assert (text(d), text(d, "bank")) == (FERRY, BANK)


def test_words_are_found_replaced_and_counted_across_files(writer):
    d, panel = writer()
    d.keys("Ctrl+F")
    write(d, "boat")
    d.qtbot.waitUntil(lambda: panel.finder.results.topLevelItemCount() == 2)
    d.click(panel.finder.replacement)
    write(d, "#raft")
    d.press_button("Replace all")
    assert (text(d), text(d, "bank")) == tuple(each.replace("boat", "\\#raft") for each in (FERRY, BANK))
    bar = panel.counts.parentWidget().parentWidget().tabBar()
    d.click(bar, bar.tabRect(2).center())
    speakers = panel.counts.topLevelItem(0)
    rows = [[speakers.child(n).text(c) for c in range(3)] for n in range(speakers.childCount())]
    assert rows == [["(nobody)", "6", "6"], ["Ann", "0", "4"], ["Ferryman", "3", "3"]]


def test_the_preview_takes_any_variables_and_keeps_its_place_through_edits(writer):
    d, panel = writer(FERRY.replace(' and visited("Crossing")', "").replace("Bank", "Start"))
    d.keys("Ctrl+Return", "Space", "2")
    assert heard(d) == ["Ferryman: Five coins.", "Leave"]
    d.press_button("Variables", panel)
    values = panel.preview.values
    cell = values.visualRect(values.indexFromItem(values.items_by_name["trusted"], 1))
    d.click(values.viewport(), QPoint(cell.left() + 10, cell.center().y()), Qt.MouseButton.LeftButton)
    assert heard(d)[-1] == "Ferryman: Again?"
    d.press_button("Step back")
    d.press_button("Variables", panel)
    panel.preview.picture.setFocus()
    d.keys("2")
    assert (heard(d)[-1], panel.script.playing) == ("Ferryman: Again?", 9)
    click_card(d, "line")
    d.keys("Return")
    write(d, "Well?")
    d.qtbot.waitUntil(lambda: heard(d)[1:] == ["Ferryman: Well?", "Leave", "Ferryman: Again?"])
    assert panel.script.playing == 10


def test_a_problem_is_revealed_on_its_card_or_else_in_the_script(writer):
    d, panel = writer("title: Start\n---\nHi {\n===\ntitle: 2\n---\n===\n")
    d.workspace.open(panel.path, ("lines", 2))
    assert "never closed" in d.texts(panel.cards)
    d.workspace.open(panel.path, ("lines", 4))
    assert (panel.editor.isVisible(), panel.editor.caret_row) == (True, 4)


def test_versions_of_a_node_are_made_and_limited_by_forms(writer):
    d, panel = writer(plain := "title: Start\n---\nGood day. #line:a1\n===\n")
    assert not panel.cards.when.isVisible()
    d.press_button("Add a version of the node")
    d.press_button("Line")
    write(d, "You look rich.")
    d.press_button("Only if…", panel.cards.when)
    d.pick("coins")
    d.click(number := panel.cards.when.findChild(QLineEdit))
    number.setFocus()
    d.type("25")
    assert "title: Start\nwhen: once if $coins >= 25\n" in text(d)
    d.press_button("How often")
    d.pick("any number of times")
    assert re.findall("when: .*", text(d)) == ["when: always", "when: $coins >= 25"]
    assert "Version 2 of 2" in d.texts(panel)
    assert [each.text for each in panel.graph.nodes] == ["any time", "if coins is at least 25"]
    assert (d.project.problems(), d.button("Remove this limit").isEnabled()) == ([], False)
    while d.project.history.last_done:
        d.keys("Ctrl+Z")
    assert (text(d), panel.cards.when.isVisible()) == (plain, False)


def test_the_preview_shows_no_button_that_it_cannot_work(writer):
    d, panel = writer()
    d.keys("Ctrl+Return")
    assert (heard(d), panel.preview.rehearsal.game.reader.view.tools()) == (["Ferryman: Five coins."], {})


def test_a_blank_game_becomes_a_visual_novel_in_one_click(open_bench):
    d = open_bench("blank")
    d.create("dialogue", "tale")
    d.press_button("Line")
    write(d, "Once upon a time")
    d.press_button("Start the game with this")
    assert (Game(d.project.pack()).context.scene, d.project.problems()) == ("dialogue:tale", [])
    with pytest.raises(AssertionError):
        d.button("Start the game with this")
    d.keys("Ctrl+Z")
    assert (d.project.game["flow"], d.project.game["start"]) == ("", "level 1")


def test_every_kind_of_card_can_be_added_in_a_narrow_panel(writer):
    d, panel = writer()
    d.window.resize(1100, 700)
    d.qtbot.wait(100)
    assert panel.cards.width() < 400
    d.press_button("Add something else")
    d.pick("End")
    assert "<<stop>>" in text(d)


@pytest.mark.parametrize(("asked", "shown"), [("Well?", True), ("Well? <<if $trusted>>", False)])
def test_choices_that_are_come_back_to_have_their_question_if_it_is_sure(writer, asked, shown):
    d, panel = writer(f"title: Start\n---\n{asked}\n-> Yes\n-> No\n===\n")
    click_card(d, "option")
    d.keys("Ctrl+Return")
    prompt = panel.preview.rehearsal.context.prompt
    assert (len(prompt.options), bool(prompt.line)) == (2, shown)


@pytest.mark.parametrize(
    ("old", "declared"), [("trust", "<<declare $trust = 0>>\n"), ("trust", ""), ("coins", "")]
)
def test_a_variable_is_renamed_from_a_card_wherever_it_comes_from(writer, old, declared):
    body = f"{declared}<<set ${old} += 1>>\nNot ${old} but {{${old}}} <<if ${old} > 0>>"
    d, _ = writer(before := f"title: Start\n---\n{body}\n===\n")
    click_card(d, "set")
    d.press_button("More")
    with d.answering(d.naming("faith")):
        d.pick(f"Rename the variable “{old}”…")
    assert text(d) == before.replace(f"${old}", "$faith").replace("Not $faith", f"Not ${old}")
    assert [(each["from"], each["to"]) for each in d.project.game["renames"]] == [(old, "faith")]
    assert d.project.problems() == []
    d.keys("Ctrl+Z")
    assert (text(d), d.project.game["renames"]) == (before, [])


def test_a_speaker_with_a_rendered_portrait_is_offered_its_expressions(open_bench):
    d = open_bench("bastion")
    d.project.edit("Add an expression", [Put("portraits/steward.yaml", ("expressions",), [{"name": "sad"}])])
    panel = d.open("dialogues/meadow.yarn")
    click_card(d, "line")
    d.press_button("Expression")
    d.pick("sad")
    assert "#sad" in panel.script.lines[panel.script.row]
