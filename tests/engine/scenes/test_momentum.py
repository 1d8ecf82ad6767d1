"""Speeding up and stopping, jumps off walls, and shots that arc."""

from itertools import pairwise

import pytest

from tests.engine.games import JUMPER, WALKER, Play, Project, actor, add, at, level, play, rule, w

FLAT = [*["." * 20] * 11, "#" * 20]
FLOOR = 160
SHAFT = [*["...#...#............"] * 39, "#" * 20]
SHAFT_FLOOR = 608


def steps(trace):
    return [b[0] - a[0] for a, b in pairwise(trace)]


@pytest.mark.parametrize("part", [JUMPER, WALKER], ids=["platformer", "top_down"])
def test_a_player_speeds_up_and_stops_in_the_times_given(part):
    game = play(level(at("hero", 0, FLOOR), rows=FLAT), hero=actor(part | {"speeds_up": 267, "stops": 533}))
    assert steps([game.place(), *game.trace(18, "right")]) == [min(n / 16, 1) for n in range(1, 19)]
    assert steps([game.place(), *game.trace(34)]) == [max(1 - n / 32, 0) for n in range(1, 35)]


def test_turning_round_brakes_sooner_than_letting_go():
    def farthest(held):
        hero = actor(JUMPER | {"speeds_up": 2000, "stops": 300})
        game = play(level(at("hero", 0, FLOOR), rows=FLAT), hero=hero).run(130, "right")
        return max(game.trace(60, held))

    assert farthest("left") < farthest("")


def test_a_wall_takes_a_sliders_speed_and_a_diagonal_comes_to_rest():
    hero = actor(WALKER | {"speeds_up": 300, "stops": 1000})
    game = play(level(at("hero", 40, 0), rows=["....#" + "." * 15] * 12), hero=hero).run(60, "right down")
    assert game.place()[0] == 48 and game.run(1, "left").place()[0] < 48
    assert game.run(70).place() == game.run(5).place()


def test_a_walker_with_weight_still_slips_round_a_corner_into_a_gap():
    rows = ["....#" + "." * 15] * 12
    rows[2] = "." * 20
    hero = actor(WALKER | {"speeds_up": 400, "stops": 800})
    assert play(level(at("hero", 20, 37), rows=rows), hero=hero).run(150, "right").place()[0] > 80


def test_speed_is_kept_over_the_edge_of_a_map():
    rooms = [{"map": "first"}, {"map": "east", "x": 320}]
    game = Play(
        level(at("hero", 200, FLOOR), rows=FLAT),
        map={"east": level(rows=FLAT)},
        world={"land": {"rooms": rooms}},
        actor={"hero": actor(JUMPER | {"speeds_up": 1000})},
    )
    trace = game.trace(150, "right")
    assert game.map == "east" and set(steps([each for each in trace if each[0] < 100])) == {1}


def climber(x=96, y=SHAFT_FLOOR, rows=SHAFT, **settings):
    hero = actor(JUMPER | {"walls": True} | settings, rule("jump", add()))
    return play(level(at("hero", x, y), rows=rows), hero=hero).run(2)


@pytest.mark.parametrize("weight", [0, 150])
@pytest.mark.parametrize("walls", [True, False])
def test_jumps_from_wall_to_wall_climb_a_shaft(walls, weight):
    game = climber(walls=walls, speed=120, speeds_up=weight, stops=weight).run(15, "right jump")
    for way in ("left", "right") * 3:
        game.run(1, way).run(20, f"{way} jump")
    assert (game.place()[1] < SHAFT_FLOOR - 200) == walls


def test_a_wall_jump_kicks_off_against_the_steering_and_spends_no_jump_in_the_air():
    game = climber(y=100, air=1, kick=12).run(5, "right")
    assert min(game.trace(14, "right jump"))[0] == 96 - 12
    assert game.run(1).run(1, "jump")["n"] == 2
    assert game.run(1).run(1, "jump")["n"] == 2


@pytest.mark.parametrize("slide", [0, 30])
def test_steering_into_a_wall_slows_the_fall_until_it_is_let_go(slide):
    game = climber(y=100, slide=slide).run(20, "right")
    top = game.place()[1]
    assert game.run(60, "right").place()[1] == top + slide
    assert game.run(30).place()[1] > top + slide + 100


def test_the_edge_of_the_map_is_no_wall_to_jump_off():
    assert climber(x=0, y=20, rows=FLAT).run(3, "left").run(3, "left jump")["n"] == 0


def throw(hero_at, **how):
    """Where the stone is on each tick of its flight. The hero floats, and counts a hit."""
    gun = w("shoot", actor="stone", trigger="timer", every=4000, aim="player", arc=40) | how
    stone = actor(w("gravity"), rule("touch", add(), w("remove")))
    first = level(at("hero", *hero_at), at("ape", 150, 120), rows=FLAT)
    game = Play(first, actor={"hero": actor(WALKER), "ape": actor(gun), "stone": stone}).run(239)
    return game, [place for _ in range(200) for place in game.run().places("stone")]


@pytest.mark.parametrize("hero_at", [(20, 120), (280, 150), (60, 60), (200, 120)])
def test_a_lobbed_shot_rises_as_high_as_it_says_and_comes_down_on_its_target(hero_at):
    game, flight = throw(hero_at, speed=400)
    assert min(y for _, y in flight) == pytest.approx(min(hero_at[1], 120) - 40, abs=0.5)
    assert game["n"] == 1


def test_a_lob_too_slow_for_its_target_falls_short_and_vanishes_on_the_ground():
    game, flight = throw((20, 120), speed=60)
    assert set(steps(flight)) == {-1} and (game["n"], game.places("stone")) == (0, [])


@pytest.mark.parametrize(("aim", "step"), [("left", -2), ("right", 2)])
def test_a_lob_with_no_target_goes_up_and_across_at_its_speed(aim, step):
    flight = throw((0, 0), aim=aim, speed=120)[1]
    assert set(steps(flight)) == {step} and min(y for _, y in flight) == pytest.approx(80, abs=0.5)


def test_an_arc_for_a_shot_that_cannot_fall_is_a_warning():
    actors = {"ape": actor(w("shoot", actor="stone", arc=40)), "stone": actor()}
    [problem] = Project(level(at("ape")), actor=actors).builder.problems()
    assert problem.message == "“stone” flies straight. Give it a Gravity part."
