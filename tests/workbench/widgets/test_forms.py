"""Rules, states and overrides, built from pickers alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.content.kinds.parts import PART
from engine.content.vocabulary import TRIGGER
from engine.content.vocabulary.fields import CONDITION, EFFECT, VALUE
from workbench.model.project import Project
from workbench.widgets.forms.cards import Card, CardList

SOURCE = "Take it from a variable, or work it out"


def add(bench, noun, title=None, within=None):
    bench.press_button(f"Add {noun}", within)
    if title:
        bench.pick(title)


def last_card(bench, within=None):
    return [card for card in (within or bench.panel).findChildren(Card) if card.isVisible()][-1]


def titles(schema, scene=None):
    """By name, those of the words that need this kind of scene, or none."""
    return {
        name: word["title"] for name, word in schema["x-variants"].items() if word.get("x-scene") == scene
    }


def place(bench, actor, *cells):
    panel = bench.open("maps/level 1.yaml")
    tabs, actors = panel.sidebar.tabs.tabBar(), panel.sidebar.actors.list
    bench.click(tabs, tabs.tabRect(1).center())
    bench.click_item(actors, actors.findItems(actor, Qt.MatchFlag.MatchExactly)[0])
    bench.drag(panel.canvas, [panel.canvas.to_widget(x * 16 + 8, y * 16 + 8) for x, y in cells])


def play(bench, ticks):
    bench.keys("F5")
    assert bench.bench.player.error == ""
    bench.qtbot.waitUntil(lambda: bench.game.ticks >= ticks)
    bench.keys("F7")
    return bench.game


@pytest.fixture
def rule(open_bench):
    """A new actor with an empty rule for its start."""
    bench = open_bench()
    bench.create("actor", "thing")
    add(bench, "rule", "Start")
    return bench


@pytest.mark.parametrize(("noun", "schema"), [("effect", EFFECT), ("condition", CONDITION), ("part", PART)])
def test_every_word_has_a_form_and_a_sentence_and_survives_saving(rule, noun, schema):
    for title in titles(schema).values():
        add(rule, noun, title)
        card = last_card(rule) if noun != "part" else rule.panel.findChildren(Card)[-1]
        rule.project.save()
        assert Project(rule.project.root).data("actor", "thing") == rule.panel.data, title
        card.set_open(False)
        assert card.title.text() and "{" not in card.title.text(), title
        rule.keys("Ctrl+Z")


def test_every_word_of_battles_has_a_form_and_a_sentence(open_bench):
    bench = open_bench("defense")
    bench.open("game.yaml")
    add(bench, "rule", "Enemy dies")
    for noun, schema in (("effect", EFFECT), ("condition", CONDITION)):
        for name, title in titles(schema, "battle").items():
            add(bench, noun, title)
            [card] = (
                each for each in bench.panel.findChildren(Card) if each.binding.value.get("type") == name
            )
            card.set_open(False)
            assert card.title.text() and "{" not in card.title.text(), title
            bench.keys("Ctrl+Z")


def test_every_trigger_and_value_has_a_form(rule):
    for name, title in titles(TRIGGER).items():
        rule.choose("When", title)
        assert rule.panel.data["rules"][0]["when"]["type"] == name
    add(rule, "effect", "Wait")
    for name, title in titles(VALUE).items():
        if name not in ("variable", "parameter"):
            rule.press_button(SOURCE)
            rule.pick(title)
            assert rule.panel.data["rules"][0]["do"][0]["ms"]["type"] == name
            rule.keys("Ctrl+Z")


def test_picking_the_type_that_something_has_changes_nothing(rule):
    add(rule, "effect", "Wait")
    rule.press_button(SOURCE)
    rule.pick("Arithmetic")
    rule.choose("Operation", "×")
    rule.fill("Second", "7")
    data, steps = rule.panel.data, len(rule.project.history.steps)
    rule.choose(EFFECT["x-variants"]["wait"]["properties"]["ms"]["title"], "Arithmetic")
    rule.choose("When", "Start")
    assert (rule.panel.data, len(rule.project.history.steps)) == (data, steps)


def test_arithmetic_or_and_else_read_as_a_sentence_and_play(rule):
    add(rule, "condition", "Any of (or)")
    either = last_card(rule)
    add(rule, "condition", "Chance", either)
    rule.fill("Chance", "0")
    outer = rule.panel.findChildren(Card)[0]
    add(
        rule,
        "effect",
        "Remove",
        next(each for each in outer.findChildren(CardList) if each.accessibleName() == "Do"),
    )
    add(rule, "effect", "Set a variable")  # the last list is "Else"
    rule.choose("Variable", "New variable “score”", typed="score")
    rule.fill("To", "6")
    rule.press_button(SOURCE)
    rule.pick("Arithmetic")
    rule.choose("Operation", "×")
    rule.fill("Second", "7")
    rule.click(outer.title)
    assert (
        outer.title.text()
        == "At the start, if (a 0% chance): remove this actor; or else set score to (6 × 7)"
    )
    place(rule, "thing", (3, 3))
    assert play(rule, 1).variables == {"score": 42}


@pytest.mark.parametrize(
    ("effect", "field", "kind", "home"),
    [
        ("Spawn", "Actor", "actor", "actors/new one.yaml"),
        ("Play a sound", "Sound", "sound", "sounds/new one.yaml"),
        ("Open a screen", "Screen", "screen", "screens/new one.yaml"),
        ("Run a rule group", "Group", "rule group", "groups/new one.yaml"),
        ("Go to a map", "Map", "map", "maps/new one.yaml"),
        ("Change state", "State", "state", "actors/thing.yaml"),
        ("Give an item", "Item", "item", "tables/items.yaml"),
        ("Teleport", "To", "entrance", "maps/level 1.yaml"),
        ("Change tiles", "Layer", "layer", "maps/level 1.yaml"),
        ("Send a message", "Message", "message", "actors/thing.yaml"),
        ("Remove", "Who", "tag", "actors/thing.yaml"),
    ],
)
def test_a_picker_makes_what_it_lacks_in_the_same_undo_step(rule, effect, field, kind, home):
    add(rule, "effect", effect)
    before = dict(rule.project.documents)
    rule.choose(field, f"New {kind} “new one”", typed="new one", within=rule.panel)
    assert rule.project.problems() == []
    assert rule.project.documents[home] is not before.get(home)
    rule.keys("Ctrl+Z")
    assert rule.project.documents.keys() == before.keys()
    assert rule.project.builder.names(kind.split()[-1]).count("new one") == 0


def test_a_picker_asks_for_the_name_when_none_was_typed(rule):
    rule.choose("When", "Action pressed")
    with rule.answering(rule.naming("dash")):
        rule.choose("Action", "New action…")
    assert (rule.project.game["actions"][-1]["name"], rule.panel.data["rules"][0]["when"]["action"]) == (
        "dash",
        "dash",
    )


def test_edit_the_chest_type_and_the_nineteen_not_overridden_follow(open_bench):
    bench = open_bench()
    bench.create("actor", "chest")
    add(bench, "variable")
    bench.fill("Name", "gold", bench.panel)
    bench.fill("Starts at", "5")
    add(bench, "rule", "Start")
    add(bench, "effect", "Add to a variable")
    bench.choose("Variable", "New variable “loot”", typed="loot")
    bench.press_button(SOURCE)
    bench.pick("gold")
    place(bench, "chest", (0, 5), (18, 5))
    place(bench, "chest", (9, 9))
    bench.press_button("Override…")
    bench.pick("Variable › gold")
    bench.fill("gold", "1000")
    assert play(bench, 1).variables["loot"] == 19 * 5 + 1000

    bench.open("actors/chest.yaml")
    bench.fill("Starts at", "7")
    bench.fill("Name", "coins", last_card(bench, bench.panel.forms[0]))
    assert play(bench, 1).variables["loot"] == 19 * 7 + 1000

    bench.open("maps/level 1.yaml")
    bench.press_button("Reset coins")
    assert play(bench, 1).variables["loot"] == 20 * 7


def test_a_placement_overrides_one_field_of_a_part_and_follows_the_rest(open_bench):
    bench = open_bench()
    bench.create("actor", "bee")
    add(bench, "part", "Fly")
    place(bench, "bee", (2, 2))
    place(bench, "bee", (2, 8))
    bench.press_button("Override…")
    bench.pick("Fly › Speed")
    bench.fill("Fly speed", "120")
    game = play(bench, 10)
    actors = game.scene.world.actors
    assert ((actors.x - actors.home_x) // 256).tolist() == [game.ticks, 2 * game.ticks]
    bench.keys("Ctrl+S")
    assert "overrides: {parts: {fly: {speed: 120}}}" in (bench.project.root / "maps/level 1.yaml").read_text()


def test_a_group_is_run_with_a_parameter_and_renaming_that_keeps_it_working(rule):
    add(rule, "effect", "Run a rule group")
    rule.choose("Group", "New rule group “reward”", typed="reward")
    add(rule, "parameter")
    rule.choose("Parameter", "New parameter “size”", typed="size")
    rule.fill("Is", "25")
    rule.open("groups/reward.yaml")
    add(rule, "effect", "Add to a variable", rule.panel)
    rule.choose("Variable", "New variable “score”", typed="score")
    rule.press_button(SOURCE)
    rule.pick("Parameter")
    rule.choose("Parameter", "size")
    rule.keys("Ctrl+P")
    rule.pick("size", typed="size")
    rule.type("how much")
    rule.keys("Return")
    place(rule, "thing", (3, 3), (4, 3))
    assert play(rule, 1).variables == {"score": 50}


def test_a_rule_on_a_map_is_offered_only_what_works_there(open_bench):
    bench = open_bench()
    bench.open("game.yaml")
    add(bench, "rule")
    model = QApplication.activePopupWidget().list.model()
    assert "Touched" not in [model.index(row).data() for row in range(model.rowCount())]
    bench.pick("Timer")
    add(bench, "effect", "Hurt")
    assert (bench.project.game["rules"][0]["do"][0]["who"], bench.project.problems()) == ("player", [])


def test_cards_move_and_duplicate_and_stay_open_as_they_were(rule):
    for title in ("Wait", "Remove"):
        add(rule, "effect", title)
    rule.press_button("Move, duplicate or copy")
    rule.pick("Move up")
    rule.activate()
    rule.press_button("Move, duplicate or copy")
    rule.pick("Duplicate")
    assert [each["type"] for each in rule.panel.data["rules"][0]["do"]] == ["remove", "wait", "wait"]


def test_a_rule_is_copied_from_one_actor_to_another(rule):
    add(rule, "effect", "Shake the screen")
    rule.press_button("Fold or unfold", rule.panel.findChildren(Card)[-1])
    rule.click(rule.panel.findChildren(Card)[0].title)
    rule.press_button("Move, duplicate or copy")
    rule.pick("Copy")
    rule.activate()
    rule.create("actor", "other")
    add(rule, "rule", "Paste the copied rule")
    assert rule.panel.data["rules"] == rule.project.data("actor", "thing")["rules"]
    QApplication.clipboard().clear()


def test_a_variable_holds_an_item_and_follows_its_new_name(rule):
    add(rule, "effect", "Give an item")
    rule.choose("Item", "New variable “prize”", typed="prize")
    rule.keys("Ctrl+P")
    rule.pick("prize", typed="prize")
    rule.choose("Starts at", "New item “cup”", typed="cup")
    rule.keys("Ctrl+P")
    rule.pick("cup", typed="cup")
    rule.fill("Name", "grail", rule.bench.inspector)
    place(rule, "thing", (3, 3))
    assert play(rule, 1).context.inventory == {"grail": 1}


def test_going_to_a_field_deep_in_a_long_form_scrolls_to_it(open_bench):
    bench = open_bench("dungeon")
    user, use = bench.project.builder.uses(
        "state", bench.project.data("actor", "slime king")["states"][1]["name"]
    )[-1]
    bench.window.resize(1100, 600)
    bench.workspace.open(user, use.field)
    bench.settle()
    assert QApplication.focusWidget() is bench.field("State")
    assert not bench.field("State").visibleRegion().isEmpty()


def test_one_click_gives_every_parameter_of_a_group_at_its_own_value(open_bench):
    bench = open_bench("dungeon")
    bench.create("actor", "imp")
    add(bench, "part", "Rule group")
    bench.choose("Group", "monster")
    bench.press_button("Give loot")
    declared = bench.project.data("group", "monster")["parameters"]
    given = bench.project.data("actor", "imp")["parts"][0]["arguments"]
    assert given == [{"parameter": each["name"], "value": each["start"]} for each in declared]
    bench.type("9")
    assert bench.project.data("actor", "imp")["parts"][0]["arguments"][0]["value"] == 9


def test_long_text_wraps_in_sight_and_shift_enter_breaks_its_line(open_bench):
    bench = open_bench()
    bench.open("screens/hud.yaml")
    bench.press_button("Text", bench.panel)
    field = bench.field("Text")
    height, words = field.height(), "The door is locked, and the key lies somewhere in the cellar."
    bench.fill("Text", words)
    bench.keys("Shift+Return", "1")
    assert bench.project.data("screen", "hud")["elements"][-1]["text"] == f"{words}\n1"
    assert field.height() > height * 2
    assert field.verticalScrollBar().maximum() == 0
    bench.keys("Ctrl+Z")
    assert field.text() == bench.project.data("screen", "hud")["elements"][-1]["text"] != f"{words}\n1"


def test_an_amount_shows_its_unit_and_is_typed_with_or_without_it(rule):
    add(rule, "part", "Shoot")
    assert rule.field("Every").text() == "300 ms"
    for typed, every in (("120", 120), ("90 ms", 90)):
        rule.fill("Every", typed)
        assert (rule.panel.data["parts"][0]["every"], rule.field("Every").text()) == (every, f"{every} ms")
