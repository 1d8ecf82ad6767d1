"""A battle as plain data, and back. It holds what has happened and never what is derived, so it is canonical.

Things are named rather than numbered, and restoring makes them fit the setup, which is all that a live edit needs.
"""

from typing import TYPE_CHECKING, Any

from engine.core.data import Record
from engine.scenes.battle.sim.agenda import NEVER
from engine.scenes.battle.sim.enemies import Affliction, Enemy
from engine.scenes.battle.sim.guards import Guard
from engine.scenes.battle.sim.hero import Hero, guards_of
from engine.scenes.battle.sim.records import Origin, Stall, WaveTally
from engine.scenes.battle.sim.specs import RULES
from engine.scenes.battle.sim.towers import KINDS, Tower, refit
from engine.scenes.battle.sim.weapons import Weapon

if TYPE_CHECKING:
    from engine.scenes.battle.sim.battle import Battle

Row = list[Any]
_PLAIN = "tick", "chance", "ids", "gold", "change", "lives", "all_lives", "summoned", "result", "power_used"
_GUARD = "kept", "since", "struck", "x", "y", "from_x", "from_y", "moved", "face_x", "face_y"
_TOWER = "targeting", "spent", "built", "fired", "aim_x", "aim_y"


def snapshot(battle: "Battle") -> Record:
    director, hero = battle.director, battle.hero
    return {key: getattr(battle, key) for key in _PLAIN} | {
        "stall": list(battle.stall or ()),
        "wave": [director.wave, director.began, director.called],
        "alarms": [list(each) for each in battle.alarms.set],
        "routes": [road.name for road in battle.setup.roads],
        "hero": [*hero.start, *hero.end, hero.began, hero.skill.used, _guard(hero.guard)] if hero else [],
        "towers": [_tower(battle.towers[slot]) for slot in sorted(battle.towers)],
        "enemies": [_enemy(each, battle.tick) for each in battle.enemies.values()],
        "shots": [
            [arrival, fired, x, y, _weapon(weapon), target.id, target.breed.name, target.route, target.left]
            for arrival in sorted(battle.sky.shots)
            for weapon, target, fired, x, y in battle.sky.shots[arrival]
        ],
        "damage": dict(battle.damage),
        "tallies": [_tally(wave, battle.tallies[wave]) for wave in sorted(battle.tallies)],
    }


def _weapon(weapon: Weapon) -> Row:
    return [weapon.source, weapon.tower, weapon.damage]


def _guard(guard: Guard) -> Row:
    return [guard.id, guard.body.health, *(getattr(guard, key) for key in _GUARD)]


def _tower(tower: Tower) -> Row:
    guards = [_guard(each) for each in tower.guards]
    return [tower.id, tower.slot, tower.level.id, guards, *(getattr(tower, key) for key in _TOWER)]


def _enemy(enemy: Enemy, tick: int) -> Row:
    return [
        enemy.id,
        enemy.breed.name,
        [enemy.route, enemy.key - enemy.speed * tick, enemy.wave, enemy.scale, enemy.generation],
        enemy.health,
        enemy.full,
        [
            [status.name, each.until, each.burns, _weapon(each.weapon)]
            for status, each in enemy.statuses.items()
        ],
        enemy.holder.id if enemy.holder else 0,
        enemy.underground,
        [enemy.patience, enemy.snaps, enemy.struck, enemy.strikes, enemy.heals, enemy.digs],
    ]


def _tally(wave: int, tally: WaveTally) -> Row:
    deaths = [[x, y, count] for (x, y), count in tally.deaths.items()]
    return [
        wave,
        dict(tally.leaks),
        deaths,
        tally.lives,
        tally.gold,
        tally.lives_lost,
        tally.bounty,
        tally.kills,
    ]


def restore(battle: "Battle", saved: Record) -> None:
    for key in _PLAIN:
        setattr(battle, key, saved[key])
    battle.verdict = battle.result
    battle.stall = Stall(*saved["stall"]) if saved["stall"] else None
    battle.damage = dict(saved["damage"])
    battle.tallies = {}
    for wave, leaks, deaths, *numbers in saved["tallies"]:
        tally = battle.tallies[wave] = WaveTally(*numbers)
        tally.leaks, tally.deaths = dict(leaks), {(x, y): count for x, y, count in deaths}
    battle.events = []
    battle.notices.clear()
    battle.stage(*saved["wave"])
    for tick, token in saved["alarms"]:
        battle.alarms.add(tick, token)
    _Restorer(battle, saved["routes"]).fill(saved)


