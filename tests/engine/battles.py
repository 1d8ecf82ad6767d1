"""Small battles made in memory, through the real schemas, checks and compiler.

By default the road runs from 0, 100 straight to the base at 600, 100, and the slots 1, 2 and 3 are 30 pixels below it
at x = 100, 300 and 500. The first wave begins on tick 1. Enemies walk a pixel a tick, so one that sets out then is at
x = tick - 1. Shots hit at once, and the side has every tower but no hero or power unless it is given them.
"""

from engine.scenes.battle.sim.setup import setup_of
from tests.engine.games import Project, level, w

ROAD = [[0, 100], [600, 100]]
SLOTS = [(100, 130), (300, 130), (500, 130)]


def tower(name="gun", **fields):
    return {"name": name, "cost": 10, "range": 50, "damage": 10, "shot_speed": 0} | fields


def enemy(name="grunt", **fields):
    return {"name": name, "health": 100, "speed": 60} | fields


def group(name="grunt", count=1, **fields):
    return {"enemy": name, "count": count, "over": 0} | fields


def battleground(paths=(ROAD,), slots=SLOTS, size=(40, 20)):
    """Slots get the ids from 1, then come the paths. A path is its points or its fields. The first has the base."""
    paths = [each if isinstance(each, dict) else {"points": each} for each in paths]
    x, y = paths[0]["points"][-1]
    return level(
        *(w("slot", x=x, y=y) for x, y in slots),
        *(w("path", **{"name": f"path{number}"} | each) for number, each in enumerate(paths, 1)),
        w("base", x=x, y=y),
        rows=["." * size[0]] * size[1],
    )


def battle_project(
    towers=None, enemies=None, waves=None, ground=None, side=None, combat=None, game=None, **battle
):
    """The battle is "fight", the side "us" and the army "them". A wave is a list of groups, or all its fields."""
    towers, enemies = towers or [tower()], enemies or [enemy()]
    waves = [[group(enemies[0]["name"])]] if waves is None else waves
    offers = [{"tower": each["name"]} for each in towers]
    us = {"name": "us", "against": "them", "towers": offers, "has_hero": False, "has_power": False}
    attack = {
        "army": "them",
        "waves": [each if isinstance(each, dict) else {"groups": each} for each in waves],
    }
    fight = {"map": "first", "combat": "rules", "gold": 1000, "countdown": 1, "attacks": [attack]}
    return Project(
        ground or battleground(),
        {"start": "first"} | (game or {}),
        towers={"towers": {"towers": towers}},
        army={"them": {"enemies": enemies}},
        combat={"rules": {"sides": [us | (side or {})]} | (combat or {})},
        battle={"fight": fight | battle},
    )


def small_setup(*parts, hard=False, **fields):
    """Takes what `battle_project` does."""
    return setup_of(battle_project(*parts, **fields).builder.pack(), "fight", hard=hard)
