"""What holds of every game that passes its checks. EXAMPLES=1000 tries more of them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from engine.core.data import GameError
from engine.core.game import Game
from engine.scenes.arcade import actors, crowd, scene
from tests.engine.core.random_games import RandomGame

SEEDS = range(settings.default.max_examples // 4)
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def small_crowds(monkeypatch):
    monkeypatch.setattr(actors, "MAX_ACTORS", 300)


class Story:
    """A random game, with its inputs and live edits."""

    def __init__(self, seed):
        made, self.acts = RandomGame(seed), []
        for _ in range(3):
            self.acts.append((made.pack(), list(made.inputs(42))))
            made.edit()

    def told(self, note, draw=False):
        """A note for each tick, and the error that ended play, if one did."""
        notes, game = [], None
        try:
            for pack, inputs in self.acts:
                game.swap(pack) if game else (game := Game(pack))
                for now in inputs:
                    game.tick(now)
                    if draw:
                        game.frame(0.5, overlays=True)
                    notes.append(note(game))
        except GameError as error:
            notes.append(str(error))
        return notes


def happenings(game):
    """All of the state but for how the actors are stored."""
    table = game.scene.world.actors
    columns = {
        name: getattr(table, name)[table.alive != 0].tolist() for name in actors.Actors.__annotations__
    }
    return game.context.state(), columns | {"loose": None}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_never_crashes_and_neither_drawing_nor_resting_changes_it(seed, monkeypatch):
    story = Story(seed)
    assert story.told(Game.state_hash, draw=True) == story.told(Game.state_hash)
    restless = story.told(lambda game: repr(happenings(game)))
    monkeypatch.setattr(crowd, "WORTH_RESTING", 0)
    monkeypatch.setattr(scene, "_TIDY_TICKS", 1)
    rested = story.told(lambda game: repr(happenings(game)), draw=True)
    assert rested == restless


def test_the_state_is_the_same_whatever_order_sets_are_in():
    program = f"from {Story.__module__} import *; actors.MAX_ACTORS = 300\n"
    program += "for seed in range(4): print(Story(seed).told(Game.state_hash))"
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    }
    assert [len(each) > 10_000 for each in printed] == [True]
