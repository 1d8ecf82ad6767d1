"""The designer's rules in a battle. Enemies walk a pixel a tick from x = 0, and the gun on slot 1 reaches x = 60."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core import serial
from engine.core.context import Context
from engine.core.data import GameError
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.match import Match
from engine.scenes.battle.sim.records import Command
from tests.engine.battles import battle_project, enemy, group, tower
from tests.engine.games import add, rule, w

GUN = Command("build", 1, "gun")


def match_of(*parts, hard=False, **fields):
    return Match(Context(battle_project(*parts, **fields).builder.pack(), 0), "fight", hard=hard)


def played(ticks, *parts, build=True, **fields):
    match = match_of(*parts, **fields)
    assert not (build and match.command(GUN))
    match.advance(ticks)
    return match


def n(match):
    return match.game.variables["n"]


def on_field(match):
    return sorted((each.breed.name, each.health) for each in match.battle.enemies.values())


def test_a_boss_splits_where_it_dies_and_the_battle_waits_for_the_pieces():
    boss = enemy("boss", health=10, rules=[rule("death", w("summon", enemy="bit", count=3))])
    match = played(62, enemies=[boss, enemy("bit", lives=2)])
    assert on_field(match) == [("bit", 100)] * 3
    assert sorted(each.x for each in match.battle.enemies.values()) == [49, 55, 61]
    match.advance(1000)
    assert (match.battle.result, match.battle.lives) == ("won", 20 - 3 * 2)


def test_a_rule_that_waits_still_knows_where_the_enemy_died():
    later = rule("death", w("wait", ms=500), w("summon", enemy="bit", count=1))
    enemies = [enemy("boss", health=10, rules=[later]), enemy("bit"), enemy("slow", speed=1)]
    match = played(90, enemies=enemies, waves=[[group("boss"), group("slow")]])
    assert [name for name, _ in on_field(match)] == ["slow"]
    match.advance(1)
    assert [each.x for each in match.battle.enemies.values() if each.breed.name == "bit"] == [60]


def test_rules_count_waves_hits_deaths_and_leaks():
    counting = [
        rule(when, add(amount=by))
        for when, by in {"wave": 1, "struck": 10, "death": 100, "leak": 1000}.items()
    ]
    enemies = [enemy("weak", health=20), enemy("tough", health=999)]
    match = played(3000, enemies=enemies, waves=[[group("weak")], [group("tough")]], rules=counting)
    assert n(match) == 2 + 10 * (2 + 2) + 100 + 1000


def test_the_games_own_rules_hear_a_numbered_wave():
    rules = [rule(w("wave", number=2), w("gold", amount=w("battle", fact="lives")))]
    match = played(3000, waves=[[group()]] * 3, game={"rules": rules}, build=False)
    assert match.battle.gold == 1000 + 19


def test_a_towers_rule_hears_only_its_own_hits():
    towers = [tower(), tower("thief", rules=[rule("struck", w("gold", amount=7))])]
    match = match_of(towers)
    match.command(GUN), match.command(Command("build", 2, "thief"))
    match.advance(700)
    assert match.battle.gold == 1000 - 20 + 2 * 7


def test_once_is_once_for_each_enemy():
    rage = rule("struck", w("mend", amount=10), once=True)
    match = played(400, enemies=[enemy(rules=[rage])], waves=[[group(), group(at=3000)]])
    assert on_field(match) == [("grunt", 90)] * 2


def test_a_death_hurts_and_slows_the_others_nearby():
    near = {"whom": "near", "within": 30}
    bomb = enemy(
        "bomb",
        health=10,
        rules=[rule("death", w("smite", amount=25, **near), w("inflict", status="slow", **near))],
    )
    waves = [[group("bomb"), group(at=250), group(at=900)]]
    match = played(62, enemies=[bomb, enemy()], waves=waves)
    assert sorted((each.health, len(each.statuses)) for each in match.battle.enemies.values()) == [
        (75, 1),
        (100, 0),
    ]


def test_a_rule_asks_whether_the_enemy_has_a_status():
    rules = [rule("struck", add(), if_=[w("suffers", status="slow")], else_=[w("inflict", status="slow")])]
    assert n(played(130, rules=rules)) == 1


def test_timers_and_variables_go_by_the_battles_clock():
    rules = [
        rule(w("timer", ms=1000), add()),
        rule(w("change", variable="n"), w("decide"), if_=[w("compare", variable="n", value=3)]),
    ]
    battle = played(10_000, rules=rules).battle
    assert (battle.result, battle.tick) == ("won", 180)


def test_a_condition_gates_a_tower_until_a_rule_opens_it():
    towers = [tower(**{"if": [w("compare", variable="n", value=1)]})]
    match = match_of(towers, rules=[rule("leak", add())], waves=[[group()]] * 2)
    assert (match.command(GUN), match.battle.gold) == ("gated", 1000)
    match.advance(700)
    assert (match.command(GUN), match.battle.gold) == ("", 990)


@pytest.mark.parametrize(("hard", "lives"), [(False, 20), (True, 15)])
def test_a_rule_tells_hard_mode(hard, lives):
    harsh = rule("start", w("lives", amount=-5), if_=[w("hard"), w("side", side="us")])
    assert played(1, rules=[harsh], hard=hard).battle.lives == lives


def test_a_power_runs_its_own_effects():
    match = played(
        5, side={"has_power": True, "power": {"damage": 0, "do": [w("banish", whom="all")]}}, build=False
    )
    match.command(Command("power", x=500, y=100))
    match.advance(120)
    assert (match.battle.result, match.battle.gold) == ("won", 1000)


def test_variables_that_change_each_other_for_ever_stop_play_with_the_rules_name():
    with pytest.raises(GameError, match="“spin” of the battle “fight”"):
        played(5, rules=[rule("wave", add()), rule(w("change", variable="n"), add(), name="spin")])


def test_an_enemy_that_splits_into_itself_never_hangs():
    hydra = enemy(health=1, rules=[rule("arrival", w("smite")), rule("death", w("summon", enemy="grunt"))])
    battle = played(10, enemies=[hydra]).battle
    assert (battle.result, battle.stall.enemy) == ("stalled", "grunt")


def test_a_live_edit_changes_the_rules():
    match = played(10, rules=[rule("leak", add())], build=False)
    match.game.adopt(battle_project(rules=[rule("leak", add(amount=5))]).builder.pack())
    match.adopt()
    match.advance(700)
    assert n(match) == 5


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([rule("wave", w("smite"))], "no “the enemy” here"),
        ([rule("wave", w("teleport"))], "works only in a map"),
        ([rule("death", w("summon", enemy="grunts"))], "There is no enemy “grunts”. Did you mean “grunt”?"),
    ],
)
def test_a_word_that_cannot_work_is_a_problem(rules, message):
    assert any(message in each.message for each in battle_project(rules=rules).builder.problems())


RULED = battle_project(
    [tower(splash=20, cooldown=300)],
    [
        enemy(
            "boss",
            health=40,
            rules=[rule("death", w("wait", ms=w("random", high=900)), w("summon", enemy="grunt"))],
        ),
        enemy(rules=[rule(w("timer", ms=700), w("mend", amount=3)), rule("struck", add(), rest=500)]),
    ],
    [[group("boss", 4, over=4000), group("grunt", 3, over=2000)]] * 2,
    rules=[rule("struck", w("gold"), w("wait", ms=200), w("smite", amount=1), if_=[w("chance")])],
    pause=1000,
).builder.pack()


@given(st.lists(st.tuples(st.integers(1, 200), st.booleans()), max_size=8))
def test_rules_give_the_same_state_however_ticks_are_batched_and_across_a_restore(steps):
    whole, parts = (Match(Context(RULED, 5), "fight") for _ in range(2))
    whole.command(GUN), parts.command(GUN)
    for count, restart in steps:
        parts.advance(count)
        if restart:
            stored, parts = json.dumps(parts.snapshot()), Match(Context(RULED, 6), "fight")
            parts.restore(json.loads(stored))
    parts.advance(300)
    whole.advance(sum(count for count, _ in steps) + 300)
    assert serial.digest(parts.snapshot()) == serial.digest(whole.snapshot())


ENDINGS = [rule("won", add(), w("wait", ms=900), add(amount=10)), rule("lost", add(amount=100))]


@pytest.mark.parametrize(("lives", "result", "count"), [(20, "won", 11), (1, "lost", 100)])
@pytest.mark.parametrize("by_bot", [False, True])
def test_the_end_is_heard_once_though_the_battle_is_restored_or_edited(lives, result, count, by_bot):
    match = match_of([tower(cost=5000)], lives=lives, rules=ENDINGS)
    (Bot(match, "good", 1) if by_bot else match).advance(5000)
    assert (match.battle.result, n(match)) == (result, count)
    match.restore(json.loads(json.dumps(match.snapshot())))
    match.adopt()
    match.battle.end("won")
    match.advance(100)
    assert n(match) == count


def test_a_battle_that_a_rule_decides_between_ticks_is_heard_by_the_game_and_each_tower():
    towers = [tower(rules=[rule("won", add())])]
    surrender = rule("built", w("decide", how="won"))
    match = match_of(towers, rules=[surrender], game={"rules": [rule("won", add("m"))]})
    match.command(GUN)
    assert match.game.variables == {"n": 1, "m": 1}


def test_a_stalled_battle_is_lost():
    hydra = enemy(rules=[rule("arrival", w("summon", enemy="grunt", count=1))])
    match = Match(Context(battle_project(enemies=[hydra], rules=ENDINGS).builder.pack(), 0), "fight")
    match.advance(100)
    assert (match.battle.result, n(match)) == ("stalled", 100)
