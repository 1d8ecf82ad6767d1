"""Each mechanic, with worked-out numbers.

An unhindered enemy is at x = tick - 1, and the gun in slot 1 covers x = 60 to 140.
"""

import pytest

from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Command
from tests.engine.battles import ROAD, battleground, enemy, group, small_setup, tower

ONCE = 3_600_000
CRAWL = {"statuses": [{"name": "slow", "slow": 95}]}


def fight(towers=None, enemies=None, waves=None, slots=(1,), ticks=0, **more):
    """The towers are built in the slots, in order."""
    battle = Battle(small_setup(towers, enemies, waves, **more), record=True)
    for slot, name in zip(slots, battle.setup.offers, strict=False):
        assert not battle.command(Command("build", slot, name))
    battle.advance(ticks)
    return battle


def seen(battle, kind, *fields):
    found = [
        tuple(getattr(each, key) for key in fields or ("tick",))
        for each in battle.events
        if each.kind == kind
    ]
    return found if len(fields) > 1 else [only for (only,) in found]


def giving(status, **fields):
    return tower(inflicts=[{"status": status}], **{"cooldown": ONCE} | fields)


def test_an_enemy_walks_the_road_and_costs_its_lives():
    battle = fight(None, [enemy(lives=3)], slots=(), ticks=9999)
    assert (seen(battle, "leak"), battle.tick, battle.lives, battle.result, battle.stars) == (
        [601],
        601,
        17,
        "won",
        2,
    )
    assert (battle.tallies[1].leaks, battle.tallies[1].lives_lost) == ({"grunt": 1}, 3)
    assert fight(None, [enemy(lives=20)], slots=(), ticks=9999).result == "lost"


def test_a_tower_fires_from_the_edge_of_its_range_and_a_kill_pays():
    battle = fight(None, [enemy(health=15)], ticks=999)
    assert seen(battle, "hit", "tick", "x") == [(61, 60), (121, 120)]
    assert (battle.gold, battle.damage, battle.tallies[1].deaths) == (995, {"gun": 15}, {(15, 12): 1})


def test_a_shot_takes_its_distance_over_its_speed():
    assert seen(fight([tower(shot_speed=400)], ticks=100), "hit") == [61 + 8]  # 50 px is 7.5 ticks


@pytest.mark.parametrize(
    ("targeting", "x"), [("first", 135), ("last", 65), ("strongest", 120), ("closest", 105)]
)
def test_targeting(targeting, x):
    waves = [[group(), group(at=250, health=200), group(at=500), group(at=1167)]]
    battle = fight(None, None, waves, slots=(), ticks=135)
    battle.command(Command("build", 1, "gun"))
    battle.command(Command("target", 1, targeting))
    battle.advance(1)
    assert seen(battle, "hit", "x") == [x]


def test_armour_halves_damage_and_shred_lets_more_through():
    gun = giving("shred", damage_type="physical", cooldown=1000)
    assert seen(fight([gun], [enemy(armour="plate")], ticks=200), "hit", "amount") == [5, 8]
    assert seen(fight([gun], [enemy(armour="ward")], ticks=200), "hit", "amount") == [10, 10]


def test_splash_reaches_its_radius_and_a_pulse_the_whole_range():
    waves = [[group(count=3, over=1000)]]  # 30 px apart
    assert seen(fight([tower(splash=30)], None, waves, ticks=61), "hit", "x") == [60, 30]
    pulses = seen(fight([tower(pulse=True)], None, waves, ticks=121), "hit", "x")
    assert pulses == [60, 120, 90, 60]


@pytest.mark.parametrize(("status", "delay"), [("slow", 48), ("stun", 48), ("burn", 0), ("fear", 72 + 60)])
def test_statuses_delay_an_enemy(status, delay):
    """Slow takes 40% off 120 ticks. Fear lasts 72 ticks, but the road's start is only 60 px back."""
    assert seen(fight([giving(status)], ticks=999), "leak") == [601 + delay]
    assert seen(fight([giving(status)], [enemy(immune=[{"status": status}])], ticks=999), "leak") == [601]


def test_a_burn_hurts_on_its_beat_and_spreads_at_a_death():
    battle = fight([giving("burn")], ticks=999)
    assert (seen(battle, "burn"), battle.damage) == ([91, 121, 151, 181, 211, 241], {"gun": 28})
    waves = [[group(health=13), group(at=500), group(at=1500)]]
    battle = fight([giving("burn", spread=True)], None, waves, ticks=91)
    assert [each.statuses for each in battle.field().enemies] == [("burn",), ()]


def test_an_ambush_trebles_only_the_first_hit():
    assert seen(fight([tower(ambush=True)], ticks=200), "hit", "amount") == [30, 10]


