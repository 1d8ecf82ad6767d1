import json
import subprocess
import sys

import pytest

from engine.core.game import Game
from tests.benchmarks.sagas import Saga, Shape
from tests.engine.games import w
from tests.engine.stories import figure, project, site, spot, talk, use
from tests.workbench.proof.tales import WON, vault, with_beggar, written
from workbench.cli import main
from workbench.proof import prove


def proved(made, **more):
    assert not made.builder.errors()
    return prove(made.builder, replays=True, **more)


def messages(proof, kind):
    return [each.message for each in proof.flaws if each.kind == kind]


def played(made, way):
    assert way.whole
    game = Game(made.builder.pack(), way.replay.start)
    for now in way.replay:
        game.tick(now)
    return game


def parlour(body, *others, **variables):
    """One talker, who is to set `done`."""
    first = site(spot("in", 0, 0), figure("ann", 2, 2, talk("Start")), *others)
    return project(first, {"Start": body}, {"done": False} | variables, items=(), story=WON)


def test_a_sound_story_gets_a_walkthrough_that_finishes_it():
    proof = proved(made := vault())
    assert (proof.verdict, proof.flaws) == ("sound", [])
    assert proof.walkthrough.steps[1:] == [
        "Use “chest” (get “key”)",
        "Go to “vault”",
        "Use “bell” (the ending “won”)",
    ]
    assert played(made, proof.walkthrough).scene.play.player.ended == "won"


def test_a_key_behind_its_own_door_is_found():
    proof = proved(vault(key_inside=True))
    assert proof.verdict == "faulty" and messages(proof, "unfinishable")
    found = " ".join(messages(proof, "unreachable"))
    assert all(each in found for each in ("always locked", "item “key” can never", "map “vault” can never"))


def test_a_walled_in_actor_is_found_and_keeps_nobody_from_finishing():
    rows = "......", "......", "......", "##....", ".#....", ".#...."
    proof = proved(with_beggar(rows=rows))
    assert proof.verdict == "sound" and {each.severity for each in proof.flaws} == {"warning"}
    assert "The figure “beggar” on “first” cannot be walked to." in messages(proof, "unreachable")


def test_a_choice_that_loses_a_needed_item_is_a_dead_end_with_steps_that_play():
    [flaw] = proved(made := with_beggar()).flaws
    assert str(flaw.problem(made.documents)).startswith(
        "dialogues/main.yarn:6: error: Dead end: choose “Hand it over”"
    )
    assert flaw.way.shortest and {"Use “chest” (get “key”)", "Talk to “beggar”"} < set(flaw.way.steps)
    context = played(made, flaw.way).context
    assert not context.inventory and any(key.startswith("done:") for key in context.told)


def test_leaving_midway_can_be_a_dead_end_and_can_reach_a_line():
    closer = figure("lever", 4, 4, use(w("set", variable="shut", value=True)))
    body = "<<if not $shut>>\nWait.\n<<if $shut>>\nToo late.\n<<stop>>\n<<endif>>\n<<endif>>\n<<set $done to true>>"
    assert proved(parlour(body, closer, shut=False)).flaws == []
    gone = (
        "<<if $met>>\n<<stop>>\n<<endif>>\n<<set $met to true>>\nWait.\n<<if not $shut>>\n"
        "<<set $done to true>>\n<<endif>>"
    )
    assert any(
        "Leave the conversation" in " ".join(each.way.steps) or "lever" in each.message
        for each in proved(parlour(gone, closer, shut=False, met=False)).flaws
    )


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("<<set $n to $n + 1>>\n<<if $n >= 30>>\n<<set $done to true>>\n<<endif>>", "sound"),
        ("-> Earn\n    <<set $n to $n + 2>>\n-> Ask <<if $n == 4>>\n    <<set $done to true>>", "faulty"),
        ('<<if visited_count("Start") % 3 == 2>>\n<<set $done to true>>\n<<endif>>', "sound"),
        ("-> Work\n    <<set $n to $n + 3>>\n-> Drink <<if $n >= 5>>\n"
         "    <<set $n to $n - 5>>\n-> Buy <<if $n >= 20>>\n    <<set $done to true>>", "sound"),
        ("<<if dice(6) == 6>>\n<<set $done to true>>\n<<endif>>", "sound"),
        ("<<once if true>>\n<<if random() < 0.9>>\n<<set $done to true>>\n<<endif>>\n<<endonce>>", "faulty"),
        ("=> One\n=> Two\n=> Three\n    <<set $done to true>>", "sound"),
        ("<<set $n to $n * 2 + 1>>\n<<set $m to $m + 1>>\n<<if $m * $m == 90000>>\n"
         "<<set $done to true>>\n<<endif>>", "unproven"),
    ],
)  # fmt: skip
def test_counters_chance_and_groups_are_followed(body, verdict):
    proof = proved(made := parlour(body, n=0, m=0))
    assert proof.verdict == verdict
    if verdict == "sound":
        assert played(made, proof.walkthrough).scene.play.player.ended == "won"


