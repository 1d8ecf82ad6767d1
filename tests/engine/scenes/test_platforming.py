"""Running, jumping, slopes, ladders and lifts."""

from itertools import pairwise

import pytest

from tests.engine.games import JUMPER, Play, actor, add, at, level, play, rule, sprite, w

SKY = ["." * 20] * 11
FLAT = [*SKY, "#" * 20]
FLOOR = 160  # where one stands on FLAT
LEDGE = ["." * 20] * 5 + ["##" + "." * 18] + ["." * 20] * 20


def jumper(rows=FLAT, x=32, y=FLOOR, **settings):
    return play(level(at("hero", x, y), rows=rows), hero=actor(JUMPER | settings)).run(2)


def height(trace, floor=FLOOR):
    return floor - min(y for _, y in trace)


@pytest.mark.parametrize("gravity", [100, 900, 1234, 20_000])
@pytest.mark.parametrize("jump", [1, 16, 32, 48, 100])
def test_a_held_jump_is_as_high_as_it_says(jump, gravity):
    assert jump <= height(jumper(jump=jump, gravity=gravity).trace(95, "jump")) < jump + 0.4


@pytest.mark.parametrize("hop", [20, 40, 75, 100])
def test_a_tap_jumps_the_short_jump(hop):
    game = jumper(jump=100, hop=hop)
    assert hop <= height(game.trace(1, "jump") + game.trace(60)) < hop + 0.4


def test_holding_longer_never_jumps_lower():
    games = [jumper() for _ in range(20)]
    heights = [height(game.trace(n, "jump") + game.trace(25)) for n, game in enumerate(games, 1)]
    assert all(a < b + 0.4 for a, b in pairwise(heights))
    assert len(set(heights)) > 8


def test_holding_jump_does_not_jump_again_nor_does_a_press_in_the_air():
    game = jumper()
    assert game.trace(80, "jump")[45:] == [(32, FLOOR)] * 35
    assert height(game.run().trace(10, "jump") + game.trace(1) + game.trace(20, "jump")) <= 40.4


@pytest.mark.parametrize(("grace", "last"), [(0, 1), (100, 7)])
def test_ledge_grace_lasts_to_the_tick(grace, last):
    def jumps(late):
        game = jumper(LEDGE, 31, 64, grace=grace).run(1, "right").run(late - 1)
        return game.run(1, "jump").column("vy")[0] < 0

    # It is off the ledge as the first tick ends, so the next is already one late.
    assert [late for late in range(1, 12) if jumps(late)] == list(range(1, last))


@pytest.mark.parametrize(("buffer", "early"), [(0, 0), (100, 6)])
def test_an_early_press_is_kept_to_the_tick(buffer, early):
    landing = jumper(y=100).trace(40).index((32, FLOOR)) + 1

    def jumps(ahead):
        game = jumper(y=100, buffer=buffer).run(landing - ahead).run(ahead + 1, "jump")
        return game.place()[1] < FLOOR

    assert [ahead for ahead in range(10) if jumps(ahead)] == list(range(early + 1))


def test_a_ceiling_ends_a_jump():
    trace = jumper([*SKY[:8], "#" * 20, *SKY[:2], "#" * 20]).trace(30, "jump")
    assert (height(trace), trace[-1]) == (16, (32, FLOOR))


def test_a_ledge_is_jumped_through_stood_on_and_dropped_through():
    game = jumper([*SKY[:9], "-" * 20, SKY[0], "#" * 20])
    assert game.run(50, "jump").place() == (32, 128)
    assert game.run(5, "down").run(1, "down jump").run(30).place() == (32, FLOOR)


HILLS = {
    "steep": ["......./##\\.......", "....../####\\......"],
    "gentle": ["......ab##cd......", "....ab######cd...."],
    "peak": ["......./\\.........", "....../##\\........"],
    "valleys": ["..................", ".../\\/\\abcd/\\....."],
}


