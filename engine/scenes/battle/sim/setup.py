"""From a pack's documents to a battle's fixed numbers."""

from collections import Counter
from collections.abc import Iterator

from engine.core.data import GameError, Record, ticks
from engine.core.pack import Pack
from engine.scenes.battle import waves
from engine.scenes.battle.ground import ground_of
from engine.scenes.battle.sim.roads import Road
from engine.scenes.battle.sim.specs import (
    HERO,
    POWER,
    RULES,
    SKILL,
    Attack,
    Body,
    Breed,
    Champion,
    Level,
    Setup,
    Start,
    Status,
    Wave,
)


def setup_of(pack: Pack, battle: str, side: str = "", hard: bool = False) -> Setup:
    """With no side it is the battle's own. Raises GameError where a draft pack lacks something."""
    data = _named(pack["battle"], battle, "battle")
    combat = _named(pack["combat"], data["combat"], "combat rules")
    sides = {each["name"]: each for each in combat["sides"]}
    own = _named(sides, side or data["side"] or next(iter(sides), ""), "side")
    ground = ground_of(_named(pack["map"], data["map"], "map"))
    if not ground.routes or not ground.base:
        raise GameError(f"The map “{data['map']}” needs a path and a base before a battle is fought on it.")
    roads, table = tuple(map(Road, ground.routes)), _Table(combat)
    towers = {each["name"]: each for document in pack["towers"].values() for each in document["towers"]}
    offers = tuple(dict.fromkeys(each["tower"] for each in own["towers"]))
    levels = {each.id: each for name in offers for each in table.levels(_named(towers, name, "tower"))}
    breeds = {each["name"]: table.breed(each) for army in pack["army"].values() for each in army["enemies"]}
    hero = table.champion(own["hero"]) if own["has_hero"] else None
    power = table.attack(POWER, own["power"]) if own["has_power"] else None
    attacks = [Attack(RULES, 0, table.against("")), *(level.attack for level in levels.values())]
    attacks += ([hero.attack, hero.skill] if hero else []) + ([power] if power else [])
    try:
        plans = waves.waves_of(data, own["against"], pack["battle"].get)
    except waves.InheritanceCycle as error:
        raise GameError(str(error)) from None
    shares = combat["hard"] if hard else {"health": 100, "gold": 100}
    return Setup(
        name=battle,
        hard=hard,
        battle=data,
        combat=combat,
        side=own,
        ground=ground,
        roads=roads,
        levels=levels,
        offers=offers,
        breeds=breeds,
        statuses=table.statuses,
        damage_types=table.damage_types,
        attacks={each.source: each for each in attacks},
        hero=hero,
        power=power,
        waves=tuple(_wave(plan, data["pause"], breeds, roads) for plan in plans),
        gold=(data["gold"] * shares["gold"] + 50) // 100,
        lives=data["lives"],
        countdown=ticks(data["countdown"]),
        health_share=shares["health"],
        gold_share=shares["gold"],
        patience=ticks(combat["patience"]),
        stars=tuple(each["lives"] for each in data["stars"] or combat["stars"]),
    )


def _named(records: dict[str, Record], name: str, noun: str) -> Record:
    if name not in records:
        raise GameError(f"There is no {noun} “{name}”." if name else f"The battle has no {noun} yet.")
    return records[name]


