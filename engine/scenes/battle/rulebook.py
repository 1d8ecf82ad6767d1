"""The rules that hold in a battle, from the game, combat rules, battle, side, towers and enemies."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.core.context import Place
from engine.core.pack import Pack
from engine.rules.runner import Rule
from engine.rules.script import Script, data_at
from engine.scenes.battle.sim.specs import Setup


class Owner(NamedTuple):
    place: Place
    title: str
    enemy: str = ""  # the name of the one whose own rules they are
    tower: str = ""


class Owned(NamedTuple):
    rule: Rule
    owner: Owner


def side_place(pack: Pack, setup: Setup) -> Place:
    name = setup.battle["combat"]
    return "combat", name, "sides", pack["combat"][name]["sides"].index(setup.side)


def _owners(pack: Pack, setup: Setup) -> Iterator[Owner]:
    combat = setup.battle["combat"]
    yield Owner(("game", "game"), "the game")
    yield Owner(("combat", combat), f"the combat rules “{combat}”")
    yield Owner(("battle", setup.name), f"the battle “{setup.name}”")
    yield Owner(side_place(pack, setup), f"the side “{setup.side['name']}”")
    for table in sorted(pack["towers"]):
        for index, tower in enumerate(pack["towers"][table]["towers"]):
            if (name := tower["name"]) in setup.offers:
                yield Owner(("towers", table, "towers", index), f"the tower “{name}”", tower=name)
    for army in sorted(pack["army"]):
        for index, enemy in enumerate(pack["army"][army]["enemies"]):
            yield Owner(("army", army, "enemies", index), f"the enemy “{enemy['name']}”", enemy=enemy["name"])


def rules_of(script: Script, setup: Setup) -> dict[str, list[Owned]]:
    """By trigger, in the order in which they fire."""
    found = defaultdict(list)
    for owner in _owners(script.pack, setup):
        key = "" if owner.place[0] == "game" else f"{owner.title}/"
        for number in range(len(data_at(script.pack, owner.place)["rules"])):
            rule = Rule(script, (*owner.place, "rules", number), owner.title, key=key)
            found[rule.when["type"]].append(Owned(rule, owner))
    return found
