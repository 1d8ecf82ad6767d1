"""Top-down movement, pushing, the parts that steer, and solids."""

from itertools import combinations
from random import Random

import pytest

from tests.engine.games import JUMPER, WALKER, Play, actor, add, at, level, play, rule, sprite, state, w

GRID = WALKER | {"grid": True}
BLOCK = actor(w("solid", pushable=True))
WALL = ["....#..............."] * 12
GAP = [*WALL[:2], "." * 20, *WALL[3:]]


def test_a_diagonal_is_no_faster_and_can_be_turned_off():
    x, y = play(level(at("hero")), hero=actor(WALKER)).run(100, "right down").place()
    assert x == y == pytest.approx(70.7, abs=0.01)
    game = play(level(at("hero")), hero=actor(WALKER | {"diagonal": False}))
    assert game.run(5, "right").run(7, "right down").run(2, "right").place() == (7, 7)


@pytest.mark.parametrize(("y", "end"), [(27, (67, 32)), (38, (66, 32)), (16, (48, 16))])
def test_a_walker_slides_round_a_corner_but_not_along_a_wall(y, end):
    assert play(level(at("hero", 32, y), rows=GAP), hero=actor(WALKER)).run(40, "right").place() == end


def test_a_tap_takes_one_whole_grid_step_and_holding_never_pauses():
    game = play(level(at("hero"), rows=WALL), hero=actor(GRID))
    assert game.run(1, "down").run(30).place() == (0, 16)
    assert [x for x, _ in game.trace(55, "right")] == [*range(1, 49), *[48] * 7]


@pytest.mark.parametrize("mover", [WALKER, GRID, JUMPER], ids=["walker", "grid", "jumper"])
def test_a_block_is_pushed_a_tile_at_a_time_up_to_a_wall(mover):
    game = play(
        level(at("hero", 0, 176), at("block", 16, 176), rows=WALL), hero=actor(mover), block=BLOCK
    ).run(2)
    assert game.run(7, "right").run(20).place("block") == (16, 176)
    assert game.run(8, "right").run(20).place("block") == (32, 176)
    assert (game.run(120, "right").place("block"), game.place()) == ((48, 176), (32, 176))


def test_two_blocks_in_a_row_do_not_move():
    game = play(level(at("hero"), at("block", 16), at("block", 32)), hero=actor(WALKER), block=BLOCK)
    assert game.run(40, "right").places("block") == [(16, 0), (32, 0)]


def test_each_player_moves_their_own_actor():
    game = play(level(at("hero"), at("hero", 0, 32, overrides={"player": 2})), hero=actor(WALKER))
    assert game.run(5, "right").run(3, "down{2}").places("hero") == [(5, 0), (0, 35)]


@pytest.mark.parametrize("count", [1, 20])
@pytest.mark.parametrize("obstacle", ["wall", "solid"])
def test_nothing_passes_a_wall_or_a_solid_at_top_speed(obstacle, count):
    first = level(
        *[at("dart")] * count,
        at("post", 64, 100 * (obstacle == "wall")),
        rows=WALL if obstacle == "wall" else GAP[2:3] * 12,
    )
    game = play(first, dart=actor(w("fly", speed=6000, walls="stop")), post=actor(w("solid")))
    assert game.run(3).places("dart") == [(48, 0)] * count


@pytest.mark.parametrize("speed", [60, 1000, 6000])
def test_a_fast_actor_touches_what_it_passes_and_enters_a_thin_area(speed):
    first = level(at("hero"), at("coin", 130), w("area", name="line", x=150, width=1), at("coin", 130, 16))
    hero = actor(WALKER | {"speed": speed}, rule(w("enter", who="self", area="line"), add("m")))
    game = play(first, hero=hero, coin=actor(w("pickup", variable="n"))).run(160, "right")
    assert (game["n"], game["m"]) == (1, 1)


def test_a_fast_shot_hits_the_nearest_in_its_line_and_knocks_it_onward():
    gun = actor(rule("start", w("shoot", actor="shot", aim="right", turn=45, speed=6000)))
    first = level(at("gun"), at("foe", 50, 0), at("foe", 56, 56), at("foe", 30, 30))
    shot = actor(w("hazard", who="actor:foe", vanish=True, knockback=9), sprite="dot")
    game = Play(
        first, actor={"gun": gun, "shot": shot, "foe": actor(w("health"))}, sprite={"dot": sprite(2, 2)}
    )
    assert game.run(10).column("health", "foe") == [3, 3, 2]
    assert game.places("foe")[2] == pytest.approx((36.36, 36.36), abs=0.01)


def test_a_shot_hurts_the_solid_that_stops_it_but_never_its_own_gun():
    gun = actor(
        w("shoot", actor="shot", trigger="timer", every=1000),
        w("health"),
        rule(w("touch", who="anyone"), add()),
    )
    foe, shot = actor(w("solid"), w("health")), actor(w("hazard", who="anyone"))
    game = play(level(at("gun"), at("foe", 64)), gun=gun, foe=foe, shot=shot).run(100)
    assert (game.column("health", "gun"), game.column("health", "foe"), game.rows("shot"), game["n"]) == (
        [3],
        [2],
        [],
        0,
    )