def test_dodging_avoids_its_share_of_shots():
    battle = fight([tower(range=900, cooldown=17)], [enemy(dodge=25, health=10**6)], ticks=999)
    assert len(seen(battle, "dodge")) + len(seen(battle, "hit")) == 600
    assert 120 < len(seen(battle, "dodge")) < 180


def test_a_hidden_enemy_is_shot_only_in_a_detectors_range_but_is_held():
    towers = [tower(range=900, cooldown=ONCE), tower("eye", kind="aura", more_damage=0, detect=True)]
    assert seen(fight(towers, [enemy(hides=True)], slots=(1, 2), ticks=999), "hit", "x") == [260]
    [held] = fight([tower(kind="barracks")], [enemy(hides=True)], ticks=99).field().enemies
    assert (held.x, held.doing, held.hidden) == (64, "fight", True)


@pytest.mark.parametrize("kind", ["attack", "barracks", "barrier", "trap"])
def test_fliers_and_tunnellers_pass_what_is_on_the_ground(kind):
    for passer in (enemy(flies=True), enemy(surfaces=500, tunnels=3000)):
        battle = fight([tower(kind=kind, hits="ground")], [passer], ticks=999)
        assert (seen(battle, "leak"), battle.damage) == ([601], {})


def test_each_soldier_holds_one_enemy_falls_and_returns():
    camp = tower(kind="barracks", soldiers=2, health=8, damage=1, respawn=1000)
    battle = fight([camp], None, [[group(count=3)]], ticks=100)
    assert [each.x for each in battle.field().enemies] == [64, 64, 99]
    battle.advance(150)
    assert (seen(battle, "fall"), seen(battle, "return")) == ([185, 185], [245, 245])


def test_a_soldier_mends_once_its_foe_is_dead():
    camp = tower(kind="barracks", soldiers=1, health=100, damage=50)
    battle = fight([camp], [enemy(damage=30)], [[group()], [group()]], ticks=125 + 120)
    assert battle.field().guards[0].health == 80


def test_a_barrier_holds_all_until_it_is_broken_unless_they_scale_it():
    wall = tower(kind="barrier", health=16)
    battle = fight([wall], None, [[group(count=2)]], ticks=999)
    assert (seen(battle, "fall"), seen(battle, "leak")) == ([87 + 120], [722, 722])
    assert seen(fight([wall], [enemy(climbs=True)], ticks=999), "leak") == [601]
    assert fight([wall], [enemy(speed=6000)], ticks=30).field().enemies[0].x == 85


def test_a_trap_springs_and_must_be_armed_again():
    battle = fight([tower(kind="trap", cooldown=2000)], None, [[group(count=3, over=2000)]], ticks=999)
    assert seen(battle, "hit", "tick", "x") == [(87, 86), (207, 86)]


def test_an_aura_strengthens_towers_while_it_stands():
    aura = tower("flag", kind="aura", range=200, more_damage=50, more_rate=100, more_range=56)
    battle = fight([tower(), aura], slots=(1, 2), ticks=60)
    battle.command(Command("sell", 2))
    battle.advance(99)
    assert seen(battle, "hit", "tick", "amount") == [(29, 15), (59, 15), (119, 10)]


def test_income_is_paid_only_while_enemies_are_about():
    battle = fight([tower(kind="income", income=7)], countdown=2500, ticks=300)
    assert (seen(battle, "gold"), battle.gold) == ([180, 240, 300], 1011)


def test_a_healer_heals_others_up_to_their_full_health():
    enemies = [enemy(), enemy("medic", heals=6)]
    battle = fight([tower(cooldown=ONCE, splash=9)], enemies, [[group(), group("medic")]], ticks=400)
    assert seen(battle, "heal", "tick", "amount") == [(121, 6), (241, 4)]
    assert [each.health for each in battle.enemies.values()] == [100, 90]


def test_growth_and_hard_mode_scale_health_and_gold():
    battle = fight(None, [enemy(growth=50)], [[group()], [group(health=200)]], hard=True, pause=17, ticks=5)
    assert ([each.full for each in battle.enemies.values()], battle.gold) == ([150, 450], 840)
    battle = fight([tower(pulse=True)], [enemy(health=1, gold=1)], [[group(count=20)]], hard=True, ticks=99)
    assert battle.tallies[1].bounty == 17


def test_upgrading_selling_and_refusals():
    battle = fight([tower(upgrades=[{"cost": 90}, {"cost": 5000}])])
    refused = {
        Command("build", 1, "gun"): "taken",
        Command("sell", 2): "empty",
        Command("upgrade", 1, "gun:1"): "gold",
        Command("build", 2, "gun:0"): "unknown",
        Command("build", 99, "gun"): "unknown",
        Command("power"): "unknown",
    }
    before = battle.snapshot()
    assert {each: battle.command(each) for each in refused} == refused
    assert battle.snapshot() == before
    assert not battle.command(Command("upgrade", 1, "gun:0")) + battle.command(Command("sell", 1))
    assert (battle.gold, battle.towers) == (970, {})


