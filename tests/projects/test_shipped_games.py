"""The arcade template and the Pyramid sample, played through the command line."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.content.build import build_folder
from engine.content.kinds.map import objects
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Replay, Start
from tests.projects.bots import cells, routes
from tests.projects.record import REPLAYS
from workbench.model.templates import templates

ARCADE, PYRAMID = (templates()[name].folder for name in ("arcade", "pyramid"))
LEVELS = [f"level {number}" for number in range(1, 7)]
STALE = "If the game or the engine's movement was changed on purpose: python -m tests.projects.record"


def playbench(*arguments):
    command = [sys.executable, "-m", "workbench", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def play(tmp_path):
    """Runs a project from a start, holding buttons as given: (ticks, "left jump")."""

    def play(project, start, *runs):
        replay = Replay(start, [(ticks, Input(frozenset(held.split()))) for ticks, held in runs])
        (tmp_path / "replay.json").write_text(replay.to_text())
        return playbench("run", project, "--replay", tmp_path / "replay.json")

    return play


@pytest.fixture(scope="module")
def pyramid():
    return build_folder(PYRAMID)


def placed(pack, level):
    return [each["actor"] for _, each in objects(pack["map"][level]) if each["type"] == "actor"]


@pytest.mark.parametrize("project", [ARCADE, PYRAMID], ids=lambda project: project.name)
def test_a_shipped_game_has_no_problems_or_warnings(project):
    assert playbench("check", project) == {"problems": []}


def test_the_arcade_template_can_be_finished():
    end = playbench("run", ARCADE, "--replay", REPLAYS / "arcade.json")
    assert end["scene"] == "the end", STALE
    assert end["variables"]["coins"] > 0


def test_falling_into_a_pit_starts_the_level_again_without_its_coins(play):
    to_the_step = (200, "right")
    assert play(ARCADE, Start(), to_the_step)["variables"]["coins"] == 3
    end = play(ARCADE, Start(), to_the_step, (1, "right jump"), (105, "right"), (60, ""))
    assert (end["scene"], end["variables"]["coins"], end["variables"]["hearts"]) == ("level 1", 0, 3)


def test_pyramid_can_be_won_with_every_diamond(pyramid):
    end = playbench("run", PYRAMID, "--replay", REPLAYS / "pyramid.json")
    assert end["scene"] == "victory", STALE
    hidden = sum(placed(pyramid, level).count("tomb with diamond") for level in LEVELS)
    assert end["variables"]["diamonds"] == hidden
    assert any(
        f"of the {hidden} " in each.get("text", "") for each in pyramid["screen"]["victory"]["elements"]
    )


def test_standing_still_ends_the_game_and_start_begins_another(play):
    standing = (1, "start"), (2 * 60 * 60, "")
    end = play(PYRAMID, Start(), *standing)
    assert (end["scene"], end["variables"]["lives"]) == ("game over", 0)
    again = play(PYRAMID, Start(), *standing, (1, "start"))
    assert (again["scene"], again["variables"]["lives"]) == ("title", 3)


def test_a_tomb_opens_only_once_it_has_been_walked_all_round(play):
    three_sides = (12, "left"), (49, "down"), (37, "right")
    assert play(PYRAMID, Start("level 1"), *three_sides)["variables"]["diamonds"] == 0
    end = play(PYRAMID, Start("level 1"), *three_sides, (50, "up"), (14, "left"))
    assert (end["variables"]["diamonds"], end["variables"]["money"]) == (1, 500)


def test_the_exit_stays_shut_without_the_key(play):
    end = play(PYRAMID, Start("level 1"), (90, "up"))
    assert end["scene"] == "level 1"
    assert end["variables"]["news"].startswith("Locked")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_one_key_and_all_its_dust_can_be_reached(pyramid, level):
    assert placed(pyramid, level).count("tomb with key") == 1
    world = Game(pyramid, Start(level)).scene.world
    assert set(cells(world, "actor:dust")) <= set(routes(world, cells(world, "player")))


def test_each_level_is_hunted_harder_than_the_last(pyramid):
    def pace(level):
        parts = (pyramid["actor"][name]["parts"] for name in placed(pyramid, level))
        return sum(each["chase"]["speed"] for each in parts if "chase" in each)

    paces = [pace(level) for level in LEVELS]
    assert paces == sorted(set(paces))