@pytest.mark.parametrize("way", ["right", "left"])
@pytest.mark.parametrize(("speed", "width"), [(30, 16), (90, 6), (90, 16), (200, 12), (420, 16), (90, 28)])
@pytest.mark.parametrize("hill", HILLS)
def test_slopes_are_walked_with_no_hop_snag_or_jitter(hill, speed, width, way):
    start, end = (0, 288 - width)[:: 1 if way == "right" else -1]
    first = level(at("hero", start, 48), rows=["." * 18] * 2 + HILLS[hill] + ["#" * 18])
    game = Play(first, actor={"hero": actor(JUMPER | {"speed": speed})}, sprite={"box": sprite(width)}).run(2)
    seen = [(start, 48, 48)]
    while seen[-1][0] != end:
        x, y = game.run(1, way).place()
        assert abs(x - seen[-1][0]) == pytest.approx(speed / 60, abs=0.01) or x == end, "snag"
        assert game.column("stopped_y")[0] > 0, f"hop at {x}"
        seen.append((x, y, y + game.column("sink")[0] / 256))
    assert (seen[-1][1], min(y for _, y, _ in seen) < 36) == (48, True)
    for a, b in pairwise(seen):
        assert max(abs(a[1] - b[1]), abs(a[2] - b[2])) <= speed / 60 + 0.05, f"jitter from {a} to {b}"


@pytest.mark.parametrize("hill", HILLS)
def test_one_who_lands_on_a_slope_stays_put_and_can_jump_from_it(hill):
    for x in range(60, 190, 13):
        game = jumper(["." * 18] * 12 + HILLS[hill] + ["#" * 18], x, 0).run(50)
        rest = game.place()
        assert game.trace(3) == [rest] * 3
        assert rest[0] == x
        assert 40 <= height(trace := game.trace(45, "jump"), rest[1]) < 40.4
        assert trace[-1] == rest


def test_a_careful_patrol_crosses_a_hill_and_turns_at_the_cliff():
    rows = ["." * 12] * 2 + ["..../#\\.....", ".#########..", "." * 12]
    game = play(level(at("guard", 16, 32), rows=rows), guard=actor(w("patrol", speed=60), w("gravity")))
    trace = game.trace(300, who="guard")
    assert (min(trace)[0], max(trace)[0], max(y for _, y in trace), height(trace, 32)) == (16, 144, 32, 16)


def test_a_careful_patrol_turns_at_the_end_of_a_solid_actor():
    guard, slab = actor(w("patrol", speed=60), w("gravity")), actor(w("solid"))
    game = play(level(at("guard", 32, 48), at("slab", 32, 64), at("slab", 48, 64)), guard=guard, slab=slab)
    trace = game.trace(100, who="guard")
    assert (min(trace), max(trace)) == ((32, 48), (48, 48))


LADDER = [*SKY[:7], "##H" + "#" * 17, *["..H" + "." * 17] * 3, "#" * 20]


def test_a_ladder_is_climbed_to_its_top_and_down_again():
    game = jumper(LADDER, 29, climb=60)
    assert game.run(20, "up").place() == (32, 140)
    assert game.run(20).place() == (32, 140)
    assert game.trace(70, "up")[44:] == [(32, 96)] * 26
    assert (game.run(10).place(), game.column("climbing")) == ((32, 96), [0])
    assert (game.run(70, "down").place(), game.column("climbing")) == ((32, FLOOR), [0])


def test_a_fast_climber_stops_at_the_top_without_a_hop():
    trace = jumper(LADDER, climb=170).trace(40, "up")
    assert (height(trace), trace[-1]) == (64, (32, 96))


def test_one_can_jump_or_step_off_a_ladder():
    assert jumper(LADDER, climb=60).run(20, "up").run(3, "jump").place()[1] < 130
    assert jumper(LADDER, climb=60).run(20, "up").run(40, "right").place() == (72, FLOOR)


def lift_game(*more, to, speed=60, sides="all", rider=(), rows=SKY + SKY[:1]):
    first = level(w("path", points=[[64, 96], to]), at("lift", 64, 96, path=1), *more, rows=rows)
    lift, crate = actor(w("patrol", speed=speed), w("solid", sides=sides)), actor(w("solid"), w("gravity"))
    return play(first, lift=lift, crate=crate, hero=actor(JUMPER, *rider), post=actor(w("solid")))


