"""The campaign template, in which a choice in dialogue unlocks a tower in a battle."""

import pytest

from engine.content.build import build_folder
from engine.core.game import Game
from engine.core.input import Input
from engine.core.replay import Start
from engine.scenes.battle.flat.view import FlatView
from engine.scenes.battle.scene import BattleScene
from tests.projects import gardener, shipped
from workbench.balance.inputs import Reader
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.model.templates import create_project, templates

TOWERS = {"peas", "toadstool", "hive", "frog"}


@pytest.fixture(scope="module")
def pack():
    return build_folder(templates()["campaign"].folder)


@pytest.mark.parametrize("friend", gardener.FRIENDS)
def test_the_second_battle_offers_only_the_tower_of_whoever_got_the_jam(pack, friend):
    game, offers = Game(pack, Start()), {}
    for ticks, now in shipped.replay("campaign", friend).runs:
        for _ in range(ticks):
            game.tick(now)
        if isinstance(game.scene, BattleScene):
            offers[game.context.scene] = set(filter(game.scene.match.offered, TOWERS))
        if len(offers) == 2:
            break
    usual = {"peas", "toadstool"}
    assert offers == {"battle:lettuces": usual, "battle:baron": {*usual, gardener.FRIENDS[friend][1]}}


def test_the_forecast_follows_a_variable_that_only_dialogue_declares(tmp_path):
    create_project(tmp_path, templates()["campaign"])
    project, reader, path = Project(tmp_path), Reader(), "dialogues/garden.yarn"
    (before,) = reader.read(project, [("baron", "garden")])
    row = project.documents[path].data["lines"].index("<<declare $bees = false>>")
    project.edit("Unlock", [Put(path, ("lines", row), "<<declare $bees = true>>")])
    (after,) = reader.read(project, [("baron", "garden")])
    project.close()
    assert {"name": "bees", "holds": "flag", "start": True} in after.data("game", "game")["variables"]
    assert after.digest != before.digest


def test_health_bars_clear_the_heads_of_tall_sprites(pack):
    game = Game(pack, Start("battle:baron"))
    game.tick(Input())
    view = FlatView(pack, game.scene.match.battle, (800, 450))
    for kind, name, sprite in (("hero", "", "pip"), ("enemy", "baron", "baron")):
        assert view.height_of(kind, name) >= pack["sprite"][sprite]["pivot"]["y"] > 40
