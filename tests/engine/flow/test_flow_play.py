import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.kinds.flow import TRANSITIONS
from engine.core.data import StartError
from engine.core.game import Game
from engine.core.replay import Replay
from tests.engine.flow.story import BACKGROUND, Player, add, builder_of, button, documents, finish, link, on

KEYS = ["Enter", "ArrowDown", "ArrowRight", "Escape", "Digit1", "Digit2", "Digit3", "Digit4", "cheat"]
CHEAT = ["KeyQ", "KeyW", "KeyA", "KeyM"]


def test_outcomes_lead_from_a_screen_through_a_timeline_to_a_map_with_its_start_values():
    player = Player()
    assert (player.at, player["lives"], player["starts"]) == (("title", "screen:title"), 1, 0)
    assert player.tap("Enter").at == ("intro", "timeline:cave")
    assert player.wait(20).at == ("cave", "map:cave")
    assert (player["lives"], player["starts"]) == (3, 1)


@pytest.mark.parametrize(("money", "node"), [(199, "title"), (200, "vault")])
def test_links_are_tried_in_order_and_a_door_stays_inside_its_node(money, node):
    player = Player(scene="cave", variables={"money": money})
    assert player.tap("Digit4").at == ("cave", "map:cellar")
    assert player.tap("Digit1").at[0] == node
    assert player["starts"] == 1


def test_a_node_that_starts_a_new_game_forgets_the_last_one():
    player = Player(scene="cave").tap("Digit2", "Digit1")
    assert player["money"] == 100
    assert (player.tap("Enter").wait(20).at[0], player["money"]) == ("cave", 0)


@pytest.mark.parametrize(
    ("scene", "at"),
    [
        ("cave", ("cave", "map:cave")),
        ("timeline:cave", ("intro", "timeline:cave")),
        ("title", ("title", "screen:title")),
        ("cellar", ("cave", "map:cellar")),
        ("node:intro", ("intro", "timeline:cave")),
        ("pause", ("", "screen:pause")),
    ],
)
def test_play_can_start_at_any_scene_and_joins_the_flow_there(scene, at):
    assert Player(scene=scene).at == at


def test_a_given_value_beats_a_start_value_and_an_unknown_scene_is_named():
    assert Player(scene="cave", variables={"lives": 9})["lives"] == 9
    with pytest.raises(StartError, match=r"no scene “timeline:cav”\. Did you mean “timeline:cave”"):
        Player(scene="timeline:cav")


def test_closing_a_screen_scene_is_the_outcome_back_and_without_a_link_it_stays():
    story = documents()
    player = Player(story)
    before = player.picture()
    assert (player.tap("Escape").picture() == before).all()
    story["flow:story"]["nodes"][0]["links"].append(link("back", "vault"))
    assert Player(story).tap("Escape").at[0] == "vault"


def test_an_overlay_opens_and_closes_on_its_action_and_the_scene_waits():
    player = Player(scene="cave").tap("Enter", "Digit2")
    assert ([each["name"] for each in player.context.screens], player["money"]) == (["pause"], 0)
    assert (player.tap("Enter", "Digit2").context.screens, player["money"]) == ([], 100)


def test_a_nodes_own_overlay_comes_first_and_its_button_can_finish_the_scene():
    story = documents() | {"screen:quit": {"elements": [button(0, finish("won"))]}}
    story["flow:story"]["nodes"][2]["overlays"] = [{"action": "start", "screen": "quit"}]
    player = Player(story, scene="cave")
    assert player.tap("Enter").at[0] == "cave"
    assert player.tap("Enter").at[0] == "title"


@pytest.mark.parametrize("style", [name for name in TRANSITIONS if name != "cut"])
def test_a_transition_covers_one_scene_whole_then_uncovers_the_next(style):
    story = documents()
    story["flow:story"]["nodes"][3]["links"] = [link("won", "cave", transition=style, ms=200, color=1)]
    player = Player(story, scene="vault")
    colors = player.game.pack["palette"]["main"]["colors"].astype(int)
    player.loop.controls.key("Digit1", True)
    away, nodes = [], []
    for _ in range(13):
        away.append(np.abs(player.wait().picture() - colors[1]).sum())
        nodes.append(player.at[0])
    assert nodes == ["vault"] * 6 + ["cave"] * 7
    assert away[6] == 0
    assert (np.diff(away[:7]) < 0).all() and (np.diff(away[6:]) > 0).all()
    assert (player.picture()[-1, -1] == colors[BACKGROUND]).all()
    assert player.game.transition is None


def test_a_button_that_waits_through_a_transition_still_finishes_its_effects():
    story = documents()
    story["flow:story"]["nodes"][0]["links"][0] |= {"transition": "fade"}
    story["screen:title"]["elements"][0]["do"] += [{"type": "wait", "ms": 50}, add("money")]
    player = Player(story).tap("Enter").wait(20)
    assert (player.at[0], player["money"]) == ("intro", 1)


