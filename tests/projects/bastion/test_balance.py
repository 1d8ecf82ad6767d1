"""Bastion and the defense template, played by the bots through the command line."""

import pytest

from tests.projects.command import playbench
from workbench.model.templates import templates

GAMES = {templates()["bastion"].folder: 30, templates()["defense"].folder: 2}
pytestmark = pytest.mark.parametrize("project", GAMES, ids=lambda project: project.name)


def wins(project, *options):
    return {
        (each["map"], each["side"]): each["won"]
        for each in playbench("balance", project, *options)["battles"]
    }


def test_it_has_no_problems_or_warnings(project):
    assert playbench("check", project) == {"problems": []}


@pytest.mark.parametrize("mode", [(), ("--hard",)], ids=["normal", "hard"])
def test_the_good_bot_wins_every_map_with_every_side(project, mode):
    won = wins(project, *mode)
    assert (len(won), [pair for pair in won if not won[pair]]) == (GAMES[project], [])


def test_building_nothing_loses(project):
    assert list(wins(project, "--skill", "none").values()) == [False] * GAMES[project]
