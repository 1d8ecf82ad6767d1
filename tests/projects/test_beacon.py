"""The Beacon sample. Its ROUNDS each have two lists of intents, one for each player, which may interleave anyhow."""

import json
from functools import cache
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from engine.content.build import build_folder
from engine.scenes.story.core import Story
from engine.scenes.story.state import Intent
from tests.projects.command import playbench
from workbench.cli import main
from workbench.model.templates import templates

FOLDER = templates()["beacon"].folder
ROUNDS = json.loads(Path(__file__).with_name("beacon-together.json").read_text())


@cache
def story():
    return Story(build_folder(FOLDER), "beacon")


def test_it_is_small_and_proved_sound_and_one_player_can_do_it_all(tmp_path):
    found = playbench("check", FOLDER, "--walkthrough", tmp_path / "way.json")
    assert (found["problems"], found["proof"]["verdict"]) == ([], "sound")
    end = playbench("run", FOLDER, "--replay", tmp_path / "way.json")
    assert end["scene"] == "the end" and end["variables"]["beacon_lit"]
    assert sum(each.stat().st_size for each in FOLDER.rglob("*.*")) < 2_000_000


@given(st.randoms())
def test_two_players_split_the_repairs_and_each_earns_a_badge(random):
    player, room, _ = story().start()
    players, mended = [player, player], [set(), set()]
    for lists in ROUNDS:
        todo = {who: list(intents) for who, intents in enumerate(lists)}
        while waiting := [who for who in todo if todo[who]]:
            who, before = random.choice(waiting), room.variables
            players[who], room, receipt = story().apply(players[who], room, Intent.parse(todo[who].pop(0)))
            assert not receipt.refusal
            mended[who].update(name for name in before if room.variables[name] != before[name])
    assert mended == [{"power_on"}, {"dish_aimed", "lens_set", "beacon_lit"}]
    assert [(each.ended, each.inventory["badge"]) for each in players] == [("keeper", 1)] * 2


def test_a_late_player_finds_the_light_on_but_has_not_earned_the_badge():
    player, room = story().fresh(variables=dict.fromkeys(story().data["shared"], True))
    player, room, _ = story().arrive(player, room, True)
    for intent in ROUNDS[-1][0][:2]:  # to the dome, and to the Keeper
        player, room, _ = story().apply(player, room, Intent.parse(intent))
    while player.turn.line:
        player, room, _ = story().apply(player, room, Intent("next"))
    assert "tomato" in player.inventory and "badge" not in player.inventory and not player.dealing


def test_the_proof_would_find_a_badge_for_only_whoever_throws_the_switch(new_folder, capsys):
    folder = new_folder("beacon")
    for name, old, new in (
        ("dome", "<<give badge>>", ""),
        ("landing", "<<flash>>", "<<give badge>>"),
    ):
        file = folder / f"dialogues/{name}.yarn"
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    assert main(["check", str(folder), "--json"]) == 1
    errors = [each for each in json.loads(capsys.readouterr().out)["problems"] if each["severity"] == "error"]
    assert {each["file"] for each in errors} == {"dialogues/landing.yarn"}
    assert all(any("Another player sets “beacon_lit”" in step for step in each["steps"]) for each in errors)