def test_a_live_edit_may_rename_the_node_or_remove_the_one_being_faded_to():
    story = documents()
    nodes = story["flow:story"]["nodes"]
    nodes[3]["links"] = [link("won", "cave", transition="fade")]
    player = Player(story, scene="vault").tap("Digit1")
    story["flow:story"]["nodes"] = [nodes[3] | {"name": "safe", "links": []}]
    player.loop.swap(builder_of(story).pack())
    assert player.wait(60).at == ("safe", "map:vault")


def test_a_cheat_counts_by_position_by_label_or_by_text_and_only_once():
    player = Player(scene="cave")
    assert player.tap("KeyQ", *CHEAT)["money"] == 500
    for key, letter in zip(CHEAT, "QWAM", strict=True):  # a host that reports both
        player.loop.controls.key(key, True)
        player.loop.type(letter)
        player.loop.controls.key(key, False)
        player.wait()
    assert player["money"] == 1000
    player.loop.labels = {"KeyA": "Q", "KeyZ": "W", "KeyQ": "A", "Semicolon": "M"}
    assert player.tap("KeyA", "KeyZ", "KeyQ", "Semicolon")["money"] == 1500
    player.loop.type("ЧИТ")
    assert player.wait()["lives"] == 4


def test_a_cheat_obeys_its_conditions_waits_across_scenes_and_is_not_typed_into_a_name():
    story = documents()
    story["flow:story"]["cheats"][0] |= {
        "if": [{"type": "compare", "variable": "lives", "value": 3}],
        "do": [finish("won"), {"type": "wait", "ms": 100}, add("money", 7)],
    }
    assert Player(story).tap(*CHEAT).wait(9)["money"] == 0
    player = Player(story, scene="cave").tap(*CHEAT).wait(9)
    assert (player.at[0], player["money"]) == ("title", 7)
    story["game"]["variables"].append({"name": "name", "holds": "text", "start": ""})
    story["screen:pause"]["elements"] = [{"type": "entry", "variable": "name"}]
    assert Player(story, scene="cave").tap("Enter", *CHEAT).wait(9)["money"] == 0


def test_restarting_the_game_goes_to_the_flows_start():
    story = documents()
    story["map:vault"]["rules"] = [on("k4", {"type": "restart_game"})]
    player = Player(story, scene="vault").tap("Digit2", "Digit4")
    assert (player.at, player["money"]) == (("title", "screen:title"), 0)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(KEYS), min_size=8, max_size=30))
def test_a_replay_holds_the_saved_game_and_cheats_and_drawing_changes_nothing(tmp_path_factory, keys):
    story = documents()
    story["flow:story"]["nodes"][2]["links"][1] |= {"transition": "fade", "ms": 100}
    player = Player(story, saved=Player(scene="cave").tap("Digit2", "Digit3").context.saved)
    for key in ["ArrowDown", "Enter", *keys]:
        player.tap(*(CHEAT if key == "cheat" else [key])).game.frame(0.5)
    file = tmp_path_factory.mktemp("replay") / "run.json"
    file.write_text(player.loop.replay.to_text())
    replay = Replay.read(file)
    again = Game(player.game.pack, replay.start)
    for now in replay:
        again.tick(now)
    assert again.state_hash() == player.game.state_hash()


def rewarding(source, *do, **more):
    """The story, with effects on a node's first link."""
    story = documents() | {"table:things": {"items": [{"name": "key"}]}}
    story["flow:story"]["nodes"][source]["links"][0] |= {"do": list(do), **more}
    return story


@pytest.mark.parametrize("transition", ["cut", "fade"])
def test_a_links_effects_run_once_and_are_in_the_game_that_is_saved_on_arrival(transition):
    story = rewarding(2, add("money", 5), {"type": "give", "item": "item:key"}, transition=transition)
    assert Player(story, scene="cave").tap("Digit1").wait(60)["money"] == 0  # the other link
    player = Player(story, scene="cave", variables={"money": 200}).tap("Digit1").wait(60)
    assert (player.at[0], player["money"], player.context.inventory) == ("vault", 205, {"key": 1})
    player.tap("Digit1", "ArrowDown", "Enter")
    assert (player.at[0], player["money"], player.context.inventory) == ("vault", 205, {"key": 1})


def test_a_links_effects_outlast_a_new_game_and_follow_the_start_values():
    player = Player(rewarding(1, add("lives", 2))).tap("Enter").wait(20)
    assert (player.at[0], player["lives"]) == ("cave", 3 + 2)


def test_a_link_that_is_deleted_during_its_transition_still_leads_there():
    story = rewarding(2, add("money", 5), transition="fade")
    player = Player(story, scene="cave", variables={"money": 200}).tap("Digit1")
    story["flow:story"]["nodes"][2]["links"] = []
    player.game.swap(builder_of(story).pack())
    assert (player.wait(60).at[0], player["money"]) == ("vault", 200)


def test_a_link_cannot_have_an_effect_that_needs_a_scene():
    [problem] = builder_of(rewarding(2, {"type": "open", "screen": "pause"})).problems()
    assert problem.message == "“Open a screen” works only in a scene, not on a link."