@pytest.mark.parametrize("rider", [(), (w("solid"),)], ids=["plain", "solid"])
@pytest.mark.parametrize("sides", ["all", "top"])
@pytest.mark.parametrize("speed", [45, 400])
@pytest.mark.parametrize("to", [[120, 96], [10, 96], [64, 40], [64, 150], [110, 50], [20, 140]], ids=str)
def test_a_lift_carries_its_rider_every_way(to, speed, sides, rider):
    game = lift_game(at("hero", 66, 80), to=to, speed=speed, sides=sides, rider=rider)
    seen = set()
    for _ in range(min(110, 6000 // speed + 20)):
        (x, y), lift = game.run().place(), game.place("lift")
        seen.add(lift)
        assert (x - lift[0], y - lift[1], game.column("stopped_y")[0] > 0) == (2, -16, True)
    assert tuple(to) in seen


@pytest.mark.parametrize("to", [[120, 96], [64, 60], [64, 130]], ids=str)
def test_a_stack_rides_a_lift_together(to):
    game = lift_game(at("hero", 64, 48), at("crate", 64, 64), at("crate", 64, 80), to=to)
    for tick in range(1, 80):
        x, y = game.run().place("lift")
        assert [game.place(), *game.places("crate")] == [(x, y - 48), (x, y - 32), (x, y - 16)]
        assert tick != 30 or abs(x - 64) + abs(y - 96) == 30


def test_a_walking_solid_carries_its_rider():
    first = level(at("hero", 32, 144), at("ox", 32, FLOOR), rows=FLAT)
    game = play(first, hero=actor(JUMPER), ox=actor(w("patrol", speed=60), w("gravity"), w("solid"))).run(50)
    assert (game.place("ox"), game.place()) == ((82, FLOOR), (82, 144))


def test_a_rider_is_swept_off_by_a_solid_and_never_pushed_into_it():
    game = lift_game(at("hero", 64, 80), at("post", 96, 80), to=[200, 96])
    assert game.run(70).place() == (80, 176)


def test_a_lift_turns_back_rather_than_crush():
    game = lift_game(at("hero", 64, 80), to=[64, 0], rows=[*SKY[:3], "#" * 20, *SKY[:8]])
    trace = game.trace(30)
    assert (height(trace, 80), trace[-1][1] - game.place("lift")[1], trace[-1][1] > 70) == (16, -16, True)


def test_a_fast_lift_catches_a_jumper_who_is_still_rising():
    game = lift_game(at("hero", 64, 80), to=[64, 20], speed=200, sides="top").run(2).run(1, "jump")
    assert all(game.run().place()[1] <= game.place("lift")[1] - 16 for _ in range(30))


def test_landing_bumps_once_and_a_spring_throws_as_high_as_it_says():
    spring = actor(rule("touch", w("bounce", height=64)))
    first = level(at("hero", 0, 140), at("spring", 40, FLOOR), rows=FLAT)
    game = play(first, hero=actor(JUMPER, rule("bump", add())), spring=spring)
    assert game.run(30)["n"] == 1
    assert 64 <= height(game.trace(25, "right") + game.trace(30)) < 64.4


@pytest.mark.parametrize(("start", "health", "left"), [((64, 60), 3, 0), ((52, FLOOR), 2, 1)])
def test_stamping_on_an_enemy_removes_it_and_walking_into_it_hurts(start, health, left):
    first = level(at("hero", *start), at("bug", 64, FLOOR), rows=FLAT)
    game = play(first, hero=actor(JUMPER, w("health")), bug=actor(w("hazard", stomp=True))).run(40)
    assert (game.column("health"), len(game.rows("bug"))) == ([health], left)


def test_a_pit_defeats_or_removes():
    first = level(at("hero", 0, 170), at("rock", 64, 170), floor="open")
    hero = actor(JUMPER, w("health"), rule("defeat", add()))
    game = play(first, hero=hero, rock=actor(w("gravity"))).run(30)
    assert (game["n"], game.rows("hero"), game.rows("rock")) == (1, [], [])


def test_one_that_is_moved_upward_starts_its_fall_from_rest():
    rock = actor(w("gravity"), rule("start", w("move", way="up", distance=60)))
    trace = play(level(at("rock", 0, FLOOR), rows=FLAT), rock=rock).trace(61, who="rock")
    assert trace[-2:] == [(0, 100), (0, 100.25)]


@pytest.mark.parametrize(("doing", "ticks"), [("grounded", 5), ("climbing", 7), ("moving", 7), ("safe", 2)])
def test_rules_can_ask_what_an_actor_is_doing(doing, ticks):
    count = rule(w("timer", ms=1), add(), if_=[w("doing", doing=doing)])
    hero = actor(JUMPER, rule("start", w("shield", ms=50)), count)
    assert play(level(at("hero", 32, FLOOR), rows=LADDER), hero=hero).run(5).run(7, "up")["n"] == ticks
