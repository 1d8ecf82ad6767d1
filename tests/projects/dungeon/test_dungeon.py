"""The dungeon template: made with the panels, played to its end, and exported."""

import json
import subprocess
from itertools import groupby, islice

import pytest

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Start
from engine.core.serial import digest
from engine.hosts.headless import report
from tests.projects import shipped
from tests.projects.bots import cells
from tests.projects.command import STALE
from tests.projects.dungeon.build import build
from tests.projects.dungeon.route import PATIENCE, Knight
from tests.projects.test_shipped_games import playbench
from workbench.model.templates import templates

DUNGEON = templates()["dungeon"].folder


@pytest.fixture(scope="module")
def pack():
    return build_folder(DUNGEON)


def states(game, actor):
    world = game.scene.world
    return [world.role_of(row).state for row in world.crowd.living(f"actor:{actor}").tolist()]


def screens(game):
    return [each["name"] for each in game.context.screens]


def do(game, *deeds):
    for deed in deeds:
        for held in islice(deed, PATIENCE):
            game.tick(Input(frozenset(held)))


def start(pack, scene="hall", **variables):
    game = Game(pack, Start(scene, variables=variables))
    knight = Knight(game)
    do(game, [set()], knight.tap("back"))
    return game, knight


@pytest.fixture(scope="module")
def journey(pack):
    """The game at the end of the replay, and what was so after each tick."""
    replay = shipped.replay("dungeon")
    game, seen = Game(pack, replay.start), []
    for held in replay:
        game.tick(held)
        facts = {actor: states(game, actor) for actor in ("chest", "gate", "door", "slime king")}
        purse = game.variables["coins"], dict(game.context.inventory)
        seen.append(facts | {"room": game.scene.name, "screens": screens(game), "purse": purse})
    return game, seen


def changes(seen, *keys, **where):
    """The values that some facts went through, while others were as given."""
    moments = (each for each in seen if all(each[key] == value for key, value in where.items()))
    return [values for values, _ in groupby([each[key] for key in keys] for each in moments)]


def test_the_template_has_no_problems_or_warnings():
    assert playbench("check", DUNGEON) == {"problems": []}


def test_the_panels_alone_make_the_template_from_a_blank_project(open_bench, pack):
    bench = open_bench("blank")
    build(bench, DUNGEON)

    def digests(pack):
        content = pack.content | {"game": {"game": pack.game | {"id": "", "renames": []}}}
        return {(kind, name): digest(data) for kind, each in content.items() for name, data in each.items()}

    assert digests(build_folder(bench.project.root)) == digests(pack)


def test_the_replay_finishes_the_game_in_the_export_as_it_does_in_run(journey, tmp_path):
    game, _ = journey
    assert screens(game) == ["the end"], STALE
    executable = playbench("export", DUNGEON, "--out", tmp_path / "out")["path"]
    file = shipped.replay_file(tmp_path, "dungeon")
    command = [executable, "--headless", "--replay", file]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, check=True, cwd=tmp_path)
    assert json.loads(done.stdout) == playbench("run", DUNGEON, "--replay", file) == report(game)


def test_the_chest_is_still_open_after_a_visit_to_the_cellar_and_gives_one_sword(journey):
    game, seen = journey
    assert changes(seen, "room") == [["hall"], ["cellar"], ["hall"], ["lair"]]
    assert changes(seen, "chest", room="hall") == [[["closed"]], [["open"]]]
    assert game.context.inventory["sword"] == 1


def test_the_block_opens_the_gates_and_the_key_is_spent_on_the_door(journey):
    game, seen = journey
    assert changes(seen, "gate", room="cellar") == [[["closed"] * 3], [["open"] * 3]]
    assert changes(seen, "door", room="hall") == [[["locked"]], [["open"]]]
    assert "key" not in game.context.inventory


def test_the_shop_sells_at_the_prices_in_the_table(journey):
    (coins, items), *after = (purse for (purse,) in changes(journey[1], "purse", screens=["shop"]))
    assert after == [(coins - 5, items | {"potion": 1}), (coins - 20, items | {"potion": 1, "ring": 1})]


def test_the_boss_is_calm_then_furious_then_gone(journey):
    assert changes(journey[1], "slime king", room="lair") == [[["calm"]], [["furious"]], [[]]]


@pytest.mark.parametrize(("coins", "left", "bought"), [(14, 14, {}), (40, 25, {"ring": 1})])
def test_the_shop_sells_nothing_beyond_the_purse_or_the_limit(pack, coins, left, bought):
    game, knight = start(pack, coins=coins)
    do(game, knight.use(15, 3, "up"), knight.tap("down", "confirm", "confirm"))
    assert (screens(game), game.variables["coins"], game.context.inventory) == (["shop"], left, bought)


def test_the_door_stays_locked_without_the_key(pack):
    game, knight = start(pack)
    do(game, knight.use(9, 2, "up"), knight.tap("confirm"), [{"up"}] * 30)
    assert (game.scene.name, states(game, "door")) == ("hall", ["locked"])
    assert game.variables["message"].startswith("Locked")


def test_a_block_that_is_pushed_into_a_wall_is_back_on_the_next_visit(pack):
    game, knight = start(pack)
    do(game, knight.open_chest(3, 4, "up"), knight.leave(18, 6, "right"), knight.hunt("actor:slime"))
    placed = cells(knight.world, "actor:block")
    do(game, knight.push(7, 5, "down", to=(7, 9)))
    assert cells(knight.world, "actor:block") == [(7, 9)]
    do(game, knight.leave(1, 6, "left"), knight.leave(18, 6, "right"))
    assert cells(knight.world, "actor:block") == placed


def test_a_fallen_hero_wakes_healed_at_the_shrine(pack):
    game, knight = start(pack)
    do(game, knight.use(13, 3, "up"), knight.leave(18, 6, "right"))
    into_the_slimes = (knight.step_to(cells(knight.world, "actor:slime")[0]) for _ in range(PATIENCE))
    while game.scene.name == "cellar":
        do(game, [next(into_the_slimes)])
    assert (game.scene.name, cells(knight.world, "player")) == ("hall", [(13, 3)])
    assert (game.variables["hearts"], states(game, "shrine")) == (5, ["lit"])
