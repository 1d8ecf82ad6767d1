"""Random battles with every mechanic, played with random commands."""

import json
from random import Random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.core.chance import rolls
from engine.core.serial import digest
from engine.scenes.battle.ground import Route
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import TARGETINGS, Command
from engine.scenes.battle.sim.roads import PIXEL, Road
from tests.engine.battles import battleground, enemy, group, small_setup, tower

SEEDS = st.integers(0, 2**32 - 1)
STATUSES = "slow", "stun", "burn", "fear", "shred"
KINDS = "attack", "attack", "attack", "barracks", "barrier", "trap", "aura", "income"
HITS = "all", "all", "ground", "air"


def some(chance, *choices):
    """Most often the first."""
    return choices[0] if chance.random() < 0.6 else chance.choice(choices[1:])


def harm(chance):
    inflicts = [
        {"status": name, "chance": chance.choice((40, 100))} for name in STATUSES if chance.random() < 0.25
    ]
    return {
        "damage": chance.randint(0, 25),
        "damage_type": chance.choice(("", "physical", "magic")),
        "cooldown": chance.randint(10, 1500),
        "hits": chance.choice(HITS),
        "inflicts": inflicts,
    }


def random_level(chance, kind, depth=0):
    flags = {flag: chance.random() < 0.25 for flag in ("pulse", "ambush", "spread", "detect")}
    upgrades = [random_level(chance, some(chance, kind, *KINDS), 1) for _ in range(0 if depth else 2)]
    return {
        "kind": kind,
        "range": chance.randint(30, 160),
        "splash": some(chance, 0, 15, 50),
        "shot_speed": chance.choice((0, 90, 400)),
        "soldiers": chance.randint(1, 4),
        "health": chance.randint(5, 80),
        "respawn": chance.randint(10, 3000),
        "more_rate": some(chance, 0, 50),
        "more_range": some(chance, 0, 30),
        "upgrades": upgrades,
        **harm(chance),
        **flags,
    }


def random_enemy(chance, name):
    return enemy(
        name,
        health=chance.randint(10, 400),
        armour=chance.choice(("", "plate", "ward")),
        speed=chance.choice((25, 60, 61, 140, 140, 2500)),
        dodge=some(chance, 0, 40),
        damage=chance.choice((0, 4, 30)),
        cooldown=chance.randint(10, 900),
        tunnels=some(chance, 0, 300, 1500),
        surfaces=chance.randint(200, 2500),
        heals=some(chance, 0, 9),
        heal_cooldown=700,
        growth=some(chance, 0, 30),
        immune=[{"status": each} for each in STATUSES if chance.random() < 0.1],
        **{flag: chance.random() < 0.25 for flag in ("flies", "hides", "climbs")},
    )


def random_ground(chance):
    def points(count):
        return [[chance.randint(0, 300), chance.randint(0, 300)] for _ in range(count)]

    paths = [[*points(3), [320, 150]], {"points": points(2), "joins": chance.choice((0, 9))}]
    return battleground(paths, points(8))


def random_setup(chance):
    towers = [{"name": f"t{number}", **random_level(chance, kind)} for number, kind in enumerate(KINDS)]
    enemies = [random_enemy(chance, name) for name in "abcd"]
    waves = [
        [
            group(name, chance.randint(1, 6), over=chance.choice((0, 4000)))
            for name in chance.sample("abcd", 3)
        ]
        for _ in range(3)
    ]
    hero = {"health": 40, "speed": 200, "respawn": 1500, "skill": harm(chance) | {"heals": 5}}
    side = {"has_hero": True, "hero": hero, "has_power": True, "power": harm(chance) | {"heals": 20}}
    combat = {"patience": chance.choice((700, 4000, 60_000)), "mend": 20}
    ground, hard = random_ground(chance), chance.random() < 0.3
    return small_setup(
        towers, enemies, waves, ground, side, combat, gold=5000, lives=60, pause=2000, hard=hard
    )


def random_command(chance, battle):
    slot = chance.randint(1, 8)
    if slot not in battle.towers:
        return Command("build", slot, chance.choice(battle.setup.offers))
    kind = chance.choice(("upgrade", "upgrade", "sell", "target", "wave", "hero", "power"))
    name = chance.choice(TARGETINGS if kind == "target" else battle.towers[slot].level.upgrades or ("",))
    return Command(kind, slot, name, chance.randint(0, 300), chance.randint(0, 300))


def with_rules(setup, seed):
    battle = Battle(setup, seed)
    battle.listen("death", lambda notice: battle.spawn("b", 2, notice.origin), breed="a")
    battle.listen("hit", lambda notice: battle.hurt(notice.enemy, battle.roll(4)), tower="t0")
    battle.listen("spawn", lambda notice: battle.call_at(battle.tick + 90, notice.enemy), breed="c")
    battle.listen("alarm", lambda notice: battle.inflict(notice.amount, "fear"))
    return battle