@pytest.mark.parametrize("seed", range(6))
def test_solids_never_overlap(seed):
    luck = Random(seed)
    kinds = {
        "slow": actor(w("solid"), w("fly", speed=70, heading="random")),
        "fast": actor(w("solid"), w("fly", speed=luck.choice([500, 6000]), heading="random")),
        "crate": actor(w("solid", pushable=True), w("gravity")),
        "ox": actor(w("solid"), w("gravity"), w("patrol", speed=150, careful=False)),
        "hunter": actor(w("solid"), w("chase", speed=200)),
    }
    spots = luck.sample([(x, y) for x in range(0, 144, 18) for y in range(0, 144, 18)], 25)
    first = level(
        at("hero", *spots.pop()), *(at(luck.choice(list(kinds)), *spot) for spot in spots), rows=["." * 9] * 9
    )
    game = play(first, hero=actor(JUMPER, w("solid")), **kinds)
    for _ in range(30):
        held = luck.choice(["left", "right", "jump", "right jump"])
        for _ in range(6):
            boxes = game.run(1, held).world.crowd.boxes(game.world.crowd.living("anyone")).T.tolist()
            assert not [
                (a, b)
                for a, b in combinations(boxes, 2)
                if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
            ]


def test_a_solid_stops_at_a_player_and_touches_them():
    ox = actor(w("solid"), w("chase", speed=60), rule("touch", add()))
    game = play(level(at("hero", 64), at("ox")), hero=actor(WALKER), ox=ox).run(80)
    assert (game.place("ox"), game["n"]) == ((48, 0), 1)


def test_patrols_turn_at_walls_and_follow_paths():
    def trace(part, ticks, **path):
        first = level(at("guard", path=2 * bool(path)), w("path", **path), rows=WALL[:3])
        return play(first, guard=actor(w("patrol", speed=60, **part))).trace(ticks, who="guard")

    assert trace({}, 60)[47::12] == [(48, 0), (37, 0)]
    assert trace({"way": "down"}, 44)[31::12] == [(0, 32), (0, 21)]
    corners = [[0, 0], [8, 0], [8, 6]]
    assert trace({}, 28, points=corners)[13::7] == [(8, 6), (7, 0), (0, 0)]
    assert trace({}, 24, points=corners, loop=True)[-1] == pytest.approx((0, 0), abs=0.02)
    wandered = trace({"way": "wander"}, 320)[15::16]
    assert all(x % 16 == y % 16 == 0 and x < 64 for x, y in wandered)
    assert len(set(wandered)) > 5


@pytest.mark.parametrize(("routes", "end"), [(True, (112, 96)), (False, (48, 96))])
def test_a_chaser_goes_round_walls(routes, end):
    first = level(at("hero", 112, 96), at("foe", 0, 96), rows=GAP)
    assert (
        play(first, hero=actor(WALKER), foe=actor(w("chase", speed=120, routes=routes))).run(140).place("foe")
        == end
    )


def test_chasing_and_fleeing_keep_to_their_range():
    first = level(at("hero", 100), at("dog", 49), at("hare", 140))
    game = play(
        first,
        hero=actor(WALKER),
        dog=actor(w("chase", speed=60, range=50)),
        hare=actor(w("flee", speed=60, range=50)),
    )
    assert (game.run(30).place("dog"), game.place("hare")) == ((49, 0), (151, 0))
    assert game.run(1, "left").run(10).place("dog") == (59, 0)


@pytest.mark.parametrize(("walls", "end"), [("bounce", [(37, 0)]), ("stop", [(48, 0)]), ("vanish", [])])
def test_a_flier_meets_a_wall_as_told(walls, end):
    game = play(level(at("bird"), rows=WALL), bird=actor(w("fly", walls=walls), rule("bump", add()))).run(60)
    assert (game.places("bird"), game["n"]) == (end, 1)


def test_a_flier_follows_its_face_and_keeps_its_course_through_a_state():
    turn = rule(w("timer", ms=100), w("face", way="down"), w("state", state="b"), once=True)
    bird = actor(w("fly"), turn, states=[state("a"), state("b", w("health"))])
    assert play(level(at("bird")), bird=bird).run(10).place("bird") == (6, 4)


def test_a_jumper_can_swim_in_a_state_and_falls_in_a_still_one():
    def end(second):
        return play(level(at("hero", 0, 100)), hero=actor(JUMPER, states=[second])).run(30, "right").place()

    assert (end(state("swim", WALKER)), end(state("stunned", still=True))) == ((30, 100), (0, 176))


def test_a_sleeper_waits_off_screen_with_its_timers():
    first = level(at("hero"), at("guard", 400, 32), rows=["." * 60] * 12)
    guard = actor(w("patrol", speed=60, way="down"), rule(w("timer", ms=100), add()), sleeps=True)
    game = play(first, hero=actor(WALKER | {"speed": 600}), guard=guard)
    assert (game.run(30).place("guard"), game["n"]) == ((400, 32), 0)
    assert (game.run(20, "right").run(10).place("guard"), game["n"]) == ((400, 42), 2)
