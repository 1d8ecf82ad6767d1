import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.schema import value_at
from engine.core.tiles import cell
from engine.flow.saves import is_intact
from tests.engine.flow.story import Player, documents, node, on, room


def place(player):
    world = player.game.scene.world
    return int(world.actors.x[world.crowd.living("player")[0]])


def story():
    """The cellar remembers a coin that 4 takes away."""
    cellar = room(on("k4", {"type": "remove", "who": "actor:coin"}), actors=("hero", "coin"))
    return documents() | {"actor:coin": {}, "map:cellar": cellar | {"remembers": True}}


@pytest.fixture(scope="module")
def saver():
    return (
        Player(story(), scene="cave")
        .tap("Digit4", "Digit4", "Digit2")
        .tap("ArrowRight", ticks=9)
        .wait(30)
        .tap("Digit3")
    )


def continued(edited, saved):
    return Player(edited, saved=json.loads(json.dumps(saved))).tap("ArrowDown", "Enter")


def test_continue_brings_back_the_place_the_variables_and_what_maps_remember(saver):
    player = continued(story(), saver.context.saved)
    assert (player.at, player.game.variables) == (
        ("cave", "map:cellar"),
        {"money": 100, "lives": 3, "starts": 1},
    )
    assert place(player) == place(saver) > place(Player(story(), scene="cellar"))
    assert player.game.scene.world.actors.alive.sum() == 1


def test_a_marked_node_saves_on_the_way_in_but_not_when_play_starts_there():
    assert Player(scene="vault").wait().context.saved is None
    saved = Player(scene="cave").tap("Digit2", "Digit2", "Digit1", "Digit2").context.saved
    player = continued(documents(), saved)
    assert (player.at[0], player["money"]) == ("vault", 200)


def test_an_erased_game_is_not_offered():
    erasing = documents() | {"map:vault": room(on("k4", {"type": "erase_save"}))}
    player = Player(erasing, scene="vault").tap("Digit3", "Digit4", "Digit1", "ArrowDown", "Enter")
    assert (player.context.saved, player.at[0]) == (None, "intro")


def test_a_saved_game_outlives_new_and_changed_variables_items_and_a_renamed_node(saver):
    edited = story() | {"table:things": {"items": [{"name": "rope", "start": 2}]}}
    edited["game"]["variables"][1] = {"name": "lives", "holds": "text", "start": "many"}
    edited["game"]["variables"].append({"name": "gems", "start": 5})
    edited["flow:story"] = {"nodes": [node("title", "screen:title"), node("grotto", "map:cave")]}
    player = continued(edited, saver.context.saved)
    assert player.at == ("grotto", "map:cellar")
    assert (player["money"], player["lives"], player["gems"]) == (100, "many", 5)
    assert player.context.inventory == {"rope": 2}


def test_a_position_is_given_up_if_the_tiles_changed_and_a_lost_map_for_its_node(saver):
    edited = story()
    edited["map:cellar"]["layers"][0]["tiles"][0, 0] = cell(0, 0)
    edited["map:cellar"]["layers"][0]["tileset"], edited["tileset:walls"] = "walls", {}
    assert place(continued(edited, saver.context.saved)) == place(Player(story(), scene="cellar"))
    edited = story() | {"map:cave": room()}
    del edited["map:cellar"]
    player = continued(edited, saver.context.saved)
    assert (player.at, player["money"]) == (("cave", "map:cave"), 100)


def fields(value, field=()):
    yield field
    for key, each in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield from fields(each, (*field, key))


@given(
    st.data(), st.sampled_from([None, "", "x", -1, 0, 2, 2**31 - 1, 2**40, 1.5, True, [], [1], {}, {"a": []}])
)
def test_a_damaged_saved_game_never_stops_play(saver, data, junk):
    saved = copy.deepcopy(saver.context.saved)
    *around, key = data.draw(st.sampled_from(list(fields(saved))[1:]))
    value_at(saved, around)[key] = junk
    player = continued(story(), saved).wait(2)
    player.picture()
    assert is_intact(saved) or player.at[0] == "intro"