@pytest.mark.parametrize("said", ["", "Again.\n"])
def test_a_loop_that_only_some_states_fall_into_is_an_error(said):
    nodes = {"Round": f'{said}<<if has("key")>>\n<<jump Round>>\n<<endif>>'}
    [flaw] = [
        each for each in proved(with_beggar("<<jump Round>>", nodes=nodes)).flaws if each.severity == "error"
    ]
    assert (flaw.kind, flaw.where.file) == ("endless", "dialogues/main.yarn")
    assert "Use “chest” (get “key”)" in flaw.way.steps


def test_a_visual_novel_is_proved_from_its_title_screen():
    body = "Hello.\n-> Left\n    <<set $n to 1>>\n-> Right\n<<if $n == 2>>\nNever.\n<<endif>>\nBye."
    nodes = [
        {"name": "title", "scene": "screen:title", "links": [{"outcome": "play", "to": "book"}]},
        {
            "name": "book",
            "scene": "dialogue:main",
            "fresh": True,
            "links": [{"outcome": "done", "to": "title"}],
        },
    ]
    buttons = [
        w("button", y=20 * n, do=[do]) for n, do in enumerate([w("quit"), w("finish", outcome="play")])
    ]
    more = {"flow": {"main": {"nodes": nodes}}, "screen": {"title": {"elements": buttons}}}
    made = project(site(), {"Start": body}, {"n": 0}, (), game={"flow": "main"}, **more)
    proof = proved(made)
    assert (proof.verdict, messages(proof, "unreachable")) == (
        "sound",
        ["The line “Never.” can never be reached."],
    )
    context = played(made, proof.walkthrough).context
    assert not proof.walkthrough.replay.start.scene and context.node == "title" and context.read


@pytest.mark.parametrize(("prize", "verdict"), [(True, "sound"), (False, "faulty")])
def test_another_kind_of_scene_counts_by_its_outcomes_and_what_it_may_change(prize, verdict):
    nodes = [
        {"name": "tale", "scene": "story:tale", "links": [{"outcome": "play", "to": "fair"}]},
        {"name": "fair", "scene": "screen:fair", "links": [{"outcome": "back", "to": "tale"}]},
    ]
    stall = {"elements": [w("button", do=[w("set", variable="done", value=prize)])]}
    first = site(spot("in", 0, 0), figure("stall", 2, 2, use(w("finish", outcome="play"))))
    more = {"flow": {"main": {"nodes": nodes}}, "screen": {"fair": stall}}
    assert proved(project(first, None, {"done": False}, (), WON, {"flow": "main"}, **more)).verdict == verdict


@pytest.mark.parametrize(("prize", "verdict"), [(True, "sound"), (False, "faulty")])
def test_the_effects_of_a_link_count(prize, verdict):
    back = {"outcome": "back", "to": "tale", "do": [w("set", variable="done", value=prize)]}
    nodes = [
        {"name": "tale", "scene": "story:tale", "links": [{"outcome": "play", "to": "fair"}]},
        {"name": "fair", "scene": "screen:fair", "links": [back]},
    ]
    first = site(spot("in", 0, 0), figure("stall", 2, 2, use(w("finish", outcome="play"))))
    more = {"flow": {"main": {"nodes": nodes}}, "screen": {"fair": {}}}
    assert proved(project(first, None, {"done": False}, (), WON, {"flow": "main"}, **more)).verdict == verdict


def test_a_search_that_reaches_its_bound_claims_nothing():
    made = Saga(Shape(maps=6, flags=24, lines=600, chapters=2), 1).project()
    whole = prove(made.builder)
    assert whole.verdict == "sound" and not messages(whole, "unproven")
    unreachable = {each.where for each in whole.flaws}
    for effort in (0.00002, 0.0002, 0.002):
        cut = prove(made.builder, effort=effort)
        assert cut.verdict == "unproven" and messages(cut, "unproven")
        assert {each.where for each in cut.flaws if each.kind != "unproven"} <= unreachable


def test_check_fails_on_a_dead_end_which_can_still_be_played(tmp_path, capsys):
    folder = str(written(with_beggar(), tmp_path))
    assert main(["check", folder, "--json"]) == 1
    [problem] = json.loads(capsys.readouterr().out)["problems"]
    assert (problem["file"], problem["line"], problem["steps"][-1]) == (
        "dialogues/main.yarn",
        6,
        "Choose “Hand it over”",
    )
    assert main(["run", folder, "--scene", "story:tale", "--ticks", "2"]) == 0


def test_check_writes_a_walkthrough_that_run_plays(tmp_path, capsys):
    folder, replay = str(written(vault(), tmp_path / "game")), str(tmp_path / "walk.json")
    assert main(["check", folder, "--walkthrough", replay]) == 0
    assert "Go to “vault”" in capsys.readouterr().out
    assert main(["run", folder, "--replay", replay, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["variables"]["done"] is True


def test_a_game_with_no_story_does_not_load_the_explorer(tmp_path):
    code = "import sys; from workbench.cli import main; main(sys.argv[1:]); sys.exit('oxidd' in sys.modules)"
    assert main(["new", str(tmp_path / "game")]) == 0
    assert (
        subprocess.run([sys.executable, "-c", code, "check", tmp_path / "game"], check=False).returncode == 0
    )
