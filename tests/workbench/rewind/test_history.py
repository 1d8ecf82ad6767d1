from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.game import Game
from engine.core.input import NOTHING, Input
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.hosts import headless
from engine.shell.profile import Profile
from engine.shell.shell import Shell
from engine.shell.store import InMemory
from tests.workbench.rewind.runs import SAMPLES, play, played, shipped
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.rewind import history
from workbench.rewind.loop import RewindLoop
from workbench.rewind.origins import origins
from workbench.rewind.rerun import STRETCH, Rerun
from workbench.rewind.trails import places, whereabouts

RIGHT, JUMP = Input(frozenset({"right"})), Input(frozenset({"right", "jump"}))
HERO = "actors/hero.yaml"
_MOST_TICKS = 2500
_EVERY = 7  # of the hashes of straight play


def finish(job):
    return sum(1 for _ in job)


@cache
def both_ways(name):
    """A run in play mode, and the hashes that a plain game had on the same inputs."""
    if name == "a bot's battle":
        pack, start = shipped("bastion")[0], Start("battle:meadow", details={"bot": "good"})
        inputs = [NOTHING] * _MOST_TICKS
    else:
        pack, replay = shipped(name)
        start, inputs = replay.start, list(islice(replay, _MOST_TICKS))
    game = Game(pack, start)
    hashes = {0: game.state_hash()}
    for tick, now in enumerate(inputs, 1):
        game.tick(now)
        if not tick % _EVERY or tick == len(inputs):
            hashes[tick] = game.state_hash()
    return played(pack, start, inputs), hashes


@pytest.mark.parametrize("name", [*SAMPLES, "dungeon", "novel", "a bot's battle"])
@settings(max_examples=15)
@given(data=st.data())
def test_seeking_to_any_tick_gives_the_state_that_straight_play_had(name, data):
    loop, hashes = both_ways(name)
    for tick in data.draw(st.lists(st.sampled_from(sorted(hashes)), min_size=1, max_size=3)):
        finish(loop.seeking(tick))
        assert loop.game.state_hash() == hashes[tick]
    loop.frame()


@pytest.fixture
def project(new_folder, request):
    project = Project(new_folder(getattr(request, "param", "arcade")))
    yield project
    project.close()


def with_jump(project, height):
    project.edit("Jump", [Put(HERO, ("parts", 0, "jump"), height)])
    return project.pack()


def test_seeking_is_faithful_to_live_edits_values_from_the_watch_and_second_attempts(project):
    packs = [with_jump(project, height) for height in (20, 54, 90)]
    moves = st.one_of(
        st.tuples(st.just("play"), st.sampled_from([NOTHING, RIGHT, JUMP]), st.integers(1, 40)),
        st.tuples(st.just("swap"), st.sampled_from(packs)),
        st.tuples(st.just("set"), st.integers(0, 5)),
        st.tuples(st.just("rewind"), st.integers(1, 50)),
    )

    @settings(max_examples=25)
    @given(st.lists(moves, min_size=6, max_size=14), st.randoms(use_true_random=False))
    def check(script, random):
        loop = RewindLoop(packs[0], Start())
        game, seen = loop.game, {0: loop.game.state_hash()}
        for move in script:
            match move:
                case "play", now, count:
                    for _ in range(count):
                        if game.pack is not loop.latest:
                            loop.swap(loop.latest)
                            seen[game.ticks] = game.state_hash()
                        play(loop, [now])
                        seen[game.ticks] = game.state_hash()
                case "swap", pack:
                    loop.swap(pack)
                case "set", hearts:
                    loop.set_variable("hearts", hearts)
                case "rewind", count:
                    finish(loop.seeking(game.ticks - count))
                    assert game.state_hash() == seen[game.ticks]
            seen = {tick: each for tick, each in seen.items() if tick < game.ticks}
            seen[game.ticks] = game.state_hash()
        for tick in random.choices(sorted(seen), k=5):
            finish(loop.seeking(tick))
            assert game.state_hash() == seen[tick]

    check()


def edit_and_rerun(loop, pack):
    rerun = Rerun(loop)
    loop.swap(pack)
    return rerun, finish(rerun.stretch())


def test_an_edit_replays_ten_seconds_and_then_the_whole_run_if_that_arrives_at_the_same_place(project):
    loop = played(project.pack(), Start(), [NOTHING] * 1500 + [JUMP] * 20)
    rerun, work = edit_and_rerun(loop, pack := with_jump(project, 90))
    assert work <= 2 * STRETCH + 2 * history._MOST_APART and not rerun.whole
    assert min(y for _, y, _ in rerun.ghosts.new["map:level 1", -1]) < min(
        y for _, y, _ in rerun.ghosts.old["map:level 1", -1]
    )
    finish(rerun.from_start())
    assert rerun.whole and not loop.history.edits
    assert loop.game.state_hash() == headless.run(pack, loop.run_so_far()).state_hash()


