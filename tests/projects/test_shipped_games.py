"""The arcade template and the Pyramid sample, played through the command line."""

import pytest

from engine.core.input import Input
from engine.core.replay import Replay, Start
from tests.projects.command import STALE, playbench
from tests.projects.shipped import replay_file
from workbench.model.templates import templates

ARCADE, PYRAMID = (templates()[name].folder for name in ("arcade", "pyramid"))


@pytest.fixture
def play(tmp_path):
    """Runs a project from a start, holding buttons as given: (ticks, "left jump")."""

    def play(project, start, *runs):
        replay = Replay(start, [(ticks, Input(frozenset(held.split()))) for ticks, held in runs])
        (tmp_path / "replay.json").write_text(replay.to_text())
        return playbench("run", project, "--replay", tmp_path / "replay.json")

    return play


@pytest.mark.parametrize("project", [ARCADE, PYRAMID], ids=lambda project: project.name)
def test_a_shipped_game_has_no_problems_or_warnings(project):
    assert playbench("check", project) == {"problems": []}


def test_the_arcade_template_can_be_finished(tmp_path):
    end = playbench("run", ARCADE, "--replay", replay_file(tmp_path, "arcade"))
    assert end["scene"] == "the end", STALE
    assert end["variables"]["coins"] > 0


def test_falling_into_a_pit_starts_the_level_again_without_its_coins(play):
    to_the_step = (200, "right")
    assert play(ARCADE, Start(), to_the_step)["variables"]["coins"] == 3
    end = play(ARCADE, Start(), to_the_step, (1, "right jump"), (105, "right"), (60, ""))
    assert (end["scene"], end["variables"]["coins"], end["variables"]["hearts"]) == ("level 1", 0, 3)


@pytest.mark.parametrize("name", ["platformer", "shooter"])
def test_an_action_template_has_no_problems_and_can_be_won_and_lost(name):
    folder = templates()[name].folder
    assert playbench("check", folder) == {"problems": []}
    assert len(playbench("test", folder)["playtests"]) == 2
