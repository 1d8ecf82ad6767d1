"""What a playtest notices, and what it lets pass."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content import input_lines
from engine.content.document import decode, encode
from engine.content.kinds.playtest import replay_of
from engine.core.game import Game
from engine.core.input import CLICK, Input
from engine.core.replay import Replay, Start
from tests.engine.games import JUMPER, Project, actor, at, declared, level, sprite, w
from workbench.playtests import recording
from workbench.playtests.judge import judge

FLOOR = ["." * 20] * 11 + ["#" * 20]
RUN = Replay(
    Start(),
    [
        (40, Input(frozenset({"right"}))),
        (20, Input(frozenset({"right", "jump"}))),
        (90, Input(frozenset({"right"}))),
    ],
)
ONE_COIN = w("variable", variable="n", value=1)
COIN = actor(w("pickup", variable="n"))


def game(*more, coin=150):
    first = level(at("hero", 16, 160), at("coin", coin, 160), *more, rows=FLOOR)
    return Project(first, actor={"hero": actor(JUMPER), "coin": COIN, "bush": actor()})


def recorded(project, *expect, run=RUN):
    document = recording.draft(pack := project.builder.pack(), "walk", run, list(expect))
    return recording.edited(
        document, recording.acceptance(document, judge(document.data, pack), only_pictures=True)
    )


def verdict_of(document, project):
    return judge(document.data, project.builder.pack())


def test_a_failure_says_what_was_expected_and_found_and_where_the_run_first_went_otherwise():
    document, edited = recorded(game(), ONE_COIN), game(coin=290)
    (failure,) = (verdict := verdict_of(document, edited)).failures
    assert (failure.message, failure.tick) == ("Expected “n” to be 1, and found 0.", len(RUN))
    played = Game(game().builder.pack())
    picked = next(played.ticks for now in RUN if played.tick(now) or played.variables["n"])
    assert verdict.first_tick == picked < len(RUN)
    assert verdict.departure.what == "“n” is 0, where it was 1"


@settings(max_examples=8)
@given(st.integers(20, 90).filter(lambda height: abs(height - 48) > 4))
def test_the_first_tick_that_differs_is_the_first_at_which_the_hero_is_elsewhere(height):
    before, after = game(), game()
    before.put("actor", "hero", actor(JUMPER | {"jump": 48}))
    after.put("actor", "hero", actor(JUMPER | {"jump": height}))
    games = [Game(each.builder.pack()) for each in (before, after)]
    for now in RUN:
        heights = [each.tick(now) or each.scene.world.actors.y[0] for each in games]
        if heights[0] != heights[1]:
            break
    verdict = verdict_of(recorded(before, w("course")), after)
    assert (verdict.passed, verdict.first_tick) == (False, games[0].ticks)


def test_new_art_scenery_and_variables_fail_only_an_expected_picture():
    document = recorded(game(), ONE_COIN, w("course"), w("scene", scene="map:first"), w("frame", tick=30))
    assert verdict_of(document, game()).passed
    edited = game(at("bush", 200, 16))
    edited.put("sprite", "box", sprite(pixels=np.full((16, 16), 7, np.uint8)))
    edited.put("game", "game", edited.documents["game.yaml"].data | {"variables": declared(new=5, n=0, m=0)})
    verdict = verdict_of(document, edited)
    assert [(each.field, each.tick) for each in verdict.failures] == [(("expect", 3), 30)]
    assert not verdict.departure and not np.array_equal(*verdict.pictures[3])


def test_accepting_makes_the_new_result_the_one_that_is_expected():
    document, edited = (
        recorded(game(), ONE_COIN | {"op": ">", "value": 0}, w("course"), w("frame")),
        game(coin=290),
    )
    verdict = verdict_of(document, edited)
    assert len(verdict.failures) == 3 and verdict.has_news
    document = recording.edited(document, recording.acceptance(document, verdict))
    verdict = verdict_of(document, edited)
    assert verdict.passed and not verdict.has_news
    assert not verdict_of(document, game()).passed


def test_an_expectation_beyond_the_inputs_is_waited_for():
    document = recorded(game(), ONE_COIN | {"tick": 400}, ONE_COIN | {"value": 0, "tick": 5})
    assert (verdict := verdict_of(document, game())).passed and verdict.ticks == 400


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"inputs": "3 right\nsoon left\n"}, "This is not an input"),
        ({"inputs": "3 fly\n"}, "“fly”"),
        ({"inputs": "99999999999 right\n"}, "limit"),
        ({"expect": [ONE_COIN | {"variable": "nn", "op": "==", "tick": 0}]}, "no variable “nn”"),
    ],
)
def test_a_playtest_that_cannot_be_played_fails_with_the_cause_and_cannot_be_accepted(fields, words):
    verdict = judge(recorded(game()).data | fields, game().builder.pack())
    assert words in verdict.failures[0].message and not verdict.has_news


def test_a_damaged_recording_is_done_without():
    data = recorded(game(), ONE_COIN).data
    verdict = judge(data | {"file": data["file"][:-9]}, game().builder.pack())
    assert verdict.passed and verdict.unrecorded


NAMES = st.text(
    st.characters(blacklist_characters="{}=:", blacklist_categories=["Cs"]), min_size=1, max_size=5
)
POINTS = st.none() | st.tuples(st.integers(-99, 999), st.integers(-99, 999))
TEXT = st.text(st.characters(blacklist_categories=["Cs"]), max_size=6)
INPUTS = st.builds(
    lambda held, at, text, load: Input(held, at, typed=text, over=text[::-1], ground=at, load=load),
    st.frozensets(NAMES | st.just(CLICK), max_size=3),
    POINTS,
    TEXT,
    st.booleans(),
)


@given(st.lists(st.tuples(st.integers(1, 999), INPUTS), max_size=5), st.integers(0, 2**32 - 1))
def test_any_run_comes_back_from_its_file_with_a_line_for_each_input(runs, seed):
    start = Start(
        "battle:a", {"n": 1.5, "name": "no"}, seed, {"x": [1]}, "ca", {"side": "b", "hard": True}, {"y": 2}
    )
    document = recording.draft(None, "any", Replay(start, runs), [])
    source = encode(document, None)
    assert replay_of(decode(document.path, source).data) == Replay(start, runs)
    assert len(source.text.partition("inputs: |\n")[2].splitlines()) == len(runs)


@given(st.lists(st.frozensets(NAMES, max_size=3), max_size=4), NAMES, NAMES)
def test_renaming_an_action_changes_that_action_for_both_players_and_nothing_else(helds, old, new):
    runs = [(1, Input(held | {f"{old}{{2}}"}, typed=f"1 {old}")) for held in helds]
    follow = {old: new, f"{old}{{2}}": f"{new}{{2}}"}
    text = input_lines.renamed(input_lines.to_text(runs), "action", old, new)
    assert input_lines.to_runs(text) == [
        (1, now._replace(held={follow.get(n, n) for n in now.held})) for _, now in runs
    ]