def test_an_edit_that_would_send_the_whole_run_elsewhere_keeps_the_designer_where_they_are(project):
    loop = played(project.pack(), Start(), [RIGHT] * 20 + [NOTHING] * 700)
    project.edit("Speed", [Put(HERO, ("parts", 0, "speed"), 50)])
    rerun, _ = edit_and_rerun(loop, pack := project.pack())
    here = loop.game.state_hash()
    finish(rerun.from_start())
    assert rerun.strayed and loop.game.state_hash() == here
    finish(rerun.afresh())
    assert loop.game.state_hash() == headless.run(pack, loop.run_so_far()).state_hash() != here


def test_tuning_one_placed_actor_in_a_long_run_leaves_it_where_it_was(project):
    loop = played(project.pack(), Start(), [RIGHT] * 20 + [NOTHING] * 700 + [Input(frozenset({"jump"}))] * 15)
    x, y = places(loop.game)[-1]
    overrides = "layers", 4, "objects", 0, "overrides"
    project.edit("Jump", [Put("maps/level 1.yaml", overrides, {"parts": {"platformer": {"jump": 90}}})])
    edit_and_rerun(loop, project.pack())
    assert places(loop.game)[-1][0] == x and places(loop.game)[-1][1] < y


@pytest.mark.parametrize("project", ["beacon"], indirect=True)
def test_an_edit_that_changes_no_walk_leaves_a_story_where_it_was(project):
    replay = shipped("beacon")[1]
    loop = played(project.pack(), replay.start, islice(replay, 1100))
    for tick in (1100, 750, 400):
        finish(loop.seeking(tick))
        before = whereabouts(loop.game), dict(loop.game.variables)
        project.edit("Title", [Put("game.yaml", ("name",), f"Draft {tick}")])
        assert not any(edit_and_rerun(loop, project.pack())[0].ghosts)
        assert (whereabouts(loop.game), loop.game.variables) == before


@pytest.mark.parametrize("project", ["bastion"], indirect=True)
def test_a_stronger_tower_ends_the_enemies_trails_sooner(project):
    start = Start("battle:meadow", details={"bot": "good"})
    loop = played(project.pack(hurried=True), start, [NOTHING] * 1500)
    project.edit(
        "Damage",
        [
            Put(path, ("towers", number, "damage"), 999)
            for path, document in project.documents.items()
            if path.startswith("towers/")
            for number in range(len(document.data["towers"]))
        ],
    )
    ghosts = edit_and_rerun(loop, project.pack(hurried=True))[0].ghosts
    assert sum(map(len, ghosts.new.values())) < sum(map(len, ghosts.old.values()))
    assert (compose(ghosts.over(loop.frame(), loop.game)) != compose(loop.frame())).any()


def test_past_its_budget_a_run_forgets_its_oldest_moments_and_still_plays_its_newest(project, monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 8000)
    loop = played(project.pack(), Start(), [NOTHING] * 2400)
    end = loop.game.state_hash()
    finish(loop.seeking(0))
    assert 0 < loop.game.ticks == loop.history.first
    finish(loop.seeking(2400))
    assert loop.game.state_hash() == end and len(loop.run_so_far()) == 2400


@pytest.mark.parametrize("project", ["beacon", "novel"], indirect=True)
def test_each_change_in_a_story_or_a_novel_leads_to_what_set_the_variable(project):
    replay = shipped("beacon" if project.data("story", "beacon") else "novel")[1]
    loop = played(project.pack(), replay.start, replay)
    ledger = loop.history.ledger.writes
    traced = [(name, each) for name, writes in ledger.items() for each in writes if each.cause.place]
    assert traced
    for name, write in traced:
        [(path, field)] = origins(project, loop.latest, write.cause)
        written = project.documents[path].data
        for key in field:
            written = written[key]
        assert name in str(written) or name.replace(" ", "_") in str(written)
        finish(loop.seeking(write.tick - 1))
        before = loop.game.variables[name]
        loop.step()
        assert before != loop.game.variables[name] == write.value


def test_rewinding_and_playing_on_from_there_leaves_the_saved_games_as_they_were():
    pack, replay = shipped("chronicle")
    store, inputs = InMemory(), list(islice(replay, _MOST_TICKS))
    shell = Shell(loop := RewindLoop(pack, replay.start), Profile(store))

    def saves():
        return {name: store.read(name) for name in store.listing() if name != "read.json"}

    def play_through(inputs):
        for now in inputs:
            play(loop, [now])
            shell.advance(0)

    play_through(inputs)
    assert (before := saves())
    finish(loop.seeking(0))
    while loop.in_past:
        loop.step()
        shell.advance(0)
    assert saves() == before and loop.autosaves
    finish(loop.seeking(10))
    play_through(inputs[10:1500])
    shell.close()
    assert saves() == before
