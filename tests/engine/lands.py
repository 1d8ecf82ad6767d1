"""Battles on a land, with the library's models, made in memory."""

from functools import cache
from importlib.resources import files

import yaml

from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.scenes.battle.sim.records import Command
from tests.engine.battles import battle_project, enemy, group, tower
from tests.engine.games import level, w

ROAD = [[0, 130], [260, 130], [300, 380], [520, 400], [560, 150], [780, 150], [800, 330], [890, 330]]
RIVER = [[420, 0], [400, 220], [420, 400], [390, 544]]
SLOTS = [(x, y) for y in (75, 215, 300, 460) for x in (130, 215, 620, 710)][:14]
FOES = "raider", "wolf_rider", "brute", "drake"
TOWERS = "archer_tower", "cannon_tower", "mage_tower"


@cache
def _library():
    models = (files("resources") / "models").iterdir()
    return {
        each.name.removesuffix(".yaml"): yaml.safe_load(each.read_text())
        for each in models
        if each.name.endswith(".yaml")
    }


def country(road=ROAD, slots=SLOTS, water=RIVER):
    return level(
        *(w("slot", x=x, y=y) for x, y in slots),
        w("path", points=road),
        w("base", x=road[-1][0], y=road[-1][1]),
        *([w("water", points=water)] if water else []),
        rows=["." * 60] * 34,
    )


def land_project(count=8, models=False, theme=None, over=20_000, foes=None, **more):
    """`count` foes, which outlast every shot, come along the road over so many milliseconds."""
    foes = foes or [
        enemy(name, health=10**8, speed=45, model=name * models, flies=name == "drake") for name in FOES
    ]
    towers = [
        tower(name, range=150, shot_speed=300, splash=30 * (name == "cannon_tower"), model=name * models)
        for name in TOWERS
    ]
    waves = [[group(each["name"], count // len(foes), over=over, at=230 * n) for n, each in enumerate(foes)]]
    project = battle_project(towers, foes, waves, country(), land="green", **more)
    project.put("land", "green", theme or {})
    for name, fields in _library().items() if models else ():
        project.put("model", name, fields)
    return project


def build_everywhere(game):
    match = game.scene.match
    for number, slot in enumerate(match.battle.setup.ground.slots):
        assert not match.command(Command("build", slot, TOWERS[number % len(TOWERS)]))


def in_3d(pack, size=(480, 270), ticks=0, towers=False):
    game = Game(pack, Start("battle:fight"))
    game.context.surface, game.context.in_3d = size, True
    if towers:
        build_everywhere(game)
    for _ in range(ticks):
        game.tick(NOTHING)
    return game