def _wave(plan: waves.Wave, pause: int, breeds: dict[str, Breed], roads: tuple[Road, ...]) -> Wave:
    """A group whose path is not on this map, as an inherited one may be, takes each in turn."""
    starts: list[Start] = []
    for group in plan.groups:
        if group.enemy not in breeds:
            raise GameError(f"There is no enemy “{group.enemy}”.")
        named = [number for number, road in enumerate(roads) if group.path and road.name == group.path]
        routes = named or list(range(len(roads)))
        for number in range(group.count):
            at = group.at + group.over * number // max(1, group.count - 1)
            route = routes[len(starts) % len(routes)]
            starts.append(Start((at * 60 + 500) // 1000, breeds[group.enemy], route, group.health))
    starts.sort(key=lambda each: each.at)
    counts = dict(Counter(each.breed.name for each in starts))
    return Wave(tuple(starts), starts[-1].at if starts else 0, ticks(plan.pause or pause), counts)


class _Table:
    """Armours, damage types and statuses that these combat rules lack count as none."""

    def __init__(self, combat: Record) -> None:
        self._armours = ["", *(each["name"] for each in combat["armours"])]
        self.damage_types = {"": (100,) * len(self._armours)}
        for each in combat["damage"]:
            shares = {cell["armour"]: cell["percent"] for cell in each["against"]}
            self.damage_types[each["name"]] = tuple(shares.get(armour, 100) for armour in self._armours)
        self.statuses = {each["name"]: self._status(each) for each in combat["statuses"]}

    def against(self, damage_type: str) -> tuple[int, ...]:
        return self.damage_types.get(damage_type, self.damage_types[""])

    def _armour(self, data: Record) -> int:
        return self._armours.index(data["armour"]) if data["armour"] in self._armours else 0

    def _status(self, data: Record) -> Status:
        return Status(
            **{key: data[key] for key in ("name", "slow", "stun", "fear", "shred", "damage")},
            ticks=ticks(data["ms"]),
            every=ticks(data["every"]),
            against=self.against(data["damage_type"]),
            data=data,
        )

    def _body(self, data: Record) -> Body:
        return Body(data["health"], self._armour(data), ticks(data["respawn"]))

    def attack(self, source: str, data: Record) -> Attack:
        inflicts = [each for each in data.get("inflicts", ()) if each["status"] in self.statuses]
        return Attack(
            source=source,
            damage=data["damage"],
            against=self.against(data["damage_type"]),
            cooldown=ticks(data["cooldown"]),
            radius=data.get("radius", 0),
            ground=data.get("hits") != "air",
            air=data.get("hits") != "ground",
            inflicts=tuple((self.statuses[each["status"]], each["chance"]) for each in inflicts),
            ambush=data.get("ambush", False),
            spread=data.get("spread", False),
            heals=data.get("heals", 0),
        )

    def champion(self, data: Record) -> Champion:
        blow = self.attack(HERO, data | {"hits": "ground"})
        return Champion(self._body(data), data["speed"], blow, self.attack(SKILL, data["skill"]), data)

    def levels(self, tower: Record) -> Iterator[Level]:
        pending: list[tuple[str, Record, Level | None]] = [(tower["name"], tower, None)]
        while pending:
            name, data, parent = pending.pop()
            kind = data["kind"]
            shown = {
                "radius": data["splash"] if kind in ("attack", "trap") else 0,
                "hits": data["hits"] if kind == "attack" else "ground",
            }
            level = Level(
                id=name,
                tower=tower["name"],
                depth=parent.depth + 1 if parent else 0,
                parent=parent.id if parent else "",
                upgrades=tuple(f"{name}:{number}" for number in range(len(data["upgrades"]))),
                kind=kind,
                cost=data["cost"],
                total=data["cost"] + (parent.total if parent else 0),
                range=data["range"],
                detect=data["detect"],
                targeting=tower["targeting"],
                attack=self.attack(name, data | shown),
                body=self._body(data),
                data=data,
            )
            yield level
            pending += [
                (each, more, level) for each, more in zip(level.upgrades, data["upgrades"], strict=True)
            ][::-1]

    def breed(self, data: Record) -> Breed:
        same = "name health speed gold lives flies hides climbs dodge damage heals heal_range growth"
        return Breed(
            **{key: data[key] for key in same.split()},
            armour=self._armour(data),
            against=self.against(data["damage_type"]),
            cooldown=ticks(data["cooldown"]),
            tunnels=ticks(data["tunnels"]) if data["tunnels"] else 0,
            surfaces=ticks(data["surfaces"]),
            heal_cooldown=ticks(data["heal_cooldown"]),
            immune=frozenset(each["status"] for each in data["immune"]),
            data=data,
        )
