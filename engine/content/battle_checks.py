"""What would keep a battle from being fought, or from ever ending."""

from collections.abc import Iterator

from engine.content.kind import Lookup
from engine.content.problems import Field, Finding
from engine.core.data import Record
from engine.scenes.battle.ground import ground_of
from engine.scenes.battle.waves import InheritanceCycle, attack_of, waves_of

MOST_ENEMIES = 200_000
"""In all the waves of one attack."""
_ENDLESS = {
    "arrival": ("one that sets out", "Its wave can never end."),
    "death": ("death", "No amount of killing can end its wave."),
    "leak": ("leak", "Once one leaks, its wave may never end."),
}


def check_battle(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if level := lookup("map", data["map"]):
        yield from _check_ground(data["map"], level)
    armies: set[str] = set()
    for index, attack in enumerate(data["attacks"]):
        if attack["army"] in armies:
            yield Finding(("attacks", index, "army"), f"“{attack['army']}” attacks here twice. Keep one.")
        elif attack["army"]:
            yield from _check_attack(data, index, lookup)
            armies.add(attack["army"])
    if combat := lookup("combat", data["combat"]):
        if not combat["sides"]:
            yield Finding(("combat",), f"“{data['combat']}” has no sides yet, so nobody can play this.")
        elif data["side"] and all(side["name"] != data["side"] for side in combat["sides"]):
            yield Finding(("side",), f"“{data['side']}” is not a side of “{data['combat']}”.")
        for army in sorted({side["against"] for side in combat["sides"]} - armies - {""}):
            yield Finding(
                ("attacks",), f"A side fights “{army}”, which has no waves here. Add some.", "warning"
            )


def _check_ground(name: str, level: Record) -> Iterator[Finding]:
    ground = ground_of(level)
    if not ground.base:
        yield Finding(("map",), f"The map “{name}” has no base for the enemies to reach. Place one.")
    if not ground.routes:
        yield Finding(("map",), f"The map “{name}” has no path for the enemies to follow. Draw one.")
    if not ground.slots:
        yield Finding(("map",), f"The map “{name}” has no slots to build on.", "warning")
    for route in ground.routes:
        if ground.base and len(route.points) < 2:
            yield Finding(("map",), f"The path “{route.name}” of “{name}” starts in the base.")


def _check_attack(data: Record, index: int, lookup: Lookup) -> Iterator[Finding]:
    field, attack = ("attacks", index), data["attacks"][index]
    army, parent = attack["army"], lookup("battle", attack["like"])
    try:
        waves = waves_of(data, army, lambda name: lookup("battle", name))
    except InheritanceCycle as error:
        yield Finding((*field, "like"), str(error))
        return
    if attack["like"] and not parent:  # it is reported as missing or broken
        return
    if parent and not attack_of(parent, army):
        yield Finding(
            (*field, "like"), f"“{army}” does not attack “{attack['like']}”, so there is nothing to inherit."
        )
    elif not waves:
        yield Finding((*field, "waves"), f"“{army}” has no waves here yet.", "warning")
    if (total := sum(group.count for wave in waves for group in wave.groups)) > MOST_ENEMIES:
        yield Finding((*field, "waves"), f"These waves have {total:,} enemies. The most is {MOST_ENEMIES:,}.")
    for number, wave in enumerate(waves[: len(attack["waves"])]):
        if not wave.groups:
            yield Finding((*field, "waves", number), f"Wave {number + 1} has no enemies yet.", "warning")


def _spawns(enemy: Record, event: str) -> Iterator[tuple[Field, str]]:
    """The enemies that its own rules spawn on that event, whatever else is so."""
    for number, rule in enumerate(enemy["rules"]):
        when = rule["when"]
        always = not (rule["if"] or rule["once"] or rule["rest"])
        if always and when["type"] == event and when["enemy"] in ("", enemy["name"]):
            for step, effect in enumerate(rule["do"]):
                count = effect.get("count")
                if effect["type"] == "summon" and isinstance(count, int | float) and count >= 1:
                    yield ("rules", number, "do", step, "enemy"), effect["enemy"]


def _round_trip(start: str, first: str, spawned: dict[str, list[str]]) -> list[str]:
    """The shortest chain of spawns from `first` back to `start`, if there is one."""
    chains, seen = [[first]], {first}
    for chain in chains:
        if chain[-1] == start:
            return chain
        fresh = [name for name in dict.fromkeys(spawned.get(chain[-1], ())) if name not in seen]
        seen.update(fresh)
        chains += ([*chain, name] for name in fresh)
    return []


def check_army(data: Record, lookup: Lookup) -> Iterator[Finding]:
    """Enemies that always bring themselves back. Less plain cases are left to the forecast."""
    for event, (cause, result) in _ENDLESS.items():
        spawned = {each["name"]: [name for _, name in _spawns(each, event)] for each in data["enemies"]}
        for number, enemy in enumerate(data["enemies"]):
            for field, name in _spawns(enemy, event):
                if chain := _round_trip(enemy["name"], name, spawned):
                    names = " → ".join(f"“{each}”" for each in (enemy["name"], *chain))
                    message = (
                        f"Each {cause} spawns another: {names}. {result} "
                        "Spawn a different enemy, or give the rule a condition."
                    )
                    yield Finding(("enemies", number, *field), message, "warning")


def check_offered(table: Record, offered: frozenset[str]) -> Iterator[Finding]:
    for index, tower in enumerate(table["towers"]):
        if tower["name"] not in offered:
            message = f"No side offers “{tower['name']}”, so it cannot be built. Add it to a side's towers."
            yield Finding(("towers", index, "name"), message, "warning")
