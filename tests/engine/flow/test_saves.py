import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.build import build_folder
from engine.content.schema import value_at
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.core.tiles import cell
from engine.flow.saves import way_back
from engine.graphics.compositor import compose
from engine.saves.migration import migrate
from engine.scenes.arcade import travel
from tests.engine.flow.story import Player, documents, node, on, room
from tests.projects import shipped
from workbench.model.templates import templates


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
    assert (player["money"], player["lives"], player["gems"]) == (100, "3", 5)
    assert player.context.inventory == {"rope": 2}


def test_a_position_is_given_up_if_the_tiles_changed_and_a_lost_map_is_not_offered(saver):
    edited = story()
    edited["map:cellar"]["layers"][0]["tiles"][0, 0] = cell(0, 0)
    edited["map:cellar"]["layers"][0]["tileset"], edited["tileset:walls"] = "walls", {}
    assert place(continued(edited, saver.context.saved)) == place(Player(story(), scene="cellar"))
    edited = story() | {"map:cave": room()}
    del edited["map:cellar"]
    assert continued(edited, saver.context.saved).context.saved is None


@pytest.fixture(scope="module")
def dungeon():
    """Its pack, and a saved game from every few seconds of a whole playthrough."""
    pack, saves = build_folder(templates()["dungeon"].folder), []
    replay = shipped.replay("dungeon")
    game = Game(pack, replay.start)
    for now in replay:
        game.tick(now)
        if game.ticks % 200 == 0:
            travel.save(game.scene.world)
            saves.append(game.context.saved)
    return pack, saves


def resumed(pack, saved):
    game = Game(pack, Start(saved=saved))
    game.context.screens, game.context.leaving = [], way_back(game.context)
    game.tick(NOTHING)
    return game


def test_a_whole_game_can_be_saved_at_any_moment_and_continued(dungeon):
    pack, saves = dungeon
    assert len({saved["scene"] for saved in saves}) == 3
    for saved in saves:
        game = resumed(pack, saved)
        travel.save(game.scene.world)
        for key in ("scene", "details", "inventory", "equipment"):
            assert game.context.saved[key] == saved[key]
        assert game.variables["coins"] == saved["variables"]["coins"]


def fields(value, field=()):
    yield field
    for key, each in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield from fields(each, (*field, key))


@given(
    st.data(), st.sampled_from([None, "", "x", -1, 0, 2, 2**31 - 1, 2**40, 1.5, True, [], [1], {}, {"a": []}])
)
@settings(max_examples=150)
def test_a_damaged_saved_game_never_stops_play(dungeon, data, junk):
    pack, saved = dungeon[0], copy.deepcopy(data.draw(st.sampled_from(dungeon[1])))
    *around, key = data.draw(st.sampled_from(list(fields(saved))[1:]))
    value_at(saved, around)[key] = junk
    game = resumed(pack, saved)
    for _ in range(3):
        game.tick(NOTHING)
    compose(game.frame())
    assert migrate(saved, pack).saved or game.context.age < 5