def test_a_wave_is_called_early_for_a_bonus_once_the_last_is_out():
    battle = fight(None, None, [[group(count=2, over=1000)], [group()]], slots=(), countdown=10_000, ticks=90)
    assert (battle.command(Command("wave")), battle.gold) == ("", 1008)
    battle.advance(1)
    assert battle.command(Command("wave")) == "wave"
    battle.advance(2000)
    assert seen(battle, "wave") == [91, 91 + 60 + 900]


def test_paths_merge_and_the_hero_walks_from_one_to_another():
    ground = battleground([ROAD, {"points": [[300, 0], [300, 100]], "joins": 4}])
    side = {"has_hero": True, "hero": {"speed": 60}}
    battle = fight(None, None, [[group(count=2)]], slots=(), ground=ground, side=side, countdown=20_000)
    battle.command(Command("hero", x=200, y=120))
    battle.advance(400)
    battle.command(Command("hero", x=305, y=40))
    battle.advance(130)
    assert (battle.hero.x, battle.hero.y) == battle.field().guards[0][3:5] == (300, 70)
    assert seen(fight(None, None, [[group(count=2)]], slots=(), ground=ground, ticks=999), "leak") == [
        401,
        601,
    ]


def test_the_hero_uses_its_skill_and_the_power_needs_its_cooldown():
    battle = fight(slots=(), side={"has_hero": True, "has_power": True, "power": {"damage": 25}}, ticks=101)
    assert [battle.command(Command("power", x=100, y=160)) for _ in range(2)] == ["", "cooling"]
    battle.advance(999)
    hits = [(101, 25), (481, 30), (505, 15), (565, 15), (625, 15)]
    assert (seen(battle, "hit", "tick", "amount"), battle.power_in) == (hits, 2700 - 524)


@pytest.mark.parametrize("holder", [tower(kind="barracks", damage=0), giving("stun", cooldown=100, damage=0)])
def test_an_enemy_that_would_be_held_for_ever_loses_patience(holder):
    assert seen(fight([holder], [enemy(damage=0)], ticks=10**7), "leak") == [601 + 3600]


@pytest.mark.parametrize("count", [1, 2])
def test_endless_splitting_is_reported(count):
    battle = fight([tower(range=900, pulse=True, cooldown=17)], [enemy(health=1)])
    battle.record = False
    battle.listen("death", lambda notice: battle.spawn("grunt", count, notice.origin))
    battle.advance(10**7)
    assert (battle.result, battle.stall[:2]) == ("stalled", ("grunt", 1))


def test_a_boss_splits_where_it_dies_before_the_battle_can_be_won():
    battle = fight(None, [enemy("boss", health=10), enemy()])
    battle.listen("death", lambda notice: battle.spawn("grunt", 2, notice.origin), breed="boss")
    battle.advance(61)
    assert ([each.x for each in battle.enemies.values()], battle.result) == ([60, 54], "")


def test_a_live_edit_keeps_the_field_and_takes_the_new_numbers():
    battle = fight([tower(), tower("old")], slots=(1, 3), ticks=100)
    battle.carry_over(small_setup([tower(damage=50, range=70)], [enemy(health=200, speed=120)]))
    battle.advance(21)
    assert (list(battle.towers), battle.gold, seen(battle, "hit")) == ([1], 990, [121])
    assert [(each.x, each.health) for each in battle.enemies.values()] == [(141, 180 - 50)]


def test_a_wave_that_outlasts_an_hour_or_outgrows_the_field_is_reported():
    battle = fight(
        [giving("slow", range=900, damage=0, cooldown=1000)], [enemy(speed=1)], combat=CRAWL, ticks=10**7
    )
    assert (battle.result, battle.tick, battle.stall[:2]) == ("stalled", 1 + 216_000, ("grunt", 1))
    battle = fight(None, None, [[group()], [group(count=10_000)] * 2], slots=(), pause=17, ticks=9)
    assert (battle.result, len(battle.enemies), battle.stall[:2]) == ("stalled", 20_000, ("grunt", 2))


def test_rules_can_hurt_heal_remove_pay_and_end():
    battle = fight(None, [enemy(armour="plate")], [[group(count=2)]], slots=(), ticks=9)
    first, second = battle.enemies
    battle.hurt(first, 60, "physical")
    battle.heal(first, 5)
    battle.remove(second)
    battle.add_gold(-5000)
    battle.add_lives(2)
    battle.listen("alarm", lambda notice: battle.end("won"))
    battle.call_at(50)
    battle.advance(999)
    assert ([each.health for each in battle.enemies.values()], battle.gold, battle.lives) == ([75], 0, 22)
    assert (battle.result, battle.tick, battle.stars) == ("won", 50, 3)