def _rescaled(health: int, was: int, full: int) -> int:
    return max(1, health * full // was) if health else 0


class _Restorer:
    def __init__(self, battle: "Battle", routes: list[str]) -> None:
        self._battle = battle
        self._setup = battle.setup
        self._weapons: dict[tuple[str, int, int], Weapon] = {}
        names = [road.name for road in battle.setup.roads]
        self._routes = {
            number: number if len(names) == len(routes) else names.index(name)
            for number, name in enumerate(routes)
            if len(names) == len(routes) or name in names
        }

    def fill(self, saved: Record) -> None:
        battle = self._battle
        if battle.hero and saved["hero"]:
            self._hero(battle.hero, saved["hero"])
        for row in saved["towers"]:
            self._tower(row)
        refit(battle, *battle.towers.values())
        guards = {each.id: each for each in guards_of(battle, battle.hero) if each.kept}
        for row in saved["enemies"]:
            if row[1] in self._setup.breeds and row[2][0] in self._routes:
                self._enemy(row, guards)
        for arrival, fired, x, y, weapon, number, name, route, left in saved["shots"]:
            if name in self._setup.breeds and route in self._routes:
                target = battle.enemies.get(number) or self._newcomer(number, name, Origin(route, left, 1))
                battle.sky.add((self._weapon(*weapon), target, fired, x, y), arrival)

    def _weapon(self, source: str, tower: int, damage: int) -> Weapon:
        if (source, tower, damage) not in self._weapons:
            attack = self._setup.attacks.get(source, self._setup.attacks[RULES])
            self._weapons[source, tower, damage] = Weapon(self._battle, attack, tower, damage)
        return self._weapons[source, tower, damage]

    def _guard(self, guard: Guard, row: Row) -> None:
        for key, value in zip(_GUARD, row[2:], strict=True):
            setattr(guard, key, value)
        guard.kept = _rescaled(guard.kept, row[1], guard.body.health)

    def _hero(self, hero: Hero, row: Row) -> None:
        start, end = (
            (self._routes[route], min(pixel, self._setup.roads[self._routes[route]].length))
            if route in self._routes
            else hero.home
            for route, pixel in (row[:2], row[2:4])
        )
        hero.walk(start, end, row[4])
        hero.skill.used = row[5]
        self._guard(hero.guard, row[6])

    def _tower(self, row: Row) -> None:
        battle, (number, slot, name, guards, *rest) = self._battle, row
        fields = dict(zip(_TOWER, rest, strict=True))
        while name and name not in self._setup.levels:
            name = name.rpartition(":")[0]
        if not name or slot not in self._setup.ground.slots:
            battle.gold += fields["spent"]
            return
        level = self._setup.levels[name]
        tower = battle.towers[slot] = KINDS[level.kind](battle, battle.sky, number, slot, level)
        for key, value in fields.items():
            setattr(tower, key, value)
        tower.man([each[0] for each in guards])
        for guard, kept in zip(tower.guards, guards, strict=False):
            self._guard(guard, kept)
            if level.kind == "barrier":
                guard.appear(*tower.post)

    def _newcomer(self, number: int, name: str, origin: Origin) -> Enemy:
        route = self._routes[origin.route]
        fitted = Origin(route, min(origin.left, self._setup.roads[route].top), *origin[2:])
        return Enemy(self._battle, number, self._setup.breeds[name], fitted)

    def _enemy(self, row: Row, guards: dict[int, Guard]) -> None:
        battle, tick = self._battle, self._battle.tick
        number, name, origin, health, full, statuses, holder, underground, times = row
        enemy = battle.enemies[number] = self._newcomer(number, name, Origin(*origin))
        breed = enemy.breed
        enemy.health = _rescaled(health, full, enemy.full)
        enemy.underground = underground and breed.tunnels > 0
        enemy.patience, enemy.snaps, enemy.struck, strikes, heals, digs = times
        if breed.heals:
            enemy.heals = min(heals, enemy.heals)
        if breed.tunnels:
            enemy.digs = min(digs, tick + breed.tunnels if underground else enemy.digs)
        for kind, until, burns, weapon in statuses:
            if (status := self._setup.statuses.get(kind)) and kind not in breed.immune:
                burns = min(burns, tick + status.every) if status.damage else NEVER
                enemy.statuses[status] = Affliction(
                    min(until, tick + status.ticks), burns, self._weapon(*weapon)
                )
        if holder in guards and not breed.flies:
            enemy.holder = guards[holder]
            enemy.holder.foes.append(enemy)
            enemy.strikes = min(strikes, tick + breed.cooldown) if breed.damage else NEVER
        enemy.settle(tick)
        battle.agenda.wake(enemy)