@given(SEEDS)
def test_the_state_is_the_same_however_ticks_are_batched_watched_or_restored(seed):
    """Restoring wakes every actor, so restoring before each tick is the battle with nothing skipped."""
    chance = Random(seed)
    setup = random_setup(chance)
    whole, stepped, restored, polled = (with_rules(setup, seed) for _ in range(4))
    stepped.record = True
    for turn in range(45):
        command = random_command(chance, whole)
        assert len({each.command(command) for each in (whole, stepped, restored, polled)}) == 1
        ticks = chance.choice((0, 1, 7, 30, 120)) if turn > 6 else 0
        whole.advance(ticks)
        for _ in range(ticks):
            stepped.advance(1)
            if turn % 8 == seed % 8:
                polled.restore(polled.snapshot())
            polled.advance(1)
        stepped.field(chance.random())
        saved = json.loads(json.dumps(restored.snapshot(), sort_keys=True))
        restored = with_rules(setup, 0)
        restored.restore(saved)
        assert restored.snapshot() == saved
        restored.advance(ticks)
        assert whole.snapshot() == stepped.snapshot() == restored.snapshot() == polled.snapshot()
    for each in (whole, stepped, restored):
        each.advance(10**6)
    assert whole.result in ("won", "lost")
    assert digest(whole.snapshot()) == digest(stepped.snapshot()) == digest(restored.snapshot())


@given(SEEDS)
def test_a_battle_can_be_carried_over_to_any_other_and_played_to_its_end(seed):
    chance = Random(seed)
    battle, other = with_rules(random_setup(chance), seed), random_setup(chance)
    for _ in range(20):
        battle.command(random_command(chance, battle))
        battle.advance(15)
    enemies, towers = list(battle.enemies), {slot: each.id for slot, each in battle.towers.items()}
    battle.carry_over(other)
    assert list(battle.enemies) == enemies
    assert {slot: each.id for slot, each in battle.towers.items()} == towers
    assert all(0 < unit.health <= unit.full for unit in battle.field().enemies + battle.field().guards)
    battle.advance(10**6)
    assert battle.result in ("won", "lost")


def square(one, other):
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


def plain_choice(battle, gun):
    """What a look at every enemy would choose."""
    detectors = [each for each in battle.towers.values() if each.level.detect]
    seen = [
        each
        for each in battle.enemies.values()
        if square(each, gun) <= gun.range**2
        and not each.underground
        and gun.level.data["hits"] in ("all", "air" if each.breed.flies else "ground")
        and (not each.breed.hides or any(square(each, other) <= other.range**2 for other in detectors))
    ]
    ranks = {
        "first": lambda each: (each.left, each.id),
        "last": lambda each: (-each.left, each.id),
        "strongest": lambda each: (-each.health, each.left, each.id),
        "closest": lambda each: (square(each, gun), each.left, each.id),
    }
    return min(seen, key=ranks[gun.targeting], default=None)


@given(SEEDS)
def test_towers_fire_just_when_and_where_a_look_at_every_enemy_in_every_tick_would(seed):
    """Every shot here takes time, so that the field after a tick is what the towers saw in it."""
    chance = Random(seed)
    towers = [
        tower(f"t{number}", range=chance.randint(30, 120), shot_speed=700, splash=some(chance, 0, 30))
        | {"targeting": targeting, "detect": chance.random() < 0.3, **harm(chance)}
        for number, targeting in enumerate(TARGETINGS)
    ]
    towers += [tower("camp", kind="barracks"), tower("wall", kind="barrier")]
    waves = [[group(name, 5, over=chance.choice((0, 5000))) for name in "abcd"]]
    enemies = [random_enemy(chance, name) for name in "abcd"]
    battle = Battle(small_setup(towers, enemies, waves, random_ground(chance), lives=99), seed, record=True)
    for slot, name in enumerate(battle.setup.offers, 1):
        battle.command(Command("build", slot, name))
    ready = dict.fromkeys(range(1, 5), 0)
    while battle.tick < 700 and not battle.result:
        battle.advance(1)
        expected = {}
        for slot, gun in list(battle.towers.items())[:4]:
            if battle.tick >= ready[slot] and (target := plain_choice(battle, gun)):
                expected[gun.id], ready[slot] = target.id, battle.tick + gun.level.attack.cooldown
        fired = [event.who for event in battle.take_events() if event.kind == "shot"]
        assert fired == list(expected)
        if fired:
            shots = [
                shot for volley in battle.sky.shots.values() for shot in volley if shot[2] == battle.tick
            ]
            assert {weapon.tower: target.id for weapon, target, *_ in shots} == expected
        x, y, radius = chance.randint(0, 300), chance.randint(0, 300), chance.randint(0, 90)
        above = [each for each in battle.enemies.values() if not each.underground]
        assert battle.near(x, y, radius) == [
            e.id for e in above if (e.x - x) ** 2 + (e.y - y) ** 2 <= radius**2
        ]


@given(SEEDS)
def test_a_range_covers_exactly_the_points_of_a_road_that_are_in_it(seed):
    chance = Random(seed)
    points, stride = [(0, 0)], chance.choice((2, 9, 300))
    while len(points) < 12:
        step = chance.randint(-stride, stride), chance.randint(-stride, stride)
        points += [(points[-1][0] + step[0], points[-1][1] + step[1])] if any(step) else []
    road = Road(Route("road", tuple(points), 32))
    xs, ys = np.array(road.xs), np.array(road.ys)
    for _ in range(30):
        x, y = chance.randint(-400, 400), chance.randint(-400, 400)
        squares = (xs - x) ** 2 + (ys - y) ** 2
        radius = int(chance.choice(squares) ** 0.5) + 1
        covered = [n for low, high in road.inside(x, y, radius) for n in range(low // PIXEL, high // PIXEL)]
        assert covered == np.flatnonzero(squares <= radius**2).tolist()


@given(SEEDS)
def test_a_battle_rolls_what_the_rest_of_the_engine_would(seed):
    battle = Battle(small_setup(), seed)
    assert [battle.roll(100) for _ in range(9)] == rolls(seed, 9, 100)[1].tolist()
